/* A kind of entity: what its rows mean. Each kind has a file that ends with its entity_kind, and
 * ../kinds.c lists them all. */
#ifndef STARWAKE_RULES_SCENE_KIND_H
#define STARWAKE_RULES_SCENE_KIND_H

#include "scene.h"

/* A type in the making. The values that it is given are copied. */
typedef struct blueprint {
    const scene *scene;
    hg_logic logic; /* the kind's, until a plan changes it */
    hg_value values[32];
    size_t value_count;
    _Alignas(max_align_t) unsigned char bytes[1024];
    size_t bytes_used;
} blueprint;

/* How something comes into play. A kind takes what it has a use for. */
typedef struct arrival {
    hg_vec2 position;
    const path_row *path; /* NULL: the row's */
    bool mirror;
    bool is_launched; /* with this heading and speed; otherwise it goes with the ground */
    float heading, speed;
    wave_member member; /* scene_spawn sees to this */
} arrival;

typedef struct own_component {
    hg_component number;
    hg_component_desc desc;
} own_component;

enum {
    MAX_KIND_TABLES = 5,
    MAX_KIND_COMPONENTS = 3
};

/* Only a table is required. */
typedef struct entity_kind {
    const hg_table *tables[MAX_KIND_TABLES];        /* whose rows begin with an entity_row */
    void (*plan)(blueprint *plan, const void *row); /* gives a row's type its components */
    own_component components[MAX_KIND_COMPONENTS];  /* those that it brings to the world */
    hg_logic logic;
    const hg_system_desc *system; /* for those components; it runs before anything moves */
    /* For scene_spawn, if there is more to do than show it at the position. */
    hg_entity (*spawn)(const scene *all, const void *row, const arrival *how);
    /* Within which it touches things at that age in seconds, if it has no body. */
    float (*radius)(const void *row, float age);
    bool is_fitting; /* it can be taken off an aircraft, and put on another */
} entity_kind;

/* Gives it a component; NULL bytes for the component's own starting value. */
void blueprint_add(blueprint *plan, hg_component kind, const void *bytes);

/* Gives it position, rotation and history: what it takes to be on the field. */
void blueprint_add_presence(blueprint *plan);

/* For hg_prefabs_desc.adjust, with a blueprint of the scene as `user`: gives a row's type what its
 * kind has to add. */
void blueprint_fill(hg_type_desc *type, void *user);

/* Brings one of any row into play, as its kind sees fit. Returns it or, if it cannot come now or
 * comes as several, nobody. */
hg_entity scene_spawn(const scene *all, const entity_row *row, const arrival *how);

static inline const entity_kind *kind_of(const hg_world *world, hg_entity entity)
{
    return scene_of(world)->rows[((const hg_row *)hg_entity_type_data(world, entity))->number].kind;
}

#endif

/* Entities, their types and their groups.
 *
 * An entity is a handle, safe to keep for ever. It is loading, then shown, then hidden until the
 * next frame recycles it; from then on the handle is stale. What is costly to make, its instance,
 * goes back to its group's pool for the next show of the same type.
 *
 *     hg_group bullets = hg_group_add(world, &(hg_group_desc){.name = "bullets", .capacity = 64});
 *     hg_type bolt = hg_type_add(world, &(hg_type_desc){
 *         .name = "bolt", .group = bullets, .components = HG_VALUES({HG_POSITION, NULL})});
 *
 *     hg_vec2 muzzle = {300, 700};
 *     hg_entity shot = hg_show(world, bolt, &(hg_show_desc){
 *         .values = HG_VALUES({HG_POSITION, &muzzle})});
 *     hg_hide(world, shot);
 */
#ifndef HANGAR_ENTITY_H
#define HANGAR_ENTITY_H

#include <hangar/pool.h>
#include <hangar/vector.h>
#include <hangar/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A zeroed handle is no entity. A handle means something only in the world that gave it out. */
typedef struct hg_entity {
    uint32_t index;
    uint32_t generation;
} hg_entity;

/* Numbered from 1 in each world, in the order of their adding. Zero is none. */
typedef uint32_t hg_group;
typedef uint32_t hg_type;
typedef uint32_t hg_component;

/* Each is a bit, so that a query can ask for several. */
typedef enum hg_state {
    HG_STATE_STALE = 0,
    HG_STATE_LOADING = 1,
    HG_STATE_SHOWN = 2,
    HG_STATE_HIDDEN = 4
} hg_state;

/* A few bytes of yours for callbacks, events or a message; more than HG_DATA_MOST are refused. They
 * are copied whenever they have to wait, so they may be on the stack. Zeroed, it is no data. */
typedef struct hg_data {
    const void *bytes;
    size_t size;
} hg_data;

#define HG_DATA_MOST 64

#ifdef __cplusplus
#define HG_DATA(variable) (hg_data{&(variable), sizeof(variable)})
#else
#define HG_DATA(variable) ((hg_data){&(variable), sizeof(variable)})
#endif

/* A kind of component (<hangar/component.h>) and a starting value of that kind's size, which is
 * copied. NULL bytes mean hg_component_desc.initial. */
typedef struct hg_value {
    hg_component component;
    const void *bytes;
} hg_value;

typedef struct hg_values {
    const hg_value *items;
    size_t count;
} hg_values;

/* A list of {component, bytes} pairs, which lasts until the end of the block that it is written in.
 * It is for C only. */
#define HG_VALUES(...)                                                                             \
    ((hg_values){(const hg_value[]){__VA_ARGS__},                                                  \
                 sizeof((const hg_value[]){__VA_ARGS__}) / sizeof(hg_value)})

/* ---- Logic ---- */

/* What a callback is told. It lasts for the call. */
typedef struct hg_call {
    hg_world *world;
    hg_entity self;
    void *state;           /* the instance's state block; NULL if its size is zero */
    const void *type_data; /* hg_type_desc.data */
    hg_entity other;       /* the child or the parent, in the tree callbacks; a message's sender */
    hg_data data;          /* what came with the show, hide, attach, detach or message */
    bool shutdown;         /* the world is being destroyed */
} hg_call;

typedef struct hg_message hg_message; /* see <hangar/message.h> */
typedef void (*hg_callback)(const hg_call *call);

/* Returns whether it understood the message. */
typedef bool (*hg_handler)(const hg_call *call, const hg_message *message);

/* How a type behaves. Every member is optional. A callback may show, hide, attach and detach
 * anything. What it hides is marked at once, and gets its callbacks when the outermost call ends;
 * on_message does not count as such a call. */
typedef struct hg_logic {
    /* Each instance has a block of this size, zeroed before on_init and kept through reuse. Keep
     * what belongs to one life in components, which every show resets. */
    size_t state_size;
    hg_callback on_init;        /* a new instance; `self` is stale when it is being prewarmed */
    hg_callback on_show;        /* a life begins: the components have their starting values */
    hg_callback on_update;      /* once in each frame, while it is shown */
    hg_callback on_attached;    /* `other` has become my child */
    hg_callback on_attach_to;   /* `other` has become my parent */
    hg_callback on_detached;    /* `other` was my child */
    hg_callback on_detach_from; /* `other` was my parent */
    hg_callback on_hide;        /* only if the show got as far as on_show */
    hg_callback on_recycle;     /* the instance is about to go idle */
    hg_callback on_release;     /* the instance is being destroyed; `self` is stale */
    hg_handler on_message;
} hg_logic;

/* ---- Groups ---- */

typedef struct hg_group_desc {
    const char *name;       /* required, and unique in the world */
    int order;              /* low orders get on_update first; ties in order of adding */
    size_t capacity;        /* instances, busy and idle, that a sweep leaves. Zero: no limit */
    float expire_time;      /* seconds that an instance may stay idle. Zero: for ever */
    float release_interval; /* seconds between sweeps; 1 */
} hg_group_desc;

typedef struct hg_group_stats {
    size_t loading, shown, hidden; /* entities */
    hg_pool_stats pool;            /* instances */
    uint64_t prewarmed;            /* of pool.created, those made ahead and not for a show */
} hg_group_stats;

/* A group lasts as long as its world. Zero if the name is missing or taken, or memory ran out. */
hg_group hg_group_add(hg_world *world, const hg_group_desc *desc);

/* Zero if there is none. */
hg_group hg_group_find(const hg_world *world, const char *name);

/* The description in force, which lasts as long as the world; NULL for an unknown group. */
const hg_group_desc *hg_group_describe(const hg_world *world, hg_group group);

/* All zero for an unknown group. */
hg_group_stats hg_group_get_stats(const hg_world *world, hg_group group);

/* Changes the three pool settings of hg_group_desc. Nothing is released before the next sweep. */
hg_result hg_group_set_pool(hg_world *world, hg_group group, size_t capacity, float expire_time,
                            float release_interval);

/* Sweeps the group's pool now, due or not, as hg_pool_sweep does. */
hg_result hg_group_sweep(hg_world *world, hg_group group);

/* ---- Types ---- */

/* A named place on a parent, where children can attach. */
typedef struct hg_point {
    const char *name;
    hg_vec2 position; /* relative to the parent */
    float rotation;   /* degrees */
} hg_point;

typedef struct hg_type_desc {
    const char *name;       /* required, and unique in the world */
    hg_group group;         /* required */
    const char *asset;      /* what to ask the loader for; with NULL a show never waits */
    int load_priority;      /* higher ones load, and complete, first */
    const hg_logic *logic;  /* copied; NULL for a type that is only components */
    const void *data;       /* yours, and not copied: typically the type's table row */
    hg_values components;   /* what every show starts with */
    const hg_point *points; /* copied; each needs a name */
    size_t point_count;
    int pool_priority; /* over capacity, low priorities are released first */
    bool locked;       /* no sweep releases its instances */
    /* Idle instances made, as memory allows, when the asset arrives for a show or for hg_preload;
     * or now, if it has none. */
    uint32_t prewarm;
} hg_type_desc;

/* A type lasts as long as its world. Zero if a name is missing or taken, the group or a component
 * is unknown, a component is listed too often, or memory ran out. */
hg_type hg_type_add(hg_world *world, const hg_type_desc *desc);

/* Zero if there is none. */
hg_type hg_type_find(const hg_world *world, const char *name);

/* The world's copy of the description, which lasts as long as the world; NULL for an unknown type.
 * In it, `logic` and the components' bytes are never NULL. */
const hg_type_desc *hg_type_describe(const hg_world *world, hg_type type);

/* The type's points, in the order given; NULL past the last. */
const hg_point *hg_type_point(const hg_world *world, hg_type type, size_t index);

/* What the loader gave, or NULL while the world does not hold the type's asset. It is good while
 * the type has an instance, busy or idle; with keep_assets, as long as the world. */
void *hg_type_asset(const hg_world *world, hg_type type);

/* ---- Showing and hiding ---- */

typedef struct hg_show_desc {
    hg_values values;  /* replace or add to the type's; a kind that allows several only adds */
    hg_entity parent;  /* attach to this; position, rotation and scale are then relative to it */
    const char *point; /* of the parent's type; NULL for its origin */
    const char *name;  /* shorter than HG_DATA_MOST */
    hg_data data;      /* for on_init, on_show and the shown event */
    int load_priority; /* unless zero, in place of the type's */
    hg_entity like;    /* start from the components of this entity, which has the same type */
} hg_show_desc;

/* Shows an entity; `desc` may be NULL. With an idle instance in the pool, or the type's asset at
 * hand, it is done at once: on_init if the instance is new, on_show, the shown event, then the
 * attach. Otherwise, and under a loading parent, the handle is loading, and the same happens in a
 * later frame; if the load or an allocation fails, there is an event and the handle goes stale.
 *
 * Returns the zero handle if it is refused: see hg_world_error. A callback may have hidden the
 * entity by the time that its handle is returned. */
hg_entity hg_show(hg_world *world, hg_type type, const hg_show_desc *desc);

/* Shows, as hg_show does, a new root with a copy of the entity's components. Its children, name and
 * state block are not copied. */
hg_entity hg_clone(hg_world *world, hg_entity entity);

/* Hides the entity and all under it, children first. Each is detached, gets on_hide and the hidden
 * event, and joins the recycle queue. Loading ones are cancelled, with no callback or event.
 * Returns HG_ALREADY_HIDDEN or HG_STALE if there was nothing to do. It needs no memory. */
hg_result hg_hide(hg_world *world, hg_entity entity);

/* The same, with data for the callbacks and events of all that it hides. From a callback the data
 * has to be copied, which can run out of memory. */
hg_result hg_hide_with(hg_world *world, hg_entity entity, hg_data data);

/* Hides a group's shown and loading entities in show order; with group zero, the world's. Putting
 * them in order can run out of memory. */
hg_result hg_hide_all(hg_world *world, hg_group group);

/* ---- Asking about an entity. For a stale handle each returns zero or NULL. ---- */

hg_state hg_entity_state(const hg_world *world, hg_entity entity);
bool hg_is_shown(const hg_world *world, hg_entity entity);
hg_type hg_entity_type(const hg_world *world, hg_entity entity);
hg_group hg_entity_group(const hg_world *world, hg_entity entity);

/* hg_type_desc.data of its type. */
const void *hg_entity_type_data(const hg_world *world, hg_entity entity);

/* Its instance's state block, good until the instance is released; NULL while loading, or if its
 * size is zero. */
void *hg_entity_logic_state(const hg_world *world, hg_entity entity);

/* Grows with every show in the world. Unlike a handle it does not depend on the pools, so sort by
 * it wherever order matters. A loading entity gets a new one when it is shown. */
uint64_t hg_entity_serial(const hg_world *world, hg_entity entity);

/* Whether they are the same life of the same entity, stale or not. */
static inline bool hg_entity_equal(hg_entity a, hg_entity b)
{
    return a.index == b.index && a.generation == b.generation;
}

/* Whether this is the zero handle. To ask whether an entity is still there, use hg_is_shown. */
static inline bool hg_entity_is_none(hg_entity entity)
{
    return entity.generation == 0;
}

#ifdef __cplusplus
}
#endif

#endif

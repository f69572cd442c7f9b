/* What a world's collision keeps. It is the `user` of both its systems. */
#ifndef HANGAR_ADDONS_COLLISION_STATE_H
#define HANGAR_ADDONS_COLLISION_STATE_H

#include <hangar/collision.h>
#include <hangar/system.h>

typedef struct hg_watch {
    hg_contact_handler handler;
    void *user;
} hg_watch;

typedef struct hg_collision {
    hg_component kind;
    size_t most;
    int layer_count;
    const char *layer_names[HG_COLLISION_LAYER_MOST + 1];
    /* By the striker's layer, then the target's. */
    hg_watch watches[HG_COLLISION_LAYER_MOST][HG_COLLISION_LAYER_MOST];

    /* Sets of layers, with a bit for each. */
    uint32_t struck_by[HG_COLLISION_LAYER_MOST];
    uint32_t struck;   /* by any */
    uint32_t searched; /* by hg_collision_find, at any time */

    hg_grid *moving; /* the struck layers, as they went in this tick */
    hg_grid *still;  /* the searched layers, as they ended it */
    uint64_t last_tick;
    bool was_paused;
    int holders;     /* the last to let go frees it */
    size_t unplaced; /* in this tick, the entities that the first system saw and the second not */
} hg_collision;

/* They lack what depends on the world: `required`, `user` and `on_leave`. */
extern const hg_system_desc hg_collision_targets_system, hg_collision_strikers_system;

/* NULL if the world has no collision; that is a slip of `caller`, unless it is NULL. */
hg_collision *hg_collision_of(const hg_world *world, const char *caller);

/* Whether there is such a layer. If not, it is a slip of `caller`. */
bool hg_collision_check_layer(const hg_world *world, const hg_collision *state, int layer,
                              const char *caller);

#endif

/* What the rest of the world asks of entity_manager.c, and the guard that makes callbacks safe. */
#ifndef HANGAR_ENTITY_ENTITY_MANAGER_H
#define HANGAR_ENTITY_ENTITY_MANAGER_H

#include "storage.h"

/* The second half of a show, for a slot that has its instance. */
void hg_complete_show(hg_world *world, hg_slot *slot, bool reused, hg_data data,
                      float load_seconds);

/* Runs the hides that callbacks asked for. */
void hg_finish_hides(hg_world *world);

/* Step 1 of a frame. */
void hg_recycle_hidden(hg_world *world);

/* Lifecycle callbacks run only between these two. Meanwhile no entity is taken apart, so the code
 * that called them can go on using its slots and nodes, whatever they did. */
static inline void hg_operation_begin(hg_world *world)
{
    world->operations++;
}

static inline void hg_operation_end(hg_world *world)
{
    if (world->operations == 1 && world->hides.first) {
        hg_finish_hides(world);
    }
    world->operations--;
}

/* Whether the caller is one of the world's own callbacks. */
static inline bool hg_world_is_busy(const hg_world *world)
{
    return world->is_in_frame || world->operations != 0 || world->sends != 0 ||
           world->snapshot_count != 0;
}

#endif

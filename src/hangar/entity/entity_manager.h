/* What the rest of the world asks of entity_manager.c, and the guard that makes callbacks safe. */
#ifndef HANGAR_ENTITY_ENTITY_MANAGER_H
#define HANGAR_ENTITY_ENTITY_MANAGER_H

#include "world.h"

/* The second half of a show: at once, or when the asset has arrived. */
void hg_finish_show(hg_world *world, const hg_type_record *type, hg_instance *instance, bool reused,
                    hg_data data, float load_seconds);

/* The second half of the hides that callbacks asked for. */
void hg_finish_hides(hg_world *world);

/* Step 1 of a frame. */
void hg_recycle_hidden(hg_world *world);

/* Lifecycle callbacks run only between these two. What they hide is not taken apart until the
 * outermost operation ends, so the code that called them can go on using its instances. */
static inline void hg_operation_begin(hg_world *world)
{
    world->operations++;
}

static inline void hg_operation_end(hg_world *world)
{
    if (world->operations == 1 && world->unfinished_hides.first) {
        hg_finish_hides(world);
    }
    world->operations--;
}

#endif

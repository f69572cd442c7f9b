/* A group is a family of types that share one pool of instances, and one turn in a frame. */
#ifndef HANGAR_ENTITY_ENTITY_GROUP_H
#define HANGAR_ENTITY_ENTITY_GROUP_H

#include "world.h"

/* Makes a blank instance a real one, busy in its group's pool. hg_instance_init must follow. */
hg_result hg_instance_create(hg_world *world, hg_instance *blank);
void hg_instance_init(hg_world *world, hg_instance *instance, hg_data data);

/* Makes it real by taking over an idle one. False if none is idle. */
bool hg_instance_adopt(hg_world *world, hg_instance *blank);

static inline void hg_instance_return(const hg_world *world, hg_pool *pool, hg_instance *instance)
{
    if (hg_handles_are_used_up(instance)) {
        hg_pool_discard(pool, &instance->pooled);
    } else {
        hg_pool_return(pool, &instance->pooled, (uint32_t)world->tick);
    }
}

/* What a group's pool calls to destroy an instance. */
void hg_instance_release(hg_pooled *object, void *user);

/* Makes the type's `prewarm` idle instances. */
void hg_instances_prewarm(hg_world *world, hg_type_record *type);

/* An entity with an on_update has a turn in its group, from its show until it is recycled. */
void hg_updates_join(hg_world *world, const hg_instance *instance);
void hg_updates_leave(hg_world *world, const hg_instance *instance);

/* Step 2 of a frame; and the first half of step 5, for entities whose serial is at most this. */
void hg_groups_sweep(hg_world *world);
void hg_groups_update(hg_world *world, uint64_t last_serial);

#endif

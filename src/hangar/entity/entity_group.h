/* What the entity manager asks of a group: instances, and a place in the update order. */
#ifndef HANGAR_ENTITY_ENTITY_GROUP_H
#define HANGAR_ENTITY_ENTITY_GROUP_H

#include "hints.h"
#include "object_pool.h"
#include "storage.h"

/* The idle instance that a show would get, or NULL. */
static inline hg_slot *hg_instance_peek(const hg_type_record *type)
{
    return (hg_slot *)hg_pool_top(type->pool, type->pool_kind);
}

/* Makes that instance busy. There must be one. */
static inline void hg_instance_take(const hg_type_record *type)
{
    hg_pool_pop(type->pool, type->pool_kind);
}

static inline void hg_instance_return(const hg_world *world, const hg_type_record *type,
                                      hg_slot *slot)
{
    if (HG_RARELY(hg_slot_is_worn_out(slot))) {
        hg_pool_discard(type->pool, &slot->pooled);
    } else {
        hg_pool_push(type->pool, type->pool_kind, &slot->pooled, (uint32_t)world->tick);
    }
}

/* Makes a busy instance in a slot that has none. hg_instance_init must follow. */
hg_result hg_instance_create(hg_world *world, hg_slot *slot);
void hg_instance_init(hg_world *world, hg_slot *slot, hg_data data);

/* Moves an idle instance into a loading entity's slot. False if none is idle. */
bool hg_instance_adopt(hg_world *world, hg_slot *slot);

/* Makes the type's `prewarm` idle instances. */
void hg_instances_prewarm(hg_world *world, hg_type_record *type);

/* Gives a newly shown entity its turn in the update order. Room was made with its instance. */
static inline void hg_group_enter(const hg_type_record *type, const hg_slot *slot)
{
    hg_group_record *group = type->group;
    if (type->logic.on_update) {
        group->updating[group->updating_count++] = slot->handle;
    }
}

/* Step 2 of a frame, and the first half of step 5. */
void hg_groups_sweep(hg_world *world);
void hg_groups_update(hg_world *world);

/* Releases every instance, then frees the groups. */
void hg_groups_destroy(hg_world *world);

#endif

/* Calling out to a game's logic and subscribers. */
#ifndef HANGAR_ENTITY_CALLBACKS_H
#define HANGAR_ENTITY_CALLBACKS_H

#include "world.h"

/* NULL if the type has no state, or the entity is loading. */
static inline void *hg_logic_state_of(const hg_world *world, const hg_instance *instance)
{
    bool has_state = hg_type_of(world, instance)->logic.state_size != 0;
    hg_logic_record *record = has_state ? *hg_storage_logic(instance) : NULL;
    return record ? record->state : NULL;
}

static inline hg_call hg_call_for(hg_world *world, const hg_instance *instance, hg_entity other,
                                  hg_data data)
{
    return (hg_call){.world = world,
                     .self = instance->entity,
                     .state = hg_logic_state_of(world, instance),
                     .type_data = hg_type_of(world, instance)->desc.data,
                     .other = other,
                     .data = data,
                     .shutdown = world->is_shutting_down};
}

/* Does nothing if the logic has no such callback. */
static inline void hg_call_back(hg_world *world, hg_callback callback, const hg_instance *instance,
                                hg_entity other, hg_data data)
{
    if (callback) {
        hg_call call = hg_call_for(world, instance, other, data);
        callback(&call);
    }
}

/* Does nothing if the event has no subscriber. */
static inline void hg_announce(hg_world *world, uint32_t event, const hg_instance *instance,
                               hg_entity parent, hg_data data)
{
    if (world->upper.subscribers[event] != 0) {
        hg_events_announce(world, instance,
                           &(hg_event){.event = event, .parent = parent, .data = data});
    }
}

#endif

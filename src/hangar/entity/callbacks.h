/* Calling out to a game's logic and subscribers. */
#ifndef HANGAR_ENTITY_CALLBACKS_H
#define HANGAR_ENTITY_CALLBACKS_H

#include "hints.h"
#include "storage.h"

static inline void *hg_logic_state_of(const hg_world *world, const hg_slot *slot)
{
    const hg_block *block = hg_block_of(world, slot);
    return block->states ? block->states[slot->row] : NULL;
}

static inline hg_call hg_call_for(hg_world *world, const hg_slot *slot, hg_entity other,
                                  hg_data data)
{
    return (hg_call){.world = world,
                     .self = slot->handle,
                     .state = hg_logic_state_of(world, slot),
                     .type_data = hg_type_of(world, slot)->desc.data,
                     .other = other,
                     .data = data,
                     .shutdown = world->is_shutting_down};
}

/* Does nothing if the logic has no such callback. */
static inline void hg_call_back(hg_world *world, hg_callback callback, const hg_slot *slot,
                                hg_entity other, hg_data data)
{
    if (HG_RARELY(callback)) {
        hg_call call = hg_call_for(world, slot, other, data);
        callback(&call);
    }
}

/* False means that nobody listens, in one test. Events 64 apart share a bit, so true is no proof.
 */
static inline bool hg_may_be_heard(const hg_world *world, uint32_t event)
{
    return HG_RARELY((world->heard >> (event % 64)) & 1);
}

/* Whether a step in the life of this type's entities might concern any callback or subscriber. A
 * type that is only components, such as a bullet, usually concerns none. */
static inline bool hg_is_noticed(const hg_world *world, const hg_type_record *type, uint32_t event)
{
    return type->has_callbacks || hg_may_be_heard(world, event);
}

/* The exact answer, for which it reads the list of subscribers. */
bool hg_has_listener(const hg_world *world, uint32_t event);

/* Fills in the entity, its type and its group, and delivers the event. */
void hg_announce_event(hg_world *world, const hg_slot *slot, hg_event event);

/* The same for an event that has little to say, and costs one test if nobody listens. */
static inline void hg_announce(hg_world *world, uint32_t event, const hg_slot *slot,
                               hg_entity parent, hg_data data)
{
    if (hg_may_be_heard(world, event)) {
        hg_announce_event(world, slot, (hg_event){.event = event, .parent = parent, .data = data});
    }
}

/* Ends the subscriptions that belong to a system. */
void hg_events_forget_system(hg_world *world, const hg_system_record *system);

#endif

/* What a world keeps for its events and messages. */
#ifndef HANGAR_MESSAGING_MESSAGING_H
#define HANGAR_MESSAGING_MESSAGING_H

#include "hangar/core/heap.h"
#include "hangar/entity/world.h"

typedef struct hg_messaging {
    struct hg_listener *listeners;
    size_t listener_count, listener_capacity;
    hg_subscription last_subscription;
    uint32_t deliveries; /* of events, one inside another */
    uint32_t sends;      /* handlers that are running, one inside another */
    bool has_ended_listeners;
    hg_heap mailbox; /* what has been posted, the next to deliver first */
    size_t mailbox_capacity;
    uint64_t posts; /* so far */
} hg_messaging;

bool hg_has_listener(const hg_world *world, uint32_t event);

/* Ends the subscriptions that belong to a system. */
void hg_events_forget_system(hg_world *world, const hg_system_desc *system);

#endif

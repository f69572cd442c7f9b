#include "tickets.h"

#include <hangar/allocator.h>

hg_ticket hg_tickets_issue(hg_tickets *tickets, void *target)
{
    uint32_t index = tickets->first_free;
    if (index != 0) {
        tickets->first_free = tickets->slots[index].next_free;
    } else {
        hg_ticket_slot *slots = hg_grow(NULL, tickets->slots, &tickets->capacity,
                                        (size_t)tickets->last_used + 2, sizeof *slots);
        if (!slots) {
            return 0;
        }
        tickets->slots = slots;
        index = ++tickets->last_used;
    }
    tickets->slots[index].target = target;
    return (hg_ticket)tickets->slots[index].generation << 32 | index;
}

void *hg_tickets_find(const hg_tickets *tickets, hg_ticket ticket)
{
    uint32_t index = (uint32_t)ticket;
    if (index == 0 || index > tickets->last_used) {
        return NULL;
    }
    const hg_ticket_slot *slot = &tickets->slots[index];
    return slot->generation == ticket >> 32 ? slot->target : NULL;
}

void *hg_tickets_revoke(hg_tickets *tickets, hg_ticket ticket)
{
    void *target = hg_tickets_find(tickets, ticket);
    if (target) {
        hg_ticket_slot *slot = &tickets->slots[(uint32_t)ticket];
        *slot = (hg_ticket_slot){NULL, slot->generation + 1, tickets->first_free};
        tickets->first_free = (uint32_t)ticket;
    }
    return target;
}

void hg_tickets_free(hg_tickets *tickets)
{
    hg_free(NULL, tickets->slots);
}

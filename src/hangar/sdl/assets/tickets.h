/* Tickets are a slot and its generation, so one that was released can never reach another's
 * asset. A zeroed table is empty. */
#ifndef HANGAR_SDL_TICKETS_H
#define HANGAR_SDL_TICKETS_H

#include <hangar/loader.h>

#include <stddef.h>

typedef struct hg_ticket_slot {
    void *target; /* NULL while free */
    uint32_t generation;
    uint32_t next_free;
} hg_ticket_slot;

typedef struct hg_tickets {
    hg_ticket_slot *slots; /* slot 0 is never used, so zero means none */
    size_t capacity;
    uint32_t last_used;
    uint32_t first_free;
} hg_tickets;

/* Zero when out of memory. */
hg_ticket hg_tickets_issue(hg_tickets *tickets, void *target);

/* These return the ticket's target, or NULL if it is not live. */
void *hg_tickets_find(const hg_tickets *tickets, hg_ticket ticket);
void *hg_tickets_revoke(hg_tickets *tickets, hg_ticket ticket);

void hg_tickets_free(hg_tickets *tickets);

#endif

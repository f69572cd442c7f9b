/* Which reactions an event sets off, and the queue in which they wait for the end of the tick. */
#ifndef STARWAKE_RULES_SCRIPT_QUEUE_H
#define STARWAKE_RULES_SCRIPT_QUEUE_H

#include "starwake/rules/shots/track.h"

typedef struct queued {
    cast cast;
    uint64_t serial; /* the subject's */
    size_t place;    /* in the queue, as it joined */
    size_t cause;    /* the place of the reaction that raised the event, plus one; or zero */
} queued;

typedef struct reaction_queue {
    queued *items;
    size_t count, capacity;
    size_t running; /* as a `cause` */
    /* More were set off than the budget could run. Then none runs, so that it cannot matter which
     * came first. */
    bool is_flooded;
} reaction_queue;

/* Subscribes to the scene's events. False when out of memory. */
bool queue_listen(scene *all);

/* Puts into show order the events that a system has raised in the order of its rows. */
void queue_settle(reaction_queue *queue);

#endif

/* The recycle queue: hidden entities wait here, first in first out, until the next frame.
 *
 * Why wait? Whoever hid an entity may be in the middle of a loop over it, or hold a pointer to one
 * of its components. If its instance went straight back to the pool, the next show could hand the
 * same row to a stranger under that loop's feet. Between frames nobody holds anything.
 *
 * The queue is linked through the slots, so joining it never allocates and a hide cannot fail.
 */
#ifndef HANGAR_ENTITY_RECYCLE_QUEUE_H
#define HANGAR_ENTITY_RECYCLE_QUEUE_H

#include "records.h"

static inline void hg_queue_push(hg_queue *queue, hg_slot *slot)
{
    slot->next = NULL;
    if (queue->first) {
        queue->last->next = slot;
    } else {
        queue->first = slot;
    }
    queue->last = slot;
}

/* NULL when the queue is empty. */
static inline hg_slot *hg_queue_pop(hg_queue *queue)
{
    hg_slot *slot = queue->first;
    if (slot) {
        queue->first = slot->next;
    }
    return slot;
}

/* Returns all that is queued, and leaves the queue empty. */
static inline hg_queue hg_queue_take_all(hg_queue *queue)
{
    hg_queue all = *queue;
    *queue = (hg_queue){NULL, NULL};
    return all;
}

#endif

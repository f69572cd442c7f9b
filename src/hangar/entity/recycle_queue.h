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

#include "hints.h"
#include "records.h"

static inline void hg_queue_push(hg_queue *queue, hg_slot *slot)
{
    if (HG_OFTEN(queue->first)) {
        queue->last->pooled.next = &slot->pooled;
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
        queue->first = (hg_slot *)slot->pooled.next;
        slot->pooled.next = NULL;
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

/* The recycle queue: hidden entities wait here, first in first out, until the next frame.
 *
 * Why wait? Whoever hid an entity may be in the middle of a loop over it, or hold a pointer to one
 * of its components. If its instance went straight back to the pool, the next show could hand the
 * same memory to a stranger under that loop's feet. Between frames nobody holds anything.
 *
 * The queue is linked through the instances, so joining it never allocates and a hide cannot fail.
 */
#ifndef HANGAR_ENTITY_RECYCLE_QUEUE_H
#define HANGAR_ENTITY_RECYCLE_QUEUE_H

#include "hangar/storage/storage.h"

typedef struct hg_queue {
    hg_instance *first, *last;
} hg_queue;

static inline void hg_queue_push(hg_queue *queue, hg_instance *instance)
{
    if (queue->first) {
        queue->last->pooled.next = &instance->pooled;
    } else {
        queue->first = instance;
    }
    queue->last = instance;
}

/* NULL when the queue is empty. */
static inline hg_instance *hg_queue_pop(hg_queue *queue)
{
    hg_instance *instance = queue->first;
    if (instance) {
        queue->first = (hg_instance *)instance->pooled.next;
        instance->pooled.next = NULL;
    }
    return instance;
}

#endif

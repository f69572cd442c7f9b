/* The inside of a pool. Taking and returning are here, inline and unchecked, because a world does
 * one of each for every entity. The rest is in object_pool.c. */
#ifndef HANGAR_ENTITY_OBJECT_POOL_H
#define HANGAR_ENTITY_OBJECT_POOL_H

#include <hangar/pool.h>

typedef struct hg_pool_kind {
    hg_pooled *idle; /* most recently returned first */
    uint32_t number;
    int priority;
    bool locked;
} hg_pool_kind;

struct hg_pool {
    /* Stacks end here and not in NULL, so that `next` is NULL exactly when an object is busy. */
    hg_pooled end;
    hg_pool_desc desc;
    hg_pool_kind **kinds; /* from 1; each stays where it is */
    size_t kind_count, kind_capacity;
    size_t size; /* busy plus idle */
    size_t busy, peak;
    uint64_t created, reused, released;
    uint32_t swept_at;
};

static inline void hg_stack_push(hg_pooled **stack, hg_pooled *object)
{
    object->next = *stack;
    *stack = object;
}

static inline hg_pooled *hg_stack_pop(hg_pooled **stack)
{
    hg_pooled *object = *stack;
    *stack = object->next;
    object->next = NULL;
    return object;
}

static inline void hg_pool_count_busy(hg_pool *pool)
{
    if (++pool->busy > pool->peak) {
        pool->peak = pool->busy;
    }
}

/* The idle object of the kind that is next in line, or NULL. */
static inline hg_pooled *hg_pool_top(const hg_pool *pool, const hg_pool_kind *kind)
{
    hg_pooled *object = kind->idle;
    return object == &pool->end ? NULL : object;
}

/* Makes that object busy. There must be one. */
static inline void hg_pool_pop(hg_pool *pool, hg_pool_kind *kind)
{
    hg_stack_pop(&kind->idle);
    pool->reused++;
    hg_pool_count_busy(pool);
}

/* Makes an object idle. It must be busy. */
static inline void hg_pool_push(hg_pool *pool, hg_pool_kind *kind, hg_pooled *object, uint32_t now)
{
    object->idle_since = now;
    hg_stack_push(&kind->idle, object);
    pool->busy--;
}

#endif

/* The object pool, which knows nothing of entities. Each kind keeps its idle objects on a stack,
 * linked through the objects themselves, so taking and returning are O(1) and never allocate. */
#include <hangar/pool.h>

#include "hangar/core/heap.h"

#include <assert.h>

typedef struct pool_kind {
    hg_pooled *idle; /* most recently returned first */
    int priority;
    bool locked;
} pool_kind;

/* A kind's longest unused object, as a sweep weighs it. */
typedef struct candidate {
    int priority;
    uint32_t idle_ticks, kind;
} candidate;

struct hg_pool {
    /* Stacks end here and not in NULL, so that `next` is NULL exactly when an object is busy. */
    hg_pooled end;
    hg_pool_desc desc;
    hg_pool_stats stats;
    pool_kind *kinds;      /* from 1 */
    candidate *candidates; /* room for one of each kind, so that a sweep needs no memory */
    size_t kind_count, kind_capacity, candidate_capacity;
    uint32_t swept_at;
};

hg_pool *hg_pool_create(const hg_pool_desc *desc)
{
    hg_pool *pool = hg_allocate(&desc->allocator, 1, sizeof *pool);
    if (pool) {
        pool->desc = *desc;
    }
    return pool;
}

void hg_pool_set_limits(hg_pool *pool, hg_pool_limits limits)
{
    pool->desc.limits = limits;
}

hg_pool_stats hg_pool_get_stats(const hg_pool *pool)
{
    return pool->stats;
}

uint32_t hg_pool_add_kind(hg_pool *pool, int priority, bool locked)
{
    const hg_allocator *allocator = &pool->desc.allocator;
    size_t count = pool->kind_count + 1;
    pool_kind *kinds =
        hg_grow(allocator, pool->kinds, &pool->kind_capacity, count + 1, sizeof *kinds);
    if (!kinds) {
        return 0;
    }
    pool->kinds = kinds;
    candidate *candidates =
        hg_grow(allocator, pool->candidates, &pool->candidate_capacity, count, sizeof *candidates);
    if (!candidates) {
        return 0;
    }
    pool->candidates = candidates;
    kinds[count] = (pool_kind){&pool->end, priority, locked};
    return (uint32_t)++pool->kind_count;
}

/* ---- Taking and returning ---- */

static void push(hg_pooled **stack, hg_pooled *object)
{
    object->next = *stack;
    *stack = object;
}

static hg_pooled *pop(hg_pooled **stack)
{
    hg_pooled *object = *stack;
    *stack = object->next;
    object->next = NULL;
    return object;
}

static void count_busy(hg_pool *pool)
{
    if (++pool->stats.busy > pool->stats.peak) {
        pool->stats.peak = pool->stats.busy;
    }
}

void hg_pool_add(hg_pool *pool, uint32_t kind, hg_pooled *object)
{
    assert(kind >= 1 && kind <= pool->kind_count);
    *object = (hg_pooled){.kind = kind};
    pool->stats.created++;
    count_busy(pool);
}

hg_pooled *hg_pool_peek(const hg_pool *pool, uint32_t kind)
{
    assert(kind >= 1 && kind <= pool->kind_count);
    return pool->kinds[kind].idle != &pool->end ? pool->kinds[kind].idle : NULL;
}

hg_pooled *hg_pool_take(hg_pool *pool, uint32_t kind)
{
    if (!hg_pool_peek(pool, kind)) {
        return NULL;
    }
    pool->stats.idle--;
    pool->stats.reused++;
    count_busy(pool);
    return pop(&pool->kinds[kind].idle);
}

static hg_result check_busy(const hg_pool *pool, const hg_pooled *object)
{
    if (object->kind == 0 || object->kind > pool->kind_count) {
        return HG_NOT_FOUND;
    }
    return object->next ? HG_DUPLICATE : HG_OK;
}

hg_result hg_pool_return(hg_pool *pool, hg_pooled *object, uint32_t now)
{
    hg_result result = check_busy(pool, object);
    if (result == HG_OK) {
        object->idle_since = now;
        push(&pool->kinds[object->kind].idle, object);
        pool->stats.busy--;
        pool->stats.idle++;
    }
    return result;
}

/* ---- Releasing ---- */

static void release(hg_pool *pool, hg_pooled *object)
{
    object->kind = 0;
    pool->stats.released++;
    if (pool->desc.release) {
        pool->desc.release(object, pool->desc.user);
    }
}

hg_result hg_pool_discard(hg_pool *pool, hg_pooled *object)
{
    hg_result result = check_busy(pool, object);
    if (result == HG_OK) {
        pool->stats.busy--;
        release(pool, object);
    }
    return result;
}

static hg_pooled *pop_idle(hg_pool *pool, uint32_t kind)
{
    pool->stats.idle--;
    return pop(&pool->kinds[kind].idle);
}

static void turn_over(hg_pool *pool, hg_pooled **stack)
{
    hg_pooled *turned = &pool->end;
    while (*stack != &pool->end) {
        push(&turned, pop(stack));
    }
    *stack = turned;
}

static bool is_over_capacity(const hg_pool *pool)
{
    size_t capacity = pool->desc.limits.capacity;
    return capacity != 0 && pool->stats.busy + pool->stats.idle > capacity;
}

/* The greatest goes first: of the lowest priority, and then unused for longest. */
static int by_readiness_to_go(const void *left, const void *right)
{
    const candidate *a = left;
    const candidate *b = right;
    bool a_stays = a->priority != b->priority       ? a->priority > b->priority
                   : a->idle_ticks != b->idle_ticks ? a->idle_ticks < b->idle_ticks
                                                    : a->kind > b->kind;
    return a_stays ? -1 : 1;
}

/* Moves the kind's expired objects to `doomed`, and offers its next as a candidate. */
static void weigh(hg_pool *pool, uint32_t kind, hg_pooled **doomed, hg_heap *candidates)
{
    const pool_kind *own = &pool->kinds[kind];
    uint32_t expire = pool->desc.limits.expire_ticks;
    while (!own->locked && own->idle != &pool->end) {
        uint32_t idle_ticks = pool->swept_at - own->idle->idle_since;
        if (expire == 0 || idle_ticks < expire) {
            hg_heap_push(candidates, &(candidate){own->priority, idle_ticks, kind});
            return;
        }
        push(doomed, pop_idle(pool, kind));
    }
}

void hg_pool_sweep(hg_pool *pool, uint32_t now)
{
    pool->swept_at = now;
    if (pool->desc.limits.expire_ticks == 0 && !is_over_capacity(pool)) {
        return;
    }
    hg_pooled *doomed = &pool->end;
    hg_heap candidates = {pool->candidates, 0, sizeof(candidate), by_readiness_to_go};
    for (uint32_t kind = 1; kind <= pool->kind_count; kind++) {
        turn_over(pool, &pool->kinds[kind].idle); /* the longest unused is now on top */
        weigh(pool, kind, &doomed, &candidates);
    }
    while (is_over_capacity(pool) && candidates.count != 0) {
        uint32_t kind = ((const candidate *)hg_heap_pop(&candidates))->kind;
        push(&doomed, pop_idle(pool, kind));
        weigh(pool, kind, &doomed, &candidates);
    }
    for (uint32_t kind = 1; kind <= pool->kind_count; kind++) {
        turn_over(pool, &pool->kinds[kind].idle);
    }

    /* Only now is the pool whole again, so only now may callbacks run and use it. */
    turn_over(pool, &doomed);
    while (doomed != &pool->end) {
        release(pool, pop(&doomed));
    }
}

void hg_pool_update(hg_pool *pool, uint32_t now)
{
    uint32_t interval = pool->desc.limits.interval_ticks;
    if (now - pool->swept_at >= (interval != 0 ? interval : 60)) {
        hg_pool_sweep(pool, now);
    }
}

void hg_pool_destroy(hg_pool *pool)
{
    if (!pool) {
        return;
    }
    while (pool->stats.idle != 0) { /* a release may return further objects, of any kind */
        for (uint32_t kind = 1; kind <= pool->kind_count; kind++) {
            while (hg_pool_peek(pool, kind)) {
                release(pool, pop_idle(pool, kind));
            }
        }
    }
    hg_allocator allocator = pool->desc.allocator;
    hg_free(&allocator, pool->kinds);
    hg_free(&allocator, pool->candidates);
    hg_free(&allocator, pool);
}

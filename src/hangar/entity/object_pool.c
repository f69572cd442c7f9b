/* The object pool. Each kind keeps its idle objects on a stack, linked through the objects
 * themselves, so taking and returning are O(1) and never allocate. */
#include "object_pool.h"

#include <assert.h>

hg_pool *hg_pool_create(const hg_pool_desc *desc)
{
    hg_pool *pool = hg_allocate(&desc->allocator, 1, sizeof *pool);
    if (pool) {
        pool->desc = *desc;
        hg_pool_set_limits(pool, desc->limits);
    }
    return pool;
}

void hg_pool_set_limits(hg_pool *pool, hg_pool_limits limits)
{
    if (limits.interval_ticks == 0) {
        limits.interval_ticks = 60;
    }
    pool->desc.limits = limits;
}

hg_pool_stats hg_pool_get_stats(const hg_pool *pool)
{
    return (hg_pool_stats){.busy = pool->busy,
                           .idle = pool->size - pool->busy,
                           .peak = pool->peak,
                           .created = pool->created,
                           .reused = pool->reused,
                           .released = pool->released};
}

uint32_t hg_pool_add_kind(hg_pool *pool, int priority, bool locked)
{
    hg_pool_kind **kinds = hg_grow(&pool->desc.allocator, pool->kinds, &pool->kind_capacity,
                                   pool->kind_count + 2, sizeof *kinds);
    if (!kinds) {
        return 0;
    }
    pool->kinds = kinds;
    hg_pool_kind *kind = hg_allocate(&pool->desc.allocator, 1, sizeof *kind);
    if (!kind) {
        return 0;
    }
    *kind = (hg_pool_kind){&pool->end, (uint32_t)++pool->kind_count, priority, locked};
    kinds[kind->number] = kind;
    return kind->number;
}

/* ---- Taking and returning ---- */

void hg_pool_add(hg_pool *pool, uint32_t kind, hg_pooled *object)
{
    assert(kind >= 1 && kind <= pool->kind_count);
    *object = (hg_pooled){.kind = kind};
    pool->size++;
    pool->created++;
    hg_pool_count_busy(pool);
}

hg_pooled *hg_pool_peek(const hg_pool *pool, uint32_t kind)
{
    assert(kind >= 1 && kind <= pool->kind_count);
    return hg_pool_top(pool, pool->kinds[kind]);
}

hg_pooled *hg_pool_take(hg_pool *pool, uint32_t kind)
{
    hg_pooled *object = hg_pool_peek(pool, kind);
    if (object) {
        hg_pool_pop(pool, pool->kinds[kind]);
    }
    return object;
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
        hg_pool_push(pool, pool->kinds[object->kind], object, now);
    }
    return result;
}

/* ---- Releasing ---- */

static void release(hg_pool *pool, hg_pooled *object)
{
    object->kind = 0;
    pool->released++;
    if (pool->desc.release) {
        pool->desc.release(object, pool->desc.user);
    }
}

hg_result hg_pool_discard(hg_pool *pool, hg_pooled *object)
{
    hg_result result = check_busy(pool, object);
    if (result == HG_OK) {
        pool->busy--;
        pool->size--;
        release(pool, object);
    }
    return result;
}

static void turn_over(hg_pool *pool, hg_pooled **stack)
{
    hg_pooled *turned = &pool->end;
    while (*stack != &pool->end) {
        hg_stack_push(&turned, hg_stack_pop(stack));
    }
    *stack = turned;
}

static void turn_over_all(hg_pool *pool)
{
    for (size_t kind = 1; kind <= pool->kind_count; kind++) {
        turn_over(pool, &pool->kinds[kind]->idle);
    }
}

static bool can_spare(const hg_pool *pool, const hg_pool_kind *kind)
{
    return !kind->locked && kind->idle != &pool->end;
}

static uint32_t idle_time(const hg_pool_kind *kind, uint32_t now)
{
    return now - kind->idle->idle_since;
}

static hg_pool_kind *least_wanted(hg_pool *pool, uint32_t now)
{
    hg_pool_kind *least = NULL;
    for (size_t i = 1; i <= pool->kind_count; i++) {
        hg_pool_kind *kind = pool->kinds[i];
        if (can_spare(pool, kind) &&
            (!least || kind->priority < least->priority ||
             (kind->priority == least->priority && idle_time(kind, now) > idle_time(least, now)))) {
            least = kind;
        }
    }
    return least;
}

static void doom(hg_pool *pool, hg_pool_kind *kind, hg_pooled **doomed)
{
    hg_stack_push(doomed, hg_stack_pop(&kind->idle));
    pool->size--;
}

static bool is_over_capacity(const hg_pool *pool)
{
    size_t capacity = pool->desc.limits.capacity;
    return capacity != 0 && pool->size > capacity;
}

void hg_pool_sweep(hg_pool *pool, uint32_t now)
{
    pool->swept_at = now;
    uint32_t expire = pool->desc.limits.expire_ticks;
    if (expire == 0 && !is_over_capacity(pool)) {
        return;
    }
    hg_pooled *doomed = &pool->end;
    turn_over_all(pool); /* the longest unused is now on top */
    for (size_t i = 1; expire != 0 && i <= pool->kind_count; i++) {
        hg_pool_kind *kind = pool->kinds[i];
        while (can_spare(pool, kind) && idle_time(kind, now) >= expire) {
            doom(pool, kind, &doomed);
        }
    }
    for (hg_pool_kind *kind; is_over_capacity(pool) && (kind = least_wanted(pool, now));) {
        doom(pool, kind, &doomed);
    }
    turn_over_all(pool);

    /* Only now is the pool whole again, so only now may callbacks run and use it. */
    turn_over(pool, &doomed);
    while (doomed != &pool->end) {
        release(pool, hg_stack_pop(&doomed));
    }
}

void hg_pool_update(hg_pool *pool, uint32_t now)
{
    if (now - pool->swept_at >= pool->desc.limits.interval_ticks) {
        hg_pool_sweep(pool, now);
    }
}

void hg_pool_destroy(hg_pool *pool)
{
    if (!pool) {
        return;
    }
    /* A release callback may return further objects, of any kind. */
    while (pool->size > pool->busy) {
        for (size_t kind = 1; kind <= pool->kind_count; kind++) {
            while (pool->kinds[kind]->idle != &pool->end) {
                pool->size--;
                release(pool, hg_stack_pop(&pool->kinds[kind]->idle));
            }
        }
    }
    hg_allocator allocator = pool->desc.allocator;
    for (size_t kind = 1; kind <= pool->kind_count; kind++) {
        hg_free(&allocator, pool->kinds[kind]);
    }
    hg_free(&allocator, pool->kinds);
    hg_free(&allocator, pool);
}

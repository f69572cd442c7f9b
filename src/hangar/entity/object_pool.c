/* The object pool. Each kind keeps its idle objects on a stack, linked through the objects
 * themselves, so taking and returning are O(1) and never allocate. */
#include <hangar/pool.h>

#include <assert.h>

typedef struct pool_kind {
    hg_pooled *idle; /* most recently returned first */
    int priority;
    bool locked;
} pool_kind;

struct hg_pool {
    hg_pool_desc desc;
    hg_pool_stats stats;
    pool_kind *kinds; /* from 1 */
    size_t kind_count, kind_capacity;
    uint32_t swept_at;
    /* Stacks end here and not in NULL, so that `next` is NULL exactly when an object is busy. */
    hg_pooled end;
};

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
    return pool->stats;
}

uint32_t hg_pool_add_kind(hg_pool *pool, int priority, bool locked)
{
    pool_kind *kinds = hg_grow(&pool->desc.allocator, pool->kinds, &pool->kind_capacity,
                               pool->kind_count + 2, sizeof *kinds);
    if (!kinds) {
        return 0;
    }
    pool->kinds = kinds;
    kinds[++pool->kind_count] = (pool_kind){&pool->end, priority, locked};
    return (uint32_t)pool->kind_count;
}

/* ---- Taking and returning ---- */

static void count_busy(hg_pool *pool)
{
    if (++pool->stats.busy > pool->stats.peak) {
        pool->stats.peak = pool->stats.busy;
    }
}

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
    hg_pooled *object = pool->kinds[kind].idle;
    return object == &pool->end ? NULL : object;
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

static void turn_over(hg_pool *pool, hg_pooled **stack)
{
    hg_pooled *turned = &pool->end;
    while (*stack != &pool->end) {
        push(&turned, pop(stack));
    }
    *stack = turned;
}

static void turn_over_all(hg_pool *pool)
{
    for (size_t kind = 1; kind <= pool->kind_count; kind++) {
        turn_over(pool, &pool->kinds[kind].idle);
    }
}

static bool can_spare(const hg_pool *pool, const pool_kind *kind)
{
    return !kind->locked && kind->idle != &pool->end;
}

static uint32_t idle_time(const pool_kind *kind, uint32_t now)
{
    return now - kind->idle->idle_since;
}

static pool_kind *least_wanted(hg_pool *pool, uint32_t now)
{
    pool_kind *least = NULL;
    for (size_t i = 1; i <= pool->kind_count; i++) {
        pool_kind *kind = &pool->kinds[i];
        if (can_spare(pool, kind) &&
            (!least || kind->priority < least->priority ||
             (kind->priority == least->priority && idle_time(kind, now) > idle_time(least, now)))) {
            least = kind;
        }
    }
    return least;
}

static void doom(hg_pool *pool, pool_kind *kind, hg_pooled **doomed)
{
    push(doomed, pop(&kind->idle));
    pool->stats.idle--;
}

static bool is_over_capacity(const hg_pool *pool)
{
    size_t capacity = pool->desc.limits.capacity;
    return capacity != 0 && pool->stats.busy + pool->stats.idle > capacity;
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
        pool_kind *kind = &pool->kinds[i];
        while (can_spare(pool, kind) && idle_time(kind, now) >= expire) {
            doom(pool, kind, &doomed);
        }
    }
    for (pool_kind *kind; is_over_capacity(pool) && (kind = least_wanted(pool, now));) {
        doom(pool, kind, &doomed);
    }
    turn_over_all(pool);

    /* Only now is the pool whole again, so only now may callbacks run and use it. */
    turn_over(pool, &doomed);
    while (doomed != &pool->end) {
        release(pool, pop(&doomed));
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
    while (pool->stats.idle > 0) {
        for (size_t kind = 1; kind <= pool->kind_count; kind++) {
            while (pool->kinds[kind].idle != &pool->end) {
                pool->stats.idle--;
                release(pool, pop(&pool->kinds[kind].idle));
            }
        }
    }
    hg_allocator allocator = pool->desc.allocator;
    hg_free(&allocator, pool->kinds);
    hg_free(&allocator, pool);
}

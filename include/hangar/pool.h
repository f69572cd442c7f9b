/* An object pool: objects that are costly to make wait here, idle, until they are wanted again.
 * Every group of entities has one, and it works alone for any other object.
 *
 * You make and own the objects, each with an hg_pooled as its first member. The pool decides only
 * when an idle one should be destroyed. Times are ticks of your clock, which may wrap round.
 *
 *     hg_pool *pool = hg_pool_create(&(hg_pool_desc){.limits.capacity = 8, .release = destroy});
 *     uint32_t kind = hg_pool_add_kind(pool, 0, false);
 *     sound *s = (sound *)hg_pool_take(pool, kind);
 *     if (!s) {
 *         s = make_sound();
 *         hg_pool_add(pool, kind, &s->pooled);
 *     }
 *     ...
 *     hg_pool_return(pool, &s->pooled, now);
 *     hg_pool_update(pool, now);
 */
#ifndef HANGAR_POOL_H
#define HANGAR_POOL_H

#include <hangar/allocator.h>
#include <hangar/result.h>

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hg_pool hg_pool;

/* The pool's notes on one object. The members are the pool's own; zeroed, it is in no pool. */
typedef struct hg_pooled {
    struct hg_pooled *next;
    uint32_t idle_since;
    uint32_t kind;
} hg_pooled;

typedef struct hg_pool_limits {
    size_t capacity;         /* busy plus idle; only sweeps enforce it. Zero: no limit */
    uint32_t expire_ticks;   /* how long an object may stay idle. Zero: for ever */
    uint32_t interval_ticks; /* between sweeps. Zero: 60 */
} hg_pool_limits;

typedef struct hg_pool_desc {
    hg_pool_limits limits;
    /* Destroys an object that has left the pool. It may call the pool, but not destroy it.
     * Optional. */
    void (*release)(hg_pooled *object, void *user);
    void *user;
    hg_allocator allocator;
} hg_pool_desc;

typedef struct hg_pool_stats {
    size_t busy, idle;
    size_t peak; /* the most that were ever busy at once */
    uint64_t created, reused, released;
} hg_pool_stats;

/* NULL when out of memory. */
hg_pool *hg_pool_create(const hg_pool_desc *desc);

/* Releases the idle objects, locked ones too. Busy ones stay yours. Accepts NULL. */
void hg_pool_destroy(hg_pool *pool);

/* Objects of one kind can stand in for one another. Over capacity, kinds of low priority are
 * released first; no sweep releases a locked kind. Returns zero when out of memory. */
uint32_t hg_pool_add_kind(hg_pool *pool, int priority, bool locked);

/* Enters a new object, as busy. It must stay where it is until it is released. Here and below,
 * `kind` must be one that this pool gave out. */
void hg_pool_add(hg_pool *pool, uint32_t kind, hg_pooled *object);

/* Makes the most recently returned object of the kind busy, in O(1). NULL if none is idle. */
hg_pooled *hg_pool_take(hg_pool *pool, uint32_t kind);

/* What hg_pool_take would return, left where it is. */
hg_pooled *hg_pool_peek(const hg_pool *pool, uint32_t kind);

/* Makes a busy object idle, even over capacity. HG_DUPLICATE if it is idle already; HG_NOT_FOUND
 * if it was never added or has been released. */
hg_result hg_pool_return(hg_pool *pool, hg_pooled *object, uint32_t now);

/* Releases a busy object that is not fit for reuse. Refuses as hg_pool_return does. */
hg_result hg_pool_discard(hg_pool *pool, hg_pooled *object);

/* Releases the idle objects that have expired, then any excess over capacity: lowest priority
 * first, then longest unused. */
void hg_pool_sweep(hg_pool *pool, uint32_t now);

/* Sweeps if the interval has passed since the last sweep. */
void hg_pool_update(hg_pool *pool, uint32_t now);

/* The new limits count from the next sweep. */
void hg_pool_set_limits(hg_pool *pool, hg_pool_limits limits);

/* As they are now. O(1). */
hg_pool_stats hg_pool_get_stats(const hg_pool *pool);

#ifdef __cplusplus
}
#endif

#endif

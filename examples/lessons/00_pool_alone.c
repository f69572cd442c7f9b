/* Lesson 0: a pool, with no entities.
 *
 * Some objects are costly to make and wanted only briefly. A pool keeps the finished ones, so that
 * the next can be taken instead of made. These are the very calls that a group of entities makes.
 */
#include <hangar/pool.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct voice {
    hg_pooled pooled; /* first, so that the pool's pointer is also ours */
    int number;
    float samples[48000];
} voice;

static void destroy_voice(hg_pooled *object, void *user)
{
    (void)user;
    printf("  voice %d is destroyed\n", ((voice *)object)->number);
    free(object);
}

static voice *get_voice(hg_pool *pool, uint32_t kind)
{
    voice *own = (voice *)hg_pool_take(pool, kind);
    if (own) {
        printf("  voice %d is reused\n", own->number);
        return own;
    }
    own = calloc(1, sizeof *own);
    if (!own) {
        exit(EXIT_FAILURE);
    }
    hg_pool_add(pool, kind, &own->pooled);
    own->number = (int)hg_pool_get_stats(pool).created;
    printf("  voice %d is made\n", own->number);
    return own;
}

int main(void)
{
    hg_pool *pool =
        hg_pool_create(&(hg_pool_desc){.limits = {.expire_ticks = 100}, .release = destroy_voice});
    /* Any object of a kind can stand in for another. This has priority 0, and is not locked in. */
    uint32_t kind = hg_pool_add_kind(pool, 0, false);

    puts("The pool is empty, so two voices have to be made");
    voice *first = get_voice(pool, kind);
    voice *second = get_voice(pool, kind);

    puts("Return both at tick 10. The latest comes out first, while it is still in the cache");
    hg_pool_return(pool, &first->pooled, 10);
    hg_pool_return(pool, &second->pooled, 10);
    voice *again = get_voice(pool, kind);

    puts("Return it at tick 80. Returning it twice is refused");
    hg_pool_return(pool, &again->pooled, 80);
    printf("  %s\n", hg_result_text(hg_pool_return(pool, &again->pooled, 80)));

    puts("A sweep at tick 120 destroys what has been idle for 100 ticks");
    hg_pool_sweep(pool, 120);

    puts("Destroying the pool destroys the rest");
    hg_pool_destroy(pool);
    return 0;
}

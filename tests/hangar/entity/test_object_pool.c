/* The pool on its own, with objects that are not entities. */
#include "support/recorder.h"

typedef struct sound {
    hg_pooled pooled;
    const char *name;
} sound;

static void release_sound(hg_pooled *object, void *user)
{
    note(user, (hg_entity){0}, "%s", ((sound *)object)->name);
}

static hg_pool *make_pool(recorder *r, hg_pool_limits limits)
{
    return hg_pool_create(&(hg_pool_desc){limits, release_sound, r, test_allocator(&r->heap)});
}

static void add_idle(hg_pool *pool, uint32_t kind, sound *object, uint32_t now)
{
    hg_pool_add(pool, kind, &object->pooled);
    assert_ok(hg_pool_return(pool, &object->pooled, now));
}

static void the_latest_returned_object_of_a_kind_is_taken_first(void **state)
{
    recorder *r = *state;
    hg_pool *pool = make_pool(r, (hg_pool_limits){0});
    uint32_t kind = hg_pool_add_kind(pool, 0, false);
    uint32_t other_kind = hg_pool_add_kind(pool, 0, false);
    sound sounds[] = {{.name = "a"}, {.name = "b"}};
    add_idle(pool, kind, &sounds[0], 0);
    add_idle(pool, kind, &sounds[1], 0);
    assert_null(hg_pool_take(pool, other_kind));
    assert_ptr_equal(hg_pool_peek(pool, kind), &sounds[1]);
    assert_ptr_equal(hg_pool_take(pool, kind), &sounds[1]);
    assert_ptr_equal(hg_pool_take(pool, kind), &sounds[0]);
    assert_null(hg_pool_take(pool, kind));
    hg_pool_stats stats = hg_pool_get_stats(pool);
    assert_true(stats.created == 2 && stats.reused == 2 && stats.busy == 2 && stats.peak == 2);
    hg_pool_destroy(pool);
    assert_log(r, "");
}

static void a_sweep_releases_the_expired_then_low_priorities_then_the_longest_unused(void **state)
{
    recorder *r = *state;
    hg_pool *pool = make_pool(r, (hg_pool_limits){.capacity = 1, .expire_ticks = 10});
    uint32_t dear = hg_pool_add_kind(pool, 1, false);
    uint32_t cheap = hg_pool_add_kind(pool, 0, false);
    uint32_t also_cheap = hg_pool_add_kind(pool, 0, false);
    sound sounds[] = {{.name = "expired"},
                      {.name = "dear"},
                      {.name = "old"},
                      {.name = "middle"},
                      {.name = "new"}};
    const uint32_t kinds[] = {dear, dear, also_cheap, cheap, also_cheap};
    for (uint32_t i = 0; i < 5; i++) {
        add_idle(pool, kinds[i], &sounds[i], i);
    }
    assert_log(r, "");
    hg_pool_sweep(pool, 10);
    assert_log(r, "expired old middle new");
    assert_int_equal(hg_pool_get_stats(pool).released, 4);
    hg_pool_destroy(pool);
    assert_log(r, "dear");
}

static void busy_objects_count_towards_capacity(void **state)
{
    recorder *r = *state;
    hg_pool *pool = make_pool(r, (hg_pool_limits){.capacity = 1});
    uint32_t kind = hg_pool_add_kind(pool, 0, false);
    sound busy = {.name = "busy"};
    sound idle = {.name = "idle"};
    hg_pool_add(pool, kind, &busy.pooled);
    add_idle(pool, kind, &idle, 0);
    hg_pool_sweep(pool, 0);
    assert_log(r, "idle");
    hg_pool_destroy(pool);
}

static void locked_objects_go_only_with_the_pool(void **state)
{
    recorder *r = *state;
    hg_pool *pool = make_pool(r, (hg_pool_limits){.capacity = 1, .expire_ticks = 1});
    uint32_t kind = hg_pool_add_kind(pool, 0, true);
    sound sounds[] = {{.name = "a"}, {.name = "b"}};
    add_idle(pool, kind, &sounds[0], 0);
    add_idle(pool, kind, &sounds[1], 0);
    hg_pool_sweep(pool, 100);
    assert_log(r, "");
    hg_pool_destroy(pool);
    assert_log(r, "b a");
}

static void sweeps_keep_their_interval_when_the_clock_wraps_round(void **state)
{
    recorder *r = *state;
    hg_pool *pool = make_pool(r, (hg_pool_limits){.expire_ticks = 2, .interval_ticks = 10});
    sound object = {.name = "a"};
    hg_pool_sweep(pool, UINT32_MAX - 4);
    add_idle(pool, hg_pool_add_kind(pool, 0, false), &object, UINT32_MAX - 4);
    hg_pool_update(pool, 4);
    assert_log(r, "");
    hg_pool_update(pool, 5);
    assert_log(r, "a");
    hg_pool_destroy(pool);
}

static void only_a_busy_object_can_be_returned_or_discarded(void **state)
{
    recorder *r = *state;
    hg_pool *pool = make_pool(r, (hg_pool_limits){0});
    uint32_t kind = hg_pool_add_kind(pool, 0, false);
    sound object = {.name = "a"};
    assert_int_equal(hg_pool_return(pool, &object.pooled, 0), HG_NOT_FOUND);
    add_idle(pool, kind, &object, 0);
    assert_int_equal(hg_pool_discard(pool, &object.pooled), HG_DUPLICATE);
    assert_ok(hg_pool_discard(pool, hg_pool_take(pool, kind)));
    assert_int_equal(hg_pool_return(pool, &object.pooled, 0), HG_NOT_FOUND);
    hg_pool_destroy(pool);
    assert_log(r, "a");
}

static void new_limits_count_from_the_next_sweep(void **state)
{
    recorder *r = *state;
    hg_pool *pool = make_pool(r, (hg_pool_limits){0});
    sound object = {.name = "a"};
    add_idle(pool, hg_pool_add_kind(pool, 0, false), &object, 0);
    hg_pool_set_limits(pool, (hg_pool_limits){.expire_ticks = 1, .interval_ticks = 5});
    hg_pool_update(pool, 4);
    assert_log(r, "");
    hg_pool_update(pool, 5);
    assert_log(r, "a");
    hg_pool_destroy(pool);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        recorded_test(the_latest_returned_object_of_a_kind_is_taken_first),
        recorded_test(a_sweep_releases_the_expired_then_low_priorities_then_the_longest_unused),
        recorded_test(busy_objects_count_towards_capacity),
        recorded_test(locked_objects_go_only_with_the_pool),
        recorded_test(sweeps_keep_their_interval_when_the_clock_wraps_round),
        recorded_test(new_limits_count_from_the_next_sweep),
        recorded_test(only_a_busy_object_can_be_returned_or_discarded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

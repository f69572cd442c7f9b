/* Between a hide and the next frame. */
#include "support/recorder.h"

static void the_queue_drains_first_in_first_out_in_the_next_frame(void **state)
{
    recorder *r = *state;
    hg_entity a = show(r, "a");
    hg_entity b = show(r, "b");
    show_under(r, "part", b);
    hg_hide(r->world, b);
    hg_hide(r->world, a);
    listen_to(r, HG_EVENT_RECYCLED);
    clear_log(r);
    step(r, 1);
    assert_log(r, "part.recycle recycled:part b.recycle recycled:b a.recycle recycled:a");
    assert_int_equal(pool_stats(r).idle, 3);
}

static void a_hidden_entity_can_be_read_until_it_is_recycled(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    const void *position = hg_get(r->world, ship, HG_POSITION);
    hg_hide(r->world, ship);
    assert_state(r, ship, HG_STATE_HIDDEN);
    assert_ptr_equal(hg_get(r->world, ship, HG_POSITION), position);
    step(r, 1);
    assert_state(r, ship, HG_STATE_STALE);
    assert_null(hg_get(r->world, ship, HG_POSITION));
}

static void an_instance_is_not_reused_before_the_next_frame(void **state)
{
    recorder *r = *state;
    hg_hide(r->world, show(r, "bolt"));
    show(r, "bolt");
    assert_log(r, "bolt.init bolt.show bolt.hide bolt.init bolt.show");
}

static void expect_still_busy(recorder *r, hg_entity self)
{
    assert_state(r, self, HG_STATE_HIDDEN);
    assert_int_equal(pool_stats(r).idle, 0);
}

static void on_recycle_comes_before_the_instance_goes_idle(void **state)
{
    recorder *r = *state;
    hg_hide(r->world, show(r, "bolt"));
    when(r, "bolt.recycle", expect_still_busy);
    step(r, 1);
    assert_int_equal(pool_stats(r).idle, 1);
}

static void what_on_recycle_hides_waits_for_the_following_frame(void **state)
{
    recorder *r = *state;
    r->target = show(r, "ship");
    hg_hide(r->world, show(r, "bolt"));
    when(r, "bolt.recycle", hide_target);
    clear_log(r);
    step(r, 1);
    assert_log(r, "bolt.recycle ship.hide");
    step(r, 1);
    assert_log(r, "ship.recycle");
}

static void joining_the_queue_needs_no_memory(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    show_under(r, "gun", ship);
    size_t calls = r->heap.calls;
    assert_ok(hg_hide(r->world, ship));
    step(r, 1);
    assert_int_equal(r->heap.calls, calls);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        recorded_test(the_queue_drains_first_in_first_out_in_the_next_frame),
        recorded_test(a_hidden_entity_can_be_read_until_it_is_recycled),
        recorded_test(an_instance_is_not_reused_before_the_next_frame),
        recorded_test(on_recycle_comes_before_the_instance_goes_idle),
        recorded_test(what_on_recycle_hides_waits_for_the_following_frame),
        recorded_test(joining_the_queue_needs_no_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

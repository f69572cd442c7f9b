/* Groups and types: the update order, and the pool as entities use it. */
#include "support/recorder.h"

#include <hangar/query.h>

static void updates_run_in_group_order_and_then_show_order(void **state)
{
    recorder *r = *state;
    hg_group early = hg_group_add(r->world, &(hg_group_desc){.name = "early", .order = -1});
    hg_group tied = hg_group_add(r->world, &(hg_group_desc){.name = "tied"});
    add_type(r, (hg_type_desc){.name = "first", .group = early});
    add_type(r, (hg_type_desc){.name = "last", .group = tied});
    show(r, "last");
    hg_hide(r->world, show(r, "a"));
    show(r, "b");
    step(r, 1);
    show(r, "a");
    show(r, "first");
    clear_log(r);
    step(r, 1);
    assert_log(r, "first.update b.update a.update last.update");
}

static void groups_and_types_are_found_by_their_unique_names(void **state)
{
    recorder *r = *state;
    char name[] = "rocks";
    hg_group rocks = hg_group_add(r->world, &(hg_group_desc){.name = name, .capacity = 5});
    hg_type rock = hg_type_add(r->world, &(hg_type_desc){.name = name, .group = rocks});
    name[0] = 's';
    assert_int_equal(hg_group_find(r->world, "rocks"), rocks);
    assert_int_equal(hg_type_find(r->world, "rocks"), rock);
    assert_int_equal(hg_group_find(r->world, "socks"), 0);
    assert_int_equal(hg_type_find(r->world, "socks"), 0);
    assert_int_equal(hg_group_describe(r->world, rocks)->capacity, 5);
    assert_int_equal(hg_group_add(r->world, &(hg_group_desc){.name = "rocks"}), 0);
    assert_int_equal(hg_world_error(r->world), HG_DUPLICATE);
    assert_int_equal(hg_type_add(r->world, &(hg_type_desc){.name = "rocks", .group = rocks}), 0);
    assert_int_equal(hg_world_error(r->world), HG_DUPLICATE);
}

static void an_unknown_group_is_refused(void **state)
{
    recorder *r = *state;
    assert_int_equal(hg_type_add(r->world, &(hg_type_desc){.name = "rock", .group = 99}), 0);
    assert_int_equal(hg_world_error(r->world), HG_UNKNOWN_GROUP);
    assert_int_equal(hg_type_find(r->world, "rock"), 0);
    assert_int_equal(hg_group_sweep(r->world, 99), HG_UNKNOWN_GROUP);
    assert_int_equal(hg_group_set_pool(r->world, 0, 1, 1, 1), HG_UNKNOWN_GROUP);
    assert_null(hg_group_describe(r->world, 99));
}

static void capacity_never_fails_a_show_and_only_sweeps_enforce_it(void **state)
{
    recorder *r = *state;
    hg_group_set_pool(r->world, r->group, 2, 0, 1);
    for (int i = 0; i < 5; i++) {
        show(r, "bolt");
    }
    hg_hide_all(r->world, 0);
    step(r, 59);
    assert_int_equal(pool_stats(r).idle, 5);
    clear_log(r);
    step(r, 1);
    assert_log(r, "bolt.release bolt.release bolt.release");
    assert_int_equal(pool_stats(r).idle, 2);
}

static void idle_instances_expire_by_the_worlds_clock(void **state)
{
    recorder *r = *state;
    reopen_world(r, (hg_world_desc){.tick_rate = 10});
    hg_group_set_pool(r->world, r->group, 0, 2, 0.1f);
    hg_hide(r->world, show(r, "bolt"));
    step(r, 20);
    clear_log(r);
    listen_to(r, HG_EVENT_RELEASED);
    step(r, 1);
    assert_log(r, "bolt.release released:bolt");
}

static void a_sweep_releases_low_priorities_first_and_never_a_busy_or_locked_instance(void **state)
{
    recorder *r = *state;
    add_type(r, (hg_type_desc){.name = "dear", .pool_priority = 1});
    add_type(r, (hg_type_desc){.name = "locked", .pool_priority = -1, .locked = true});
    hg_hide(r->world, show(r, "dear"));
    hg_hide(r->world, show(r, "locked"));
    step(r, 1);
    hg_hide(r->world, show(r, "cheap"));
    step(r, 1);
    show(r, "busy");
    hg_group_set_pool(r->world, r->group, 1, 0, 1);
    clear_log(r);
    assert_ok(hg_group_sweep(r->world, r->group));
    assert_log(r, "cheap.release dear.release");
}

static void an_instance_serves_only_its_own_type(void **state)
{
    recorder *r = *state;
    hg_hide(r->world, show(r, "bolt"));
    step(r, 1);
    clear_log(r);
    show(r, "rock");
    assert_log(r, "rock.init rock.show");
}

static void a_type_with_no_asset_is_prewarmed_at_once(void **state)
{
    recorder *r = *state;
    add_type(r, (hg_type_desc){.name = "bolt", .prewarm = 2});
    assert_log(r, "bolt.init bolt.init");
    show(r, "bolt");
    show(r, "bolt");
    show(r, "bolt");
    assert_log(r, "bolt.show bolt.show bolt.init bolt.show");
}

static void a_group_counts_its_entities_and_instances(void **state)
{
    recorder *r = *state;
    show(r, "bolt");
    show(r, "bolt");
    show(r, "bolt");
    hg_hide_all(r->world, 0);
    step(r, 1);
    show(r, "bolt");
    hg_hide(r->world, show(r, "bolt"));
    show_cold(r, "boss");
    hg_group_set_pool(r->world, r->group, 2, 0, 1);
    hg_group_sweep(r->world, r->group);
    hg_group_stats stats = hg_group_get_stats(r->world, r->group);
    assert_true(stats.loading == 1 && stats.shown == 1 && stats.hidden == 1);
    assert_true(stats.pool.busy == 2 && stats.pool.idle == 0 && stats.pool.peak == 3);
    assert_true(stats.pool.created == 3 && stats.pool.reused == 2 && stats.pool.released == 1);
}

static void play_a_busy_tick(recorder *r)
{
    assert_ok(hg_hide_all(r->world, 0));
    for (int i = 0; i < 100; i++) {
        hg_entity ship = hg_show(r->world, type_named(r, "ship"), &(hg_show_desc){.name = "ship"});
        assert_ok(hg_set_owner(r->world, show_under(r, "gun", ship), ship));
        assert_ok(hg_post(r->world, ship, &(hg_message){.type = 1, .data = text_data("hit")}));
    }
    assert_ok(hg_broadcast_group(r->world, 0, &(hg_message){.type = 1}));
    step(r, 1);
}

static void a_warm_tick_allocates_nothing(void **state)
{
    recorder *r = *state;
    r->is_muted = true;
    listen_to(r, HG_EVENT_SHOWN);
    assert_ok(hg_system_add(r->world, &(hg_system_desc){.name = "owned", .required = {HG_OWNER}}));
    play_a_busy_tick(r);
    play_a_busy_tick(r);
    size_t calls = r->heap.calls;
    for (int i = 0; i < 100; i++) {
        play_a_busy_tick(r);
    }
    assert_int_equal(r->heap.calls, calls);
}

static void a_warm_tick_allocates_nothing_whichever_instance_gains_a_component(void **state)
{
    recorder *r = *state;
    r->is_muted = true;
    hg_entity bolts[500];
    for (size_t i = 0; i < 500; i++) {
        bolts[i] = show(r, "bolt");
        if (i == 200) {
            assert_ok(hg_add(r->world, bolts[0], HG_OWNER, NULL));
            assert_ok(hg_remove(r->world, bolts[0], HG_OWNER));
        }
    }
    size_t calls = r->heap.calls;
    for (size_t i = 0; i < 500; i++) {
        assert_ok(hg_add(r->world, bolts[i], HG_OWNER, NULL));
        assert_ok(hg_remove(r->world, bolts[i], HG_OWNER));
    }
    assert_int_equal(r->heap.calls, calls);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        recorded_test(updates_run_in_group_order_and_then_show_order),
        recorded_test(groups_and_types_are_found_by_their_unique_names),
        recorded_test(an_unknown_group_is_refused),
        recorded_test(capacity_never_fails_a_show_and_only_sweeps_enforce_it),
        recorded_test(idle_instances_expire_by_the_worlds_clock),
        recorded_test(a_sweep_releases_low_priorities_first_and_never_a_busy_or_locked_instance),
        recorded_test(an_instance_serves_only_its_own_type),
        recorded_test(a_type_with_no_asset_is_prewarmed_at_once),
        recorded_test(a_group_counts_its_entities_and_instances),
        recorded_test(a_warm_tick_allocates_nothing),
        recorded_test(a_warm_tick_allocates_nothing_whichever_instance_gains_a_component),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "game.h"

#include <hangar/preload.h>

static hg_preload_desc ship_alone(recorder *r)
{
    static hg_type ship;
    load_types(
        r,
        "{'gun': {'asset': 'gun.png', 'prewarm': 3}, 'rock': {'asset': 'gun.png'},"
        " 'ship': {'asset': 'ship.png', 'points': {'nose': [0, 0]}, 'children': {'nose': 'gun'}}}");
    ship = hg_type_find(r->world, "ship");
    return (hg_preload_desc){.types = &ship, .type_count = 1};
}

static void finish_both(recorder *r)
{
    test_loader_finish(&r->loader, "ship.png");
    test_loader_finish(&r->loader, "gun.png");
}

static hg_group_stats stats(const recorder *r)
{
    return hg_group_get_stats(r->world, hg_group_find(r->world, "types"));
}

static void progress_covers_a_type_and_its_children_each_asked_for_once(void **state)
{
    recorder *r = *state;
    hg_preload_desc set = ship_alone(r);
    assert_true(hg_preload(r->world, &set).progress == 0);
    test_loader_finish(&r->loader, "ship.png");
    test_loader_progress(&r->loader, "gun.png", 0.5f);
    hg_load load = hg_preload(r->world, &set);
    assert_true(load.state == HG_LOAD_PENDING && load.progress == 0.75f);
    finish_both(r);
    load = hg_preload(r->world, &set);
    assert_true(load.state == HG_LOAD_READY && load.progress == 1);
    assert_int_equal(r->loader.requests, 2);
    assert_int_equal(hg_preload(r->world, NULL).state, HG_LOAD_PENDING);
    assert_int_equal(r->loader.requests, 3);
}

static void instances_are_prewarmed_at_once_but_the_first_show_takes_its_tick(void **state)
{
    recorder *r = *state;
    hg_preload_desc set = ship_alone(r);
    hg_preload(r->world, &set);
    finish_both(r);
    hg_preload(r->world, &set);
    assert_true(stats(r).pool.idle == 3 && stats(r).prewarmed == 3);
    assert_string_equal(hg_type_asset(r->world, hg_type_find(r->world, "gun")), "gun.png");

    hg_entity gun = show_named(r, "gun");
    assert_state(r, gun, HG_STATE_LOADING);
    assert_false(hg_world_is_waiting(r->world));
    step(r, 1);
    assert_state(r, gun, HG_STATE_SHOWN);
    assert_true(stats(r).pool.created == 3 && stats(r).pool.reused == 1);
}

static void shows_at_once_spares_the_first_tick(void **state)
{
    recorder *r = *state;
    hg_preload_desc set = ship_alone(r);
    set.shows_at_once = true;
    hg_preload(r->world, &set);
    finish_both(r);
    hg_preload(r->world, &set);
    assert_state(r, hg_first_child(r->world, show_named(r, "ship")), HG_STATE_SHOWN);
}

static void releasing_gives_back_only_what_has_no_instance(void **state)
{
    recorder *r = *state;
    hg_preload_desc set = ship_alone(r);
    hg_preload(r->world, &set);
    finish_both(r);
    hg_preload(r->world, &set);
    hg_preload_release(r->world, &set);
    hg_preload_release(r->world, NULL);
    assert_true(r->loader.loads[0].is_released && !r->loader.loads[1].is_released);
    assert_null(hg_type_asset(r->world, set.types[0]));
}

static void a_failed_load_ends_the_wait_and_is_named_once(void **state)
{
    recorder *r = *state;
    hg_preload_desc set = ship_alone(r);
    hg_preload(r->world, &set);
    test_loader_fail(&r->loader, "ship.png", "it is no PNG");
    assert_int_equal(hg_preload(r->world, &set).state, HG_LOAD_PENDING);
    finish_both(r);
    hg_load load = hg_preload(r->world, &set);
    assert_int_equal(load.state, HG_LOAD_FAILED);
    assert_string_equal(load.reason, "it is no PNG");
    assert_int_equal(r->loader.requests, 2);

    hg_entity ship = show_named(r, "ship");
    step(r, 1);
    assert_state(r, ship, HG_STATE_STALE);
    assert_string_equal(r->slips, "the type \"ship\" cannot be shown: it is no PNG\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(progress_covers_a_type_and_its_children_each_asked_for_once),
        game_test(instances_are_prewarmed_at_once_but_the_first_show_takes_its_tick),
        game_test(shows_at_once_spares_the_first_tick),
        game_test(releasing_gives_back_only_what_has_no_instance),
        game_test(a_failed_load_ends_the_wait_and_is_named_once),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Shows that wait for an asset, with a loader that the test drives. */
#include "support/recorder.h"

static void a_cold_show_completes_in_the_frame_after_its_asset_arrives(void **state)
{
    recorder *r = *state;
    listen_to(r, HG_EVENT_LOADING);
    listen_to(r, HG_EVENT_SHOWN);
    hg_entity boss = show_cold(r, "boss");
    step(r, 29);
    assert_log(r, "loading:boss");
    assert_state(r, boss, HG_STATE_LOADING);
    assert_true(hg_world_is_waiting(r->world));
    assert_null(hg_type_asset(r->world, type_named(r, "boss")));
    test_loader_finish(&r->loader, "boss");
    assert_false(hg_world_is_waiting(r->world));
    assert_state(r, boss, HG_STATE_LOADING);
    step(r, 1);
    assert_log(r, "boss.init boss.show shown:boss");
    assert_float_equal(r->last_event.load_seconds, 0.5f, 1e-6f);
    assert_string_equal(hg_type_asset(r->world, type_named(r, "boss")), "boss");
    step(r, 1);
    assert_log(r, "boss.update");
}

static void the_request_is_copied(void **state)
{
    recorder *r = *state;
    hg_type gun = add_type(r, (hg_type_desc){.name = "gun", .asset = "gun"});
    hg_entity ship = show(r, "ship");
    char text[] = "left";
    hg_vec2 position = {3, 4};
    hg_entity shown = hg_show(r->world, gun,
                              &(hg_show_desc){.values = HG_VALUES({HG_POSITION, &position}),
                                              .parent = ship,
                                              .name = text,
                                              .data = text_data(text)});
    text[0] = '?';
    position.x = 0;
    test_loader_finish(&r->loader, "gun");
    clear_log(r);
    step(r, 1);
    assert_log(r,
               "gun.init[left] gun.show[left] ship.attached(gun) gun.attach_to(ship) ship.update");
    assert_string_equal(hg_name(r->world, shown), "left");
    assert_true(hg_world_transform(r->world, shown).position.x == position.x + 3);
}

static void one_load_serves_a_type_and_later_shows_do_not_wait(void **state)
{
    recorder *r = *state;
    show_cold(r, "rock");
    show_cold(r, "rock");
    test_loader_finish(&r->loader, "rock");
    step(r, 1);
    assert_state(r, show(r, "rock"), HG_STATE_SHOWN);
    assert_log(r, "rock.init rock.show rock.init rock.show rock.init rock.show");
    assert_int_equal(r->loader.requests, 1);
}

static void arrivals_complete_by_priority_and_then_in_request_order(void **state)
{
    recorder *r = *state;
    hg_type urgent =
        add_type(r, (hg_type_desc){.name = "urgent", .asset = "b", .load_priority = 1});
    hg_type plain = add_type(r, (hg_type_desc){.name = "plain", .asset = "a"});
    hg_show(r->world, plain, &(hg_show_desc){.data = text_data("1")});
    hg_show(r->world, plain, &(hg_show_desc){.data = text_data("2")});
    hg_show(r->world, urgent, NULL);
    hg_show(r->world, plain, &(hg_show_desc){.data = text_data("3"), .load_priority = 2});
    assert_int_equal(r->loader.loads[1].priority, 1);
    test_loader_finish(&r->loader, "a");
    test_loader_finish(&r->loader, "b");
    step(r, 1);
    assert_log(r, "plain.init[3] plain.show[3] urgent.init urgent.show plain.init[1] plain.show[1] "
                  "plain.init[2] plain.show[2]");
}

static void show_cached_boss(recorder *r, hg_entity self)
{
    (void)self;
    r->target = show_cold(r, "boss");
    test_loader_finish(&r->loader, "boss");
}

static void a_show_made_in_a_frame_waits_for_the_next_even_if_the_asset_is_cached(void **state)
{
    recorder *r = *state;
    hg_hide(r->world, show(r, "rock"));
    when(r, "rock.recycle", show_cached_boss);
    step(r, 1);
    assert_state(r, r->target, HG_STATE_LOADING);
    step(r, 1);
    assert_state(r, r->target, HG_STATE_SHOWN);
}

static void a_load_reports_progress(void **state)
{
    recorder *r = *state;
    listen_to(r, HG_EVENT_PROGRESS);
    show_cold(r, "boss");
    test_loader_progress(&r->loader, "boss", 0.25f);
    step(r, 1);
    assert_log(r, "progress:boss");
    assert_true(r->last_event.progress == 0.25f);
}

static void a_failed_load_gives_its_reason_and_the_handle_goes_stale(void **state)
{
    recorder *r = *state;
    listen_to(r, HG_EVENT_SHOW_FAILED);
    hg_type type = add_type(r, (hg_type_desc){.name = "boss", .asset = "boss"});
    hg_entity boss = hg_show(r->world, type, &(hg_show_desc){.data = text_data("x")});
    test_loader_fail(&r->loader, "boss", "no such file");
    step(r, 1);
    assert_log(r, "failed:boss(no such file)[x]");
    assert_same(r->last_event.entity, boss);
    assert_state(r, boss, HG_STATE_STALE);
    assert_int_equal(r->loader.releases, 1);
}

static void a_show_from_the_failure_event_starts_a_new_load(void **state)
{
    recorder *r = *state;
    listen_to(r, HG_EVENT_SHOW_FAILED);
    show_cold(r, "boss");
    test_loader_fail(&r->loader, "boss", "busy");
    when(r, "failed:boss(busy)", show_cached_boss);
    step(r, 2);
    assert_log(r, "failed:boss(busy) boss.init boss.show");
    assert_int_equal(r->loader.requests, 2);
}

static void a_loader_with_no_memory_fails_the_show(void **state)
{
    recorder *r = *state;
    listen_to(r, HG_EVENT_SHOW_FAILED);
    r->loader.is_out_of_memory = true;
    hg_entity boss = show_cold(r, "boss");
    step(r, 1);
    assert_state(r, boss, HG_STATE_STALE);
    assert_same(r->last_event.entity, boss);
}

static void hiding_while_loading_cancels_with_no_callback_or_event(void **state)
{
    recorder *r = *state;
    listen_to(r, HG_EVENT_HIDDEN);
    listen_to(r, HG_EVENT_SHOW_FAILED);
    hg_entity boss = show_cold(r, "boss");
    assert_ok(hg_hide(r->world, boss));
    assert_state(r, boss, HG_STATE_STALE);
    assert_int_equal(r->loader.releases, 1);
    test_loader_finish(&r->loader, "boss");
    step(r, 1);
    assert_log(r, "");
}

static void cancelling_one_show_leaves_the_load_to_the_others(void **state)
{
    recorder *r = *state;
    hg_entity first = show_cold(r, "rock");
    hg_entity second = show_cold(r, "rock");
    hg_hide(r->world, first);
    test_loader_finish(&r->loader, "rock");
    step(r, 1);
    assert_state(r, second, HG_STATE_SHOWN);
    assert_int_equal(r->loader.releases, 0);
}

static void a_child_of_a_loading_parent_completes_after_it(void **state)
{
    recorder *r = *state;
    add_type(r, (hg_type_desc){.name = "gun", .load_priority = 5});
    hg_entity gun = show_under(r, "gun", show_cold(r, "ship"));
    step(r, 1);
    assert_state(r, gun, HG_STATE_LOADING);
    test_loader_finish(&r->loader, "ship");
    step(r, 1);
    assert_log(r, "ship.init ship.show gun.init gun.show ship.attached(gun) gun.attach_to(ship)");
}

static void a_child_of_a_loading_parent_still_reuses_an_idle_instance(void **state)
{
    recorder *r = *state;
    hg_entity old = show(r, "gun");
    *(int *)hg_entity_logic_state(r->world, old) = 7;
    hg_hide(r->world, old);
    hg_entity gun = show_under(r, "gun", show_cold(r, "ship"));
    test_loader_finish(&r->loader, "ship");
    step(r, 1);
    assert_int_equal(pool_stats(r).reused, 1);
    assert_int_equal(*(int *)hg_entity_logic_state(r->world, gun), 7);
}

static void a_child_is_cancelled_when_its_loading_parent_fails_or_is_hidden(void **state)
{
    recorder *r = *state;
    hg_entity ship = show_cold(r, "ship");
    hg_entity gun = show_under(r, "gun", ship);
    hg_entity turret = show_under(r, "turret", show_cold(r, "boss"));
    hg_hide(r->world, ship);
    test_loader_fail(&r->loader, "boss", "broken");
    step(r, 1);
    assert_state(r, gun, HG_STATE_STALE);
    assert_state(r, turret, HG_STATE_STALE);
    assert_log(r, "");
}

static void a_type_is_prewarmed_when_its_asset_arrives(void **state)
{
    recorder *r = *state;
    add_type(r, (hg_type_desc){.name = "bolt", .asset = "bolt", .prewarm = 3});
    show(r, "bolt");
    assert_log(r, "");
    test_loader_finish(&r->loader, "bolt");
    step(r, 1);
    assert_log(r, "bolt.init bolt.init bolt.init bolt.show");
    assert_int_equal(pool_stats(r).idle, 2);
}

static void use_two_rocks_until_they_expire(recorder *r)
{
    hg_group_set_pool(r->world, r->group, 0, 0.01f, 0.01f);
    hg_entity first = show_cold(r, "rock");
    hg_entity second = show_cold(r, "rock");
    test_loader_finish(&r->loader, "rock");
    step(r, 1);
    hg_hide(r->world, first);
    step(r, 2);
    assert_int_equal(pool_stats(r).released, 1);
    assert_int_equal(r->loader.releases, 0);
    hg_hide(r->world, second);
    step(r, 2);
    assert_int_equal(pool_stats(r).released, 2);
}

static void an_asset_is_given_back_when_its_last_holder_goes(void **state)
{
    recorder *r = *state;
    use_two_rocks_until_they_expire(r);
    assert_int_equal(r->loader.releases, 1);
    assert_state(r, show(r, "rock"), HG_STATE_LOADING);
}

static void a_world_can_keep_every_asset_that_it_has_loaded(void **state)
{
    recorder *r = *state;
    reopen_world(r, (hg_world_desc){.keep_assets = true});
    use_two_rocks_until_they_expire(r);
    assert_int_equal(r->loader.releases, 0);
    assert_state(r, show(r, "rock"), HG_STATE_SHOWN);
}

static void without_a_loader_no_show_waits(void **state)
{
    recorder *r = *state;
    hg_world *world = hg_world_create(&(hg_world_desc){.allocator = test_allocator(&r->heap)});
    hg_group group = hg_group_add(world, &(hg_group_desc){.name = "rocks"});
    hg_type rock =
        hg_type_add(world, &(hg_type_desc){.name = "rock", .group = group, .asset = "rock"});
    assert_true(hg_is_shown(world, hg_show(world, rock, NULL)));
    hg_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        recorded_test(a_cold_show_completes_in_the_frame_after_its_asset_arrives),
        recorded_test(the_request_is_copied),
        recorded_test(one_load_serves_a_type_and_later_shows_do_not_wait),
        recorded_test(arrivals_complete_by_priority_and_then_in_request_order),
        recorded_test(a_show_made_in_a_frame_waits_for_the_next_even_if_the_asset_is_cached),
        recorded_test(a_load_reports_progress),
        recorded_test(a_failed_load_gives_its_reason_and_the_handle_goes_stale),
        recorded_test(a_show_from_the_failure_event_starts_a_new_load),
        recorded_test(a_loader_with_no_memory_fails_the_show),
        recorded_test(hiding_while_loading_cancels_with_no_callback_or_event),
        recorded_test(cancelling_one_show_leaves_the_load_to_the_others),
        recorded_test(a_child_of_a_loading_parent_completes_after_it),
        recorded_test(a_child_of_a_loading_parent_still_reuses_an_idle_instance),
        recorded_test(a_child_is_cancelled_when_its_loading_parent_fails_or_is_hidden),
        recorded_test(a_type_is_prewarmed_when_its_asset_arrives),
        recorded_test(an_asset_is_given_back_when_its_last_holder_goes),
        recorded_test(a_world_can_keep_every_asset_that_it_has_loaded),
        recorded_test(without_a_loader_no_show_waits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

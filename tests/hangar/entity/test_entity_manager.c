/* Showing and hiding, the order of a frame, and the end of a world. */
#include "support/recorder.h"

static void a_first_show_makes_an_instance(void **state)
{
    recorder *r = *state;
    listen_to(r, HG_EVENT_CREATED);
    listen_to(r, HG_EVENT_SHOWN);
    hg_entity ship =
        hg_show(r->world, type_named(r, "ship"), &(hg_show_desc){.data = text_data("go")});
    assert_log(r, "ship.init[go] created:ship[go] ship.show[go] shown:ship[go]");
    assert_state(r, ship, HG_STATE_SHOWN);
    assert_same(r->last_event.entity, ship);
    assert_int_equal(r->last_event.type, hg_entity_type(r->world, ship));
    assert_int_equal(r->last_event.group, r->group);
    assert_false(r->last_event.reused);
    assert_true(r->last_event.load_seconds == 0);
}

static void a_later_show_reuses_the_instance_and_its_state_block(void **state)
{
    recorder *r = *state;
    hg_entity first = show(r, "ship");
    int *block = hg_entity_logic_state(r->world, first);
    assert_int_equal(*block, 0);
    *block = 7;
    hg_hide(r->world, first);
    step(r, 1);
    clear_log(r);
    listen_to(r, HG_EVENT_SHOWN);
    hg_entity second = show(r, "ship");
    assert_log(r, "ship.show shown:ship");
    assert_true(r->last_event.reused);
    assert_int_equal(*(int *)hg_entity_logic_state(r->world, second), 7);
}

static void a_hide_goes_children_first_in_attach_order(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    show_under(r, "gun", show_under(r, "wing", ship));
    show_under(r, "tail", ship);
    listen_to(r, HG_EVENT_HIDDEN);
    clear_log(r);
    assert_ok(hg_hide(r->world, ship));
    assert_log(r, "wing.detached(gun) gun.detach_from(wing) gun.hide hidden:gun "
                  "ship.detached(wing) wing.detach_from(ship) wing.hide hidden:wing "
                  "ship.detached(tail) tail.detach_from(ship) tail.hide hidden:tail "
                  "ship.hide hidden:ship");
}

static void expect_target_hidden(recorder *r, hg_entity self)
{
    (void)self;
    assert_state(r, r->target, HG_STATE_HIDDEN);
}

static void a_hide_marks_the_whole_subtree_before_any_callback(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    show_under(r, "wing", ship);
    r->target = show_under(r, "tail", ship);
    when(r, "ship.detached(wing)", expect_target_hidden);
    assert_ok(hg_hide(r->world, ship));
}

static void a_hide_passes_its_data_to_callbacks_and_events(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    show_under(r, "gun", ship);
    listen_to(r, HG_EVENT_HIDDEN);
    clear_log(r);
    assert_ok(hg_hide_with(r->world, ship, text_data("x")));
    assert_log(r, "ship.detached(gun)[x] gun.detach_from(ship)[x] gun.hide[x] hidden:gun[x] "
                  "ship.hide[x] hidden:ship[x]");
}

static void hide_two(recorder *r, hg_entity self)
{
    char cause[] = "shot";
    assert_ok(hg_hide_with(r->world, r->other, text_data(cause)));
    cause[0] = '?';
    assert_ok(hg_hide(r->world, r->target));
    assert_state(r, r->target, HG_STATE_HIDDEN);
    note(r, self, "asked");
}

static void hides_from_a_callback_wait_for_the_outer_operation_in_request_order(void **state)
{
    recorder *r = *state;
    r->target = show(r, "a");
    r->other = show(r, "b");
    listen_to(r, HG_EVENT_SHOWN);
    clear_log(r);
    when(r, "ship.show", hide_two);
    show(r, "ship");
    assert_log(r, "ship.init ship.show asked shown:ship b.hide[shot] a.hide");
}

static void hiding_again_changes_nothing_and_says_so(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    hg_hide(r->world, ship);
    clear_log(r);
    assert_int_equal(hg_hide(r->world, ship), HG_ALREADY_HIDDEN);
    step(r, 1);
    assert_int_equal(hg_hide(r->world, ship), HG_STALE);
    assert_int_equal(hg_hide(r->world, (hg_entity){0}), HG_STALE);
    assert_int_equal(hg_hide(r->world, (hg_entity){UINT32_MAX, 1}), HG_STALE);
    assert_log(r, "ship.recycle");
}

static void every_call_on_a_stale_handle_says_so(void **state)
{
    recorder *r = *state;
    hg_entity gone = show(r, "ship");
    hg_hide(r->world, gone);
    step(r, 1);
    hg_entity live = show(r, "ship");
    clear_log(r);
    const hg_result results[] = {hg_attach(r->world, gone, live, NULL),
                                 hg_attach(r->world, live, gone, NULL),
                                 hg_detach(r->world, gone),
                                 hg_set_name(r->world, gone, "name"),
                                 hg_add(r->world, gone, HG_OWNER, NULL),
                                 hg_remove(r->world, gone, HG_SCALE),
                                 hg_remove_all(r->world, gone),
                                 hg_enable(r->world, gone, HG_SCALE, false),
                                 hg_set_owner(r->world, gone, live),
                                 hg_set_handler(r->world, gone, NULL),
                                 hg_send(r->world, gone, &(hg_message){0}),
                                 hg_post(r->world, gone, &(hg_message){0}),
                                 hg_broadcast_tree(r->world, gone, &(hg_message){0})};
    for (size_t i = 0; i < sizeof results / sizeof *results; i++) {
        assert_int_equal(results[i], HG_STALE);
    }
    assert_refused(r, hg_clone(r->world, gone), HG_STALE);
    assert_refused(r, hg_show(r->world, type_named(r, "ship"), &(hg_show_desc){.parent = gone}),
                   HG_STALE);
    assert_null(hg_get(r->world, gone, HG_POSITION));
    assert_null(hg_entity_logic_state(r->world, gone));
    assert_int_equal(hg_entity_type(r->world, gone), 0);
    assert_int_equal(hg_entity_group(r->world, gone), 0);
    assert_int_equal(hg_entity_serial(r->world, gone), 0);
    assert_log(r, "");
}

static void hide_all_covers_a_group_or_the_world_and_loading_entities_too(void **state)
{
    recorder *r = *state;
    hg_group rocks = hg_group_add(r->world, &(hg_group_desc){.name = "rocks"});
    add_type(r, (hg_type_desc){.name = "rock", .group = rocks});
    show(r, "b");
    hg_entity rock = show(r, "rock");
    show(r, "a");
    hg_entity loading = show_cold(r, "boss");
    clear_log(r);
    assert_ok(hg_hide_all(r->world, r->group));
    assert_log(r, "b.hide a.hide");
    assert_state(r, loading, HG_STATE_STALE);
    assert_state(r, rock, HG_STATE_SHOWN);
    assert_ok(hg_hide_all(r->world, 0));
    assert_log(r, "rock.hide");
    assert_int_equal(hg_hide_all(r->world, 99), HG_UNKNOWN_GROUP);
}

static void a_refused_show_changes_nothing(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    hg_type gun = type_named(r, "gun");
    char big[HG_DATA_MOST + 1] = "1234567890123456789012345678901234567890123456789012345678901234";
    clear_log(r);
    assert_refused(r, hg_show(r->world, 0, NULL), HG_UNKNOWN_TYPE);
    assert_refused(r, hg_show(r->world, 99, NULL), HG_UNKNOWN_TYPE);
    assert_refused(r, hg_show(r->world, gun, &(hg_show_desc){.parent = ship, .point = "keel"}),
                   HG_UNKNOWN_POINT);
    assert_refused(r, hg_show(r->world, gun, &(hg_show_desc){.point = "nose"}), HG_UNKNOWN_POINT);
    assert_refused(r, hg_show(r->world, gun, &(hg_show_desc){.values = HG_VALUES({99, NULL})}),
                   HG_UNKNOWN_COMPONENT);
    assert_refused(r, hg_show(r->world, gun, &(hg_show_desc){.data = HG_DATA(big)}), HG_DATA_LIMIT);
    assert_refused(r, hg_show(r->world, gun, &(hg_show_desc){.parent = ship, .name = big}),
                   HG_DATA_LIMIT);
    assert_refused(r, hg_show(r->world, gun, &(hg_show_desc){.like = ship}), HG_INVALID_ARGUMENT);
    assert_log(r, "");
    assert_int_equal(pool_stats(r).created, 1);
    assert_int_equal(hg_child_count(r->world, ship), 0);
}

static void the_entity_limit_counts_loading_shown_and_hidden(void **state)
{
    recorder *r = *state;
    reopen_world(r, (hg_world_desc){.entity_limit = 3});
    show_cold(r, "boss");
    show(r, "ship");
    hg_hide(r->world, show(r, "ship"));
    assert_refused(r, hg_show(r->world, type_named(r, "ship"), NULL), HG_ENTITY_LIMIT);
    step(r, 1);
    assert_state(r, show(r, "ship"), HG_STATE_SHOWN);
}

static void note_joining(hg_world *world, void *user)
{
    note(hg_world_user(world), (hg_entity){0}, "join:%s", (const char *)user);
}

static void note_gun_position(hg_world *world, void *user)
{
    recorder *r = hg_world_user(world);
    note(r, r->target, "%s@%g", (const char *)user,
         (double)hg_world_transform(world, r->target).position.x);
}

static void add_systems(recorder *r, hg_entity self)
{
    (void)self;
    assert_ok(hg_system_add(r->world, &(hg_system_desc){.name = "late",
                                                        .phase = HG_PHASE_LATE,
                                                        .user = "late",
                                                        .before = note_gun_position}));
    assert_ok(hg_system_add(r->world, &(hg_system_desc){.name = "move",
                                                        .user = "move",
                                                        .on_join = note_joining,
                                                        .before = note_gun_position}));
}

static void move_to_five(recorder *r, hg_entity self)
{
    *(hg_vec2 *)hg_get(r->world, self, HG_POSITION) = (hg_vec2){5, 0};
}

static void a_frame_runs_its_eight_steps_in_order(void **state)
{
    recorder *r = *state;
    hg_group_set_pool(r->world, r->group, 1, 0, 1 / 60.0f);
    hg_entity ship = show(r, "ship");
    r->target = show_under(r, "gun", ship);
    when(r, "rock.hide", add_systems);
    hg_hide(r->world, show(r, "rock"));
    show_cold(r, "boss");
    test_loader_finish(&r->loader, "boss");
    hg_post(r->world, ship, &(hg_message){.type = 1});
    when(r, "ship.update", move_to_five);
    clear_log(r);
    step(r, 1);
    assert_log(r, "rock.recycle rock.release boss.init boss.show join:move ship.update gun.update "
                  "move@0 late@5 ship.message1");
    assert_int_equal(hg_world_tick(r->world), 1);
}

static void show_bolt(recorder *r, hg_entity self)
{
    (void)self;
    show(r, "bolt");
}

static void an_entity_is_updated_from_the_first_frame_that_begins_after_its_show(void **state)
{
    recorder *r = *state;
    show(r, "ship");
    when(r, "ship.update", show_bolt);
    clear_log(r);
    step(r, 1);
    assert_log(r, "ship.update bolt.init bolt.show");
    step(r, 1);
    assert_log(r, "ship.update bolt.update");
}

static void a_hidden_entity_gets_no_further_update(void **state)
{
    recorder *r = *state;
    show(r, "ship");
    r->target = show(r, "rock");
    when(r, "ship.update", hide_target);
    clear_log(r);
    step(r, 1);
    assert_log(r, "ship.update rock.hide");
}

static void try_to_step(recorder *r, hg_entity self)
{
    (void)self;
    assert_int_equal(hg_world_step(r->world), HG_BUSY);
    assert_int_equal(hg_world_draw(r->world, 0), HG_BUSY);
}

static void a_callback_cannot_step_its_world(void **state)
{
    recorder *r = *state;
    when(r, "ship.show", try_to_step);
    when(r, "ship.update", try_to_step);
    show(r, "ship");
    step(r, 1);
    assert_int_equal(hg_world_tick(r->world), 1);
}

static void try_to_show(recorder *r, hg_entity self)
{
    (void)self;
    assert_refused(r, hg_show(r->world, type_named(r, "ship"), NULL), HG_BUSY);
}

static void destroying_the_world_hides_then_releases_everything(void **state)
{
    recorder *r = *state;
    hg_hide(r->world, show(r, "idle"));
    step(r, 1);
    hg_hide(r->world, show(r, "hidden"));
    show(r, "ship");
    show_cold(r, "boss");
    when(r, "ship.hide!", try_to_show);
    clear_log(r);
    close_world(r);
    assert_log(r, "ship.hide! hidden.release! ship.release! idle.release!");
    assert_true(r->loader.loads[0].is_released);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        recorded_test(a_first_show_makes_an_instance),
        recorded_test(a_later_show_reuses_the_instance_and_its_state_block),
        recorded_test(a_hide_goes_children_first_in_attach_order),
        recorded_test(a_hide_marks_the_whole_subtree_before_any_callback),
        recorded_test(a_hide_passes_its_data_to_callbacks_and_events),
        recorded_test(hides_from_a_callback_wait_for_the_outer_operation_in_request_order),
        recorded_test(hiding_again_changes_nothing_and_says_so),
        recorded_test(every_call_on_a_stale_handle_says_so),
        recorded_test(hide_all_covers_a_group_or_the_world_and_loading_entities_too),
        recorded_test(a_refused_show_changes_nothing),
        recorded_test(the_entity_limit_counts_loading_shown_and_hidden),
        recorded_test(a_frame_runs_its_eight_steps_in_order),
        recorded_test(an_entity_is_updated_from_the_first_frame_that_begins_after_its_show),
        recorded_test(a_hidden_entity_gets_no_further_update),
        recorded_test(a_callback_cannot_step_its_world),
        recorded_test(destroying_the_world_hides_then_releases_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

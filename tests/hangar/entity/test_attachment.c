/* Attaching and detaching: the callbacks, the refusals and the limits. */
#include "support/recorder.h"

static void an_attach_tells_the_parent_and_then_the_child(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    hg_entity gun = show(r, "gun");
    listen_to(r, HG_EVENT_ATTACHED);
    clear_log(r);
    assert_ok(hg_attach(r->world, gun, ship, &(hg_attach_desc){.data = text_data("x")}));
    assert_log(r, "ship.attached(gun)[x] gun.attach_to(ship)[x] attached:gun[x]");
    assert_same(r->last_event.parent, ship);
    assert_same(hg_parent(r->world, gun), ship);
}

static void a_detach_tells_the_parent_and_then_the_child(void **state)
{
    recorder *r = *state;
    hg_entity gun = show_under(r, "gun", show(r, "ship"));
    listen_to(r, HG_EVENT_DETACHED);
    clear_log(r);
    assert_ok(hg_detach_with(r->world, gun, text_data("x")));
    assert_log(r, "ship.detached(gun)[x] gun.detach_from(ship)[x] detached:gun[x]");
    assert_none(hg_parent(r->world, gun));
    assert_int_equal(hg_detach(r->world, gun), HG_NOT_FOUND);
}

static void attaching_elsewhere_is_a_whole_detach_and_then_an_attach(void **state)
{
    recorder *r = *state;
    hg_entity gun = show_under(r, "gun", show(r, "a"));
    hg_entity b = show(r, "b");
    clear_log(r);
    assert_ok(hg_attach(r->world, gun, b, NULL));
    assert_log(r, "a.detached(gun) gun.detach_from(a) b.attached(gun) gun.attach_to(b)");
}

static void a_callback_of_the_detach_can_interrupt_the_attach(void **state)
{
    recorder *r = *state;
    hg_entity gun = show_under(r, "gun", show(r, "a"));
    r->target = show(r, "b");
    when(r, "a.detached(gun)", hide_target);
    clear_log(r);
    assert_int_equal(hg_attach(r->world, gun, r->target, NULL), HG_INTERRUPTED);
    assert_log(r, "a.detached(gun) gun.detach_from(a) b.hide");
    assert_none(hg_parent(r->world, gun));
}

static void an_attach_completes_when_both_sides_are_shown(void **state)
{
    recorder *r = *state;
    hg_entity ship = show_cold(r, "ship");
    hg_entity gun = show_cold(r, "gun");
    char text[] = "x";
    assert_ok(hg_attach(r->world, gun, ship, &(hg_attach_desc){.data = text_data(text)}));
    text[0] = '?';
    test_loader_finish(&r->loader, "gun");
    step(r, 1);
    assert_log(r, "gun.init gun.show");
    test_loader_finish(&r->loader, "ship");
    step(r, 1);
    assert_log(r, "ship.init ship.show ship.attached(gun)[x] gun.attach_to(ship)[x] gun.update");
}

static void an_attach_that_never_completed_ends_with_no_callback(void **state)
{
    recorder *r = *state;
    hg_entity gun = show(r, "gun");
    assert_ok(hg_attach(r->world, gun, show_cold(r, "ship"), NULL));
    clear_log(r);
    assert_ok(hg_detach(r->world, gun));
    test_loader_finish(&r->loader, "ship");
    step(r, 1);
    assert_log(r, "ship.init ship.show gun.update");
}

static void show_gun(recorder *r, hg_entity self)
{
    show_under(r, "gun", self);
}

static void a_parent_can_show_its_parts_from_on_show(void **state)
{
    recorder *r = *state;
    when(r, "ship.show", show_gun);
    show(r, "ship");
    assert_log(r, "ship.init ship.show gun.init gun.show ship.attached(gun) gun.attach_to(ship)");
}

static void a_refused_attach_changes_nothing(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    hg_entity wing = show_under(r, "wing", ship);
    hg_entity gun = show_under(r, "gun", wing);
    hg_entity wreck = show(r, "wreck");
    hg_hide(r->world, wreck);
    clear_log(r);
    assert_int_equal(hg_attach(r->world, wing, wing, NULL), HG_CYCLE);
    assert_int_equal(hg_attach(r->world, wing, gun, NULL), HG_CYCLE);
    assert_int_equal(hg_attach(r->world, wing, wreck, NULL), HG_ALREADY_HIDDEN);
    assert_int_equal(hg_attach(r->world, wreck, ship, NULL), HG_ALREADY_HIDDEN);
    assert_int_equal(hg_attach(r->world, wing, ship, &(hg_attach_desc){.point = "keel"}),
                     HG_UNKNOWN_POINT);
    assert_refused(r, hg_show(r->world, type_named(r, "gun"), &(hg_show_desc){.parent = wreck}),
                   HG_ALREADY_HIDDEN);
    assert_log(r, "");
    assert_same(hg_parent(r->world, wing), ship);
}

static void a_chain_at_the_depth_limit_works_and_one_deeper_is_refused(void **state)
{
    recorder *r = *state;
    r->is_muted = true;
    hg_entity root = show(r, "link");
    hg_entity leaf = root;
    for (int depth = 2; depth <= 1024; depth++) {
        leaf = show_under(r, "link", leaf);
        hg_local(r->world, leaf)->position.x = 1;
    }
    assert_refused(r, hg_show(r->world, type_named(r, "link"), &(hg_show_desc){.parent = leaf}),
                   HG_DEPTH_LIMIT);
    hg_entity spare = show(r, "link");
    assert_int_equal(hg_attach(r->world, spare, leaf, NULL), HG_DEPTH_LIMIT);
    assert_int_equal(hg_attach(r->world, root, spare, NULL), HG_DEPTH_LIMIT);
    step(r, 1);
    assert_true(hg_world_transform(r->world, leaf).position.x == 1023);
    assert_same(hg_root(r->world, leaf), root);
    assert_ok(hg_hide(r->world, root));
    step(r, 1);
    assert_int_equal(pool_stats(r).idle, 1024);
}

static void a_hundred_thousand_children_attach_and_hide(void **state)
{
    recorder *r = *state;
    r->is_muted = true;
    hg_entity parent = show(r, "swarm");
    for (int i = 0; i < 100000; i++) {
        assert_ok(hg_attach(r->world, show(r, "drone"), parent, NULL));
    }
    step(r, 1);
    assert_int_equal(hg_child_count(r->world, parent), 100000);
    assert_ok(hg_hide(r->world, parent));
    assert_int_equal(hg_group_get_stats(r->world, r->group).hidden, 100001);
    step(r, 1);
    assert_int_equal(pool_stats(r).idle, 100001);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        recorded_test(an_attach_tells_the_parent_and_then_the_child),
        recorded_test(a_detach_tells_the_parent_and_then_the_child),
        recorded_test(attaching_elsewhere_is_a_whole_detach_and_then_an_attach),
        recorded_test(a_callback_of_the_detach_can_interrupt_the_attach),
        recorded_test(an_attach_completes_when_both_sides_are_shown),
        recorded_test(an_attach_that_never_completed_ends_with_no_callback),
        recorded_test(a_parent_can_show_its_parts_from_on_show),
        recorded_test(a_refused_attach_changes_nothing),
        recorded_test(a_chain_at_the_depth_limit_works_and_one_deeper_is_refused),
        recorded_test(a_hundred_thousand_children_attach_and_hide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Placing children from their parents. */
#include "support/recorder.h"

static hg_entity show_at(recorder *r, const char *type, hg_transform at)
{
    return hg_show(
        r->world, type_named(r, type),
        &(hg_show_desc){.values = HG_VALUES({HG_POSITION, &at.position},
                                            {HG_ROTATION, &at.rotation}, {HG_SCALE, &at.scale})});
}

static void assert_at(recorder *r, hg_entity entity, hg_transform expected)
{
    hg_transform found = hg_world_transform(r->world, entity);
    assert_float_equal(found.position.x, expected.position.x, 1e-3f);
    assert_float_equal(found.position.y, expected.position.y, 1e-3f);
    assert_float_equal(found.rotation, expected.rotation, 1e-3f);
    assert_float_equal(found.scale, expected.scale, 1e-3f);
    assert_memory_equal(hg_get(r->world, entity, HG_POSITION), &found.position,
                        sizeof found.position);
}

static void a_child_is_moved_turned_and_scaled_by_its_parent(void **state)
{
    recorder *r = *state;
    hg_entity ship = show_at(r, "ship", (hg_transform){{100, 200}, 90, 2});
    hg_entity gun = show_at(r, "gun", (hg_transform){{0, -10}, 5, 3});
    assert_ok(hg_attach(r->world, gun, ship, NULL));
    assert_at(r, gun, (hg_transform){{120, 200}, 95, 6});
}

static void a_point_moves_and_turns_what_is_attached_to_it(void **state)
{
    recorder *r = *state;
    hg_entity ship = show_at(r, "ship", (hg_transform){{100, 200}, 0, 2});
    hg_entity gun = show_at(r, "gun", (hg_transform){{0, -1}, 0, 1});
    assert_ok(hg_attach(r->world, gun, ship, &(hg_attach_desc){.point = "side"}));
    assert_at(r, gun, (hg_transform){{122, 200}, 90, 2});
}

static void expect_at_the_nose(recorder *r, hg_entity self)
{
    assert_at(r, self, (hg_transform){{100, 190}, 0, 1});
}

static void a_shown_child_is_placed_before_its_first_callback(void **state)
{
    recorder *r = *state;
    hg_entity ship = show_at(r, "ship", (hg_transform){{100, 200}, 0, 1});
    when(r, "gun.init", expect_at_the_nose);
    hg_show(r->world, type_named(r, "gun"), &(hg_show_desc){.parent = ship, .point = "nose"});
}

static void an_attach_can_keep_the_world_transform(void **state)
{
    recorder *r = *state;
    const hg_transform at = {{7, 9}, 20, 3};
    hg_entity ship = show_at(r, "ship", (hg_transform){{100, 200}, 37, 2});
    hg_entity gun = show_at(r, "gun", at);
    assert_ok(
        hg_attach(r->world, gun, ship, &(hg_attach_desc){.point = "side", .keep_world = true}));
    step(r, 1);
    assert_at(r, gun, at);
}

static void attaching_elsewhere_keeps_the_local_transform(void **state)
{
    recorder *r = *state;
    hg_entity gun = show_at(r, "gun", (hg_transform){{1, 2}, 0, 1});
    assert_ok(hg_attach(r->world, gun, show_at(r, "a", (hg_transform){{10, 10}, 0, 1}), NULL));
    assert_ok(hg_attach(r->world, gun, show_at(r, "b", (hg_transform){{50, 50}, 0, 1}), NULL));
    assert_at(r, gun, (hg_transform){{51, 52}, 0, 1});
}

static void a_whole_family_follows_in_one_frame_whatever_its_show_order(void **state)
{
    recorder *r = *state;
    hg_entity gun = show_at(r, "gun", (hg_transform){{1, 0}, 0, 1});
    hg_entity wing = show(r, "wing");
    hg_entity ship = show(r, "ship");
    assert_ok(hg_attach(r->world, gun, wing, NULL));
    assert_ok(hg_attach(r->world, wing, ship, NULL));
    *(hg_vec2 *)hg_get(r->world, ship, HG_POSITION) = (hg_vec2){50, 50};
    *hg_local(r->world, wing) = (hg_transform){{10, 0}, 90, 1};
    step(r, 1);
    assert_at(r, gun, (hg_transform){{60, 51}, 90, 1});
}

static void a_detached_child_stays_where_it_is(void **state)
{
    recorder *r = *state;
    hg_entity ship = show_at(r, "ship", (hg_transform){{100, 200}, 90, 2});
    hg_entity gun =
        hg_show(r->world, type_named(r, "gun"), &(hg_show_desc){.parent = ship, .point = "nose"});
    assert_ok(hg_detach(r->world, gun));
    *(float *)hg_get(r->world, ship, HG_ROTATION) = 0;
    step(r, 1);
    assert_at(r, gun, (hg_transform){{120, 200}, 90, 2});
    assert_null(hg_local(r->world, gun));
}

static void an_entity_with_no_transform_passes_on_what_it_inherits(void **state)
{
    recorder *r = *state;
    add_type(r, (hg_type_desc){.name = "mount", .components = HG_VALUES({HG_OWNER, NULL})});
    hg_entity gun = show_under(
        r, "gun", show_under(r, "mount", show_at(r, "ship", (hg_transform){{5, 6}, 30, 2})));
    step(r, 1);
    assert_at(r, gun, (hg_transform){{5, 6}, 30, 2});
}

static void a_child_does_not_follow_a_parent_that_is_still_loading(void **state)
{
    recorder *r = *state;
    hg_entity ship = show_cold(r, "ship");
    *(hg_vec2 *)hg_get(r->world, ship, HG_POSITION) = (hg_vec2){100, 0};
    hg_entity gun = show_at(r, "gun", (hg_transform){{1, 2}, 0, 1});
    assert_ok(hg_attach(r->world, gun, ship, NULL));
    step(r, 1);
    assert_at(r, gun, (hg_transform){{1, 2}, 0, 1});
    test_loader_finish(&r->loader, "ship");
    step(r, 1);
    assert_at(r, gun, (hg_transform){{101, 2}, 0, 1});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        recorded_test(a_child_is_moved_turned_and_scaled_by_its_parent),
        recorded_test(a_point_moves_and_turns_what_is_attached_to_it),
        recorded_test(a_shown_child_is_placed_before_its_first_callback),
        recorded_test(an_attach_can_keep_the_world_transform),
        recorded_test(attaching_elsewhere_keeps_the_local_transform),
        recorded_test(a_whole_family_follows_in_one_frame_whatever_its_show_order),
        recorded_test(a_detached_child_stays_where_it_is),
        recorded_test(an_entity_with_no_transform_passes_on_what_it_inherits),
        recorded_test(a_child_does_not_follow_a_parent_that_is_still_loading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

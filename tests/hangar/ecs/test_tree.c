/* Walking and searching the tree. */
#include "support/recorder.h"

static void note_children(recorder *r, hg_entity parent)
{
    clear_log(r);
    for (hg_entity child = hg_first_child(r->world, parent); !hg_entity_is_none(child);
         child = hg_next_sibling(r->world, child)) {
        note(r, child, "%s", label(r->world, child));
    }
}

static hg_entity show_named(recorder *r, const char *name, hg_entity parent)
{
    return hg_show(r->world, type_named(r, "part"),
                   &(hg_show_desc){.parent = parent, .name = name});
}

static void a_child_goes_last_first_or_at_an_index(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    assert_ok(hg_attach(r->world, show(r, "c"), ship, NULL));
    assert_ok(
        hg_attach(r->world, show(r, "a"), ship, &(hg_attach_desc){.insert = HG_INSERT_FIRST}));
    assert_ok(hg_attach(r->world, show(r, "b"), ship,
                        &(hg_attach_desc){.insert = HG_INSERT_AT_INDEX, .index = 1}));
    assert_ok(hg_attach(r->world, show(r, "d"), ship,
                        &(hg_attach_desc){.insert = HG_INSERT_AT_INDEX, .index = 99}));
    note_children(r, ship);
    assert_log(r, "a b c d");
}

static void relatives_are_found_in_every_direction(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    hg_entity left = show_under(r, "wing", ship);
    hg_entity right = show_under(r, "wing", ship);
    hg_entity gun = show_under(r, "gun", right);
    assert_same(hg_last_child(r->world, ship), right);
    assert_same(hg_previous_sibling(r->world, right), left);
    assert_same(hg_child_at(r->world, ship, 1), right);
    assert_same(hg_root(r->world, gun), ship);
    assert_same(hg_root(r->world, ship), ship);
    assert_int_equal(hg_child_count(r->world, ship), 2);
    assert_none(hg_previous_sibling(r->world, left));
    assert_none(hg_child_at(r->world, ship, 2));
    assert_none(hg_first_child(r->world, gun));
}

static void roots_are_not_siblings(void **state)
{
    recorder *r = *state;
    hg_entity first = show(r, "ship");
    hg_entity second = show(r, "ship");
    show_under(r, "gun", first);
    show_under(r, "gun", second);
    assert_none(hg_next_sibling(r->world, first));
    assert_none(hg_previous_sibling(r->world, second));
    assert_int_equal(hg_query_count(r->world, &(hg_filter){.roots_only = true}), 2);
}

static void descendants_come_depth_first_and_stop_at_the_top(void **state)
{
    recorder *r = *state;
    hg_entity fleet = show(r, "fleet");
    hg_entity ship = show_under(r, "ship", fleet);
    show_under(r, "gun", show_under(r, "wing", ship));
    show_under(r, "tail", ship);
    show_under(r, "escort", fleet);
    clear_log(r);
    for (hg_entity part = hg_next_descendant(r->world, ship, ship); !hg_entity_is_none(part);
         part = hg_next_descendant(r->world, ship, part)) {
        note(r, part, "%s", label(r->world, part));
    }
    assert_log(r, "wing gun tail");
}

static void a_child_is_found_by_name_or_by_path(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    show_named(r, "wingtip", ship);
    hg_entity wing = show_named(r, "wing", ship);
    hg_entity gun = show_named(r, "left_gun", wing);
    assert_same(hg_find_child(r->world, ship, "wing"), wing);
    assert_same(hg_find_child(r->world, ship, "wing/left_gun"), gun);
    assert_none(hg_find_child(r->world, ship, "left_gun"));
    assert_none(hg_find_child(r->world, ship, "win"));
    assert_none(hg_find_child(r->world, ship, "wing/"));
}

static void a_name_is_optional_and_can_change(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    assert_null(hg_name(r->world, ship));
    assert_ok(hg_set_name(r->world, ship, "flagship"));
    assert_int_equal(
        hg_set_name(r->world, ship,
                    "1234567890123456789012345678901234567890123456789012345678901234"),
        HG_DATA_LIMIT);
    assert_string_equal(hg_name(r->world, ship), "flagship");
    assert_ok(hg_set_name(r->world, ship, NULL));
    assert_null(hg_name(r->world, ship));
}

static void a_child_is_found_as_the_nth_of_its_type(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    show_under(r, "gun", ship);
    show_under(r, "wing", ship);
    hg_entity second = show_under(r, "gun", ship);
    assert_same(hg_find_child_of_type(r->world, ship, type_named(r, "gun"), 1), second);
    assert_none(hg_find_child_of_type(r->world, ship, type_named(r, "gun"), 2));
}

static void an_owner_is_not_a_parent(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    hg_entity bolt = show(r, "bolt");
    assert_none(hg_owner(r->world, bolt));
    assert_ok(hg_set_owner(r->world, bolt, bolt));
    assert_ok(hg_set_owner(r->world, bolt, ship));
    hg_hide(r->world, ship);
    step(r, 1);
    assert_state(r, bolt, HG_STATE_SHOWN);
    assert_same(hg_owner(r->world, bolt), ship);
    assert_none(hg_parent(r->world, bolt));
}

static void cancel_a_child_and_insert_another(recorder *r, hg_entity self)
{
    assert_ok(hg_hide(r->world, r->target));
    assert_int_equal(hg_child_count(r->world, self), 2);
    assert_ok(hg_attach(r->world, show(r, "b"), self,
                        &(hg_attach_desc){.insert = HG_INSERT_AT_INDEX, .index = 1}));
}

static void a_cancelled_child_is_gone_at_once_even_inside_a_callback(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    r->target = show_cold(r, "cancelled");
    assert_ok(hg_attach(r->world, r->target, ship, NULL));
    show_under(r, "a", ship);
    show_under(r, "c", ship);
    assert_int_equal(hg_child_count(r->world, ship), 3);
    when(r, "ship.update", cancel_a_child_and_insert_another);
    step(r, 1);
    assert_int_equal(hg_child_count(r->world, ship), 3);
    note_children(r, ship);
    assert_log(r, "a b c");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        recorded_test(a_child_goes_last_first_or_at_an_index),
        recorded_test(relatives_are_found_in_every_direction),
        recorded_test(roots_are_not_siblings),
        recorded_test(descendants_come_depth_first_and_stop_at_the_top),
        recorded_test(a_child_is_found_by_name_or_by_path),
        recorded_test(a_name_is_optional_and_can_change),
        recorded_test(a_child_is_found_as_the_nth_of_its_type),
        recorded_test(an_owner_is_not_a_parent),
        recorded_test(a_cancelled_child_is_gone_at_once_even_inside_a_callback),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

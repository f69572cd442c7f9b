/* Kinds of component, their hooks, and changing a live entity. */
#include "support/recorder.h"

#include <stdio.h>

enum {
    SHIELD = HG_FIRST_COMPONENT
};

static void on_add(hg_world *world, hg_entity entity, void *value, void *user)
{
    (void)world;
    note(user, entity, "add%d", *(int *)value);
}

static void on_enable(hg_world *world, hg_entity entity, void *value, void *user)
{
    (void)world;
    note(user, entity, "enable%d", *(int *)value);
}

static void on_disable(hg_world *world, hg_entity entity, void *value, void *user)
{
    (void)world;
    note(user, entity, "disable%d", *(int *)value);
}

static void on_remove(hg_world *world, hg_entity entity, void *value, void *user)
{
    (void)world;
    note(user, entity, "remove%d", *(int *)value);
}

static void on_update(hg_world *world, hg_entity entity, void *value, void *user)
{
    (void)world;
    note(user, entity, "update%d", *(int *)value);
}

/* Registers the shield, an int that starts at 1, and shows a ship that has none. */
static hg_entity set_up(recorder *r, hg_component_desc desc)
{
    desc.name = "shield";
    desc.size = sizeof(int);
    desc.initial = &(int){1};
    desc.on_add = on_add;
    desc.on_enable = on_enable;
    desc.on_disable = on_disable;
    desc.on_remove = on_remove;
    desc.user = r;
    assert_int_equal(hg_component_register(r->world, &desc), SHIELD);
    hg_entity ship = show(r, "ship");
    clear_log(r);
    return ship;
}

static void adding_runs_add_then_enable_and_removing_runs_disable_then_remove(void **state)
{
    recorder *r = *state;
    hg_entity ship = set_up(r, (hg_component_desc){0});
    assert_false(hg_has(r->world, ship, SHIELD));
    assert_ok(hg_add(r->world, ship, SHIELD, &(int){5}));
    assert_int_equal(hg_add(r->world, ship, SHIELD, NULL), HG_DUPLICATE);
    assert_log(r, "add5 enable5");
    assert_int_equal(*(int *)hg_get(r->world, ship, SHIELD), 5);
    assert_ok(hg_remove(r->world, ship, SHIELD));
    assert_int_equal(hg_remove(r->world, ship, SHIELD), HG_NOT_FOUND);
    assert_log(r, "disable5 remove5");
    assert_null(hg_get(r->world, ship, SHIELD));
}

static void a_kind_can_start_disabled_and_keeps_its_data_while_so(void **state)
{
    recorder *r = *state;
    hg_entity ship = set_up(r, (hg_component_desc){.starts_disabled = true});
    assert_ok(hg_add(r->world, ship, SHIELD, NULL));
    assert_log(r, "add1");
    assert_false(hg_is_enabled(r->world, ship, SHIELD));
    assert_ok(hg_enable(r->world, ship, SHIELD, true));
    assert_ok(hg_enable(r->world, ship, SHIELD, true));
    assert_ok(hg_enable(r->world, ship, SHIELD, false));
    assert_ok(hg_remove(r->world, ship, SHIELD));
    assert_log(r, "enable1 disable1 remove1");
}

static void a_show_and_a_hide_run_the_hooks_around_the_logic(void **state)
{
    recorder *r = *state;
    set_up(r, (hg_component_desc){0});
    add_type(r, (hg_type_desc){.name = "boss", .components = HG_VALUES({SHIELD, &(int){9}})});
    hg_hide(r->world, show(r, "boss"));
    assert_log(r, "boss.init add9 enable9 boss.show boss.hide disable9 remove9");
}

static void hooks_stay_paired_when_one_hides_the_entity(void **state)
{
    recorder *r = *state;
    hg_entity ship = set_up(r, (hg_component_desc){0});
    when(r, "add1", hide_self);
    assert_ok(hg_add(r->world, ship, SHIELD, NULL));
    assert_log(r, "add1 ship.hide remove1");
}

static void try_to_remove_the_shield(recorder *r, hg_entity self)
{
    assert_int_equal(hg_remove(r->world, self, SHIELD), HG_BUSY);
}

static void a_hook_cannot_remove_its_own_component(void **state)
{
    recorder *r = *state;
    hg_entity ship = set_up(r, (hg_component_desc){0});
    when(r, "add1", try_to_remove_the_shield);
    assert_ok(hg_add(r->world, ship, SHIELD, NULL));
    assert_log(r, "add1 enable1");
}

static void a_kind_can_allow_several_on_one_entity(void **state)
{
    recorder *r = *state;
    hg_entity ship = set_up(r, (hg_component_desc){.most = 3});
    for (int i = 1; i <= 3; i++) {
        assert_ok(hg_add(r->world, ship, SHIELD, &i));
    }
    assert_int_equal(hg_add(r->world, ship, SHIELD, NULL), HG_COMPONENT_LIMIT);
    assert_log(r, "add1 enable1 add2 enable2 add3 enable3");
    assert_ok(hg_remove_at(r->world, ship, SHIELD, 0));
    assert_log(r, "disable1 remove1");
    assert_int_equal(hg_count(r->world, ship, SHIELD), 2);
    assert_memory_equal(hg_get(r->world, ship, SHIELD), ((int[]){2, 3}), 2 * sizeof(int));
    assert_int_equal(hg_remove_at(r->world, ship, SHIELD, 2), HG_NOT_FOUND);
}

static void remove_all_leaves_a_bare_entity(void **state)
{
    recorder *r = *state;
    hg_entity ship = set_up(r, (hg_component_desc){0});
    assert_ok(hg_add(r->world, ship, SHIELD, NULL));
    assert_ok(hg_remove_all(r->world, ship));
    assert_log(r, "add1 enable1 disable1 remove1");
    assert_false(hg_has(r->world, ship, HG_POSITION));
    assert_state(r, ship, HG_STATE_SHOWN);
}

static void an_update_hook_is_a_system_of_one_component(void **state)
{
    recorder *r = *state;
    hg_entity ship = set_up(r, (hg_component_desc){.most = 2, .on_update = on_update});
    assert_ok(hg_add(r->world, ship, SHIELD, NULL));
    assert_ok(hg_add(r->world, ship, SHIELD, &(int){2}));
    clear_log(r);
    step(r, 1);
    assert_log(r, "ship.update update1 update2");
    assert_ok(hg_system_enable(r->world, "shield", false));
    step(r, 1);
    assert_log(r, "ship.update");
}

static void a_clone_copies_the_components_and_not_the_children(void **state)
{
    recorder *r = *state;
    hg_entity ship = set_up(r, (hg_component_desc){0});
    assert_ok(hg_add(r->world, ship, SHIELD, &(int){5}));
    assert_ok(hg_remove(r->world, ship, HG_ROTATION));
    assert_ok(hg_enable(r->world, ship, HG_SCALE, false));
    show_under(r, "gun", ship);
    clear_log(r);
    hg_entity twin = hg_clone(r->world, ship);
    assert_log(r, "ship.init add5 enable5 ship.show");
    assert_ptr_not_equal(hg_get(r->world, twin, SHIELD), hg_get(r->world, ship, SHIELD));
    assert_false(hg_has(r->world, twin, HG_ROTATION));
    assert_false(hg_is_enabled(r->world, twin, HG_SCALE));
    assert_int_equal(hg_child_count(r->world, twin), 0);
}

static void only_a_shown_entity_can_be_changed(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    assert_int_equal(hg_add(r->world, ship, 99, NULL), HG_UNKNOWN_COMPONENT);
    assert_int_equal(hg_enable(r->world, ship, HG_OWNER, true), HG_NOT_FOUND);
    assert_int_equal(hg_add(r->world, show_cold(r, "boss"), HG_OWNER, NULL), HG_STILL_LOADING);
    hg_hide(r->world, ship);
    assert_int_equal(hg_remove(r->world, ship, HG_SCALE), HG_ALREADY_HIDDEN);
}

static void one_entity_can_have_every_kind_up_to_the_limit(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    for (hg_component kind = HG_FIRST_COMPONENT; kind < HG_COMPONENT_KINDS; kind++) {
        char name[16];
        snprintf(name, sizeof name, "kind%u", (unsigned)kind);
        assert_int_equal(hg_component_register(
                             r->world, &(hg_component_desc){.name = name, .size = sizeof kind}),
                         kind);
        assert_int_equal(hg_component_find(r->world, name), kind);
        assert_ok(hg_add(r->world, ship, kind, &kind));
    }
    for (hg_component kind = HG_FIRST_COMPONENT; kind < HG_COMPONENT_KINDS; kind++) {
        assert_int_equal(*(hg_component *)hg_get(r->world, ship, kind), kind);
        assert_int_equal(hg_query_count(r->world, &(hg_filter){.required = {kind}}), 1);
    }
    assert_int_equal(hg_component_register(r->world, &(hg_component_desc){.name = "more"}), 0);
    assert_int_equal(hg_world_error(r->world), HG_COMPONENT_LIMIT);
}

static void a_tag_has_a_unique_name_and_no_data(void **state)
{
    recorder *r = *state;
    hg_component tag = hg_component_register(r->world, &(hg_component_desc){.name = "tag"});
    assert_int_equal(hg_component_register(r->world, &(hg_component_desc){.name = "tag"}), 0);
    assert_int_equal(hg_world_error(r->world), HG_DUPLICATE);
    hg_entity tagged =
        hg_show(r->world, type_named(r, "ship"), &(hg_show_desc){.values = HG_VALUES({tag, NULL})});
    assert_true(hg_has(r->world, tagged, tag));
    assert_false(hg_has(r->world, show(r, "ship"), tag));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        recorded_test(adding_runs_add_then_enable_and_removing_runs_disable_then_remove),
        recorded_test(a_kind_can_start_disabled_and_keeps_its_data_while_so),
        recorded_test(a_show_and_a_hide_run_the_hooks_around_the_logic),
        recorded_test(hooks_stay_paired_when_one_hides_the_entity),
        recorded_test(a_hook_cannot_remove_its_own_component),
        recorded_test(a_kind_can_allow_several_on_one_entity),
        recorded_test(remove_all_leaves_a_bare_entity),
        recorded_test(an_update_hook_is_a_system_of_one_component),
        recorded_test(a_clone_copies_the_components_and_not_the_children),
        recorded_test(only_a_shown_entity_can_be_changed),
        recorded_test(one_entity_can_have_every_kind_up_to_the_limit),
        recorded_test(a_tag_has_a_unique_name_and_no_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

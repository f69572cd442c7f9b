#include "support/recorder.h"

#include <hangar/query.h>

#include <string.h>

static void assert_slips(recorder *r, const char *expected)
{
    assert_string_equal(r->slips, expected);
    r->slips[0] = '\0';
}

static void a_misspelt_or_empty_point_is_named_once_with_those_that_exist(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    for (int i = 0; i < 2; i++) {
        hg_show(r->world, type_named(r, "gun"), &(hg_show_desc){.parent = ship, .point = "nsoe"});
    }
    assert_slips(r, "the type \"ship\" has no point \"nsoe\"; it has \"nose\", \"side\"\n");
    hg_attach(r->world, show(r, "gun"), ship, &(hg_attach_desc){.point = ""});
    assert_slips(r, "the type \"ship\" has no point \"\" (for its origin, give NULL); it has "
                    "\"nose\", \"side\"\n");
    hg_show(r->world, type_named(r, "gun"), &(hg_show_desc){.point = "nose"});
    assert_slips(r, "hg_show: the point \"nose\" is given with no parent\n");
    hg_type_add(r->world, &(hg_type_desc){.name = "odd",
                                          .group = r->group,
                                          .points = (hg_point[]){{.name = ""}},
                                          .point_count = 1});
    assert_slips(r, "the type \"odd\" has a point whose name, \"\", is empty\n");
}

static void changing_an_entity_that_is_loading_is_named(void **state)
{
    recorder *r = *state;
    hg_entity ship = show_cold(r, "ship");
    assert_int_equal(hg_add(r->world, ship, HG_OWNER, NULL), HG_STILL_LOADING);
    assert_slips(
        r, "hg_add of \"owner\": the entity is still loading; do this in its on_show instead\n");
    hg_remove(r->world, ship, HG_SCALE);
    hg_enable(r->world, ship, HG_SCALE, false);
    hg_send(r->world, ship, &(hg_message){.type = 1});
    assert_true(strstr(r->slips, "hg_remove of \"scale\"") &&
                strstr(r->slips, "hg_enable of \"scale\"") &&
                strstr(r->slips, "hg_send of \"ship\""));
}

static void a_value_for_a_component_of_no_size_is_named_wherever_it_is_given(void **state)
{
    recorder *r = *state;
    const char *const names[] = {"by_add", "by_show", "by_type", "by_initial"};
    hg_component kinds[4];
    for (size_t i = 0; i < 4; i++) {
        kinds[i] = hg_component_register(
            r->world, &(hg_component_desc){.name = names[i], .initial = i == 3 ? &i : NULL});
    }
    hg_type type = add_type(
        r, (hg_type_desc){.name = "ship",
                          .components = HG_VALUES({kinds[1], NULL}, {kinds[2], &(int){1}})});
    hg_entity ship =
        hg_show(r->world, type, &(hg_show_desc){.values = HG_VALUES({kinds[1], &(int){1}})});
    hg_add(r->world, ship, kinds[0], &(int){1});
    for (size_t i = 0; i < 4; i++) {
        assert_non_null(strstr(r->slips, names[i]));
    }
    assert_non_null(strstr(r->slips, "has no size to hold it"));
}

static void a_field_that_does_not_fit_refuses_its_component(void **state)
{
    recorder *r = *state;
    typedef struct gun {
        int shots;
    } gun;
    hg_component_desc desc = {HG_COMPONENT(gun),
                              .fields = HG_FIELDS({HG_FIELD(gun, shots, HG_FIELD_FLOAT)})};
    assert_int_equal(hg_component_register(r->world, &desc), 0);
    assert_slips(
        r,
        "the field \"shots\" of the component \"gun\" has a type that does not fit its member\n");
    desc = (hg_component_desc){.name = "gun", .fields = HG_FIELDS({HG_MEMBER(gun, shots)})};
    assert_int_equal(hg_component_register(r->world, &desc), 0);
    assert_slips(
        r, "the field \"shots\" of the component \"gun\" lies outside the component's size\n");
}

static void a_failed_load_is_named_unless_a_subscriber_hears_of_it(void **state)
{
    recorder *r = *state;
    show_cold(r, "ship");
    test_loader_fail(&r->loader, "ship", "bad\nfile");
    step(r, 1);
    assert_slips(r, "the type \"ship\" cannot be shown: bad?file\n");
    listen_to(r, HG_EVENT_SHOW_FAILED);
    show_cold(r, "gun");
    test_loader_fail(&r->loader, "gun", "bad file");
    step(r, 1);
    assert_slips(r, "");
}

static void unknown_numbers_taken_names_and_limits_are_named(void **state)
{
    recorder *r = *state;
    reopen_world(r, (hg_world_desc){.entity_limit = 1});
    hg_show(r->world, 0, NULL);
    assert_slips(r, "hg_show: no such entity type\n");
    show(r, "ship");
    hg_show(r->world, type_named(r, "ship"), NULL);
    assert_slips(r, "hg_show of \"ship\": too many entities: raise hg_world_desc.entity_limit\n");
    hg_group_add(r->world, &(hg_group_desc){.name = "things"});
    assert_slips(r, "hg_group_add of \"things\": already there\n");
    hg_system_enable(r->world, "mvoe", false);
    assert_slips(r, "hg_system_enable of \"mvoe\": not found\n");
    hg_query_count(r->world, &(hg_filter){.required = {99}});
    assert_slips(r, "hg_query_next: no such kind of component\n");
}

static void ordinary_answers_stay_quiet(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    hg_remove(r->world, ship, HG_OWNER);
    hg_add(r->world, ship, HG_SCALE, NULL);
    hg_detach(r->world, ship);
    hg_send(r->world, ship, &(hg_message){0});
    hg_entity gun = show_cold(r, "gun");
    hg_attach(r->world, gun, ship, NULL);
    hg_broadcast_tree(r->world, ship, &(hg_message){.type = 1});
    hg_post(r->world, gun, &(hg_message){.type = 1});
    for (int i = 0; i < 2; i++) { /* hidden, then stale */
        step(r, 1);
        hg_hide(r->world, ship);
        hg_add(r->world, ship, HG_OWNER, NULL);
        hg_send(r->world, ship, &(hg_message){.type = 1});
        assert_none(hg_show(r->world, type_named(r, "ship"), &(hg_show_desc){.parent = ship}));
    }
    assert_slips(r, "");
}

static void a_quiet_world_names_nothing_and_no_world_more_than_a_hundred(void **state)
{
    recorder *r = *state;
    for (int i = 0; i < 200; i++) {
        hg_world_log(r->world, "%d", i);
    }
    assert_string_equal(strstr(r->slips, "99\n"),
                        "99\nthat is too many slips; no more will be named\n");
    r->slips[0] = '\0';
    reopen_world(r, (hg_world_desc){.quiet = true});
    hg_show(r->world, 0, NULL);
    assert_slips(r, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        recorded_test(a_misspelt_or_empty_point_is_named_once_with_those_that_exist),
        recorded_test(changing_an_entity_that_is_loading_is_named),
        recorded_test(a_value_for_a_component_of_no_size_is_named_wherever_it_is_given),
        recorded_test(a_field_that_does_not_fit_refuses_its_component),
        recorded_test(a_failed_load_is_named_unless_a_subscriber_hears_of_it),
        recorded_test(unknown_numbers_taken_names_and_limits_are_named),
        recorded_test(ordinary_answers_stay_quiet),
        recorded_test(a_quiet_world_names_nothing_and_no_world_more_than_a_hundred),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "hangar/prefab/game.h"

#include <hangar/files.h>
#include <hangar/query.h>
#include <hangar/save.h>

#include <math.h>
#include <string.h>

static const char fleet[] = "{'gun': {'components': {'position': [0, 0], 'health': 2}},"
                            " 'rock': {'components': {'position': [0, 0], 'rotation': 0}},"
                            " 'ship': {'components': {'position': [0, 0], 'engine': {}, 'hitbox': "
                            "[{'radius': 4}], 'enemy': true},"
                            "          'points': {'left': [-20, 0], 'right': [20, 0]}, 'children': "
                            "{'left': 'gun', 'right': 'gun'}},"
                            " 'cold': {'extends': 'ship', 'asset': 'ship.png'}}";

static hg_buffer text_of(const recorder *r)
{
    hg_buffer text = {0};
    assert_ok(hg_save_write(r->world, &text));
    return text;
}

static hg_save *read_json(recorder *r, const char *json, hg_diagnostics *problems)
{
    hg_file file;
    write_json("one.json", json);
    assert_int_equal(hg_file_read(NULL, "one.json", 1 << 20, &file), HG_FILE_OK);
    hg_save *save = hg_save_read(
        r->world, &(hg_save_desc){file.bytes, file.size, .name = "one.json"}, problems);
    hg_free(NULL, file.bytes);
    return save;
}

static hg_save *read_own(recorder *r)
{
    hg_buffer text = text_of(r);
    hg_diagnostics problems = {0};
    hg_save *save = read_json(r, text.bytes, &problems);
    assert_string_equal(problems.count ? problems.items[0].text : "", "");
    hg_buffer_free(&text);
    return save;
}

/* Restores the world from its own save, after which it must save as the same text. */
static void round_trip(recorder *r)
{
    hg_buffer before = text_of(r);
    hg_save *save = read_own(r);
    assert_ok(hg_save_restore(save));
    hg_save_destroy(save);
    hg_buffer after = text_of(r);
    assert_string_equal(after.bytes, before.bytes);
    hg_buffer_free(&before);
    hg_buffer_free(&after);
}

static hg_entity only(const recorder *r, const char *type)
{
    hg_query query = {.filter.type = hg_type_find(r->world, type)};
    assert_int_equal(hg_query_count(r->world, &query.filter), 1);
    hg_query_next(r->world, &query);
    return query.entity;
}

static size_t count_shown(const recorder *r)
{
    return hg_query_count(r->world, &(hg_filter){0});
}

/* This text is version 1 of the format, which must open for ever. */
static const char first_version[] =
    "{\"version\": 1, \"entities\": [\n"
    "  {\"type\": \"ship\", \"name\": \"Kit \\\"2\\\"\", \"children\": [1], \"removed\": "
    "[\"enemy\"], \"disabled\": [\"hitbox\"], "
    "\"components\": {\"position\": [0.1, -5], \"engine\": {\"speed\": 9999.5, \"fuel\": -3, "
    "\"is_lit\": true, \"target\": 2, "
    "\"exhaust\": \"types.rock\", \"label\": \"mine\"}, \"hitbox\": [{\"radius\": 4}, {\"radius\": "
    "6}]}},\n"
    "  {\"type\": \"gun\", \"name\": \"right\", \"point\": \"right\", \"local\": {\"position\": "
    "[0, 0], \"rotation\": 45, \"scale\": 1}, "
    "\"components\": {\"position\": [20.1, -5], \"health\": 0}},\n"
    "  {\"type\": \"rock\", \"components\": {\"position\": [0, 0], \"rotation\": 0, \"owner\": "
    "1}}\n"
    "]}\n";

static void the_first_version_opens_whole_and_saves_the_same(void **state)
{
    recorder *r = *state;
    load_types(r, fleet);
    hg_entity old = show_named(r, "rock");
    hg_diagnostics problems = {0};
    hg_save *save = read_json(r, first_version, &problems);
    assert_int_equal(problems.count, 0);
    assert_ok(hg_save_restore(save));
    assert_ok(hg_save_restore(save));
    hg_save_destroy(save);

    assert_false(hg_is_shown(r->world, old));
    hg_entity ship = only(r, "ship");
    hg_entity gun = only(r, "gun"); /* the left one was lost before the save */
    const engine *own = hg_get(r->world, ship, ENGINE);
    assert_true(own->speed == 9999.5f && own->fuel == -3 && own->is_lit && own->heat == 9);
    assert_string_equal(own->label, "mine");
    assert_int_equal(hg_prefab_type(r->world, own->exhaust), hg_type_find(r->world, "rock"));
    assert_same(own->target, only(r, "rock"));
    assert_same(hg_owner(r->world, own->target), gun);
    assert_same(hg_find_child(r->world, ship, "right"), gun);
    assert_true(hg_local(r->world, gun)->rotation == 45);
    assert_true(hg_count(r->world, ship, HITBOX) == 2 && !hg_is_enabled(r->world, ship, HITBOX));
    assert_false(hg_has(r->world, ship, ENEMY));
    hg_buffer text = text_of(r);
    assert_string_equal(text.bytes, first_version);
    hg_buffer_free(&text);
    assert_string_equal(r->slips, "");
}

static void arm_by_hand(const hg_call *call)
{
    *(hg_entity *)call->state = hg_show(call->world, hg_type_find(call->world, "gun"),
                                        &(hg_show_desc){.parent = call->self});
    hg_show(call->world, hg_type_find(call->world, "rock"), NULL);
    hg_add(call->world, call->self, ENEMY, NULL);
    *(int *)hg_get(call->world, call->self, HEALTH) = 100;
}

static void drop_a_rock(const hg_call *call)
{
    hg_show(call->world, hg_type_find(call->world, "rock"), NULL);
}

static void what_on_show_and_on_hide_do_is_not_done_twice(void **state)
{
    recorder *r = *state;
    load_types(r, fleet);
    hg_logic logic = {sizeof(hg_entity), .on_show = arm_by_hand, .on_hide = drop_a_rock};
    hg_type_add(r->world, &(hg_type_desc){.name = "tank",
                                          .group = r->group,
                                          .logic = &logic,
                                          .components = HG_VALUES({HEALTH, NULL})});
    hg_entity tank = show_named(r, "tank");
    *(int *)hg_get(r->world, tank, HEALTH) = 1;
    hg_remove(r->world, tank, ENEMY);
    round_trip(r);
    tank = only(r, "tank");
    assert_int_equal(count_shown(r), 3);
    assert_same(*(hg_entity *)hg_entity_logic_state(r->world, tank), only(r, "gun"));
    assert_int_equal(*(int *)hg_get(r->world, tank, HEALTH), 1);
}

static void the_order_of_shows_and_of_children_is_kept(void **state)
{
    recorder *r = *state;
    load_types(r, fleet);
    hg_entity rock = show_named(r, "rock");
    hg_entity ship = show_named(r, "ship");
    hg_attach(r->world, rock, ship,
              &(hg_attach_desc){.point = "left", .insert = HG_INSERT_AT_INDEX, .index = 1});
    hg_attach(r->world, hg_last_child(r->world, ship), ship,
              &(hg_attach_desc){.point = "right", .insert = HG_INSERT_FIRST});
    round_trip(r);
    ship = only(r, "ship");
    assert_same(hg_child_at(r->world, ship, 2), only(r, "rock"));
    assert_string_equal(hg_name(r->world, hg_first_child(r->world, ship)), "right");
    assert_true(hg_entity_serial(r->world, only(r, "rock")) < hg_entity_serial(r->world, ship));
}

static void restoring_waits_for_assets_and_a_loading_ship_still_gets_its_guns(void **state)
{
    recorder *r = *state;
    load_types(r, fleet);
    hg_entity waiting = hg_prefab_show(r->world, "cold", (hg_vec2){3, 4});
    hg_save *save = read_own(r);
    assert_int_equal(hg_save_restore(save), HG_STILL_LOADING);
    assert_state(r, waiting, HG_STATE_LOADING);
    test_loader_finish(&r->loader, "ship.png");
    assert_ok(hg_save_restore(save));
    hg_save_destroy(save);
    assert_int_equal(hg_child_count(r->world, only(r, "cold")), 2);
    assert_true(hg_world_transform(r->world, only(r, "cold")).position.y == 4);
}

static void a_failed_asset_or_a_full_world_leaves_the_world_as_it_was(void **state)
{
    recorder *r = *state;
    reopen_world(r, (hg_world_desc){.entity_limit = 2});
    register_components(r->world);
    load_types(r, fleet);
    hg_entity rock = show_named(r, "rock");
    hg_diagnostics problems = {0};
    hg_save *save = read_json(r, "{'version': 1, 'entities': [{'type': 'cold'}]}", &problems);
    assert_int_equal(hg_save_restore(save), HG_STILL_LOADING);
    test_loader_fail(&r->loader, "ship.png", "no PNG");
    assert_int_equal(hg_save_restore(save), HG_NOT_FOUND);
    show_named(r, "rock");
    assert_int_equal(hg_save_restore(save), HG_ENTITY_LIMIT);
    hg_save_destroy(save);
    assert_state(r, rock, HG_STATE_SHOWN);
}

static void a_file_from_older_fields_opens_with_defaults(void **state)
{
    recorder *r = *state;
    load_types(r, fleet);
    hg_diagnostics problems = {0};
    hg_save *save = read_json(r,
                              "{'version': 1, 'entities': [{'type': 'ship', 'removed': ['gone'],\n"
                              "'components': {'engine': {'fuel': 1, 'steam': 2}, 'sail': {}}}]}",
                              &problems);
    assert_int_equal(problems.warnings, 2);
    assert_problem(&problems, "one.json:2:38: warning", "unknown field \"steam\"");
    assert_ok(hg_save_restore(save));
    hg_save_destroy(save);
    const engine *own = hg_get(r->world, only(r, "ship"), ENGINE);
    assert_true(own->fuel == 1 && own->speed == 120);
    assert_true(hg_has(r->world, only(r, "ship"), HITBOX));
}

#define ENTITIES(list) "{'version': 1, 'entities': [\n" list "]}"

static void a_bad_file_gives_a_placed_error_and_changes_nothing(void **state)
{
    recorder *r = *state;
    load_types(r, fleet);
    show_named(r, "ship");
    hg_buffer before = text_of(r);
    const char *const cases[][3] = {
        {"", "one.json:1:1", "this required field is missing"},
        {"null", "one.json:1:1", "expected an object"},
        {"[1]", "one.json:1:1", "expected an object"},
        {"{'version': 1, 'entities': [{'type': 'sh", "one.json:1:", "error"},
        {"{'entities': 3,\n'version': 2}", "one.json:2:12", "needs a newer program"},
        {ENTITIES("null"), ":2:1:", "expected an object"},
        {ENTITIES("{'type': 'shpi'}"),
         ":2:10:", "world.entities[0].type: there is no type \"shpi\"; did you mean \"ship\"?"},
        {ENTITIES("{'type': 'gun', 'components': {'health': 1.5}}"), ":2:42:", "a whole number"},
        {ENTITIES("{'type': 'gun', 'components': {'owner': 7}}"), ":2:41:", "no entity 7"},
        {ENTITIES("{'type': 'gun', 'components': {'engine': {'exhaust': 'types.x'}}}"),
         ":2:54:", "no row \"types.x\""},
        {ENTITIES("{'type': 'gun', 'children': [-1]}"), ":2:30:", "no entity -1"},
        {ENTITIES("{'type': 'gun', 'children': [0]}"), ":2:1:", "its own ancestor"},
        {ENTITIES("{'type': 'gun', 'children': [1, 1]}, {'type': 'gun'}"),
         ":2:33:", "a child of entity 0 already"},
        {ENTITIES("{'type': 'ship', 'children': [1]},\n{'type': 'gun', 'point': 'lfet'}"),
         ":3:26:", "did you mean \"left\"?"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        hg_diagnostics problems = {0};
        assert_null(read_json(r, cases[i][0], &problems));
        assert_problem(&problems, cases[i][1], cases[i][2]);
    }
    hg_buffer after = text_of(r);
    assert_string_equal(after.bytes, before.bytes);
    hg_buffer_free(&before);
    hg_buffer_free(&after);
}

static void reading_needs_no_diagnostics(void **state)
{
    recorder *r = *state;
    assert_null(read_json(r, "{'version': 1, 'entities': [", NULL));
    hg_save *save = read_json(r, "{'version': 1, 'entities': []}", NULL);
    assert_non_null(save);
    hg_save_destroy(save);
}

static void what_cannot_be_saved_is_named_and_the_rest_still_opens(void **state)
{
    recorder *r = *state;
    hg_component secret = hg_component_register(
        r->world, &(hg_component_desc){.name = "secret", .size = sizeof(int)});
    load_types(r, fleet);
    hg_entity ship = hg_prefab_show(r->world, "ship", (hg_vec2){INFINITY, 0});
    hg_add(r->world, ship, secret, &(int){4});
    hg_entity gone = show_named(r, "rock");
    hg_hide(r->world, gone);
    *(engine *)hg_get(r->world, ship, ENGINE) =
        (engine){.speed = NAN, .fuel = 5, .target = gone, .label = "\a"};
    hg_save *save = read_own(r);
    assert_true(strstr(r->slips, "engine.speed") && strstr(r->slips, "engine.label") &&
                strstr(r->slips, "position has") && strstr(r->slips, "\"secret\" has no fields"));
    assert_ok(hg_save_restore(save));
    hg_save_destroy(save);
    const engine *own = hg_get(r->world, only(r, "ship"), ENGINE);
    assert_true(own->speed == 120 && own->fuel == 5);
    assert_none(own->target);
    assert_true(hg_has(r->world, only(r, "ship"), secret));
}

static void a_world_too_large_to_read_back_is_refused(void **state)
{
    recorder *r = *state;
    load_types(r, "{'a': {'components': {'engine': {}, 'hitbox': [{}, {}, {}]}}}");
    for (int i = 0; i < HG_DOCUMENT_VALUE_MOST / 20; i++) { /* each has 20, and the list is one */
        show_named(r, "a");
    }
    hg_buffer text = {0};
    assert_int_equal(hg_save_write(r->world, &text), HG_DOCUMENT_LIMIT);
    assert_string_equal(hg_buffer_text(&text), "");
    assert_non_null(strstr(r->slips, "too large"));
    hg_buffer_free(&text);
}

typedef struct look {
    int mood;
    unsigned char tint[4];
    const char *picture;
    hitbox inner, flat;
    HG_LIST(int) frames;
} look;

static void keywords_colours_assets_and_inner_structs_come_back(void **state)
{
    recorder *r = *state;
    static const hg_field radius[] = {{HG_MEMBER(hitbox, radius)}, {0}};
    static const char *const moods[] = {"calm", "angry", NULL};
    const hg_field *fields =
        HG_FIELDS({HG_FIELD(look, mood, HG_FIELD_KEYWORD), .keywords = moods},
                  {HG_FIELD(look, tint, HG_FIELD_COLOUR)},
                  {HG_FIELD(look, picture, HG_FIELD_ASSET), .asset_kind = "image"},
                  {HG_LIST_FIELD(look, frames, HG_FIELD_INT)},
                  {HG_FIELD(look, inner, HG_FIELD_OBJECT), .fields = radius},
                  {HG_FIELD(look, flat, HG_FIELD_EMBEDDED), .fields = radius});
    hg_component kind =
        hg_component_register(r->world, &(hg_component_desc){HG_COMPONENT(look), .fields = fields});
    load_types(r, fleet);
    hg_add(r->world, show_named(r, "rock"), kind,
           &(look){1, {1, 2, 3, 4}, "a.png", {1e-7f}, .flat = {120}});
    round_trip(r);
    hg_buffer words = {0};
    hg_fields_format(fields, hg_get(r->world, only(r, "rock"), kind), &words);
    assert_string_equal(words.bytes, "mood angry, tint #01020304, picture a.png, frames (0 in "
                                     "all), inner (radius 1e-07), radius 120.0");
    hg_buffer_free(&words);
}

static void running_out_of_memory_is_reported_and_leaks_nothing(void **state)
{
    recorder *r = *state;
    load_types(r, fleet);
    size_t failures = 0;
    for (bool has_failed = true; has_failed; failures++) {
        r->heap.fail_at = r->heap.calls + failures + 1;
        hg_diagnostics problems = {0};
        hg_save *save = read_json(r, first_version, &problems);
        assert_int_equal(save == NULL, problems.out_of_memory);
        hg_result result = save ? hg_save_restore(save) : HG_OUT_OF_MEMORY;
        assert_true(result == HG_OK ? count_shown(r) == 3 : result == HG_OUT_OF_MEMORY);
        has_failed = r->heap.calls >= r->heap.fail_at;
        hg_save_destroy(save);
        hg_diagnostics_free(&problems);
    }
    r->heap.fail_at = 0;
    assert_true(failures > 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(the_first_version_opens_whole_and_saves_the_same),
        game_test(what_on_show_and_on_hide_do_is_not_done_twice),
        game_test(the_order_of_shows_and_of_children_is_kept),
        game_test(restoring_waits_for_assets_and_a_loading_ship_still_gets_its_guns),
        game_test(a_failed_asset_or_a_full_world_leaves_the_world_as_it_was),
        game_test(a_file_from_older_fields_opens_with_defaults),
        game_test(a_bad_file_gives_a_placed_error_and_changes_nothing),
        game_test(reading_needs_no_diagnostics),
        game_test(what_cannot_be_saved_is_named_and_the_rest_still_opens),
        game_test(a_world_too_large_to_read_back_is_refused),
        game_test(keywords_colours_assets_and_inner_structs_come_back),
        game_test(running_out_of_memory_is_reported_and_leaks_nothing),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

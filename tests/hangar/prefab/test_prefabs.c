#include "game.h"

#include <hangar/collision.h>
#include <hangar/table_export.h>

#include <string.h>

static const char fleet[] =
    "{'gun': {'logic': 'noted', 'components': {'position': [0, -1]}},\n"
    " 'ship': {'logic': 'noted', 'components': {'position': [100, 200]},\n"
    "          'points': {'left': [-20, 0], 'right': [20, 0], 'tail': [0, 9]},\n"
    "          'children': {'left': 'gun', 'right': 'gun'}}}";

static void showing_a_ship_shows_its_guns_before_its_own_on_show(void **state)
{
    recorder *r = *state;
    load_types(r, fleet);
    hg_entity ship = hg_prefab_show(r->world, "ship", (hg_vec2){50, 60});
    assert_log(r, "gun.show(0) gun.show(0) ship.show(2)");
    hg_entity gun = hg_find_child(r->world, ship, "right");
    const hg_vec2 *place = hg_get(r->world, gun, HG_POSITION);
    assert_true(place->x == 70 && place->y == 59);
    assert_string_equal(hg_attached_point(r->world, gun)->name, "right");

    hg_hide(r->world, ship);
    step(r, 1);
    assert_int_equal(hg_child_count(r->world, show_named(r, "ship")), 2);
    assert_int_equal(hg_group_get_stats(r->world, hg_group_find(r->world, "types")).pool.reused, 3);
    assert_string_equal(r->slips, "");
}

static void a_types_points_can_be_listed(void **state)
{
    recorder *r = *state;
    load_types(r, fleet);
    hg_type ship = hg_type_find(r->world, "ship");
    assert_string_equal(hg_type_point(r->world, ship, 2)->name, "tail");
    assert_true(hg_type_point(r->world, ship, 2)->position.y == 9);
    assert_null(hg_type_point(r->world, ship, 3));
    assert_null(hg_type_point(r->world, 0, 0));
}

static void rows_give_groups_their_pools_and_types_their_settings(void **state)
{
    recorder *r = *state;
    write_json("game/data/groups.json", "{'ships': {'capacity': 3, 'expire_time': 2, 'order': 5}}");
    const hg_tables *tables =
        load_types(r, "{'ship': {'group': 'ships', 'asset': 'ship.png', 'load_priority': 4,"
                      " 'pool_priority': -2, 'locked': true, 'prewarm': 6}}");
    const hg_type_desc *ship = hg_type_describe(r->world, hg_type_find(r->world, "ship"));
    const hg_group_desc *ships = hg_group_describe(r->world, ship->group);
    assert_string_equal(ships->name, "ships");
    assert_true(ships->capacity == 3 && ships->expire_time == 2 && ships->order == 5);
    assert_string_equal(ship->asset, "ship.png");
    assert_true(ship->load_priority == 4 && ship->pool_priority == -2 && ship->locked &&
                ship->prewarm == 6);
    assert_ptr_equal(hg_prefabs_tables(r->world), tables);
    assert_int_equal(hg_prefab_type(r->world, ship->data), hg_type_find(r->world, "ship"));
    assert_int_equal(hg_prefab_type(r->world, hg_tables_rows(tables, &hg_groups_table)), 0);
    assert_int_equal(hg_prefab_type(r->world, NULL), 0);
}

static void tables_fill_components_over_their_initial_values(void **state)
{
    recorder *r = *state;
    load_types(r, "{'spark': {'components': {'engine': {'fuel': 0, 'speed': 3}}},"
                  " 'ship': {'components': {'engine': {'exhaust': 'spark'}, 'health': 0,"
                  "          'hitbox': [{'radius': 4}, {'radius': 5}], 'enemy': true}}}");
    hg_entity ship = show_named(r, "ship");
    const engine *own = hg_get(r->world, ship, ENGINE);
    assert_true(own->speed == 120 && own->fuel == 7 && own->heat == 9);
    assert_string_equal(own->label, "");
    assert_int_equal(*(int *)hg_get(r->world, ship, HEALTH), 0);
    assert_int_equal(hg_count(r->world, ship, HITBOX), 2);
    assert_true(((hitbox *)hg_get(r->world, ship, HITBOX))[1].radius == 5);
    assert_true(hg_has(r->world, ship, ENEMY) && !hg_has(r->world, ship, HG_ROTATION));
    assert_true(hg_has(r->world, ship, HG_POSITION));

    hg_entity spark = hg_show(r->world, hg_prefab_type(r->world, own->exhaust), NULL);
    own = hg_get(r->world, spark, ENGINE);
    assert_true(own->speed == 3 && own->fuel == 0);
    assert_false(hg_has(r->world, spark, HEALTH) || hg_has(r->world, spark, ENEMY));
}

static void a_table_gives_a_collider_its_layer_by_name(void **state)
{
    recorder *r = *state;
    hg_component kind =
        hg_collision_add(r->world, &(hg_collision_desc){.layers = {"ship", "shot"}});
    load_types(
        r, "{'rock': {}, 'bolt': {'components': {'collider': {'layer': 'shot', 'radius': 4}}}}");
    const hg_collider *own = hg_get(r->world, show_named(r, "bolt"), kind);
    assert_true(own->layer == 1 && own->radius == 4);
    assert_false(hg_has(r->world, show_named(r, "rock"), kind));
}

static void a_mod_changes_children_and_components_key_by_key(void **state)
{
    recorder *r = *state;
    assert_non_null(
        try_types(r->world, fleet,
                  "{'heavy': {'extends': 'ship', 'children': {'left': null, 'tail': 'gun'},"
                  " 'components': {'position': null, 'engine': {'speed': {'$multiply': 2}}}}}",
                  NULL));
    hg_entity heavy = show_named(r, "heavy");
    assert_log(r, "gun.show(0) gun.show(0) heavy.show(2)");
    assert_none(hg_find_child(r->world, heavy, "left"));
    assert_string_equal(hg_name(r->world, hg_last_child(r->world, heavy)), "tail");
    assert_true(hg_world_transform(r->world, heavy).position.x == 0);
    assert_true(((engine *)hg_get(r->world, heavy, ENGINE))->speed == 240);
}

static void a_mistake_is_placed_and_nothing_is_added(void **state)
{
    recorder *r = *state;
    const char *const cases[][3] = {
        {"{'a': {'logic': 'notde'}}", ":1:17:", "no logic \"notde\"; did you mean \"noted\"?"},
        {"{'a': {}, 'b': {'points': {'nose': [0, 0]},\n'children': {'nsoe': 'a'}}}", ":2:",
         "types.b.children.nsoe: there is no point \"nsoe\" in its \"points\"; did you mean "
         "\"nose\"?"},
        {"{'a': {'points': {'p': [0, 0]}, 'children': {'p': 'a'}}}",
         ":1:", "among its own children"},
        {"{'a': {}, 'b': {'points': {'p': [0, 0], 'q': [0, 0]}, 'children': {'p': 'a', 'q': 'b'}}}",
         "types.b.children.q", "\"b\" is among its own children"},
        {"{'a': {'components': {'engin': {}}}}", ":1:23:", "did you mean \"engine\"?"},
        {"{'a': {'components': {'engine': {'speed': 501}}}}", "a.components.engine.speed",
         "from 0 to 500"},
        {"{'a': {'components': {'engine': {'target': 1}}}}", ":1:", "unknown field \"target\""},
        {"{'a': {'components': {'hitbox': [{}, {}, {}, {}]}}}", ":1:", "at most 3"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        hg_diagnostics problems = {0};
        assert_null(try_types(r->world, cases[i][0], NULL, &problems));
        assert_problem(&problems, cases[i][1], cases[i][2]);
        assert_null(hg_type_describe(r->world, 1));
    }
    hg_diagnostics problems = {0};
    hg_tables_desc uncounted = {.folders = (const char *[]){"game"}};
    assert_null(hg_prefabs_load(r->world, &uncounted, NULL, &problems));
    assert_problem(&problems, "error", ".folder_count");
    load_types(r, fleet);
    assert_null(try_types(r->world, "{}", NULL, &problems));
    assert_problem(&problems, "error", "has its prefabs already");
}

static void a_family_that_doubles_in_each_generation_is_refused(void **state)
{
    recorder *r = *state;
    hg_buffer types = {0};
    for (int i = 0; i < 30; i++) {
        hg_buffer_format(&types,
                         "%s't%d': {'points': {'a': [0, 0], 'b': [0, 0]}, 'children': {'a': 't%d', "
                         "'b': 't%d'}},",
                         i ? "" : "{", i, i + 1, i + 1);
    }
    hg_buffer_add(&types, "'t30': {}}");
    hg_diagnostics problems = {0};
    assert_null(try_types(r->world, hg_buffer_text(&types), NULL, &problems));
    assert_problem(&problems, "types.t17", "limit of 10000 entities");
    hg_buffer_free(&types);
}

static void the_schema_covers_the_fields_of_components(void **state)
{
    hg_buffer schema = {0};
    hg_diagnostics problems = {0};
    assert_true(hg_export_schema(hg_tables_describe(load_types(*state, fleet)), "types", &schema,
                                 &problems));
    assert_non_null(strstr(
        hg_buffer_text(&schema),
        "\"speed\": {\"description\": \"Expected: a number from 0 to 500\", \"default\": 120"));
    assert_null(strstr(hg_buffer_text(&schema), "\"target\""));
    hg_buffer_free(&schema);
}

static void an_unknown_name_is_a_slip_with_a_suggestion(void **state)
{
    recorder *r = *state;
    load_types(r, fleet);
    assert_refused(r, hg_prefab_show(r->world, "shpi", (hg_vec2){0, 0}), HG_UNKNOWN_TYPE);
    assert_string_equal(r->slips,
                        "hg_prefab_show: there is no type \"shpi\"; did you mean \"ship\"?\n");
}

typedef struct rock {
    hg_row row;
    int size;
    struct rock_components {
        int health;
    } components;
} rock;

static void lock_large_rocks(hg_type_desc *type, void *user)
{
    type->locked = ((const rock *)type->data)->size > *(int *)user;
}

static void a_programs_own_rows_become_types_in_several_worlds(void **state)
{
    recorder *r = *state;
    const hg_table rocks = {
        HG_TABLE("rocks", rock), .root = true,
        .fields = HG_FIELDS(
            {HG_MEMBER(rock, size)},
            {HG_FIELD(rock, components, HG_FIELD_OBJECT),
             .fields = HG_FIELDS({HG_MEMBER(struct rock_components, health), .initial = "5"})})};
    const hg_table *all[] = {&rocks, NULL};
    write_json("game/data/rocks.json", "{'big': {'size': 9}}");
    hg_diagnostics problems = {0};
    hg_tables *tables = hg_tables_load(
        &(hg_tables_desc){.tables = all, .folders = (const char *[]){"game"}, .folder_count = 1},
        &problems);
    hg_prefabs_desc desc = {
        .tables = all, .full_names = true, .adjust = lock_large_rocks, .user = &(int){8}};
    assert_true(hg_prefabs_add(r->world, tables, &desc, NULL));
    assert_int_equal(*(int *)hg_get(r->world, show_named(r, "rocks.big"), HEALTH), 5);
    assert_true(hg_type_describe(r->world, 1)->locked);

    reopen_world(r, (hg_world_desc){0});
    assert_false(hg_prefabs_add(r->world, tables, &desc, &problems));
    assert_problem(&problems, "rocks.big", "\"components.health\" names no component");
    hg_tables_destroy(tables);
}

static void running_out_of_memory_is_an_error_and_leaks_nothing(void **state)
{
    recorder *r = *state;
    size_t failures = 0;
    for (bool is_loaded = false; !is_loaded; failures += !is_loaded) {
        reopen_world(r, (hg_world_desc){0});
        r->heap.fail_at = r->heap.calls + failures + 1;
        hg_diagnostics problems = {0};
        is_loaded = try_types(r->world, fleet, NULL, &problems) != NULL;
        assert_int_equal(problems.errors == 0, is_loaded);
        hg_diagnostics_free(&problems);
        r->heap.fail_at = 0;
    }
    assert_true(failures > 5);
    assert_int_equal(hg_child_count(r->world, show_named(r, "ship")), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(showing_a_ship_shows_its_guns_before_its_own_on_show),
        game_test(a_types_points_can_be_listed),
        game_test(rows_give_groups_their_pools_and_types_their_settings),
        game_test(tables_fill_components_over_their_initial_values),
        game_test(a_table_gives_a_collider_its_layer_by_name),
        game_test(a_mod_changes_children_and_components_key_by_key),
        game_test(a_mistake_is_placed_and_nothing_is_added),
        game_test(a_family_that_doubles_in_each_generation_is_refused),
        game_test(the_schema_covers_the_fields_of_components),
        game_test(an_unknown_name_is_a_slip_with_a_suggestion),
        game_test(a_programs_own_rows_become_types_in_several_worlds),
        game_test(running_out_of_memory_is_an_error_and_leaks_nothing),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

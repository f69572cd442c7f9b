/* The inspector and the Lab's sandbox on the shipped game, with no window. */
#include "starwake/rules/pilot/pilot.h"
#include "starwake/rules/run/sandbox.h"
#include "starwake/screens/lab/lab_loader.h"
#include "starwake/view/inspection.h"
#include "support/test.h"

#include <hangar/component.h>
#include <hangar/query.h>
#include <hangar/random.h>
#include <hangar/tree.h>

#include <stdlib.h>
#include <string.h>

typedef struct rig {
    hg_tables *tables;
    media *all;
    view *look;
    run *game;
    hg_inspector *inspector;
    hg_canvas *canvas;
    lab_loader loader;
} rig;

static hg_ticket request(void *context, const char *name, int priority)
{
    (void)context, (void)name, (void)priority;
    return 1;
}

static hg_load poll(void *context, hg_ticket ticket)
{
    (void)context, (void)ticket;
    return (hg_load){.state = HG_LOAD_READY};
}

static void release(void *context, hg_ticket ticket)
{
    (void)context, (void)ticket;
}

static int set_up(void **state)
{
    rig *test = *state = calloc(1, sizeof *test);
    assert_non_null(test);
    const char *folder = getenv("GAME_FOLDER");
    hg_diagnostics said = {0};
    test->tables = hg_tables_load(
        &(hg_tables_desc){.tables = all_tables(), .folders = &folder, .folder_count = 1}, &said);
    hg_diagnostics_free(&said);
    assert_non_null(test->tables);
    test->all = media_create(&(media_desc){.tables = test->tables}, NULL);
    assert_non_null(test->all);
    test->look = view_create(test->all, &(view_desc){.silent = true});
    test->inspector = hg_inspector_create(NULL);
    test->canvas = hg_canvas_create(480, 640, NULL);
    test->loader.real = (hg_loader){request, poll, release, NULL};
    return 0;
}

static int tear_down(void **state)
{
    rig *test = *state;
    run_destroy(test->game);
    hg_inspector_destroy(test->inspector);
    lab_loader_free(&test->loader);
    view_destroy(test->look);
    hg_canvas_destroy(test->canvas);
    media_destroy(test->all);
    hg_tables_destroy(test->tables);
    free(test);
    return 0;
}

static const void *find(const rig *test, const hg_table *table, const char *id)
{
    const void *row = hg_tables_find(test->tables, table, id);
    assert_non_null(row);
    return row;
}

static hg_inspector_desc describe(const rig *test)
{
    return inspection_describe(test->all, test->look, test->game, view_of_field(test->canvas));
}

/* ---- A run ---- */

static void meddle(rig *test, hg_random *random)
{
    hg_input_frame input = {.left.pressed = true, .wheel = hg_random_between(random, -3, 3)};
    input.mouse.x = hg_random_between(random, 0, 480);
    input.mouse.y = hg_random_between(random, 0, 640);
    input.first_pressed = (hg_control){HG_KEY, SDL_SCANCODE_F2 + (int)hg_random_below(random, 8)};
    if (!hg_inspector_get_status(test->inspector).is_open) {
        input.first_pressed.code = SDL_SCANCODE_F1;
    }
    hg_inspector_desc desc = describe(test);
    hg_inspector_update(test->inspector, &desc, &input);
    hg_inspector_do(test->inspector, HG_INSPECTOR_NEXT_ENTITY);
    hg_inspector_draw(test->inspector, &desc, test->canvas);
}

/* Into the second stage, so that one world ends under the inspector. */
static run_summary play(rig *test, bool is_inspected)
{
    run_destroy(test->game);
    test->game = run_create(
        &(run_desc){.tables = test->tables,
                    .options = {.mode = find(test, &modes_table, "campaign"), .seed = 5}});
    const run_status *status = run_status_of(test->game);
    hg_random random = hg_random_seed(1);
    while (status->outcome == OUTCOME_RUNNING &&
           (status->stage.number < 2 || status->stage.ticks < 600)) {
        if (is_inspected && status->ticks % 60 == 0) {
            meddle(test, &random);
        }
        assert_true(run_get_ready(test->game));
        run_tick(test->game, pilot_fly(test->game, 0));
    }
    return run_summarise(test->game);
}

static void clicking_about_never_changes_a_run(void **state)
{
    run_summary alone = play(*state, false);
    run_summary inspected = play(*state, true);
    assert_int_equal(inspected.state_hash, alone.state_hash);
    assert_int_equal(inspected.instances_created, alone.instances_created);
    assert_int_equal(inspected.instances_reused, alone.instances_reused);
    assert_true(alone.instances_reused > 1000);
}

/* ---- The sandbox ---- */

static void tick(rig *test, int count)
{
    for (int i = 0; i < count; i++) {
        test->loader.tick++;
        sandbox_tick(test->game, true);
    }
    assert_int_equal(run_status_of(test->game)->outcome, OUTCOME_RUNNING);
}

static hg_world *open_sandbox(rig *test)
{
    test->game = run_create(
        &(run_desc){.tables = test->tables,
                    .options = {.mode = find(test, &modes_table, "campaign"), .empty_field = true},
                    .is_sandbox = true,
                    .loader = lab_loader_interface(&test->loader)});
    tick(test, 3);
    return run_world(test->game);
}

static hg_entity show(rig *test, const hg_table *table, const char *id)
{
    return sandbox_show(test->game, find(test, table, id), (hg_vec2){100, 100});
}

static void a_row_is_described_with_its_file_and_line(void **state)
{
    rig *test = *state;
    hg_world *world = open_sandbox(test);
    hg_inspector_desc desc = describe(test);
    hg_buffer text = {0};
    desc.describe_row(world, hg_type_find(world, "weapons.bolt_gun"), &text, desc.user);
    assert_ptr_equal(strstr(hg_buffer_text(&text), "data/weapons.json:2 (starwake)\n"), text.bytes);
    assert_non_null(strstr(hg_buffer_text(&text), "\nattack = 100\tweapons.json:4\n"));
    hg_buffer_free(&text);
}

static void assert_components_have_words(const rig *test, hg_entity entity)
{
    hg_inspector_desc desc = describe(test);
    for (hg_component kind = HG_FIRST_COMPONENT; kind < HG_COMPONENT_KINDS; kind++) {
        const void *value = hg_get(desc.worlds[0], entity, kind);
        hg_buffer text = {0};
        if (value) {
            desc.describe_component(desc.worlds[0], kind, value, &text, desc.user);
            assert_true(text.length > 0 || hg_component_describe(desc.worlds[0], kind)->fields);
        }
        hg_buffer_free(&text);
    }
}

static void every_type_but_the_modes_can_be_shown_moved_and_hidden(void **state)
{
    rig *test = *state;
    hg_world *world = open_sandbox(test);
    const hg_type_desc *type;
    for (hg_type id = 1; (type = hg_type_describe(world, id)); id++) {
        const entity_row *row = type->data;
        size_t table = 0;
        while (sandbox_table(table) && sandbox_table(table) != row->row.table) {
            table++;
        }
        if (!sandbox_table(table)) {
            assert_ptr_equal(row->row.table, &modes_table);
            continue;
        }
        show(test, &aircraft_table, "scout");
        tick(test, 2);
        hg_entity entity = sandbox_show(test->game, row, (hg_vec2){100, 100});
        assert_string_equal(hg_type_describe(world, hg_entity_type(world, entity))->name,
                            type->name);
        tick(test, 1);
        assert_components_have_words(test, entity);
        sandbox_move(test->game, entity, (hg_vec2){300, 200});
        tick(test, 20);
        sandbox_hide_all(test->game);
        sandbox_hide(test->game, sandbox_ship(test->game));
        assert_int_equal(hg_query_count(world, &(hg_filter){0}), 1);
    }
}

static void a_slow_load_can_be_watched_or_cancelled_and_a_failed_one_tried_again(void **state)
{
    rig *test = *state;
    hg_world *world = open_sandbox(test);
    test->loader.kind = LOADS_SLOW;
    hg_entity kept = show(test, &weapons_table, "rapid_gun");
    hg_entity cancelled = show(test, &weapons_table, "rapid_gun");
    tick(test, 100);
    assert_true(sandbox_attach(test->game, kept) && sandbox_hide(test->game, cancelled));
    assert_int_equal(hg_entity_state(world, kept), HG_STATE_LOADING);
    assert_int_equal(hg_entity_state(world, cancelled), HG_STATE_STALE);
    tick(test, 150);
    hg_entity ship = sandbox_ship(test->game);
    hg_vec2 way = hg_vec2_subtract(hg_world_transform(world, kept).position,
                                   hg_world_transform(world, ship).position);
    assert_true(hg_is_shown(world, kept) && hg_vec2_length(way) < 70);

    test->loader.kind = LOADS_FAILING;
    hg_entity failed = show(test, &weapons_table, "spread_gun");
    assert_true(hg_is_shown(world, show(test, &weapons_table, "rapid_gun")));
    tick(test, 100);
    assert_int_equal(hg_entity_state(world, failed), HG_STATE_STALE);
    test->loader.kind = LOADS_NORMAL;
    hg_entity again = show(test, &weapons_table, "spread_gun");
    tick(test, 1);
    assert_true(hg_is_shown(world, again));
}

static void a_type_whose_pool_has_expired_is_cold_again(void **state)
{
    rig *test = *state;
    hg_world *world = open_sandbox(test);
    hg_entity rock = show(test, &asteroids_table, "small");
    hg_group_set_pool(world, hg_entity_group(world, rock), 0, 0.5F, 1);
    tick(test, 1);
    assert_true(sandbox_hide(test->game, rock));
    tick(test, 120);
    assert_int_equal(hg_entity_state(world, show(test, &asteroids_table, "small")),
                     HG_STATE_LOADING);
}

static void meddling_at_random_never_ends_it_or_makes_a_second_ship(void **state)
{
    rig *test = *state;
    hg_world *world = open_sandbox(test);
    hg_random random = hg_random_seed(2);
    hg_inspector_desc desc = describe(test);
    hg_inspector_do(test->inspector, HG_INSPECTOR_OPEN_OR_CLOSE);
    hg_inspector_update(test->inspector, &desc, NULL);
    for (int i = 0; i < 1500; i++) {
        const hg_table *table = sandbox_table(hg_random_below(&random, 17));
        size_t index = hg_random_below(&random, (uint32_t)hg_tables_count(test->tables, table));
        const char *rows = hg_tables_rows(test->tables, table);
        test->loader.kind = (lab_loads)hg_random_below(&random, LOADS_KINDS);
        sandbox_show(test->game, (const void *)(rows + index * table->size), (hg_vec2){300, 300});
        hg_inspector_do(test->inspector, HG_INSPECTOR_NEXT_ENTITY);
        hg_entity some = hg_inspector_get_status(test->inspector).selected;
        if (i % 3 == 0) {
            sandbox_hide(test->game, some);
        } else if (!sandbox_attach(test->game, some)) {
            sandbox_move(test->game, some, (hg_vec2){300, 600});
        }
        if (i % 100 == 99) {
            sandbox_hide_all(test->game);
        }
        tick(test, 4);
        hg_filter ships = {.group = hg_group_find(world, "aircraft"),
                           .states = HG_STATE_LOADING | HG_STATE_SHOWN};
        assert_true(hg_query_count(world, &ships) <= 1);
    }
}

static void a_stage_plays_to_its_end_and_the_sandbox_goes_on(void **state)
{
    rig *test = *state;
    hg_world *world = open_sandbox(test);
    sandbox_hide(test->game, sandbox_ship(test->game));
    hg_entity stage = show(test, &stages_table, "harbor");
    for (int seconds = 0; seconds < 600 && hg_entity_state(world, stage); seconds++) {
        tick(test, TICKS_A_SECOND);
        sandbox_hide(test->game, run_status_of(test->game)->stage.boss);
    }
    tick(test, 20 * TICKS_A_SECOND);
    assert_int_equal(hg_entity_state(world, stage), HG_STATE_STALE);
    assert_int_equal(run_status_of(test->game)->stage.number, 1);
}

static void the_hit_shape_of_a_growing_bullet_grows(void **state)
{
    rig *test = *state;
    hg_world *world = open_sandbox(test);
    const bullet_row *row = find(test, &bullets_table, "wake_ripple");
    hg_entity ripple = show(test, &bullets_table, "wake_ripple");
    tick(test, TICKS_A_SECOND / 2);
    hg_hit_shape shape;
    assert_int_equal(describe(test).hit_shapes(world, ripple, &shape, 1, NULL), 1);
    assert_float_equal(shape.radius, row->radius + row->growth / 2, 3);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(clicking_about_never_changes_a_run),
        TEST(a_row_is_described_with_its_file_and_line),
        TEST(every_type_but_the_modes_can_be_shown_moved_and_hidden),
        TEST(a_slow_load_can_be_watched_or_cancelled_and_a_failed_one_tried_again),
        TEST(a_type_whose_pool_has_expired_is_cold_again),
        TEST(meddling_at_random_never_ends_it_or_makes_a_second_ship),
        TEST(a_stage_plays_to_its_end_and_the_sandbox_goes_on),
        TEST(the_hit_shape_of_a_growing_bullet_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

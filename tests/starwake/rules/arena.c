#include "arena.h"

#include "starwake/rules/physics/targetable.h"
#include "starwake/rules/scene/variables.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void rows(const char *table, const char *json)
{
    char path[128];
    snprintf(path, sizeof path, "mod/data/%s.json", table);
    char *text = hg_copy_text(NULL, json);
    for (char *quote = text; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    scratch_write(path, text, strlen(text));
    hg_free(NULL, text);
}

void waves(const char *json)
{
    char text[4096];
    snprintf(text, sizeof text, "{'arena': {'in_campaign': false, 'length': 600, 'waves': %s}}",
             json);
    rows("stages", text);
}

void mode_with(const char *members)
{
    char text[4096];
    snprintf(text, sizeof text,
             "{'arena': {'rules': 'stage', 'stage': 'arena', 'ship': 'scout', 'difficulty': "
             "'normal', %s}}",
             members);
    rows("modes", text);
}

int arena_set_up(void **state)
{
    arena *a = calloc(1, sizeof *a);
    scratch_enter(&a->folder);
    const char manifest[] = "{\"id\": \"arena\"}";
    scratch_write("mod/mod.json", manifest, strlen(manifest));
    mode_with("");
    waves("{}");
    *state = a;
    return 0;
}

static void unload(arena *a)
{
    run_destroy(a->game);
    hg_tables_destroy(a->tables);
    hg_diagnostics_free(&a->diagnostics);
    a->game = NULL;
    a->tables = NULL;
}

int arena_tear_down(void **state)
{
    arena *a = *state;
    unload(a);
    scratch_leave(&a->folder);
    size_t leaked = a->heap.live;
    free(a);
    return leaked == 0 ? 0 : -1;
}

static void load(arena *a)
{
    const char *folders[] = {GAME_FOLDER, a->example ? a->example : "mod", "mod"};
    unload(a);
    a->tables = hg_tables_load(&(hg_tables_desc){.tables = all_tables(),
                                                 .folders = folders,
                                                 .folder_count = a->example ? 3 : 2},
                               &a->diagnostics);
}

void start_run(arena *a, run_request request)
{
    load(a);
    if (!a->tables) {
        hg_diagnostics_print(&a->diagnostics, stderr);
    }
    assert_non_null(a->tables);
    request.mode = request.mode ? request.mode : "arena";
    run_desc desc = {.tables = a->tables, .allocator = test_allocator(&a->heap)};
    hg_buffer problem = {0};
    assert_true(request_resolve(&request, a->tables, &desc.options, &problem));
    a->game = run_create(&desc);
    assert_non_null(a->game);
    a->status = run_status_of(a->game);
}

void start(arena *a)
{
    start_run(a, (run_request){0});
}

void expect_refusal(arena *a, const char *text)
{
    load(a);
    assert_null(a->tables);
    for (size_t i = 0; i < a->diagnostics.count; i++) {
        const hg_diagnostic *told = &a->diagnostics.items[i];
        if (told->severity == HG_ERROR && strstr(told->message, text)) {
            assert_non_null(strstr(told->file, "mod/data/"));
            return;
        }
    }
    hg_diagnostics_print(&a->diagnostics, stderr);
    fail_msg("no error says: %s", text);
}

void play(arena *a, int ticks, player_input input)
{
    for (int i = 0; i < ticks; i++) {
        assert_true(run_get_ready(a->game));
        run_tick(a->game, input);
    }
}

void wait_for(arena *a, int ticks)
{
    play(a, ticks, (player_input){0});
}

void shoot_for(arena *a, int ticks)
{
    play(a, ticks, (player_input){.buttons = BUTTON_FIRE});
}

hg_world *world_of(const arena *a)
{
    return run_world(a->game);
}

static hg_filter filter_for(const arena *a, const char *type)
{
    hg_filter filter = {.type = hg_type_find(world_of(a), type)};
    assert_int_not_equal(filter.type, 0);
    return filter;
}

size_t count_of(const arena *a, const char *type)
{
    hg_filter filter = filter_for(a, type);
    return hg_query_count(world_of(a), &filter);
}

typedef struct search {
    size_t skip;
    hg_entity found;
} search;

static void look_at(hg_world *world, hg_entity entity, void *user)
{
    (void)world;
    search *wanted = user;
    if (wanted->skip-- == 0) {
        wanted->found = entity;
    }
}

hg_entity nth_of(const arena *a, const char *type, size_t nth)
{
    hg_filter filter = filter_for(a, type);
    search wanted = {.skip = nth};
    hg_query_each(world_of(a), &filter, look_at, &wanted);
    assert_false(hg_entity_is_none(wanted.found));
    return wanted.found;
}

hg_vec2 place_of(const arena *a, hg_entity entity)
{
    return hg_world_transform(world_of(a), entity).position;
}

float rotation_of(const arena *a, hg_entity entity)
{
    return hg_angle_wrap(hg_world_transform(world_of(a), entity).rotation);
}

int hp_of(const arena *a, hg_entity entity)
{
    const body *own = hg_get(world_of(a), entity, C_BODY);
    assert_non_null(own);
    return own->hp;
}

double value_of(const arena *a, const char *id)
{
    const variable_row *row = hg_tables_find(a->tables, &variables_table, id);
    assert_non_null(row);
    return variable_get(world_of(a), row, a->status->players[0].ship, a->status->players);
}

void strike(arena *a, hg_entity entity, int attack)
{
    targetable_hit(scene_of(world_of(a)), entity, attack, (credit){a->status->players[0].ship, 1},
                   NOBODY);
}

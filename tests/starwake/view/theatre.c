#include "theatre.h"

#include "starwake/rules/pilot.h"
#include "support/test.h"

#include <stdlib.h>

hg_tables *theatre_load_tables(void)
{
    const char *folders[] = {GAME_FOLDER, GAME_FOLDER "/tests/starwake/view/mod"};
    hg_diagnostics diagnostics = {0};
    hg_tables *tables = hg_tables_load(
        &(hg_tables_desc){.tables = game_tables, .folders = folders, .folder_count = 2},
        &diagnostics);
    if (!tables) {
        hg_diagnostics_print(&diagnostics, stderr);
    }
    hg_diagnostics_free(&diagnostics);
    assert_non_null(tables);
    return tables;
}

int theatre_open(void **state)
{
    theatre *house = calloc(1, sizeof *house);
    assert_non_null(house);
    *state = house;
    house->tables = theatre_load_tables();
    house->audio = hg_audio_create(&(hg_audio_desc){0}, NULL);
    house->all = media_create(&(media_desc){.tables = house->tables, .audio = house->audio}, NULL);
    assert_non_null(house->all);
    return 0;
}

static void end_run(theatre *house)
{
    run_destroy(house->game);
    view_destroy(house->look);
}

int theatre_close(void **state)
{
    theatre *house = *state;
    end_run(house);
    hg_canvas_destroy(house->canvas);
    media_destroy(house->all);
    hg_audio_destroy(house->audio);
    hg_tables_destroy(house->tables);
    free(house);
    return 0;
}

const void *theatre_row(const theatre *house, const hg_table *table, const char *id)
{
    const void *row = hg_tables_find(house->tables, table, id);
    assert_non_null(row);
    return row;
}

static void prefetch(theatre *house)
{
    while (view_prefetch(house->look, house->game, NULL) < 1) {
        hg_assets_wait(media_assets(house->all));
    }
}

void theatre_start(theatre *house, const char *mode, run_options options)
{
    end_run(house);
    options.mode = theatre_row(house, &modes_table, mode);
    house->look = view_create(house->all, &(view_desc){0});
    assert_non_null(house->look);
    house->game = run_create(&(run_desc){.tables = house->tables,
                                         .options = options,
                                         .loader = hg_assets_loader(media_assets(house->all)),
                                         .observers = {view_observer(house->look)}});
    assert_non_null(house->game);
    prefetch(house);
}

void theatre_tick(theatre *house, player_input input)
{
    while (!run_get_ready(house->game)) {
        house->waits++;
        hg_assets_wait(media_assets(house->all));
    }
    run_tick(house->game, input);
    view_tick(house->look, house->game);
    prefetch(house);
}

void theatre_play(theatre *house, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        theatre_tick(house, pilot_fly(house->game));
    }
}

void theatre_play_until(theatre *house, run_phase phase)
{
    const run_status *status = run_status_of(house->game);
    while (status->phase != phase) {
        assert_int_equal(status->outcome, OUTCOME_RUNNING);
        theatre_play(house, 1);
    }
}

hg_colour *theatre_picture(theatre *house, int width, int height, float fraction)
{
    hg_rect last = house->canvas ? hg_canvas_bounds(house->canvas) : (hg_rect){0};
    if ((int)last.width != width || (int)last.height != height) {
        hg_canvas_destroy(house->canvas);
        house->canvas = hg_canvas_create(width, height, NULL);
    }
    hg_canvas *canvas = house->canvas;
    hg_colour *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    assert_true(canvas && pixels);
    hg_canvas_begin(canvas, hg_rgb(0xff00ff));
    view_draw(house->look, house->game, canvas, fraction);
    assert_true(hg_canvas_read(canvas, pixels));
    return pixels;
}

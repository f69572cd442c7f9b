#include "fixture.h"

#include "starwake/rules/pilot/pilot.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

hg_tables *fixture_load_tables(void)
{
    const char *folders[] = {GAME_FOLDER, GAME_FOLDER "/tests/starwake/view/mod"};
    hg_diagnostics diagnostics = {0};
    hg_tables *tables = hg_tables_load(
        &(hg_tables_desc){.tables = all_tables(), .folders = folders, .folder_count = 2},
        &diagnostics);
    if (!tables) {
        hg_diagnostics_print(&diagnostics, stderr);
    }
    hg_diagnostics_free(&diagnostics);
    assert_non_null(tables);
    return tables;
}

int fixture_open(void **state)
{
    fixture *test = calloc(1, sizeof *test);
    assert_non_null(test);
    *state = test;
    test->tables = fixture_load_tables();
    test->audio = hg_audio_create(&(hg_audio_desc){0}, NULL);
    test->media = media_create(&(media_desc){.tables = test->tables, .audio = test->audio}, NULL);
    assert_non_null(test->media);
    return 0;
}

static void end_run(fixture *test)
{
    run_destroy(test->game);
    view_destroy(test->view);
}

int fixture_close(void **state)
{
    fixture *test = *state;
    end_run(test);
    hg_canvas_destroy(test->canvas);
    media_destroy(test->media);
    hg_audio_destroy(test->audio);
    hg_tables_destroy(test->tables);
    free(test);
    return 0;
}

const void *fixture_row(const fixture *test, const hg_table *table, const char *id)
{
    const void *row = hg_tables_find(test->tables, table, id);
    assert_non_null(row);
    return row;
}

static void prefetch(fixture *test)
{
    while (view_prefetch(test->view, test->game, NULL) < 1) {
        hg_assets_wait(media_assets(test->media));
    }
}

void fixture_start(fixture *test, const char *mode, run_options options)
{
    end_run(test);
    options.mode = fixture_row(test, &modes_table, mode);
    test->view = view_create(test->media, &(view_desc){0});
    assert_non_null(test->view);
    test->game = run_create(&(run_desc){.tables = test->tables,
                                        .options = options,
                                        .loader = hg_assets_loader(media_assets(test->media)),
                                        .observers = {view_observer(test->view)}});
    assert_non_null(test->game);
    prefetch(test);
}

void fixture_tick(fixture *test, player_input input)
{
    while (!run_get_ready(test->game)) {
        test->waits++;
        hg_assets_wait(media_assets(test->media));
    }
    run_tick(test->game, input);
    view_tick(test->view, test->game);
    prefetch(test);
}

void fixture_play(fixture *test, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        fixture_tick(test, pilot_fly(test->game, 0));
    }
}

void fixture_play_until(fixture *test, run_phase phase)
{
    const run_status *status = run_status_of(test->game);
    while (status->stage.phase != phase) {
        assert_int_equal(status->outcome, OUTCOME_RUNNING);
        fixture_play(test, 1);
    }
}

hg_colour *fixture_picture(fixture *test, int width, int height, float fraction)
{
    hg_rect last = test->canvas ? hg_canvas_bounds(test->canvas) : (hg_rect){0};
    if ((int)last.width != width || (int)last.height != height) {
        hg_canvas_destroy(test->canvas);
        test->canvas = hg_canvas_create(width, height, NULL);
    }
    hg_canvas *canvas = test->canvas;
    hg_colour *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    assert_true(canvas && pixels);
    hg_canvas_begin(canvas, hg_rgb(0xff00ff));
    view_draw(test->view, test->game, canvas, fraction);
    assert_true(hg_canvas_read(canvas, pixels));
    return pixels;
}

hg_colour *fixture_field(fixture *test, int width, int height)
{
    hg_colour *pixels = fixture_picture(test, width, height, 1);
    hg_view placing = view_place_field(test->view, test->game, test->canvas);
    assert_true(placing.scale == 1);
    for (ptrdiff_t y = 0; y < 800; y++) {
        memmove(pixels + y * 600,
                pixels + (y + (int)placing.offset.y) * width + (int)placing.offset.x,
                600 * sizeof *pixels);
    }
    return pixels;
}

/* The way to each screen. */
#include "tour.h"

#include "starwake/screens/replay/replay_viewer.h"

enum {
    OPTIONS_ROW_OF_CONTROLS = 10
};

static const screen_kind *const title_buttons[] = {
    &scores_screen, &replays_screen,     &lab_screen,  &options_screen,
    &mods_screen,   &how_to_play_screen, &about_screen};

static size_t mode_count(const tour *trip)
{
    return hg_tables_count(trip->game->loaded.tables, &modes_table);
}

const mode_row *tour_mode(const tour *trip, const char *id)
{
    return hg_tables_find(trip->game->loaded.tables, &modes_table, id);
}

/* One at random, of those that ask for a stage or of those that do not. NULL if there is none. */
static const mode_row *any_mode(tour *trip, bool asks_for_stage)
{
    const mode_row *modes = hg_tables_rows(trip->game->loaded.tables, &modes_table);
    size_t first = hg_random_next(&trip->random);
    for (size_t i = 0; i < mode_count(trip); i++) {
        const mode_row *mode = &modes[(first + i) % mode_count(trip)];
        if ((mode->rules == RULES_STAGE && !mode->stage) == asks_for_stage &&
            mode != tour_mode(trip, "sprint") && mode != tour_mode(trip, "finale")) {
            return mode;
        }
    }
    return asks_for_stage ? NULL : tour_mode(trip, "sprint");
}

void tour_launch(tour *trip, run_options options)
{
    stack_return_to_title(trip->game);
    trip->game->choice = options;
    play_start(trip->game);
}

static void go_into_run(tour *trip, const screen_kind *kind)
{
    const mode_row *mode = any_mode(trip, false);
    if (!mode) {
        return;
    }
    tour_launch(trip, (run_options){.mode = mode});
    FRAMES_UNTIL(trip, kind == &loading_screen || tour_shows(trip, &play_screen))
    if (kind == &pause_screen) {
        push_focus_lost();
        assert_true(tour_frame(trip, LONGEST_FRAME));
    }
}

static void forget_scores(const tour *trip)
{
    char *path = hg_path_join(NULL, trip->user_folder, "scores.json");
    records_close(trip->game);
    hg_file_remove(path);
    records_open(trip->game);
    hg_free(NULL, path);
}

static void go_past_run(tour *trip, const screen_kind *kind)
{
    const mode_row *mode = tour_mode(trip, kind == &ending_screen ? "finale" : "sprint");
    if (!mode) {
        return;
    }
    if (kind == &name_screen) {
        forget_scores(trip); /* or the table may be full */
    }
    const stage_row *last = hg_tables_find(trip->game->loaded.tables, &stages_table, "finale");
    tour_launch(trip, (run_options){.mode = mode, .stage = kind == &ending_screen ? last : NULL});
    FRAMES_UNTIL(trip, !trip->game->flown.game)
    if (kind == &name_screen) {
        tour_choose(trip, 0);
    }
}

static void go_from_title(tour *trip, const screen_kind *kind)
{
    for (size_t i = 0; i < SDL_arraysize(title_buttons); i++) {
        if (title_buttons[i] == kind) {
            tour_choose(trip, mode_count(trip) + i);
        }
    }
}

bool tour_go_to(tour *trip, const screen_kind *kind)
{
    stack_return_to_title(trip->game);
    assert_true(tour_frame(trip, 1));
    if (kind == &stage_select_screen || kind == &ship_select_screen) {
        const mode_row *mode = any_mode(trip, kind == &stage_select_screen);
        if (mode) {
            tour_choose(trip, mode->entity.row.index);
        }
    } else if (kind == &loading_screen || kind == &play_screen || kind == &pause_screen) {
        go_into_run(trip, kind);
    } else if (kind == &results_screen || kind == &name_screen || kind == &ending_screen) {
        go_past_run(trip, kind);
    } else if (kind == &controls_screen) {
        go_from_title(trip, &options_screen);
        tour_choose(trip, OPTIONS_ROW_OF_CONTROLS);
    } else if (kind == &replay_screen) {
        go_from_title(trip, &replays_screen);
        tour_choose(trip, 0);
    } else {
        go_from_title(trip, kind);
    }
    return tour_shows(trip, kind);
}

/* The way to each screen. */
#include "tour.h"

enum {
    OPTIONS_ROW_OF_CONTROLS = 13
};

static const screen_id title_buttons[] = {SCREEN_SCORES,  SCREEN_REPLAYS, SCREEN_LAB,
                                          SCREEN_OPTIONS, SCREEN_MODS,    SCREEN_HOW_TO_PLAY,
                                          SCREEN_ABOUT};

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
    app_return_to_title(trip->game);
    trip->game->choice.options = options;
    app_start_run(trip->game);
}

/* Every other run, by chance, is for two. */
static int any_players(tour *trip)
{
    return 1 + (int)hg_random_below(&trip->random, MAX_PLAYERS);
}

static void go_into_run(tour *trip, screen_id wanted)
{
    const mode_row *mode = any_mode(trip, false);
    if (!mode) {
        return;
    }
    tour_launch(trip, (run_options){.mode = mode, .players = any_players(trip)});
    FRAMES_UNTIL(trip, wanted == SCREEN_LOADING || tour_shows(trip, SCREEN_PLAY))
    if (wanted == SCREEN_PAUSE) {
        push_focus_lost();
        assert_true(tour_frame(trip, LONGEST_FRAME));
    }
}

static void forget_scores(const tour *trip)
{
    char *path = hg_path_join(NULL, trip->user_folder, "scores.json");
    records_close(&trip->game->records);
    hg_file_remove(path);
    records_open(&trip->game->records, trip->user_folder);
    hg_free(NULL, path);
}

static void go_past_run(tour *trip, screen_id wanted)
{
    const mode_row *mode = tour_mode(trip, wanted == SCREEN_ENDING ? "finale" : "sprint");
    if (!mode) {
        return;
    }
    if (wanted == SCREEN_NAME) {
        forget_scores(trip); /* or the table may be full */
    }
    const stage_row *last = hg_tables_find(trip->game->loaded.tables, &stages_table, "finale");
    tour_launch(trip, (run_options){.mode = mode,
                                    .stage = wanted == SCREEN_ENDING ? last : NULL,
                                    .players = any_players(trip)});
    FRAMES_UNTIL(trip, !trip->game->current.live.game)
    if (wanted == SCREEN_NAME) {
        tour_choose(trip, 0);
    }
}

static void go_from_title(tour *trip, screen_id wanted)
{
    for (size_t i = 0; i < SDL_arraysize(title_buttons); i++) {
        if (title_buttons[i] == wanted) {
            tour_choose(trip, tour_screen(trip)->list.layout.count + i);
        }
    }
}

/* To any view of a mod that no other route needs. */
static void go_into_editor(tour *trip)
{
    go_from_title(trip, SCREEN_MODS);
    const content *loaded = &trip->game->loaded;
    for (size_t i = 0; i < loaded->mod_count; i++) {
        if (strcmp(loaded->mods[i].name, "classics") == 0) {
            tour_screen(trip)->list.selected = i;
        }
    }
    tour_tap(trip, SDL_SCANCODE_E);
    tour_tap(trip, SDL_SCANCODE_RETURN); /* takes back any unsaved work */
    tour_tap(trip, (SDL_Scancode)(SDL_SCANCODE_1 + hg_random_below(&trip->random, 5)));
}

bool tour_go_to(tour *trip, screen_id wanted)
{
    app_return_to_title(trip->game);
    assert_true(tour_frame(trip, 1));
    if (wanted == SCREEN_STAGE_SELECT || wanted == SCREEN_SHIP_SELECT || wanted == SCREEN_JOIN) {
        const mode_row *mode = any_mode(trip, wanted == SCREEN_STAGE_SELECT);
        if (mode) {
            size_t suspended = tour_screen(trip)->list.layout.count - mode_count(trip);
            tour_choose(trip, suspended + mode->entity.row.index);
        }
        if (mode && wanted == SCREEN_JOIN) {
            tour_choose(trip, tour_screen(trip)->list.layout.count - 2);
            tour_tap(trip, SDL_SCANCODE_RETURN); /* one seat is taken, and one is free */
        }
    } else if (wanted == SCREEN_LOADING || wanted == SCREEN_PLAY || wanted == SCREEN_PAUSE) {
        go_into_run(trip, wanted);
    } else if (wanted == SCREEN_RESULTS || wanted == SCREEN_NAME || wanted == SCREEN_ENDING) {
        go_past_run(trip, wanted);
    } else if (wanted == SCREEN_EDITOR) {
        go_into_editor(trip);
    } else if (wanted == SCREEN_CONTROLS) {
        go_from_title(trip, SCREEN_OPTIONS);
        tour_choose(trip, OPTIONS_ROW_OF_CONTROLS);
    } else if (wanted == SCREEN_REPLAY) {
        go_from_title(trip, SCREEN_REPLAYS);
        tour_choose(trip, 0);
    } else {
        go_from_title(trip, wanted);
    }
    return tour_shows(trip, wanted);
}

/* Closing the window while files load. Each load takes an hour, so an exit that waited for one
 * would be a hang; the sanitizers find whatever it leaves behind. */
#include "tour.h"

static int set_up(void **state)
{
    static tour trip;
    if (!trip.folders[0]) {
        tour_prepare(&trip, 1, true);
    }
    trip.desc.request = (run_request){0};
    trip.desc.replay = NULL;
    trip.desc.load_delay = FOR_EVER;
    trip.is_impatient = true;
    *state = &trip;
    return 0;
}

static void quit(tour *trip)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_false(tour_frame(trip, LONGEST_FRAME));
    tour_close(trip);
}

static void quit_in_mid_load(tour *trip)
{
    assert_true(tour_frame(trip, LONGEST_FRAME));
    assert_true(hg_assets_pending(tour_assets(trip)) > 0);
    quit(trip);
}

static void set_stalled(tour *trip, bool is_stalled)
{
    trip->is_impatient = is_stalled;
    hg_assets_set_delay(tour_assets(trip), is_stalled ? FOR_EVER : 0);
}

static void before_the_first_frame(void **state)
{
    tour *trip = *state;
    trip->desc.request.mode = "campaign";
    tour_open(trip);
    assert_true(hg_assets_pending(tour_assets(trip)) > 0);
    tour_close(trip);
    tour_open(trip);
    quit(trip);
}

static void on_each_menu_that_loads(void **state)
{
    const screen_id kinds[] = {SCREEN_TITLE, SCREEN_STAGE_SELECT, SCREEN_SHIP_SELECT, SCREEN_LAB,
                               SCREEN_MODS};
    for (size_t i = 0; i < SDL_arraysize(kinds); i++) {
        tour_open(*state);
        assert_true(tour_go_to(*state, kinds[i]));
        quit_in_mid_load(*state);
    }
}

static void while_a_run_loads_paused(void **state)
{
    tour *trip = *state;
    trip->desc.request.mode = "campaign";
    tour_open(trip);
    tour_tap(trip, SDL_SCANCODE_P);
    assert_true(tour_shows(trip, SCREEN_PAUSE));
    quit_in_mid_load(trip);
}

/* With no delay, so that some files have arrived, some are being decoded and the rest wait. */
static void part_way_through_loading_a_run(void **state)
{
    tour *trip = *state;
    trip->desc.request.mode = "campaign";
    for (size_t quarters = 0; quarters < 4; quarters++) {
        tour_open(trip);
        assert_true(tour_frame(trip, 0));
        size_t all = hg_assets_pending(tour_assets(trip));
        hg_assets_set_delay(tour_assets(trip), 0);
        while (hg_assets_pending(tour_assets(trip)) > all - all * quarters / 4) {
            SDL_Delay(1);
        }
        assert_true(tour_shows(trip, SCREEN_LOADING));
        tour_close(trip);
    }
}

static void between_two_stages(void **state)
{
    tour *trip = *state;
    tour_open(trip);
    tour_use_mods(trip, (const char *[]){"sprint", "finale", NULL});
    tour_edit(trip, "data/stages.json", "{\"first\": {\"order\": -1000, \"length\": 1}}");
    reload_mods(&trip->game->reloader);
    set_stalled(trip, false);
    tour_launch(trip, (run_options){.mode = tour_mode(trip, "finale")});
    FRAMES_UNTIL(trip, tour_shows(trip, SCREEN_PLAY))
    set_stalled(trip, true);
    FRAMES_UNTIL(trip, run_status_of(trip->game->current.live.game)->stage.number == 2)
    quit_in_mid_load(trip);
}

static void while_a_reloaded_run_catches_up(void **state)
{
    tour *trip = *state;
    tour_open(trip);
    tour_use_mods(trip, (const char *[]){"sprint", NULL});
    set_stalled(trip, false);
    tour_launch(trip, (run_options){.mode = tour_mode(trip, "survival")});
    FRAMES_UNTIL(trip, run_status_of(trip->game->current.live.game)->ticks > 30)
    set_stalled(trip, true);
    tour_edit(trip, "data/asteroids.json", "{\"large\": {\"sprite\": \"warden_turret\"}}");
    assert_true(tour_watch(trip));
    assert_non_null(trip->game->current.live.past);
    quit_in_mid_load(trip);
}

static void while_a_replay_loads(void **state)
{
    tour *trip = *state;
    tour_open(trip);
    assert_true(tour_go_to(trip, SCREEN_REPLAY));
    const replay_seeker *seeker = &((replay_viewer *)tour_screen(trip)->state)->seeker;
    for (int i = 0; i < 20; i++) {
        assert_true(tour_frame(trip, LONGEST_FRAME));
    }
    hg_pending_load foremost;
    assert_int_equal(hg_assets_list_pending(tour_assets(trip), &foremost, 1), 1);
    assert_true(foremost.progress < 0.5F); /* the delay applies to a replay's files too */
    assert_false(seeker->is_shown);
    quit_in_mid_load(trip);
}

static void while_a_replay_from_the_command_line_seeks(void **state)
{
    tour *trip = *state;
    trip->desc.replay = "user0/replays/given.replay";
    tour_open(trip);
    assert_true(tour_frame(trip, 0)); /* which loads it */
    replay_seeker *seeker = &((replay_viewer *)tour_screen(trip)->state)->seeker;
    replay_seeker_seek(seeker, seeker->recorded.result.ticks);
    assert_true(tour_frame(trip, LONGEST_FRAME));
    assert_true(seeker->is_seeking);
    quit(trip);
}

#define TEST(name) cmocka_unit_test_setup(name, set_up)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(before_the_first_frame),   TEST(on_each_menu_that_loads),
        TEST(while_a_run_loads_paused), TEST(part_way_through_loading_a_run),
        TEST(while_a_replay_loads),     TEST(while_a_replay_from_the_command_line_seeks),
        TEST(between_two_stages),       TEST(while_a_reloaded_run_catches_up)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

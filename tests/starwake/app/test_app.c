/* The application, a frame at a time, with a virtual gamepad. It needs a display. */
#include "starwake/rig/driver.h"

static void a_pad_goes_through_the_menus_and_flies_the_ship(void **state)
{
    driver *test = *state;
    open_game(test, (app_desc){0});
    tap(test, SDL_CONTROLLER_BUTTON_A);
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    tap(test, SDL_CONTROLLER_BUTTON_A);
    WAIT_UNTIL(test, status_of(test)->players[0].hp > 0)
    assert_string_equal(status_of(test)->options.ship->entity.row.id, "kestrel");
    assert_string_equal(status_of(test)->options.difficulty->row.id, "hard");

    hg_vec2 start = ship_position(test);
    SDL_JoystickSetVirtualAxis(test->pad, SDL_CONTROLLER_AXIS_LEFTX, -20000);
    WAIT_UNTIL(test, ship_position(test).x < start.x - 30)
    assert_in_range(-last_input(test).x, 30, 100);
    SDL_JoystickSetVirtualAxis(test->pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    hold(test, SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
    hold(test, SDL_CONTROLLER_BUTTON_A, true);
    hold(test, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
    play_ticks(test, 3);
    assert_true(ship_position(test).y > start.y);
    assert_int_equal(last_input(test).buttons, BUTTON_FIRE | BUTTON_FOCUS);

    /* The button that closes the pause screen is also the bomb's. */
    tap(test, SDL_CONTROLLER_BUTTON_START);
    assert_true(shows(test, SCREEN_PAUSE));
    hold(test, SDL_CONTROLLER_BUTTON_B, true);
    play_ticks(test, 3);
    assert_int_equal(status_of(test)->players[0].bombs, 2);
    hold(test, SDL_CONTROLLER_BUTTON_B, false);
    tap(test, SDL_CONTROLLER_BUTTON_B);
    WAIT_UNTIL(test, status_of(test)->players[0].bombs == 1)

    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    WAIT_UNTIL(test, shows(test, SCREEN_PAUSE))
}

static void only_a_fresh_press_answers_the_offer_to_continue(void **state)
{
    driver *test = *state;
    open_game(test, (app_desc){.request = {.mode = "range_continues"}});
    hold(test, SDL_CONTROLLER_BUTTON_DPAD_UP, true);
    hold(test, SDL_CONTROLLER_BUTTON_A, true);
    hold(test, SDL_CONTROLLER_BUTTON_B, true);
    WAIT_UNTIL(test, status_of(test)->players[0].continue_left > 0)
    play_ticks(test, 5);
    assert_true(status_of(test)->players[0].continue_left > 0);

    hold(test, SDL_CONTROLLER_BUTTON_A, false);
    hold(test, SDL_CONTROLLER_BUTTON_B, false);
    tap(test, SDL_CONTROLLER_BUTTON_A);
    WAIT_UNTIL(test, status_of(test)->players[0].continues_used == 1 &&
                         status_of(test)->players[0].continue_left > 0)
    tap(test, SDL_CONTROLLER_BUTTON_B);
    WAIT_UNTIL(test, shows(test, SCREEN_RESULTS))
}

static uint64_t seed_after_restart(driver *test)
{
    tap(test, SDL_CONTROLLER_BUTTON_START);
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap(test, SDL_CONTROLLER_BUTTON_A);
    answer_yes(test);
    assert_false(shows(test, SCREEN_PAUSE));
    return status_of(test)->options.seed;
}

static void each_run_has_a_new_seed_unless_one_is_given(void **state)
{
    driver *test = *state;
    app *game = open_game(test, (app_desc){.request = {.mode = "range"}});
    uint64_t first = status_of(test)->options.seed;
    assert_int_not_equal(seed_after_restart(test), first);
    game->desc.request.has_seed = true;
    game->desc.request.seed = 5;
    assert_int_equal(seed_after_restart(test), 5);
}

static void a_campaign_loads_each_stage_and_has_an_ending_before_the_results(void **state)
{
    driver *test = *state;
    save_stages("{\"range_last\": {\"backdrop\": \"harbor\"}}");
    app *game = open_game(
        test, (app_desc){.request = {.mode = "range_campaign", .stage = "range_next_to_last"}});
    WAIT_UNTIL(test, shows(test, SCREEN_PLAY))
    hg_assets_set_delay(media_assets(game->page.media), 3600);
    WAIT_UNTIL(test, status_of(test)->stage.number == 2)
    uint64_t ticks = status_of(test)->ticks;
    for (int i = 0; i < 10; i++) {
        run_frame(test);
    }
    assert_true(shows(test, SCREEN_LOADING) && game->current.live.progress < 1);
    assert_int_equal(status_of(test)->ticks, ticks);
    hg_assets_set_delay(media_assets(game->page.media), 0);

    WAIT_UNTIL(test, shows(test, SCREEN_ENDING))
    const hg_row *music = &media_interface(game->page.media)->menu.ending_music->row;
    WAIT_UNTIL(test, media_asset(game->page.media, music) &&
                         hg_audio_music(game->page.audio) == media_asset(game->page.media, music))
    while (!shows(test, SCREEN_RESULTS)) {
        tap(test, SDL_CONTROLLER_BUTTON_START);
    }
}

/* Pauses, saves, and waits for the run to come back. Returns its state hash from before. */
static uint64_t reload_while_paused(driver *test, const char *stages)
{
    app *game = test->game;
    if (!shows(test, SCREEN_PAUSE)) {
        tap(test, SDL_CONTROLLER_BUTTON_START);
    }
    uint64_t ticks = status_of(test)->ticks;
    uint64_t hash = run_summarise(game->current.live.game).state_hash;
    uint64_t in_use = game->reloader.watcher.tables_in_use;
    save_stages(stages);
    WAIT_UNTIL(test, game->reloader.watcher.tables_in_use != in_use && !game->current.live.past)
    assert_true(shows(test, SCREEN_PAUSE));
    assert_int_equal(status_of(test)->ticks, ticks);
    assert_non_null(game->records.no_score_reason);
    return hash;
}

static void expect_the_same_moment_after_a_reload(driver *test, run_request request)
{
    app *game = open_game(test, (app_desc){.request = request, .watch = true});
    hold(test, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    hold(test, SDL_CONTROLLER_BUTTON_A, true);
    play_ticks(test, 20);
    hold(test, SDL_CONTROLLER_BUTTON_A, false);
    uint64_t hash = reload_while_paused(test, "{\"range\": {\"name\": \"Renamed\"}}");
    assert_int_equal(run_summarise(game->current.live.game).state_hash, hash);
}

static void a_reload_comes_back_to_the_same_moment_from_part_way(void **state)
{
    driver *test = *state;
    expect_the_same_moment_after_a_reload(test, (run_request){.mode = "range", .from = 30});
    assert_true(status_of(test)->stage.ticks > 30 * TICKS_A_SECOND);
    uint64_t hash =
        reload_while_paused(test, "{\"range\": {\"waves\": {\"mine\": {\"position\": [99, 99]}}}}");
    assert_int_not_equal(run_summarise(test->game->current.live.game).state_hash, hash);
}

static void a_reload_comes_back_to_the_same_moment_of_a_pattern(void **state)
{
    driver *test = *state;
    expect_the_same_moment_after_a_reload(test,
                                          (run_request){.mode = "range", .pattern = "nova_burst"});
    assert_string_equal(status_of(test)->options.pattern->entity.row.id, "nova_burst");
}

static void a_boss_chosen_from_the_list_is_still_the_start_when_its_stage_grows(void **state)
{
    driver *test = *state;
    open_game(test, (app_desc){.watch = true});
    for (int screens = 0; screens < 2; screens++) {
        tap(test, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        tap(test, SDL_CONTROLLER_BUTTON_A);
    }
    tap(test, SDL_CONTROLLER_BUTTON_A);
    WAIT_UNTIL(test, status_of(test)->stage.phase == PHASE_BOSS)
    assert_string_equal(status_of(test)->stage.row->entity.row.id, "range_first");
    reload_while_paused(test, "{\"range_first\": {\"length\": 120}}");
    assert_int_equal(status_of(test)->stage.phase, PHASE_BOSS);
    assert_true(status_of(test)->options.from == 120);
}

static void a_long_list_scrolls_to_keep_the_selection_in_sight(void **state)
{
    driver *test = *state;
    hg_buffer stages = {0};
    for (int i = 0; i < 40; i++) {
        hg_buffer_format(&stages, "%c\"extra_%d\": {\"length\": 1}", i == 0 ? '{' : ',', i);
    }
    hg_buffer_add(&stages, "}");
    save_stages(hg_buffer_text(&stages));
    hg_buffer_free(&stages);

    app *game = open_game(test, (app_desc){0});
    assert_true(scores_reach(&game->records.board, "range_last"));
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap(test, SDL_CONTROLLER_BUTTON_A);
    for (int i = 0; i < 4; i++) { /* past Back, lives and power */
        tap(test, SDL_CONTROLLER_BUTTON_DPAD_UP);
    }
    const menu *list = &stack_top(&game->stack)->list;
    assert_in_range(list->first_shown, list->selected - 9, list->selected);
    tap(test, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(game->choice.options.stage->entity.row.id, "range_last");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_pad_goes_through_the_menus_and_flies_the_ship),
        TEST(only_a_fresh_press_answers_the_offer_to_continue),
        TEST(each_run_has_a_new_seed_unless_one_is_given),
        TEST(a_campaign_loads_each_stage_and_has_an_ending_before_the_results),
        TEST(a_reload_comes_back_to_the_same_moment_from_part_way),
        TEST(a_reload_comes_back_to_the_same_moment_of_a_pattern),
        TEST(a_boss_chosen_from_the_list_is_still_the_start_when_its_stage_grows),
        TEST(a_long_list_scrolls_to_keep_the_selection_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Two at once, through the application: joining, flying, pads that go, scores and suspending. */
#include "starwake/rig/driver.h"

#include <string.h>

static const player *player_at(const driver *test, size_t index)
{
    return &status_of(test)->players[index];
}

static void open_join_screen(driver *test)
{
    tap(test, SDL_CONTROLLER_BUTTON_A);
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_UP);
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_UP);
    tap(test, SDL_CONTROLLER_BUTTON_A);
    assert_true(shows(test, SCREEN_JOIN));
}

static void wait_for_play(driver *test)
{
    WAIT_UNTIL(test, shows(test, SCREEN_PLAY))
    play_ticks(test, 3);
}

/* Holds the key, and tells who is then firing: a bit for each player. */
static int who_fires_with(driver *test, SDL_Scancode key)
{
    hold_key(test, key, true);
    play_ticks(test, 2);
    int firing = (player_at(test, 0)->input.buttons & BUTTON_FIRE) |
                 (player_at(test, 1)->input.buttons & BUTTON_FIRE) << 1;
    hold_key(test, key, false);
    play_ticks(test, 2);
    return firing;
}

static void two_pads_join_in_any_order_choose_ships_and_fly_apart(void **state)
{
    driver *test = *state;
    open_game(test, (app_desc){0});
    SDL_Joystick *older = test->pad;
    plug_in_pad(test);
    open_join_screen(test);
    tap(test, SDL_CONTROLLER_BUTTON_A);
    tap(test, SDL_CONTROLLER_BUTTON_A); /* ready, and not a second player */
    assert_int_equal(test->game->config.wanted_devices[1], WANTS_NOTHING);
    test->pad = older;
    tap(test, SDL_CONTROLLER_BUTTON_A);
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    tap(test, SDL_CONTROLLER_BUTTON_A);
    wait_for_play(test);
    assert_ptr_equal(player_at(test, 0)->aircraft, status_of(test)->options.mode->ship);
    assert_ptr_not_equal(player_at(test, 1)->aircraft, player_at(test, 0)->aircraft);
    hold(test, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    play_ticks(test, 3);
    assert_true(player_at(test, 0)->input.x == 0 && player_at(test, 1)->input.x == -127);
    assert_int_equal(who_fires_with(test, SDL_SCANCODE_SPACE), 0);
}

static void two_share_a_keyboard_and_one_who_leaves_gives_it_back(void **state)
{
    driver *test = *state;
    const seat *seats = open_game(test, (app_desc){0})->config.bound.seats;
    open_join_screen(test);
    tap_key(test, SDL_SCANCODE_RETURN);
    tap_key(test, SDL_SCANCODE_K);
    assert_true(seats[0].keys == KEYS_LEFT && seats[1].keys == KEYS_RIGHT);
    tap_key(test, SDL_SCANCODE_L);
    assert_true(seats[0].keys == KEYS_ALL && seats[1].keys == KEYS_NONE);
    tap_key(test, SDL_SCANCODE_K);
    tap_key(test, SDL_SCANCODE_K);
    tap_key(test, SDL_SCANCODE_F);
    wait_for_play(test);
    assert_int_equal(who_fires_with(test, SDL_SCANCODE_F), 1);
    assert_int_equal(who_fires_with(test, SDL_SCANCODE_K), 2);
    hold_key(test, SDL_SCANCODE_W, true);
    hold_key(test, SDL_SCANCODE_DOWN, true);
    play_ticks(test, 2);
    assert_true(player_at(test, 0)->input.y == -127 && player_at(test, 1)->input.y == 127);
}

static void a_player_whose_pad_is_pulled_out_has_keys_until_it_is_back(void **state)
{
    driver *test = *state;
    open_game(test, (app_desc){.request = {.mode = "range", .players = 2}});
    wait_for_play(test);
    assert_int_equal(who_fires_with(test, SDL_SCANCODE_Z), 1);
    assert_int_equal(who_fires_with(test, SDL_SCANCODE_K), 0);
    SDL_JoystickDetachVirtual(0);
    WAIT_UNTIL(test, shows(test, SCREEN_PAUSE))
    tap_key(test, SDL_SCANCODE_ESCAPE);
    assert_int_equal(who_fires_with(test, SDL_SCANCODE_K), 2);
    plug_in_pad(test);
    hold(test, SDL_CONTROLLER_BUTTON_A, true);
    assert_int_equal(who_fires_with(test, SDL_SCANCODE_Z), 3);
}

static void a_suspended_run_of_two_goes_on_with_both(void **state)
{
    driver *test = *state;
    app *game =
        open_game(test, (app_desc){.user_folder = "pair",
                                   .request = {.mode = "range", .players = 2, .ship2 = "kestrel"}});
    wait_for_play(test);
    hold(test, SDL_CONTROLLER_BUTTON_DPAD_UP, true);
    play_ticks(test, 20);
    float height = player_at(test, 1)->position.y;
    assert_true(height < player_at(test, 0)->position.y);
    current_run_suspend(&game->current, &game->page);
    close_game(test);
    open_game(test, (app_desc){.user_folder = "pair", .resumes = true});
    WAIT_UNTIL(test, shows(test, SCREEN_PAUSE))
    assert_true(player_at(test, 1)->position.y == height);
    assert_string_equal(player_at(test, 1)->aircraft->entity.row.id, "kestrel");
}

static void sign_as(driver *test, const char *name)
{
    SDL_Event typing = {.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(typing.text.text, name, sizeof typing.text.text);
    SDL_PushEvent(&typing);
    run_frame(test);
    tap(test, SDL_CONTROLLER_BUTTON_START);
}

static void their_score_goes_in_a_table_of_its_own_under_both_names(void **state)
{
    driver *test = *state;
    save("edited/data/modes.json",
         "{\"brief\": {\"rules\": \"stage\", \"stage\": \"brief\", \"ship\": \"scout\","
         " \"difficulty\": \"normal\", \"tally_time\": 0.1}}");
    save_stages("{\"brief\": {\"in_campaign\": false, \"length\": 1, \"clear_bonus\": 700}}");
    app *game = open_game(
        test, (app_desc){.user_folder = "signers", .request = {.mode = "brief", .players = 2}});
    WAIT_UNTIL(test, shows(test, SCREEN_RESULTS))
    top_screen(test)->list.selected = 0;
    tap_key(test, SDL_SCANCODE_RETURN);
    sign_as(test, "Left");
    assert_true(shows(test, SCREEN_NAME));
    sign_as(test, "Right");
    assert_true(shows(test, SCREEN_SCORES));

    scores board;
    const score_entry *top[SCORES_IN_A_TABLE];
    score_table table = game->records.latest.table;
    assert_int_equal(scores_load(&board, "signers").remark_count, 0);
    assert_int_equal(scores_top(&board, &table, top), 1);
    assert_int_equal(top[0]->score, 1400);
    assert_string_equal(records_names(&game->page, top[0]).text, "Left + Right");
    table.is_for_two = false;
    assert_int_equal(scores_top(&board, &table, top), 0);
    scores_free(&board);
    save("edited/data/modes.json", "{}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(two_pads_join_in_any_order_choose_ships_and_fly_apart),
        TEST(two_share_a_keyboard_and_one_who_leaves_gives_it_back),
        TEST(a_player_whose_pad_is_pulled_out_has_keys_until_it_is_back),
        TEST(a_suspended_run_of_two_goes_on_with_both),
        TEST(their_score_goes_in_a_table_of_its_own_under_both_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

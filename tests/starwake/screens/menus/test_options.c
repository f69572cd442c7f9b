/* The options, the how-to-play card and the screenshot key, through the application. */
#include "starwake/rig/driver.h"

#include <string.h>

enum {
    ROW_SIZE = 4,
    ROW_TURN = 6,
    ROW_SHAKE,
    ROW_FLASH,
    ROW_COLOUR_BLIND,
    ROW_HIT_POINT,
    ROW_AUTO_FIRE,
    ROW_LANGUAGE
};

static void change_row(driver *test, size_t row, SDL_GameControllerButton way, int steps)
{
    while (top_screen(test)->list.selected != row) {
        tap(test, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    for (int i = 0; i < steps; i++) {
        tap(test, way);
    }
}

static void expect_the_changes(driver *test)
{
    app *game = test->game;
    comfort strengths = media_comfort(game->page.media);
    assert_true(strengths.shake == 0 && strengths.flash == 0.8F && strengths.colour_blind);
    assert_string_equal(media_language(game->page.media)->row.id, "zz");
    WAIT_UNTIL(test, hg_canvas_bounds(game->page.canvas).width == 960)
}

static void options_apply_at_once_and_are_there_at_the_next_start(void **state)
{
    driver *test = *state;
    save("edited/data/strings.json", "{\"zz\": {\"name\": \"Last\"}}");
    open_game(test, (app_desc){.user_folder = "remembering"});
    open_from_title(test, SCREEN_OPTIONS);
    change_row(test, ROW_SIZE, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    change_row(test, ROW_SHAKE, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 11);
    change_row(test, ROW_FLASH, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 2);
    change_row(test, ROW_COLOUR_BLIND, SDL_CONTROLLER_BUTTON_A, 1);
    change_row(test, ROW_LANGUAGE, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    expect_the_changes(test);
    close_game(test);

    open_game(test, (app_desc){.user_folder = "remembering"});
    expect_the_changes(test);
    save("edited/data/strings.json", "{}");
}

static void the_card_comes_before_only_the_first_run_from_the_menus(void **state)
{
    driver *test = *state;
    open_game(test, (app_desc){.user_folder = "newcomer", .request = {.mode = "range"}});
    assert_non_null(test->game->current.live.game);
    for (int visit = 0; visit < 2; visit++) {
        close_game(test);
        app *game = open_game(test, (app_desc){.user_folder = "newcomer"});
        tap(test, SDL_CONTROLLER_BUTTON_A);
        tap(test, SDL_CONTROLLER_BUTTON_A);
        assert_int_equal(shows(test, SCREEN_HOW_TO_PLAY), visit == 0);
        if (visit == 0) {
            assert_null(game->current.live.game);
            tap(test, SDL_CONTROLLER_BUTTON_A);
        }
        assert_non_null(game->current.live.game);
    }
}

static void a_screenshot_takes_a_new_name_or_says_why_it_cannot(void **state)
{
    driver *test = *state;
    hg_folder_make("shooting/screenshots");
    save("shooting/screenshots/starwake-0007.png", "old");
    app *game = open_game(test, (app_desc){.user_folder = "shooting"});
    const char *paths[] = {"shooting/screenshots/starwake-0008.png",
                           "shooting/screenshots/starwake-0009.png"};
    for (size_t i = 0; i < SDL_arraysize(paths); i++) {
        tap_key(test, SDL_SCANCODE_F12);
        assert_true(hg_file_inspect(paths[i]).size > 1000);
        assert_non_null(strstr(game->notice.words.text, paths[i]));
    }
    assert_int_equal(hg_file_inspect("shooting/screenshots/starwake-0007.png").size, 3);

    assert_int_equal(rename("shooting/screenshots", "shooting/moved"), 0);
    save("shooting/screenshots", "a file in the way");
    tap_key(test, SDL_SCANCODE_F12);
    assert_non_null(strstr(game->notice.words.text, "cannot be saved"));
}

static int count_colour(const app *game, uint32_t hex)
{
    hg_rect bounds = hg_canvas_bounds(game->page.canvas);
    size_t size = (size_t)(bounds.width * bounds.height);
    hg_colour *pixels = hg_allocate(NULL, size, sizeof *pixels);
    assert_true(pixels && hg_canvas_read(game->page.canvas, pixels));
    hg_colour wanted = hg_rgb(hex);
    int count = 0;
    for (hg_colour *at = pixels; at < pixels + size; at++) {
        count += abs(at->r - wanted.r) + abs(at->g - wanted.g) + abs(at->b - wanted.b) < 30;
    }
    hg_free(NULL, pixels);
    return count;
}

static void colour_blind_bullets_replace_those_already_in_flight(void **state)
{
    driver *test = *state;
    const uint32_t violet = 0xc07bff;
    const uint32_t indigo = 0x5c30ff;
    save("edited/data/patterns.json",
         "{\"slow\": {\"steps\": [{\"fire\": \"orb_large\", \"speed\": 1}]}}");
    app *game = open_game(test, (app_desc){.request = {.mode = "range", .pattern = "slow"}});
    WAIT_UNTIL(test, count_colour(game, violet) > 40)
    assert_int_equal(count_colour(game, indigo), 0);
    config_set(&game->config, PREFER_COLOUR_BLIND, true);
    run_frame(test);
    assert_true(count_colour(game, indigo) > 40);
    assert_int_equal(count_colour(game, violet), 0);
    save("edited/data/patterns.json", "{}");

    const bullet_row *bullets = hg_tables_rows(game->loaded.tables, &bullets_table);
    for (size_t i = 0; i < hg_tables_count(game->loaded.tables, &bullets_table); i++) {
        const sprite_row *sprite = bullets[i].entity.sprite;
        bool is_enemys = sprite && sprite->layer >= 90;
        assert_true(!is_enemys || sprite->colour_blind);
    }
}

static void auto_fire_needs_no_button_and_a_tap_lets_go_for_one_tick(void **state)
{
    driver *test = *state;
    app *game = open_game(test, (app_desc){.request = {.mode = "range"}});
    config_set(&game->config, PREFER_AUTO_FIRE, true);
    play_ticks(test, 5);
    tap(test, SDL_CONTROLLER_BUTTON_A);
    play_ticks(test, 5);
    int rests = 0;
    for (uint64_t i = 0; i < status_of(test)->ticks; i++) {
        rests += !(run_inputs(game->current.live.game)[i].buttons & BUTTON_FIRE);
    }
    assert_int_equal(rests, 1);
}

static void the_wheel_switches_focus_while_the_mouse_flies(void **state)
{
    driver *test = *state;
    open_game(test, (app_desc){.request = {.mode = "range"}});
    play_ticks(test, 2);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
    for (int notch = -1; notch <= 1; notch += 2) {
        SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = (float)notch}});
        play_ticks(test, 3);
        assert_int_equal(last_input(test).buttons & BUTTON_FOCUS, notch < 0 ? BUTTON_FOCUS : 0);
    }
}

static void a_turned_screen_is_kept_as_a_word_and_a_wrong_word_is_named(void **state)
{
    driver *test = *state;
    hg_folder_make("turning");
    save("turning/settings.json", "{\"window\": {\"turn\": \" Left\"}}");
    app *game = open_game(test, (app_desc){.user_folder = "turning"});
    assert_true(hg_canvas_bounds(game->page.canvas).width <
                hg_canvas_bounds(game->page.canvas).height);
    open_from_title(test, SCREEN_OPTIONS);
    change_row(test, ROW_TURN, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    close_game(test);
    game = open_game(test, (app_desc){.user_folder = "turning"});
    assert_int_equal(config_value(&game->config, PREFER_TURN), HG_TURN_RIGHT);
    assert_null(preferences_judge_word("window.turn", "none"));
    assert_non_null(strstr(preferences_judge_word("window.turn", "90"), "\"right\""));
}

static void a_mode_with_a_fixed_ship_offers_no_other(void **state)
{
    driver *test = *state;
    save("edited/data/modes.json", "{\"range\": {\"fixed_ship\": true}}");
    open_game(test, (app_desc){0});
    tap(test, SDL_CONTROLLER_BUTTON_A);
    assert_true(shows(test, SCREEN_SHIP_SELECT));
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    tap(test, SDL_CONTROLLER_BUTTON_A);
    WAIT_UNTIL(test, shows(test, SCREEN_PLAY));
    assert_string_equal(status_of(test)->options.ship->entity.row.id, "scout");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_mode_with_a_fixed_ship_offers_no_other),
        TEST(options_apply_at_once_and_are_there_at_the_next_start),
        TEST(the_card_comes_before_only_the_first_run_from_the_menus),
        TEST(a_screenshot_takes_a_new_name_or_says_why_it_cannot),
        TEST(auto_fire_needs_no_button_and_a_tap_lets_go_for_one_tick),
        TEST(the_wheel_switches_focus_while_the_mouse_flies),
        TEST(a_turned_screen_is_kept_as_a_word_and_a_wrong_word_is_named),
        TEST(colour_blind_bullets_replace_those_already_in_flight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

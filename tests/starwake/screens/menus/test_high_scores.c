/* Scores from the run to the file: posting, naming by each device, browsing and unlocking. */
#include "starwake/rig/driver.h"
#include "starwake/screens/menus/score_browser.h"
#include "starwake/view/view_private.h"

#include <stdio.h>
#include <string.h>

static const char user[] = "玩家 folder";

/* A sprint is over in a moment, and is worth what this says. */
static void make_sprint_worth(int points)
{
    char text[512];
    snprintf(text, sizeof text,
             "{\"sprint\": {\"extends\": \"range\", \"time_limit\": 0.1, \"order\": -1000,"
             " \"scoring\": {\"no_hit_bonus\": %d}},"
             " \"range_continues\": {\"scoring\": {\"per_second\": 600}}}",
             points);
    save("edited/data/modes.json", text);
}

static driver *start_afresh(void **state)
{
    hg_folder_make(user);
    hg_file_remove("玩家 folder/scores.json");
    save("玩家 folder/settings.json", /* a small window is quick to draw */
         "{\"help\": {\"how_to_play\": false}, \"window\": {\"width\": 320, \"height\": 240}}");
    make_sprint_worth(500);
    return *state;
}

static void finish_run(driver *test, app_desc desc)
{
    desc.user_folder = user;
    desc.request.mode = desc.request.mode ? desc.request.mode : "sprint";
    open_game(test, desc);
    WAIT_UNTIL(test, shows(test, SCREEN_RESULTS))
    top_screen(test)->opened -= 10; /* past the count-up, in which fire is ignored */
}

/* The last entry in the file; zeroed if it has none. */
static score_entry saved_entry(size_t expected_count)
{
    scores board;
    scores_load(&board, user);
    assert_int_equal(board.count, expected_count);
    score_entry last = board.count > 0 ? board.entries[board.count - 1] : (score_entry){0};
    scores_free(&board);
    return last;
}

/* As SDL sends them: the key, and then its text. All of it arrives in one frame. */
static void type(SDL_Keycode key, const char *text)
{
    SDL_Keysym symbol = {.scancode = SDL_GetScancodeFromKey(key), .sym = key};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = symbol}});
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    if (*text) {
        SDL_PushEvent(&event);
    }
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = symbol}});
}

static void click(driver *test, float x, float y)
{
    hg_vec2 at = hg_view_to_pixels(test->game->page.view, (hg_vec2){x, y});
    for (Uint32 kind = SDL_MOUSEBUTTONDOWN; kind <= SDL_MOUSEBUTTONUP; kind++) {
        SDL_PushEvent(&(SDL_Event){
            .button = {.type = kind, .button = SDL_BUTTON_LEFT, .x = (int)at.x, .y = (int)at.y}});
        run_frame(test);
    }
}

static void a_score_is_on_the_disk_before_a_name_is_typed_in_any_script(void **state)
{
    driver *test = start_afresh(state);
    finish_run(test, (app_desc){0});
    assert_int_equal(saved_entry(1).score, 500);
    tap_key(test, SDL_SCANCODE_RETURN);
    assert_true(shows(test, SCREEN_NAME));
    /* Space and Z accept in other menus, and X goes back. */
    type(SDLK_SPACE, " ");
    type(SDLK_z, "z");
    type(SDLK_x, "x");
    /* While an input method is composing, the editing keys are its own. */
    SDL_PushEvent(&(SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "벼"}});
    run_frame(test);
    type(SDLK_BACKSPACE, "");
    type(SDLK_RETURN, "");
    run_frame(test);
    assert_string_equal(test->game->page.frame->composing, "벼");
    type(SDLK_SPACE, " ");
    type(SDLK_a, "별星星");
    type(SDLK_BACKSPACE, "");
    type(SDLK_a, "é0123456789");
    type(SDLK_RETURN, "");
    run_frame(test);
    assert_true(shows(test, SCREEN_SCORES));
    assert_false(SDL_IsTextInputActive());
    assert_string_equal(saved_entry(1).name, "zx 별星é012345");

    close_game(test);
    open_game(test, (app_desc){.user_folder = user, .request.mode = "sprint"});
    assert_int_equal(test->game->current.live.display->hud.best_score, 500);
    WAIT_UNTIL(test, shows(test, SCREEN_RESULTS))
    assert_string_equal(saved_entry(2).name, "zx 별星é012345");
    assert_int_equal(records_rank(&test->game->records), 2);
    tap_key(test, SDL_SCANCODE_RETURN);
    type(SDLK_b, "b");
    type(SDLK_RETURN, "");
    run_frame(test);
    assert_string_equal(saved_entry(2).name, "b");
}

static void a_pad_alone_and_a_mouse_alone_can_each_give_a_name(void **state)
{
    driver *test = start_afresh(state);
    finish_run(test, (app_desc){0});
    const SDL_GameControllerButton presses[] = {
        SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_A, /* open, and A */
        SDL_CONTROLLER_BUTTON_DPAD_UP,   SDL_CONTROLLER_BUTTON_A, /* round to the case key */
        SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A,    SDL_CONTROLLER_BUTTON_A,
        SDL_CONTROLLER_BUTTON_B,         SDL_CONTROLLER_BUTTON_START};
    for (size_t i = 0; i < SDL_arraysize(presses); i++) {
        tap(test, presses[i]);
    }
    assert_string_equal(saved_entry(1).name, "Ab");

    tap(test, SDL_CONTROLLER_BUTTON_B);
    for (float y = 200; shows(test, SCREEN_RESULTS); y += 20) { /* down to the first button */
        click(test, 0, y);
    }
    assert_true(shows(test, SCREEN_NAME));
    click(test, -120, 310); /* C */
    click(test, 220, 460);  /* 0 */
    click(test, 220, 460);
    click(test, 60, 510);  /* Delete */
    click(test, 180, 510); /* Done */
    assert_true(shows(test, SCREEN_SCORES));
    assert_string_equal(saved_entry(1).name, "C0");
}

static void the_computer_live_reload_and_a_late_start_post_no_score(void **state)
{
    driver *test = start_afresh(state);
    const app_desc runs[] = {{.pilot = PILOT_AUTO}, {.watch = true}, {.request.from = 0.5F}};
    for (size_t i = 0; i < SDL_arraysize(runs); i++) {
        finish_run(test, runs[i]);
        assert_int_equal(test->game->records.latest.score, 500);
        close_game(test);
        saved_entry(0);
    }
}

static void a_score_is_saved_before_a_continue_sets_it_to_zero(void **state)
{
    driver *test = start_afresh(state);
    open_game(test, (app_desc){.user_folder = user, .request.mode = "range_continues"});
    WAIT_UNTIL(test, status_of(test)->players[0].score > 0)
    hold(test, SDL_CONTROLLER_BUTTON_DPAD_UP, true);
    WAIT_UNTIL(test, status_of(test)->players[0].continue_left > 0)
    int64_t score = saved_entry(1).score;
    assert_in_range(score, 1, status_of(test)->players[0].score);
    hold(test, SDL_CONTROLLER_BUTTON_DPAD_UP, false);
    tap(test, SDL_CONTROLLER_BUTTON_A);
    WAIT_UNTIL(test, status_of(test)->players[0].continues_used == 1)
    close_game(test);
    assert_int_equal(saved_entry(1).score, score);
}

static void scores_under_other_rules_stand_apart_and_can_be_found(void **state)
{
    driver *test = start_afresh(state);
    finish_run(test, (app_desc){.request.difficulty = "hard"});
    score_entry old = saved_entry(1);
    close_game(test);
    make_sprint_worth(100);
    finish_run(test, (app_desc){.request.difficulty = "hard"});
    assert_int_equal(records_rank(&test->game->records), 1);

    score_browser browser = {0};
    assert_true(score_browser_fill(&browser, &test->game->records));
    assert_true(
        score_tables_match(&browser.tables[browser.shown], &test->game->records.latest.table));
    score_browser_step(&browser, FACET_MODE, MENU_NEXT);
    assert_string_not_equal(browser.tables[browser.shown].mode, "sprint");
    assert_string_equal(browser.tables[browser.shown].difficulty, "hard");
    score_browser_step(&browser, FACET_RULES, MENU_PREVIOUS);
    assert_true(score_tables_match(&browser.tables[browser.shown], &old.table));
    assert_false(score_browser_has_choice(&browser, FACET_MODE));
    score_browser_free(&browser);
}

/* From the title to Practice's second stage, and accept. */
static bool can_practise_second_stage(driver *test)
{
    open_game(test, (app_desc){.user_folder = user});
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap(test, SDL_CONTROLLER_BUTTON_A);
    assert_true(shows(test, SCREEN_STAGE_SELECT));
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap(test, SDL_CONTROLLER_BUTTON_A);
    bool is_open = shows(test, SCREEN_SHIP_SELECT);
    close_game(test);
    return is_open;
}

static void a_stage_unlocks_when_the_campaign_reaches_it(void **state)
{
    driver *test = start_afresh(state);
    save_stages("{\"range_first\": {\"length\": 1, \"boss\": null},"
                " \"second\": {\"order\": -999, \"length\": 600}}");
    open_game(test, (app_desc){.user_folder = user,
                               .request = {.mode = "range_drill", .stage = "second"}});
    play_ticks(test, 2); /* the command line needs no unlock, and earns none */
    close_game(test);
    assert_false(can_practise_second_stage(test));
    open_game(test, (app_desc){.user_folder = user, .request.mode = "range_campaign"});
    WAIT_UNTIL(test, status_of(test)->stage.number == 2)
    close_game(test);
    assert_true(can_practise_second_stage(test));
}

static void the_player_is_told_of_each_file_that_was_set_aside(void **state)
{
    driver *test = start_afresh(state);
    save("玩家 folder/settings.json", "{");
    save("玩家 folder/scores.json", "{");
    app *game = open_game(test, (app_desc){.user_folder = user});
    assert_non_null(strstr(game->notice.words.text, "settings.json.unreadable-1"));
    assert_non_null(strstr(game->notice.words.text, "scores.json.unreadable-1"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_score_is_on_the_disk_before_a_name_is_typed_in_any_script),
        TEST(a_pad_alone_and_a_mouse_alone_can_each_give_a_name),
        TEST(the_computer_live_reload_and_a_late_start_post_no_score),
        TEST(a_score_is_saved_before_a_continue_sets_it_to_zero),
        TEST(scores_under_other_rules_stand_apart_and_can_be_found),
        TEST(a_stage_unlocks_when_the_campaign_reaches_it),
        TEST(the_player_is_told_of_each_file_that_was_set_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

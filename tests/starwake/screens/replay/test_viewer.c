/* The replay browser, the viewer and the title's demo, by a clock of the test's own. It needs a
 * display. */
#include "starwake/app/navigation.h"
#include "starwake/profile/replay/replay_folder.h"
#include "starwake/rules/pilot/pilot.h"
#include "starwake/screens/menus/demo.h"
#include "support/test.h"

#include <SDL.h>

enum {
    LENGTH = 100 * TICKS_A_SECOND
};

typedef struct driver {
    app *game;
    const char *folder;
    SDL_Joystick *pad;
    double now, deadline;
    uint64_t states[LENGTH + 1]; /* of the recorded run, after each tick */
} driver;

static void run_frame(driver *test, double seconds)
{
    assert_true(hg_seconds() < test->deadline); /* only a failing test meets it */
    test->now += seconds;
    assert_true(app_frame_at(test->game, test->now));
}

static void record(driver *test)
{
    const hg_tables *tables = test->game->loaded.tables;
    run_options options = {.mode = hg_tables_find(tables, &modes_table, "survival")};
    run *game = run_create(&(run_desc){.tables = tables, .options = options});
    recording notes = {0};
    for (int tick = 1; tick <= LENGTH; tick++) {
        assert_true(run_get_ready(game));
        run_tick(game, pilot_fly(game, 0));
        recording_note(&notes, game);
        test->states[tick] = run_summarise(game).state_hash;
    }
    replay recorded;
    assert_true(recording_finish(&notes, game, tables, &recorded));
    assert_int_equal(replay_folder_save("user", &recorded, false).error, HG_FILE_OK);
    replay_free(&recorded);
    recording_free(&notes);
    run_destroy(game);
}

static int set_up(void **state)
{
    driver *test = hg_allocate(NULL, 1, sizeof *test);
    test->folder = SDL_getenv("GAME_FOLDER");
    test->deadline = hg_seconds() + 150;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    test->game =
        app_create(&(app_desc){.folders = &test->folder, .folder_count = 1, .user_folder = "user"});
    assert_non_null(test->game);
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    run_frame(test, 0);
    run_frame(test, 0);
    test->pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    record(test);
    *state = test;
    return 0;
}

static int tear_down(void **state)
{
    driver *test = *state;
    int status = app_destroy(test->game);
    hg_free(NULL, test);
    return status;
}

static screen *top(const driver *test)
{
    return stack_top(&test->game->stack);
}

static const replay_viewer *viewer_of(const driver *test)
{
    assert_int_equal(top(test)->id, SCREEN_REPLAY);
    return top(test)->state;
}

/* The tick that is showing once any seek is over, which must be as it was in the recorded run. */
static uint64_t settled_tick(driver *test)
{
    const replay_seeker *seeker = &viewer_of(test)->seeker;
    while (seeker->is_seeking) {
        run_frame(test, 0);
    }
    uint64_t tick = replay_seeker_place(seeker);
    assert_int_equal(run_summarise(seeker->played.game).state_hash, test->states[tick]);
    return tick;
}

/* ---- One way of asking for each thing, by each device ---- */

typedef enum action {
    WATCH,
    PAUSE,
    STEP,
    STEP_BACK,
    SEEK,
    SEEK_BACK,
    FASTER,
    SLOWER,
    LEAVE
} action;

static void by_pad(driver *test, action wanted)
{
    static const SDL_GameControllerButton buttons[] = {
        SDL_CONTROLLER_BUTTON_A,          SDL_CONTROLLER_BUTTON_A,
        SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
        SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
        SDL_CONTROLLER_BUTTON_DPAD_UP,    SDL_CONTROLLER_BUTTON_DPAD_DOWN,
        SDL_CONTROLLER_BUTTON_B};
    for (int is_down = 1; is_down >= 0; is_down--) {
        SDL_JoystickSetVirtualButton(test->pad, buttons[wanted], (Uint8)is_down);
        run_frame(test, 0);
    }
}

static void by_keyboard(driver *test, action wanted)
{
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE, SDL_SCANCODE_RIGHT,
        SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT,
        SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,  SDL_SCANCODE_ESCAPE};
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED}};
    event.key.keysym.scancode = keys[wanted];
    SDL_PushEvent(&event);
    event.key.type = SDL_KEYUP;
    event.key.state = SDL_RELEASED;
    SDL_PushEvent(&event);
    run_frame(test, 0);
}

static void click(driver *test, hg_vec2 on_page)
{
    hg_vec2 at = hg_view_to_pixels(test->game->page.view, on_page);
    SDL_PushEvent(
        &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y}});
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = SDL_BUTTON_LEFT,
                                  .state = SDL_PRESSED,
                                  .x = (int)at.x,
                                  .y = (int)at.y}};
    SDL_PushEvent(&event);
    event.button.type = SDL_MOUSEBUTTONUP;
    event.button.state = SDL_RELEASED;
    SDL_PushEvent(&event);
    run_frame(test, 0);
}

static void by_mouse(driver *test, action wanted)
{
    static const float places[] = {0, 0, 46, -46, 92, -92, 234, 152, -208};
    click(test, (hg_vec2){places[wanted], wanted == WATCH ? 150 : 645});
}

/* How many ticks the next twentieth of a second brings. */
static uint64_t ticks_in_a_moment(driver *test)
{
    uint64_t before = settled_tick(test);
    for (int i = 0; i < 3; i++) {
        run_frame(test, 1.0 / TICKS_A_SECOND);
    }
    return settled_tick(test) - before;
}

static void watch_with(driver *test, void (*ask)(driver *test, action wanted))
{
    app_open_screen(test->game, SCREEN_REPLAYS);
    ask(test, WATCH);
    assert_int_equal(settled_tick(test), 1);
    assert_int_equal(ticks_in_a_moment(test), 3);
    ask(test, SEEK);
    ask(test, SEEK);
    assert_int_equal(settled_tick(test), 1204);
    ask(test, SEEK_BACK);
    assert_int_equal(settled_tick(test), 604);
    ask(test, PAUSE);
    assert_int_equal(ticks_in_a_moment(test), 0);
    ask(test, STEP);
    assert_int_equal(settled_tick(test), 605);
    ask(test, STEP_BACK);
    ask(test, STEP_BACK);
    assert_int_equal(settled_tick(test), 603);
    ask(test, PAUSE);
    ask(test, FASTER);
    assert_int_equal(ticks_in_a_moment(test), 6);
    ask(test, SLOWER);
    assert_int_equal(ticks_in_a_moment(test), 3);
    ask(test, LEAVE);
    assert_int_equal(top(test)->id, SCREEN_REPLAYS);
    stack_pop(&test->game->stack, &test->game->page);
}

static void a_keyboard_alone_pauses_steps_hurries_and_seeks(void **state)
{
    watch_with(*state, by_keyboard);
}

static void a_pad_alone_does_too(void **state)
{
    watch_with(*state, by_pad);
}

static void a_mouse_alone_does_too(void **state)
{
    watch_with(*state, by_mouse);
}

static void open_replay(driver *test, const char *path)
{
    test->game->replays.path = path;
    assert_true(app_open_screen(test->game, SCREEN_REPLAY));
    run_frame(test, 0);
}

static void the_track_seeks_anywhere_and_the_end_offers_to_start_again(void **state)
{
    driver *test = *state;
    open_replay(test, "user/replays/latest.replay");
    click(test, (hg_vec2){0, 610});
    assert_int_equal(settled_tick(test), LENGTH / 2);
    click(test, (hg_vec2){195, 610});
    assert_int_equal(settled_tick(test), LENGTH);
    assert_int_equal(replay_seeker_state(&viewer_of(test)->seeker), PLAYBACK_MATCHED);
    by_keyboard(test, PAUSE);
    assert_int_equal(settled_tick(test), 1);
    by_keyboard(test, LEAVE);

    open_replay(test, "user/replays/saves.lock");
    assert_string_equal(test->game->notice.words.text, "This file is not a Starwake replay.");
    run_frame(test, 0);
    assert_int_equal(top(test)->id, SCREEN_TITLE);
}

static void the_title_plays_a_demo_that_takes_over_when_left_alone(void **state)
{
    driver *test = *state;
    const demo *shown = top(test)->state;
    int64_t saved = hg_file_inspect("user/replays/latest.replay").modified;
    do {
        run_frame(test, 1.0 / TICKS_A_SECOND);
    } while (run_status_of(shown->live.game)->ticks < 5);
    assert_false(shown->is_alone);
    assert_null(test->game->current.live.game);
    run_frame(test, 30);
    assert_true(shown->is_alone);
    assert_non_null(run_status_of(shown->live.game)->stage.row);
    by_keyboard(test, SLOWER);
    assert_false(shown->is_alone);
    by_keyboard(test, WATCH);
    assert_null(shown->live.game);
    assert_int_equal(hg_file_inspect("user/replays/latest.replay").modified, saved);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_keyboard_alone_pauses_steps_hurries_and_seeks),
        cmocka_unit_test(a_pad_alone_does_too),
        cmocka_unit_test(a_mouse_alone_does_too),
        cmocka_unit_test(the_track_seeks_anywhere_and_the_end_offers_to_start_again),
        cmocka_unit_test(the_title_plays_a_demo_that_takes_over_when_left_alone),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

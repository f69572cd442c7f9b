#include "driver.h"

#include <hangar/component.h>

#include <string.h>

void run_frame(driver *test)
{
    assert_true(hg_seconds() < test->deadline);
    assert_true(app_frame(test->game));
}

void save(const char *path, const char *text)
{
    assert_int_equal(hg_file_write(path, text, strlen(text)), HG_FILE_OK);
}

void save_stages(const char *text)
{
    save("edited/data/stages.json", text);
}

int set_up(void **state)
{
    driver *test = hg_allocate(NULL, 1, sizeof *test);
    assert_non_null(test);
    *test = (driver){.folders = {SDL_getenv("GAME_FOLDER"), SDL_getenv("RANGE_FOLDER"), "edited"},
                     .deadline = hg_seconds() + 60};
    hg_folder_make("edited/data");
    save("edited/mod.json", "{\"id\": \"edited\", \"requires\": [\"range\"]}");
    save_stages("{}");
    *state = test;
    return 0;
}

int tear_down(void **state)
{
    driver *test = *state;
    int status = test->game ? app_destroy(test->game) : 0;
    hg_free(NULL, test);
    return status;
}

void plug_in_pad(driver *test)
{
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    run_frame(test);
    run_frame(test);
    test->pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    assert_non_null(test->pad);
}

app *open_game(driver *test, app_desc desc)
{
    desc.folders = test->folders;
    desc.folder_count = 3;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    test->game = app_create(&desc);
    assert_non_null(test->game);
    if (!desc.user_folder) {
        test->game->config.settings.preferences.values[PREFER_HOW_TO_PLAY] = false;
    }
    plug_in_pad(test);
    return test->game;
}

void close_game(driver *test)
{
    int status = app_destroy(test->game);
    test->game = NULL;
    assert_int_equal(status, 0);
}

screen *top_screen(const driver *test)
{
    return stack_top(&test->game->stack);
}

bool shows(const driver *test, screen_id wanted)
{
    return top_screen(test)->id == wanted;
}

const run_status *status_of(const driver *test)
{
    assert_non_null(test->game->current.live.game);
    return run_status_of(test->game->current.live.game);
}

hg_vec2 ship_position(const driver *test)
{
    const hg_vec2 *at = hg_get(run_world(test->game->current.live.game),
                               status_of(test)->players[0].ship, HG_POSITION);
    assert_non_null(at);
    return *at;
}

void hold(driver *test, SDL_GameControllerButton button, bool is_down)
{
    SDL_JoystickSetVirtualButton(test->pad, button, is_down);
    run_frame(test);
}

void tap(driver *test, SDL_GameControllerButton button)
{
    hold(test, button, true);
    hold(test, button, false);
}

void play_ticks(driver *test, uint64_t count)
{
    uint64_t end = status_of(test)->ticks + count;
    WAIT_UNTIL(test, status_of(test)->ticks >= end)
}

player_input last_input(const driver *test)
{
    return run_inputs(test->game->current.live.game)[status_of(test)->ticks - 1];
}

void hold_key(driver *test, SDL_Scancode key, bool is_down)
{
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = key}}});
    run_frame(test);
}

void tap_key(driver *test, SDL_Scancode key)
{
    hold_key(test, key, true);
    hold_key(test, key, false);
}

void answer_yes(driver *test)
{
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap(test, SDL_CONTROLLER_BUTTON_A);
}

void open_from_title(driver *test, screen_id wanted)
{
    tap(test, SDL_CONTROLLER_BUTTON_B); /* to the last button, which quits */
    while (!shows(test, wanted)) {
        while (!shows(test, SCREEN_TITLE)) {
            tap(test, SDL_CONTROLLER_BUTTON_B);
        }
        tap(test, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        tap(test, SDL_CONTROLLER_BUTTON_A);
    }
}

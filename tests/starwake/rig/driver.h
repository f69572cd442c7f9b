/* The game, driven a frame at a time, with a virtual gamepad. */
#ifndef TESTS_RIG_DRIVER_H
#define TESTS_RIG_DRIVER_H

#include "starwake/app/navigation.h"

#include "support/test.h"

#include <SDL.h>

typedef struct driver {
    app *game;
    SDL_Joystick *pad;
    const char *folders[3];
    double deadline;
} driver;

/* Runs frames until the condition holds. Only a failing test meets the deadline. */
#define WAIT_UNTIL(test, condition)                                                                \
    while (!(condition)) {                                                                         \
        run_frame(test);                                                                           \
    }

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int set_up(void **state);
int tear_down(void **state);

void save(const char *path, const char *text);

/* Into a mod that is laid over the range. */
void save_stages(const char *text);

/* With a pad plugged in. With no user folder, its player has already seen how to play. */
app *open_game(driver *test, app_desc desc);
void close_game(driver *test);
void plug_in_pad(driver *test);

void run_frame(driver *test);
void play_ticks(driver *test, uint64_t count);

screen *top_screen(const driver *test);
bool shows(const driver *test, screen_id id);
const run_status *status_of(const driver *test);
hg_vec2 ship_position(const driver *test);
player_input last_input(const driver *test);

/* Each of these runs a frame or more. */
void hold(driver *test, SDL_GameControllerButton button, bool is_down);
void tap(driver *test, SDL_GameControllerButton button);
void hold_key(driver *test, SDL_Scancode key, bool is_down);
void tap_key(driver *test, SDL_Scancode key);
void answer_yes(driver *test);

/* By pad, from the title, wherever among its buttons that screen's is. */
void open_from_title(driver *test, screen_id wanted);

#endif

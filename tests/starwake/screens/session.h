/* The application under test, a frame at a time, with a virtual gamepad. */
#ifndef TESTS_SCREENS_SESSION_H
#define TESTS_SCREENS_SESSION_H

#include "starwake/screens/screen.h"

#include "support/test.h"

#include <SDL.h>

typedef struct session {
    app *game;
    SDL_Joystick *pad;
    const char *folders[3];
    double deadline;
} session;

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
app *open_game(session *test, app_desc desc);
void close_game(session *test);
void plug_in_pad(session *test);

void run_frame(session *test);
void play_ticks(session *test, uint64_t count);

screen *top_screen(const session *test);
bool shows(const session *test, const screen_kind *kind);
const run_status *status_of(const session *test);
hg_vec2 ship_position(const session *test);
player_input last_input(const session *test);

/* Each of these runs a frame or more. */
void hold(session *test, SDL_GameControllerButton button, bool is_down);
void tap(session *test, SDL_GameControllerButton button);
void hold_key(session *test, SDL_Scancode key, bool is_down);
void tap_key(session *test, SDL_Scancode key);
void answer_yes(session *test);

/* By pad, from the title, wherever among its buttons that screen's is. */
void open_from_title(session *test, const screen_kind *kind);

#endif

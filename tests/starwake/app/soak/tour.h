/* The whole application in a small window, on a clock that the test winds, with the example mods
 * and those of mods/ installed. A frame that never returns ends the program. */
#ifndef TESTS_SOAK_TOUR_H
#define TESTS_SOAK_TOUR_H

#include "starwake/app/navigation.h"

#include "support/test.h"

#include <hangar/random.h>

#include <SDL.h>

#define LONGEST_FRAME ((double)HG_CATCH_UP_TICKS / TICKS_A_SECOND)
#define FOR_EVER 3600.0

typedef struct tour {
    app *game;
    app_desc desc;
    char user_folder[32];
    const char *folders[2];
    double now;
    hg_random random;
    bool is_impatient; /* otherwise each frame first waits for the loads, so that a seed repeats */
} tour;

/* Only a failing test runs out of frames. */
#define FRAMES_UNTIL(trip, condition)                                                              \
    for (int frames_left = 10000; !(condition); frames_left--) {                                   \
        assert_true(frames_left > 0);                                                              \
        assert_true(tour_frame(trip, LONGEST_FRAME));                                              \
    }

/* ---- tour.c ---- */

/* Fills a new user folder and `desc`, which the caller may change before it opens the game. A quick
 * tour has one small picture in place of each large one, since decoding is most of its time. */
void tour_prepare(tour *trip, uint64_t seed, bool is_quick);
void tour_open(tour *trip);
void tour_close(tour *trip);

/* False if the game has been told to quit. */
bool tour_frame(tour *trip, double seconds);

screen *tour_screen(const tour *trip);
bool tour_shows(const tour *trip, screen_id id);

/* Whatever the top screen draws from: a replay has files of its own. */
hg_assets *tour_assets(const tour *trip);

void push_key(SDL_Scancode key, bool is_down);
void push_focus_lost(void);

/* At a place in the window, in points. Finger 0 comes with the mouse event that SDL makes of it. */
void push_finger(const tour *trip, SDL_EventType type, int finger, hg_vec2 point);

/* Presses and releases it in one frame. */
void tour_tap(tour *trip, SDL_Scancode key);

/* Accepts that row of the top screen's menu. */
void tour_choose(tour *trip, size_t row);

bool tour_has_mods(const tour *trip, const char *const *names);

/* Switches on exactly these mods. The list ends with NULL. */
void tour_use_mods(tour *trip, const char *const *names);

/* Writes a file of the mod `sprint`. */
void tour_edit(const tour *trip, const char *name, const char *text);

/* Has --watch take up what has changed. False if the game has been told to quit. */
bool tour_watch(tour *trip);

/* ---- routes.c ---- */

/* NULL if the mods have left none. */
const mode_row *tour_mode(const tour *trip, const char *id);

/* As far as the loading screen. */
void tour_launch(tour *trip, run_options options);

/* Goes there from anywhere, by way of the title. False if the mods leave no way there. The results
 * and the name need the mod `sprint`, and the ending `finale`. */
bool tour_go_to(tour *trip, screen_id wanted);

#endif

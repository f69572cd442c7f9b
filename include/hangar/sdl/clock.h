/* A fixed-step clock: it turns the time of each frame into a number of ticks to run, so that a game
 * goes at one speed on every display. It is a plain value; a zeroed one is ready.
 *
 *     hg_clock clock = {0};
 *     each frame:
 *         for (int due = hg_clock_advance(&clock, hg_seconds(), 1); due > 0; due--) { tick(); }
 *         draw(hg_clock_fraction(&clock));
 */
#ifndef HANGAR_SDL_CLOCK_H
#define HANGAR_SDL_CLOCK_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    HG_TICKS_PER_SECOND = 60,
    HG_CATCH_UP_TICKS = 6 /* a longer stall than this many ticks is dropped, not made up */
};

/* The members are the clock's own. */
typedef struct hg_clock {
    double last_time;
    double owed_ticks;
    bool started;
} hg_clock;

/* Seconds since some moment in the past. It never goes back, and any thread may call it. */
double hg_seconds(void);

/* How many ticks are due at `now`, in seconds; none on the first call. `speed` is 1 for real time,
 * 0 to pause, and less or more for slow motion or fast forward. For a world with another tick_rate,
 * multiply it by tick_rate / 60.0. */
int hg_clock_advance(hg_clock *clock, double now, double speed);

/* How far the present is between the last tick and the next, from 0 to 1. */
float hg_clock_fraction(const hg_clock *clock);

#ifdef __cplusplus
}
#endif

#endif

/* A run with its view and its clock: the game that the player plays, or a ship's preview. A zeroed
 * flight is one that has ended.
 *
 *     flight_begin(&flown, &desc);
 *     each frame:
 *         for (int due = hg_clock_advance(&flown.clock, now, 1); due > 0; due--) {
 *             if (flight_get_ready(&flown, canvas)) { flight_tick(&flown, input); }
 *         }
 *     flight_end(&flown);
 */
#ifndef STARWAKE_SCREENS_LIVE_RUN_H
#define STARWAKE_SCREENS_LIVE_RUN_H

#include "starwake/profile/replay/recording.h"
#include "starwake/view/view.h"

#include <hangar/sdl/clock.h>

typedef struct flight flight;

typedef struct flight_desc {
    media *all;
    hg_audio *audio; /* to hush while catching up; NULL if it is never suspended */
    run_options options;
    view_desc look;
    run_observer trace;
    bool posts_score;
    /* Optional. Called by flight_end, while the run and its notes are still whole. */
    void (*on_end)(const flight *flown, void *user);
    void *user;
} flight_desc;

struct flight {
    flight_desc desc;
    run *game;
    view *look;
    recording notes;
    hg_clock clock;
    float progress; /* of loading and catching up, as flight_get_ready last found it */
    int warnings_said;
    player_input *past; /* the input to catch up with, if any */
    uint64_t past_ticks;
    double hushed_until; /* 0 while the effects can be heard */
    hg_ticket *kept;     /* what was loaded when it was suspended, until it is ready again */
    size_t kept_count;
};

/* False when out of memory. */
bool flight_begin(flight *flown, const flight_desc *desc);
void flight_end(flight *flown);

/* Lets go of the tables, and keeps the input so far and the files that are loaded. */
void flight_suspend(flight *flown);

/* Begins again on the media's present tables, to which the options belong. flight_get_ready then
 * plays the kept input, unheard. False when out of memory. */
bool flight_resume(flight *flown, const run_options *options);

/* Whether a tick may be played now. It never waits, and catches up for a frame's time at most. */
bool flight_get_ready(flight *flown, hg_canvas *canvas);

void flight_tick(flight *flown, player_input input);

#endif

/* A run with its view and its clock: the game that the player plays, or a ship's preview. A zeroed
 * live run is one that has ended.
 *
 *     live_run_begin(&live, &desc);
 *     each frame:
 *         for (int due = hg_clock_advance(&live.clock, now, 1); due > 0; due--) {
 *             if (live_run_get_ready(&live, canvas)) { live_run_tick(&live, inputs); }
 *         }
 *     live_run_end(&live);
 */
#ifndef STARWAKE_SCREENS_LIVE_RUN_H
#define STARWAKE_SCREENS_LIVE_RUN_H

#include "starwake/profile/replay/recording.h"
#include "starwake/rules/run/timeline.h"
#include "starwake/view/inspection.h"

#include <hangar/sdl/clock.h>

typedef struct live_run_desc {
    media *library;
    hg_audio *audio; /* to mute while catching up; NULL if it never has to */
    run_options options;
    view_desc display;
    run_observer trace;
    hg_inspector *inspector; /* with one, and no trace, the run can go back */
} live_run_desc;

typedef struct live_run {
    live_run_desc desc;
    run *game;
    view *display;
    recording recorder;
    timeline snapshots;
    hg_clock clock;
    float progress; /* of loading and catching up, as live_run_get_ready last found it */
    int warnings_said;
    bool is_fresh;      /* set whenever the run is made anew or goes back, for the owner to clear */
    player_input *past; /* the input to catch up with, if any */
    uint64_t past_ticks;
    double muted_until;     /* 0 while the effects can be heard */
    hg_ticket *kept_assets; /* what was loaded when it let go, until it is ready again */
    size_t kept_count;
} live_run;

/* False when out of memory. */
bool live_run_begin(live_run *live, const live_run_desc *desc);
void live_run_end(live_run *live);

bool live_run_is_for_two(const live_run *live);

/* Lets go of the tables, and keeps the input so far and the files that are loaded. */
void live_run_let_go(live_run *live);

/* Begins again on the media's present tables, to which the options belong. live_run_get_ready then
 * plays the kept input, unheard. False when out of memory. */
bool live_run_restart(live_run *live, const run_options *options);

/* For a run that has just begun: live_run_get_ready will first play that input, unheard. False when
 * out of memory. */
bool live_run_set_past(live_run *live, const player_input *inputs, uint64_t ticks);

/* Takes back that many ticks, or as many as it can, as if they had never been played. Returns
 * whether it took any. */
bool live_run_go_back(live_run *live, uint64_t ticks);

/* The snapshots that a run of that mode keeps. */
timeline live_run_timeline(const mode_row *mode);

/* Its replay, with any input that it has yet to catch up with. As recording_finish. */
bool live_run_record(const live_run *live, replay *recorded);

/* Whether a tick may be played now. It never waits, and catches up for a frame's time at most. */
bool live_run_get_ready(live_run *live, hg_canvas *canvas);

void live_run_tick(live_run *live, const player_input *inputs); /* one for each player */

#endif

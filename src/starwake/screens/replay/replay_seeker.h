/* A replay with all that showing it takes: its own tables and media, a run and a view.
 *
 * A run cannot go backwards, so to seek, a second one is played from the start with no view, which
 * is fast, while the first stays on screen. Shortly before the goal it is given a view of its own,
 * and at the goal it takes over. A seeker must stay where it is until it is closed. */
#ifndef STARWAKE_SCREENS_REPLAY_REPLAY_SEEKER_H
#define STARWAKE_SCREENS_REPLAY_REPLAY_SEEKER_H

#include "starwake/profile/replay/playback.h"
#include "starwake/view/view.h"

typedef struct replayed_run {
    playback played;
    view *display; /* NULL while it is far from its goal */
} replayed_run;

typedef struct replay_seeker {
    replay recorded;
    replay_tables loaded;
    media *library; /* NULL while it is closed */
    replayed_run runs[2];
    replayed_run *shown; /* NULL until the first seek ends */
    replayed_run
        *seeking; /* NULL, or the one on its way to `goal`; for a short way, the shown one */
    uint64_t goal;
} replay_seeker;

/* Takes the replay, and starts seeking its beginning. The look and the words are those of
 * `present`. On failure it sets the fault, says more on standard error, and is closed. */
bool replay_seeker_open(replay_seeker *seeker, replay *recorded, const char *name,
                        const media *present, hg_audio *audio, replay_fault *fault);

/* Accepts a zeroed seeker, and leaves one. */
void replay_seeker_close(replay_seeker *seeker);

/* The tick that is showing, or being sought. */
uint64_t replay_seeker_place(const replay_seeker *seeker);

/* Any tick will do: it goes to the nearest that there is. */
void replay_seeker_seek(replay_seeker *seeker, int64_t tick);

/* Call once a frame. Goes on seeking, or else plays up to `due` ticks, for a frame's time at most.
 */
void replay_seeker_update(replay_seeker *seeker, hg_canvas *canvas, int due, bool is_muted);

/* PLAYBACK_GOING while seeking. */
playback_state replay_seeker_state(const replay_seeker *seeker);

/* How far the seeking has got, from 0 to 1. */
float replay_seeker_progress(const replay_seeker *seeker);

#endif

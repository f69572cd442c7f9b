/* A replay with all that showing it takes: its own tables and media, a run and a view.
 *
 * To seek, the run is put back to a snapshot before the goal and played on, unseen until shortly
 * before the goal. A seeker must stay where it is until it is closed. */
#ifndef STARWAKE_SCREENS_REPLAY_REPLAY_SEEKER_H
#define STARWAKE_SCREENS_REPLAY_REPLAY_SEEKER_H

#include "starwake/profile/replay/playback.h"
#include "starwake/view/inspection.h"

typedef struct replay_seeker {
    replay recorded;
    replay_tables loaded;
    media *library; /* NULL while it is closed */
    playback played;
    view *display;
    bool is_shown; /* false until the first seek ends, and if it has no run */
    bool is_seeking;
    uint64_t goal;
} replay_seeker;

/* Takes the replay, and starts seeking its beginning. The look and the words are those of
 * `present`. The inspector may be NULL. On failure it sets the fault, says more on standard error,
 * and is closed. */
bool replay_seeker_open(replay_seeker *seeker, replay *recorded, const char *name,
                        const media *present, hg_audio *audio, hg_inspector *inspector,
                        replay_fault *fault);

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

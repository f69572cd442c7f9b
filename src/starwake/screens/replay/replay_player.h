/* A replay with all that showing it takes: its own tables and media, a run and a view.
 *
 * A run cannot go backwards, so to seek, a second one is played from the start with no view, which
 * is fast, while the first stays on screen. Shortly before the goal it is given a view of its own,
 * and at the goal it takes over. A projector must stay where it is until it is closed. */
#ifndef STARWAKE_SCREENS_REPLAY_REPLAY_PLAYER_H
#define STARWAKE_SCREENS_REPLAY_REPLAY_PLAYER_H

#include "starwake/profile/replay/playback.h"
#include "starwake/view/view.h"

typedef struct reel {
    playback played;
    view *look; /* NULL while it is far from its goal */
} reel;

typedef struct projector {
    replay tape;
    replay_tables loaded;
    media *all; /* NULL while it is closed */
    reel reels[2];
    reel *shown;   /* NULL until the first seek ends */
    reel *seeking; /* NULL, or the one on its way to `goal`; for a short way, the shown one */
    uint64_t goal;
} projector;

/* Takes the replay, and starts seeking its beginning. The look and the words are those of
 * `present`. On failure it says why on standard error, and is closed. */
bool projector_open(projector *shows, replay *tape, const char *name, const media *present,
                    hg_audio *audio);

/* Accepts a zeroed projector, and leaves one. */
void projector_close(projector *shows);

/* The tick that is showing, or being sought. */
uint64_t projector_place(const projector *shows);

/* Any tick will do: it goes to the nearest that there is. */
void projector_seek(projector *shows, int64_t tick);

/* Call once a frame. Goes on seeking, or else plays up to `due` ticks, for a frame's time at most.
 */
void projector_update(projector *shows, hg_canvas *canvas, int due, bool is_muted);

/* PLAYBACK_GOING while seeking. */
playback_state projector_state(const projector *shows);

/* How far the seeking has got, from 0 to 1. */
float projector_progress(const projector *shows);

#endif

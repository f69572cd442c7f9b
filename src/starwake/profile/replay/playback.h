/* Plays a replay again, a step at a time, and checks it against the recorded hashes. It loads no
 * art, which cannot change a run. A playback must stay where it is until it is ended.
 *
 *     playback_begin(&played, &(playback_desc){&recorded, &loaded, PLAYBACK_LIMITS});
 *     while (played.state == PLAYBACK_GOING) { playback_step(&played); }
 *     playback_end(&played);
 */
#ifndef STARWAKE_PROFILE_REPLAY_PLAYBACK_H
#define STARWAKE_PROFILE_REPLAY_PLAYBACK_H

#include "replay_tables.h"

#include "starwake/rules/run/timeline.h"

typedef enum playback_state {
    PLAYBACK_GOING,
    PLAYBACK_MATCHED, /* to its end */
    PLAYBACK_DIFFERED,
    PLAYBACK_TOO_BIG,
    PLAYBACK_TOO_SLOW,
    PLAYBACK_OUT_OF_MEMORY /* the machine's, within the limit */
} playback_state;

/* Rows that pass every check can still ask for more than any player's machine ever gave. */
typedef struct playback_limits {
    size_t bytes;   /* of the run's memory */
    double seconds; /* by which the processor's time may fall behind the game's */
} playback_limits;

#define PLAYBACK_LIMITS ((playback_limits){.bytes = (size_t)512 << 20, .seconds = 10})

typedef struct playback_desc {
    const replay *recorded; /* must outlive the playback, as must the tables */
    const replay_tables *loaded;
    playback_limits limits;
    run_observer observers[2];
    bool can_seek;
} playback_desc;

typedef struct playback {
    const replay *recorded;
    run *game; /* NULL only if it could not begin */
    playback_state state;
    uint64_t matched_ticks; /* the last tick that is known to be as recorded */
    playback_limits left;
    timeline snapshots;
} playback;

void playback_begin(playback *played, const playback_desc *desc);

/* Plays one tick, or one of those that are skipped on the way to `from`. Returns whether it was a
 * tick of the replay's. */
bool playback_step(playback *played);

/* Begins within the usual limits, and plays as far as it can. The caller ends it. */
void playback_whole(playback *played, const replay *recorded, const replay_tables *loaded);

/* For one that `can_seek`: as timeline_approach. Steps go the rest of the way. */
bool playback_approach(playback *played, uint64_t tick);

/* Adds one line, with no ending, that says what went wrong and where. */
void playback_explain(const playback *played, hg_buffer *out);

/* Accepts a zeroed playback, and leaves one. */
void playback_end(playback *played);

#endif

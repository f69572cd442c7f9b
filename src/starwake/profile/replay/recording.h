/* Makes a replay of a run. The run logs its own input, so all that has to be noted on the way is
 * its state once a second, and its top score. A zeroed recording is ready.
 *
 *     after each run_tick:  recording_note(&notes, game);
 *     at any time:          replay recorded;
 *                           if (recording_finish(&notes, game, tables, &recorded)) { ... }
 *                           replay_free(&recorded);
 */
#ifndef STARWAKE_PROFILE_REPLAY_RECORDING_H
#define STARWAKE_PROFILE_REPLAY_RECORDING_H

#include "replay.h"

typedef struct recording {
    uint64_t *hashes;
    size_t capacity;
    int64_t top_score;
    bool failed; /* for lack of memory */
} recording;

/* A run that starts over writes over its earlier notes. */
void recording_note(recording *notes, const run *game);

/* The run so far, which may go on. False when out of memory. Free the replay either way. */
bool recording_finish(const recording *notes, const run *game, const hg_tables *tables,
                      replay *recorded);

void recording_free(recording *notes);

#endif

/* Makes a replay of a run. The run logs its own input, so all that has to be noted on the way is
 * its state once a second. A zeroed recording is ready.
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
    bool failed; /* for lack of memory */
} recording;

/* A run that starts over, or goes back, writes over its earlier notes. */
void recording_note(recording *notes, const run *game);

/* The run so far, which may go on. False when out of memory. Free the replay either way. */
bool recording_finish(const recording *notes, const run *game, const hg_tables *tables,
                      replay *recorded);

/* The same for a run that has yet to be played, which it plays. */
bool recording_of_input(const run_desc *desc, const player_input *inputs, uint64_t ticks,
                        replay *recorded);

/* On a whole second: a piece for a journal, of the ticks after `tick`, at most a second ago. It has
 * no tables, and borrows its arrays until the next tick. If memory ran out, it has no hashes. */
replay recording_since(const recording *notes, const run *game, uint32_t tick);

void recording_free(recording *notes);

#endif

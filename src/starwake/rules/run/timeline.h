/* Snapshots of one run, spread along it, so that any tick that has been played is a short way from
 * one. Beyond its budget it thins them out, least near the present.
 *
 *     timeline line = {.spacing = 60, .budget = 32 << 20};
 *     after each run_tick:  timeline_note(&line, game);
 *     to reach a tick:      timeline_approach(&line, game, tick);
 *                           ... play the rest of the way, with the same input as before ...
 *     before run_destroy:   timeline_clear(&line, game);
 */
#ifndef STARWAKE_RULES_RUN_TIMELINE_H
#define STARWAKE_RULES_RUN_TIMELINE_H

#include "run.h"

typedef struct timeline {
    uint64_t spacing; /* in ticks */
    size_t budget;    /* in bytes; the first, last and newest snapshots stay even beyond it */
    uint64_t reach;   /* how many ticks back it has to go; 0 for all the way */

    struct timeline_mark *marks; /* by tick */
    size_t count, capacity;
} timeline;

/* Takes a snapshot if one is due. For a run that takes none, or out of memory, it does nothing. */
void timeline_note(timeline *line, run *game);

/* The earliest tick that the run can be brought to. */
uint64_t timeline_start(const timeline *line, const run *game);

/* Restores the last snapshot that is not after `tick`, or else the first, unless playing on is the
 * shorter way. Returns whether it did. */
bool timeline_approach(const timeline *line, run *game, uint64_t tick);

/* For when the run is to go on from that tick with other input than before. */
void timeline_forget_after(timeline *line, run *game, uint64_t tick);

/* It can then be used for another run. */
void timeline_clear(timeline *line, run *game);

#endif

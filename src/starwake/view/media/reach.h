/* Finds every picture, sound and piece of music that some rows lead to. It follows the tables'
 * field descriptions, so a new reference in any table is found with no change here. */
#ifndef STARWAKE_VIEW_MEDIA_REACH_H
#define STARWAKE_VIEW_MEDIA_REACH_H

#include "starwake/rules/run/run.h"

typedef struct reached_row {
    const hg_row *row; /* of sprites, sounds or music */
    int priority;      /* to load it with */
} reached_row;

typedef struct reached_rows {
    reached_row *items; /* highest priority first; give it to hg_free */
    size_t count;
} reached_rows;

/* All that the run's present stage can show or play. `items` is NULL when out of memory. */
reached_rows reach_from_stage(const hg_tables *tables, const run_status *status, bool with_audio);

#endif

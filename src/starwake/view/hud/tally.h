/* The bonuses for a cleared stage, counted up line by line. The rules have added them all at once,
 * so how far the count has got follows from the time alone. */
#ifndef STARWAKE_VIEW_HUD_TALLY_H
#define STARWAKE_VIEW_HUD_TALLY_H

#include "starwake/view/field/frame.h"

/* The points in the score that the tally has yet to reach; 0 outside a tally. */
int64_t tally_uncounted(const run_status *status, const player *who);

/* The score to show: the run's, less those points. */
phrase tally_score(const frame *now);

bool tally_is_counting(const run_status *status, const player *who);

void tally_draw(const frame *now);

#endif

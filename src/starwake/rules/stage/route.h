/* The way through a campaign: its list of stages, their branches, and its loops. */
#ifndef STARWAKE_RULES_STAGE_ROUTE_H
#define STARWAKE_RULES_STAGE_ROUTE_H

#include "starwake/rules/scene/scene.h"

/* Returns the run's first stage, or NULL if it has none. */
const stage_row *route_begin(run_status *status, const hg_tables *tables);

/* Decides what follows the stage that has been cleared, and sets the status's `route`. */
void route_choose(const scene *all);

#endif

/* The interpreter: which step comes next, and when. */
#ifndef STARWAKE_RULES_SCRIPT_PATTERN_H
#define STARWAKE_RULES_SCRIPT_PATTERN_H

#include "starwake/rules/shots/track.h"

/* Runs it up to its next wait. If the tick's budget runs out first, hides it and returns false.
 * `self` is its entity, or nobody if its steps have no need of one. */
bool track_run(scene *all, hg_entity self, track *own);

/* The on_update of every track. */
void track_update(const hg_call *call);

#endif

/* The interpreter: which step comes next, and when. */
#ifndef STARWAKE_RULES_SCRIPT_PATTERN_H
#define STARWAKE_RULES_SCRIPT_PATTERN_H

#include "starwake/rules/scene/kind.h"

/* Runs it up to its next wait. If the tick's budget runs out first, hides it and returns false. */
bool track_run(scene *all, hg_entity self);

/* The on_update of every track. */
void track_update(const hg_call *call);

#endif

#ifndef STARWAKE_RULES_PILOT_PILOT_H
#define STARWAKE_RULES_PILOT_PILOT_H

#include "starwake/rules/run/run.h"

/* The automatic pilot's input for that player's next tick. It sees what is on the field, changes
 * nothing, and never takes a continue. */
player_input pilot_fly(const run *game, size_t player_index);

#endif

#ifndef STARWAKE_RULES_PILOT_H
#define STARWAKE_RULES_PILOT_H

#include "run.h"

/* The automatic pilot's input for the next tick. It sees what is on the field, changes nothing,
 * and never takes a continue. */
player_input pilot_fly(const run *game);

#endif

/* The steps that work on the game rather than on bullets. */
#ifndef STARWAKE_RULES_SCRIPT_ACTIONS_H
#define STARWAKE_RULES_SCRIPT_ACTIONS_H

#include "volley.h"

/* Does the step's action, if it is one of those. */
void actions_do(const runner *at);

#endif

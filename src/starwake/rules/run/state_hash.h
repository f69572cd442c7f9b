#ifndef STARWAKE_RULES_RUN_STATE_HASH_H
#define STARWAKE_RULES_RUN_STATE_HASH_H

#include "starwake/rules/scene/scene.h"

/* Of what a player could see, and the random state: never of handles, rows or pools. */
uint64_t state_hash(const scene *all);

#endif

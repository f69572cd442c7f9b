#ifndef STARWAKE_RULES_STATE_HASH_H
#define STARWAKE_RULES_STATE_HASH_H

#include "scene.h"

/* Of what a player could see, and the random state: never of handles, rows or pools. */
uint64_t state_hash(const scene *all);

#endif

/* Survival's spawner: an invisible child of the mode that sends in random asteroids. */
#ifndef STARWAKE_RULES_SPAWNER_H
#define STARWAKE_RULES_SPAWNER_H

#include "entity_types.h"

void plan_spawner(blueprint *plan, const void *row);

#endif

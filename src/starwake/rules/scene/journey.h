/* Keeps a stage's `journey`: which backdrop it has come to. */
#ifndef STARWAKE_RULES_SCENE_JOURNEY_H
#define STARWAKE_RULES_SCENE_JOURNEY_H

#include "scene.h"

/* Moves on by one tick, and to the place that the stage's clock has reached. */
void journey_update(const scene *all);

/* Goes to the backdrop of that phase or, if it has none, of the latest before it that has. */
void journey_follow_boss(const scene *all, const foe_row *boss, size_t phase);

#endif

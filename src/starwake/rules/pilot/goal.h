#ifndef STARWAKE_RULES_PILOT_GOAL_H
#define STARWAKE_RULES_PILOT_GOAL_H

#include "starwake/rules/scene/scene.h"

/* Where the automatic pilot would go if nothing were in the way: to a pickup, or under a target. */
hg_vec2 pilot_goal(const scene *all, const player *who);

/* The middle of the enemy's bullets within `reach` of the player, and how many they are. */
int pilot_find_crowd(const scene *all, const player *who, float reach, hg_vec2 *middle);

#endif

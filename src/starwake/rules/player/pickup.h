#ifndef STARWAKE_RULES_PLAYER_PICKUP_H
#define STARWAKE_RULES_PLAYER_PICKUP_H

#include "starwake/rules/scene/scene.h"

/* One falls from that very place; several start in a ring of radius `scatter`. */
void pickups_drop(const scene *all, const pickup_row *const *rows, size_t count, hg_vec2 position,
                  float scatter);

/* The player collects one that was never on the field, and need not have a ship. */
void pickup_give(const scene *all, player *who, const pickup_row *row);

#endif

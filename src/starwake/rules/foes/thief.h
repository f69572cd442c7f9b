/* Stealing is only the entity tree at work. A stolen drone is attached to the thief, so it no
 * longer hears the aircraft's order to fire, and it is lost if the thief gets away. */
#ifndef STARWAKE_RULES_FOES_THIEF_H
#define STARWAKE_RULES_FOES_THIEF_H

#include "foe_state.h"

/* Steals a module if one is in reach. Returns what the thief's path should aim at. */
hg_vec2 thief_hunt(const scene *all, hg_entity thief, foe *own);

/* Returns the loot, if there is any, to the aircraft. */
void thief_give_back(const scene *all, foe *own);

#endif

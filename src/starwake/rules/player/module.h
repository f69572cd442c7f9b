/* Drones, docks and shields: children that the aircraft gains in play. Each is named after the
 * mount that it is on, so "is this mount free?" is a search of the tree. */
#ifndef STARWAKE_RULES_PLAYER_MODULE_H
#define STARWAKE_RULES_PLAYER_MODULE_H

#include "starwake/rules/scene/scene.h"

/* Shows one on the player's ship, if a mount is free. */
hg_entity module_give(const scene *all, const player *who, const module_row *row);

/* Moves a stolen one to the nearest player's ship. False if there is none, or no free mount. */
bool module_give_back(const scene *all, hg_entity module);

/* NULL if the entity is not a module. */
const module_row *module_row_of(const hg_world *world, hg_entity entity);

/* The aircraft's first shown module of that sort, or nobody. */
hg_entity module_find_shield(const hg_world *world, hg_entity ship);
hg_entity module_find_stealable(const hg_world *world, hg_entity ship);

#endif

/* A scene's life: its world is made from the tables and the registry of kinds, stepped, and
 * destroyed. */
#ifndef STARWAKE_RULES_RUN_SCENE_SETUP_H
#define STARWAKE_RULES_RUN_SCENE_SETUP_H

#include "starwake/rules/scene/scene.h"

/* `all` has its allocator, tables, status and random numbers. False when out of memory, and then
 * there is nothing to close. */
bool scene_open(scene *all, hg_loader loader, bool keeps_assets);
void scene_close(scene *all);

/* One tick, with an input for each player. */
void scene_step(scene *all, const player_input *inputs);

#endif

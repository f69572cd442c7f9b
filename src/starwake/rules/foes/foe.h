/* One logic for enemies, ground targets, islands, bosses and their parts. A root follows a path; a
 * part turns on its joint. parts.c builds and moves the tree, boss.c has the phases, and
 * thief.c the stealing. */
#ifndef STARWAKE_RULES_FOES_FOE_H
#define STARWAKE_RULES_FOES_FOE_H

#include "starwake/rules/scene/scene.h"

/* Destroys every foe and asteroid, for nobody's credit and with nothing left behind. */
void foes_wipe_out(const scene *all);

#endif

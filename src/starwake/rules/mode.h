/* The mode is the invisible root of a scene. Its show is the mode's start, its update the mode's
 * update, and its hide the mode's shutdown. */
#ifndef STARWAKE_RULES_MODE_H
#define STARWAKE_RULES_MODE_H

#include "entity_types.h"

void plan_mode(blueprint *plan, const void *row);

void mode_enter_phase(scene *all, run_phase phase);

#endif

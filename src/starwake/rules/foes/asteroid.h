#ifndef STARWAKE_RULES_FOES_ASTEROID_H
#define STARWAKE_RULES_FOES_ASTEROID_H

#include "starwake/rules/scene/scene.h"

/* `pace` multiplies its speed. */
hg_entity asteroid_show(const scene *all, const asteroid_row *row, hg_vec2 position, float pace);

/* How far from the field's edge it is wholly out of sight. */
float asteroid_margin(const asteroid_row *row);

#endif

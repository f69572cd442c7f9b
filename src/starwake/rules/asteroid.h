#ifndef STARWAKE_RULES_ASTEROID_H
#define STARWAKE_RULES_ASTEROID_H

#include "formation.h"

void plan_asteroid(blueprint *plan, const void *row);

/* `pace` multiplies its speed. */
hg_entity asteroid_show(const scene *all, const asteroid_row *row, hg_vec2 position, float pace,
                        wave_member member);

/* How far from the field's edge it is wholly out of sight. */
float asteroid_margin(const asteroid_row *row);

#endif

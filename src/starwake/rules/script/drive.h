/* The steps that change how their shooter moves: turn_to, speed_to and accelerate. The first of
 * them gives the shooter a `drive`, so the many bullets that only fly straight never pay for one.
 */
#ifndef STARWAKE_RULES_SCRIPT_DRIVE_H
#define STARWAKE_RULES_SCRIPT_DRIVE_H

#include "starwake/rules/scene/scene.h"

/* A number on its way to another. */
typedef struct change {
    float gain; /* in each tick */
    uint32_t ticks;
} change;

/* Each change has its own clock, so that none cancels another. */
typedef struct drive {
    change turn, speed, drift_x, drift_y;
    hg_vec2 drift; /* a velocity, added to that of its heading and speed */
} drive;

/* Where a bullet or a foe keeps these. Both are NULL for what cannot move by itself. */
typedef struct motion {
    float *heading, *speed;
} motion;

motion motion_of(const hg_world *world, hg_entity entity);

/* The entity's drive, made if need be; a foe leaves its path for it. NULL if it cannot have one. */
drive *drive_engage(hg_world *world, hg_entity entity);

/* Evenly, over at least one tick. */
change change_by(float amount, uint32_t ticks);

extern const hg_system_desc drive_system;

#endif

/* What hits what, on one of Hangar's grids. Two late systems only collect contacts, in whatever
 * order their rows lie; the grid then sorts them into show order, and only then does anything
 * happen. Between ticks, the grid's targets are what there is to aim at or dodge. */
#ifndef STARWAKE_RULES_PHYSICS_COLLISION_H
#define STARWAKE_RULES_PHYSICS_COLLISION_H

#include "starwake/rules/scene/scene.h"

/* A target has the layer of its camp, and any of the others. */
enum {
    LAYER_PLAYER = 1 << CAMP_PLAYER,
    LAYER_ENEMY = 1 << CAMP_ENEMY,
    LAYER_NEUTRAL = 1 << CAMP_NEUTRAL,
    LAYER_SOLID = LAYER_NEUTRAL << 1,
    LAYER_ARMORED = LAYER_NEUTRAL << 2,
    LAYER_PREY = LAYER_NEUTRAL << 3,     /* what the player's shots can hurt, and may be aimed at */
    LAYER_CONVERTER = LAYER_NEUTRAL << 4 /* no body, but a player's bullet that `converts` */
};

/* A target's part is the number of its circle, or this: the ring round an aircraft, which bullets
 * only graze. */
enum {
    GRAZE_PART = MAX_SHAPES
};

/* The layers that a camp hurts. Only friends do not, and the neutral have none. */
static inline uint32_t victims_of(camp side)
{
    uint32_t all = LAYER_PLAYER | LAYER_ENEMY | LAYER_NEUTRAL;
    return side == CAMP_NEUTRAL ? all : all & ~(1u << side);
}

extern const hg_grid_desc field_grid;
extern const hg_system_desc targets_system;

/* The nearest prey, or NULL. */
const hg_grid_target *collision_nearest_foe(const scene *all, hg_vec2 from);

#endif

/* Beams. One is a child of its shooter, so the tree carries it, turns it and ends it. */
#ifndef STARWAKE_RULES_SHOTS_BEAM_H
#define STARWAKE_RULES_SHOTS_BEAM_H

#include "starwake/rules/scene/scene.h"

typedef struct beam_shot {
    const beam_row *row;
    hg_entity shooter; /* with nobody, it stays where it is */
    hg_vec2 position;  /* these two are on the field */
    float direction;
    float sweep;
    int attack;
    camp camp;
    credit by;
    int barrel; /* if that barrel's beam is still burning, it is kept up instead */
} beam_shot;

hg_entity beam_fire(const scene *all, const beam_shot *fired);

static inline bool beam_is_burning(const beam *own)
{
    return own->age >= own->lights_at && own->age < own->ends_at;
}

/* What it would hurt, from that place and in that direction. */
hg_shape beam_shape(const beam_row *row, const beam *own, hg_vec2 start, float direction);

/* Adds the beams' contacts to the grid, for hits.c to settle with the bullets'. */
extern const hg_system_desc beams_system;

/* Whether the beam is ready to hurt that body, or to be grazed by it. If so, it is then not again
 * for its interval. */
bool beam_take_turn(const hg_world *world, hg_entity entity, hg_entity other, bool is_graze);

/* The point of its middle line that is nearest to that entity. */
hg_vec2 beam_point_near(const hg_world *world, hg_entity entity, hg_entity other);

void beam_strike(const scene *all, hg_entity entity, hg_entity victim);

/* Puts out the shooter's beams or, given nobody, all of the enemy's. */
void beams_put_out(const scene *all, hg_entity shooter);

#endif

/* Bullets. A plain one is only components: systems move it, and it costs no callback. */
#ifndef STARWAKE_RULES_BULLET_H
#define STARWAKE_RULES_BULLET_H

#include "entity_types.h"

typedef struct bullet {
    int attack;
    float speed;
    float turn, speed_gain; /* in each tick, while it steers */
    uint32_t steer_ticks;
    uint8_t camp;
    bool was_grazed;
} bullet;

/* Whom a piercing bullet has been through, so that it hits each once. */
typedef struct pierced {
    hg_entity entities[MAX_PIERCE];
    int count;
} pierced;

typedef struct shot {
    const bullet_row *row;
    hg_vec2 position;
    float direction, speed;
    int attack;
    camp camp;
    hg_entity owner;      /* who gets the points */
    bool has_own_pattern; /* the caller starts one, in place of the row's */
} shot;

void plan_bullet(blueprint *plan, const void *row);
extern const hg_system_desc steering_system;

hg_entity bullet_fire(const scene *all, const shot *fired);

/* Turns it by that angle, and brings it to that speed, evenly over that many ticks. */
void bullet_steer(bullet *own, float turn, float speed, uint32_t ticks);

/* It has touched a body, at that time within the tick. */
void bullet_strike(const scene *all, hg_entity entity, hg_entity victim, float time);

/* Hides every bullet of the enemy's, and returns how many there were. */
int bullets_clear(const scene *all);

#endif

/* Bullets. A plain one is only components, and systems move it. */
#ifndef STARWAKE_RULES_SHOTS_BULLET_H
#define STARWAKE_RULES_SHOTS_BULLET_H

#include "starwake/rules/scene/scene.h"

typedef struct shot {
    const bullet_row *row;
    hg_vec2 position;
    float direction, speed;
    int attack;
    camp camp;
    credit by;
    bool has_own_pattern; /* the caller starts one, in place of the row's */
} shot;

hg_entity bullet_fire(const scene *all, const shot *fired);

/* For one that another has become: gives it its row's attack, pattern and burst. */
void bullet_take_over(const scene *all, hg_entity entity);

/* Turns it by that angle, and brings it to that speed, evenly over that many ticks. */
void bullet_steer(bullet *own, float turn, float speed, uint32_t ticks);

/* It has touched a body, at that time within the tick. */
void bullet_strike(const scene *all, hg_entity entity, hg_entity victim, float time);

/* Hides the enemy's bullets and puts out its beams. Returns how many bullets there were. */
int bullets_clear(const scene *all);

/* Turns a bullet into the pickup that the other one `converts` to. */
void bullet_convert(const scene *all, hg_entity entity, hg_entity converter);

#endif

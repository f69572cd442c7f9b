/* A bar rides on whatever was hurt, slides to the new level, waits, and fades. */
#ifndef STARWAKE_VIEW_EFFECTS_HEALTH_BARS_H
#define STARWAKE_VIEW_EFFECTS_HEALTH_BARS_H

#include "cosmetics.h"

typedef struct health_bars {
    cosmetic_kind kind;
    media *media;
    const hg_world *field; /* the rules' world, which their targets are in; NULL between worlds */
} health_bars;

/* False when out of memory. */
bool health_bars_init(health_bars *bars, hg_world *world, media *library);

/* Moves `*bar` to the new level, or shows another in its place if it has gone. */
void health_bar_follow(health_bars *bars, hg_entity *bar, hg_entity target, const hurt_cue *hurt);
void health_bars_draw(const health_bars *bars, const frame *now);

#endif

/* A formation is an invisible entity that shows a wave's members one by one, hears from each how it
 * ended, and pays the bonus if all were destroyed. */
#ifndef STARWAKE_RULES_STAGE_FORMATION_H
#define STARWAKE_RULES_STAGE_FORMATION_H

#include "starwake/rules/scene/scene.h"

typedef struct formation {
    const wave_entry *wave;
    int sent;      /* members, or pairs of them */
    int64_t clock; /* fine ticks since it began */
    int destroyed, gone;
    uint64_t holds_until; /* the world's tick up to which it holds the stage */
} formation;

bool wave_has_rank(const scene *all, const wave_entry *wave);

/* Whether any wave that holds the stage is still there, and within its limit. */
bool waves_hold_stage(const scene *all);

/* Sends a wave in. Returns its formation, a child of `script`, or its one member. */
hg_entity wave_begin(const scene *all, const wave_entry *wave, hg_entity script);

#endif

/* The phases of a foe that has them. */
#ifndef STARWAKE_RULES_FOES_BOSS_H
#define STARWAKE_RULES_FOES_BOSS_H

#include "foe_state.h"

/* What a foe should be doing now. Parts ask for this each tick rather than being told of a change,
 * so that one which was still loading at the time cannot miss it. */
typedef struct orders {
    const phase_entry *phase; /* NULL if it has no commander */
    const pattern_row *pattern;
    bool is_pausing, is_guarded;
} orders;

orders boss_orders(const scene *all, hg_entity entity, const foe *own);

void boss_begin_phase(const scene *all, hg_entity boss, size_t index);

/* Ends the present phase, and returns whether another has begun. */
bool boss_end_phase(const scene *all, hg_entity boss, const blow *last);

/* Makes a boss that is not the stage's own the midboss, while it is on the field and no other is.
 */
void boss_claim_bar(const scene *all, hg_entity boss);

/* Ends a phase whose time is up. */
void boss_watch_clock(const scene *all, hg_entity boss);

#endif

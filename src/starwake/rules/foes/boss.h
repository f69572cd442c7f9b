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
    bool is_spent; /* its commander is dying or escaping, so it neither hurts nor is hurt */
} orders;

orders boss_orders(const scene *all, hg_entity entity, const foe *own);

/* Begins its first phase, or the one that the run practises. */
void boss_begin(const scene *all, hg_entity boss);

/* Ends the present phase, and returns whether the boss is still there: for another, or to die or
 * escape. */
bool boss_end_phase(const scene *all, hg_entity boss, const blow *last);

/* Makes a boss that is not the stage's own the midboss, while it is on the field and no other is.
 */
void boss_claim_bar(const scene *all, hg_entity boss);

/* Once a tick: ends a phase whose time is up, and plays out a death or an escape. */
void boss_watch_clock(const scene *all, hg_entity boss);

/* The ticks left on the present phase's clock; 0 too if it has none. */
uint32_t boss_time_left(const hg_world *world, hg_entity boss);

/* Whether that player can still win the present phase's bonus. */
bool boss_offers_bonus(const hg_world *world, hg_entity boss, const player *who);

#endif

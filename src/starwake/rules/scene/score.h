/* The score, the chain, the tally, and the extra lives that a score brings. */
#ifndef STARWAKE_RULES_SCENE_SCORE_H
#define STARWAKE_RULES_SCENE_SCORE_H

#include "scene.h"

typedef struct award {
    score_reason reason;
    int points;
    hg_vec2 position;
    const pickup_row *pickup;
} award;

static inline credit credit_of_player(const player *who)
{
    return (credit){who->ship, who->number};
}

/* The credit for what an entity does: its own, or its owner's. */
credit credit_of(const scene *all, hg_entity entity);

/* If the credit is no player's, the points are lost. */
void score_award(const scene *all, credit to, award earned);

/* For a `score` step: the chain plays no part, and points may be taken away. They pop up at the
 * position, unless that is NULL. `host` is the row whose reaction it is, or NULL. */
void score_pay(const scene *all, player *who, double points, const hg_vec2 *position,
               const entity_row *host);

/* For a phase's bonus, in which the chain plays no part. Returns what was added. */
int64_t score_pay_bonus(const scene *all, player *who, int points);

/* Keeps a chain going without adding to it. */
void score_sustain_chain(const scene *all, player *who);

void score_note_wound(player *who);
void score_note_bomb(const scene *all, player *who);

/* For a continue. */
void score_reset(player *who);

/* Once a tick. */
void score_update(const scene *all, player *who);

/* Works out the cleared stage's bonuses, and adds them. */
void score_tally(const scene *all, player *who);

void score_add_lives(const scene *all, player *who, int lives);

#endif

/* The score, the chain and the tally. */
#ifndef STARWAKE_RULES_SCORE_H
#define STARWAKE_RULES_SCORE_H

#include "scene.h"

void score_award(scene *all, const award *earned);

/* Keeps a chain going without adding to it. */
void score_sustain_chain(scene *all);

void score_note_wound(scene *all);

/* Once a tick. */
void score_update(scene *all);

/* Works out the cleared stage's bonuses, and adds them. */
void score_tally(scene *all);

#endif

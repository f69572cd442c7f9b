#ifndef STARWAKE_RULES_PILOT_PILOT_H
#define STARWAKE_RULES_PILOT_PILOT_H

#include "starwake/rules/run/request.h"

/* The automatic pilot's input for that player's next tick. It sees what is on the field, changes
 * nothing, and never takes a continue. */
player_input pilot_fly(const run *game, size_t player_index);

enum {
    NOVICE_DELAY = TICKS_A_SECOND / 4,
    NOVICE_STRIDE = TICKS_A_SECOND / 6 /* from one decision to the next */
};

/* Any of the automatic pilots, for one player. All but `kind` starts zeroed. */
typedef struct pilot {
    pilot_kind kind;
    player_input decided[NOVICE_DELAY + NOVICE_STRIDE]; /* a novice's, from the next tick on */
} pilot;

/* Call it once a tick. Only the novice takes continues. */
player_input pilot_input(pilot *own, const run *game, size_t player_index);

#endif

/* What the words of a formula are worth in a run. */
#ifndef STARWAKE_RULES_SCRIPT_READINGS_H
#define STARWAKE_RULES_SCRIPT_READINGS_H

#include "starwake/rules/shots/track.h"

/* From where a formula looks at the game. */
typedef struct viewpoint {
    const scene *all;
    const cast *cast;
    hg_entity track; /* if there is one, it stands in for a `self` that has gone */
} viewpoint;

/* The viewpoint must outlast the scope. */
formula_scope readings_scope(const viewpoint *from);

/* For scene.work_out. */
double readings_work_out(const scene *all, const char *formula, hg_entity self);

/* The player concerned, or else the nearest. */
player *readings_player(const viewpoint *from);

/* The entity that has the subject's variables. */
hg_entity readings_holder(const viewpoint *from, formula_subject subject);

/* The number of the player whose ship, fitting or shot this is; or zero. */
uint8_t player_number_of(const hg_world *world, hg_entity entity);

/* Notes how the party is now, if it can still be read. */
void party_remember(const scene *all, party *own);

#endif

/* The registry: all that the game is made of. Each list ends with NULL. */
#ifndef STARWAKE_RULES_KINDS_H
#define STARWAKE_RULES_KINDS_H

#include "starwake/tables/tables.h"

extern const hg_table *const game_tables[];
extern const struct entity_kind *const entity_kinds[];

/* NULL if the table describes no entity. */
const struct entity_kind *kind_of_table(const hg_table *table);

#endif

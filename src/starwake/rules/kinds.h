/* The registry: all that the game is made of. Each list ends with NULL. */
#ifndef STARWAKE_RULES_KINDS_H
#define STARWAKE_RULES_KINDS_H

#include "starwake/tables/tables.h"

enum {
    MAX_TABLES = 64
};

extern const struct entity_kind *const entity_kinds[];

/* The kinds' tables, in their order, and then those that describe no entity. */
const hg_table *const *all_tables(void);

/* NULL if the table describes no entity. */
const struct entity_kind *kind_of_table(const hg_table *table);

#endif

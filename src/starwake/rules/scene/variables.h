/* The values of the table `variables`. A run keeps all but the entities' own, which are a component
 * that an entity gains when one of them is first set. */
#ifndef STARWAKE_RULES_SCENE_VARIABLES_H
#define STARWAKE_RULES_SCENE_VARIABLES_H

#include "status.h"

typedef struct variable {
    const variable_row *row;
    variable_range range;
    double values[MAX_PLAYERS]; /* only a player's variable uses more than the first */
    size_t slot;                /* an entity's variable: its place in C_VARIABLES */
} variable;

/* Gives the status its variables, for the caller to free. False when out of memory. */
bool variables_create(run_status *status, const hg_tables *tables, const hg_allocator *allocator);

void variables_begin_stage(run_status *status);

/* The variable's scope decides whether the entity or the player counts. */
double variable_get(const hg_world *world, const variable_row *row, hg_entity entity,
                    const player *who);
void variable_set(hg_world *world, const variable_row *row, hg_entity entity, const player *who,
                  double value);

/* The difficulty's, and the mode's `rank_variable`. */
double variables_rank(const hg_world *world);

#endif

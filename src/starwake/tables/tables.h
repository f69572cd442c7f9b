/* The game's tables. Each header here declares some row types, and the source beside it describes
 * their fields: that description is the only place where a field's meaning, range and default are
 * written down. */
#ifndef STARWAKE_TABLES_TABLES_H
#define STARWAKE_TABLES_TABLES_H

#include "foes.h"
#include "modes.h"
#include "patterns.h"
#include "ships.h"
#include "stages.h"

#include "starwake/tables/presentation/presentation.h"

/* A row by its place in a table whose struct the caller does not know. */
const hg_row *table_row_at(const hg_tables *tables, const hg_table *table, size_t index);

/* The row of that table and id in other tables, as after a reload. NULL if it has gone, or if `row`
 * is NULL. */
const void *same_row_in(const hg_tables *tables, const void *row);

typedef struct value_visitor {
    hg_field_type type;
    void (*visit)(const hg_field *field, const void *value, void *user);
    void *user;
    const void *skipped[4]; /* members to pass over, with all that they hold */
} value_visitor;

/* Shows it each value of that type in the row, however nested. */
void visit_values(const hg_row *row, const value_visitor *visitor);

#endif

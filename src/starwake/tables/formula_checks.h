/* What `check` says of the names in a formula: variables, rows and tags. */
#ifndef STARWAKE_TABLES_FORMULA_CHECKS_H
#define STARWAKE_TABLES_FORMULA_CHECKS_H

#include "variables.h"

#include "starwake/tables/formula/formula.h"

/* Where a formula stands, and so what it may name. */
typedef struct formula_site {
    const hg_check *check;
    const formula_parameter *parameters;
    size_t parameter_count;
    bool has_self, has_other;
    bool takes_any_rows; /* check_formula sets this */
} formula_site;

/* The base game may name rows that a mod has removed, and then the name stands for nothing. So may
 * a replay's tables, which no longer tell who wrote what. */
bool may_name_nothing(const hg_tables *tables, hg_place place);

/* Each takes the row's own member, so that an error has its place. */
formula_result check_formula(const formula_site *site, const char *const *field);
void check_assignment(const formula_site *site, const hg_text_entry *assignment);
void check_immunity(const hg_check *check, const word_list *tags);

/* For a name that row_is takes. Returns one of its rows; NULL after an error. */
const entity_row *check_rows(const hg_check *check, const char *const *field);

/* The variable that a key of `set` names, or NULL; and whose it is. */
const variable_row *assignment_target(const hg_tables *tables, const char *key,
                                      formula_subject *subject);

#endif

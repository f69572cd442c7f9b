/* The arithmetic in bullet patterns, such as "90 + 13 * i". A formula is short and is worked out
 * straight from its text, so there is nothing to compile or to keep. */
#ifndef STARWAKE_TABLES_FORMULA_FORMULA_H
#define STARWAKE_TABLES_FORMULA_FORMULA_H

#include <hangar/random.h>

#include <stdbool.h>
#include <stddef.h>

enum {
    MAX_PARAMETERS = 6,
    MAX_FORMULA_LENGTH = 200
};

typedef struct formula_parameter {
    const char *id;
    float value;
} formula_parameter;

/* What the names in a formula stand for. */
typedef struct formula_scope {
    const formula_parameter *parameters; /* their names */
    size_t parameter_count;
    const float *arguments; /* their values */
    float i, n, rank;
    hg_random *random;
} formula_scope;

typedef struct formula_result {
    float value;       /* always within a million of zero; dividing by zero gives zero */
    bool is_constant;  /* it uses no name */
    char problem[256]; /* empty if the formula is sound */
} formula_result;

/* For a formula that formula_check has passed. */
float formula_value(const char *text, const formula_scope *scope);

formula_result formula_check(const char *text, const formula_scope *scope);

/* Whether formulas already give the name a meaning. */
bool formula_name_is_taken(const char *name);

#endif

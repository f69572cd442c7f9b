/* Numbers that the tables keep for themselves, and the gauges that show them. */
#ifndef STARWAKE_TABLES_VARIABLES_H
#define STARWAKE_TABLES_VARIABLES_H

#include "entity_row.h"

/* A field that holds a formula. Release 1.0's go without `keeps_digits`. */
#define FORMULA(owner, member)                                                                     \
    HG_FIELD(owner, member, HG_FIELD_TEXT), .or_number = true, .keeps_digits = true

enum {
    MAX_GAUGES = 4
};

typedef enum variable_scope {
    SCOPE_RUN,
    SCOPE_STAGE,
    SCOPE_PLAYER,
    SCOPE_ENTITY
} variable_scope;

typedef struct variable_row {
    hg_row row;
    variable_scope scope;
    const char *initial, *min, *max; /* text, since a float would round a large score */
} variable_row;

/* The same as numbers. An end that the row leaves open is infinite. */
typedef struct variable_range {
    double initial, min, max;
} variable_range;

typedef enum gauge_style {
    GAUGE_NUMBER,
    GAUGE_BAR,
    GAUGE_LABELS
} gauge_style;

typedef struct gauge_entry {
    const char *id;
    int order;
    const variable_row *variable;
    const char *name;
    gauge_style style;
    int segments, decimals;
    word_list labels;
    rgba colour;
} gauge_entry;

extern const hg_table variables_table;
extern const hg_field gauge_fields[];

variable_range variable_range_of(const variable_row *row);
const char *variable_scope_name(variable_scope scope);

void check_gauge(const hg_check *check, const gauge_entry *gauge);

#endif

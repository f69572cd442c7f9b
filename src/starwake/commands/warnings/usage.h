/* How the tables use each foe and pattern. */
#ifndef STARWAKE_COMMANDS_WARNINGS_USAGE_H
#define STARWAKE_COMMANDS_WARNINGS_USAGE_H

#include "starwake/tables/tables.h"

/* What a foe comes onto the field as, or what runs a pattern. */
enum {
    AS_FREE_FOE = 1,
    AS_PART = 2,
    AS_BULLET = 4,
    AS_OTHER = 8, /* a weapon, a stage, or nothing: a burst outlives its bullet */
    AS_GIFT = 16  /* a pickup that a step gives, which need never be seen */
};

typedef struct usage {
    const hg_tables *tables;
    uint8_t *roles; /* by row number; 0 for a row that nothing uses */
} usage;

/* False when out of memory. Free it either way. */
bool usage_find(usage *uses, const hg_tables *tables);
void usage_free(usage *uses);

static inline unsigned roles_of(const usage *uses, const void *row)
{
    return uses->roles[((const hg_row *)row)->number];
}

/* Some steps that a row holds: a pattern's own, or a reaction's. */
typedef struct held_steps {
    const pattern_row *pattern; /* NULL for a reaction's */
    const pattern_step *steps;
    size_t count;
    unsigned roles; /* of what runs them */
} held_steps;

typedef void steps_visitor(const void *context, const held_steps *held);

void usage_visit_steps(const usage *uses, steps_visitor *visit, const void *context);

#endif

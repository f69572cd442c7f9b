/* What the steps of a pattern do to the field. */
#ifndef STARWAKE_RULES_SCRIPT_VOLLEY_H
#define STARWAKE_RULES_SCRIPT_VOLLEY_H

#include "readings.h"

/* One step, being run by one track. */
typedef struct runner {
    scene *all;
    hg_entity self;
    track *own;
    step_list *list;
    const pattern_step *step;
    viewpoint from;
    formula_scope scope;
} runner;

/* For a place, an angle or a time: within a million of zero. */
static inline float runner_value(const runner *at, const char *formula)
{
    double value = formula_value(formula, &at->scope);
    return value > 1e6 ? 1e6f : value < -1e6 ? -1e6f : (float)value;
}

static inline double runner_exact_value(const runner *at, const char *formula)
{
    return formula_exact_value(formula, &at->scope);
}

/* The start of a pattern, with the step's arguments. */
step_list runner_call(const runner *at, const pattern_row *called);

void volley_fire(runner *at);
void volley_steer_shooter(const runner *at);
void volley_drive_shooter(const runner *at);

#endif

/* What the steps of a pattern do to the field. */
#ifndef STARWAKE_RULES_SCRIPT_VOLLEY_H
#define STARWAKE_RULES_SCRIPT_VOLLEY_H

#include "starwake/rules/shots/track.h"

/* One step, being run by one track. */
typedef struct runner {
    scene *all;
    hg_entity self;
    track *own;
    step_list *list;
    const pattern_step *step;
    formula_scope scope;
} runner;

static inline float runner_value(const runner *at, const char *formula)
{
    return formula_value(formula, &at->scope);
}

/* The start of a pattern, with the step's arguments. */
step_list runner_call(const runner *at, const pattern_row *called);

void volley_fire(runner *at);
void volley_steer_shooter(const runner *at);
void volley_drive_shooter(const runner *at);

#endif

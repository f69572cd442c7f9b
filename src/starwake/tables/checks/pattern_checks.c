/* What `check` refuses in steps. What only shows in play is stopped by the budgets. */
#include "starwake/tables/patterns.h"

#include <string.h>

typedef struct checker {
    const hg_check *check;
    const pattern_row *pattern; /* NULL for a reaction's steps */
    int looks_left; /* bounds the walks through other patterns, which may branch without end */
    formula_site site;
    const entity_row *self; /* NULL if it is not known */
} checker;

formula_result pattern_try_formula(const pattern_row *pattern, const char *text)
{
    return formula_check(
        text, &(formula_scope){.parameters = pattern ? pattern->parameters.items : NULL,
                               .parameter_count = pattern ? pattern->parameters.count : 0});
}

bool pattern_always_holds(const pattern_row *pattern, const char *formula)
{
    formula_result result = pattern_try_formula(pattern, formula);
    return result.is_constant && result.value > 0;
}

static bool may_be_positive(const pattern_row *pattern, const char *text)
{
    formula_result result = pattern_try_formula(pattern, text);
    return !result.is_constant || result.value > 0 || result.problem[0];
}

static bool may_wait(checker *c, const pattern_row *pattern, const pattern_step *steps,
                     size_t count, int depth);

static bool step_may_wait(checker *c, const pattern_row *pattern, const pattern_step *step,
                          int depth)
{
    if (depth > PATTERN_DEPTH || --c->looks_left < 0) {
        return true; /* it cannot be told, so the budgets must serve */
    }
    return step->until[0] || may_be_positive(pattern, step->wait) ||
           may_wait(c, pattern, step->steps.items, step->steps.count, depth + 1) ||
           (step->call &&
            may_wait(c, step->call, step->call->steps.items, step->call->steps.count, depth + 1));
}

static bool may_wait(checker *c, const pattern_row *pattern, const pattern_step *steps,
                     size_t count, int depth)
{
    for (size_t i = 0; i < count; i++) {
        if (!steps[i].parallel && step_may_wait(c, pattern, &steps[i], depth)) {
            return true;
        }
    }
    return false;
}

/* The step by which these steps are sure to call the pattern being checked, or NULL. */
static const pattern_step *find_recursion(checker *c, const pattern_row *pattern,
                                          const pattern_step *steps, size_t count, int depth)
{
    for (size_t i = 0; i < count && depth <= PATTERN_DEPTH && --c->looks_left >= 0; i++) {
        const pattern_step *step = &steps[i];
        const pattern_row *called = step->call;
        if (step->parallel || !pattern_always_holds(pattern, step->when) ||
            !pattern_always_holds(pattern, step->repeat)) {
            continue;
        }
        if (called == c->pattern || (called && find_recursion(c, called, called->steps.items,
                                                              called->steps.count, depth + 1))) {
            return step;
        }
        const pattern_step *inner =
            find_recursion(c, pattern, step->steps.items, step->steps.count, depth + 1);
        if (inner) {
            return inner;
        }
    }
    return NULL;
}

static void check_arguments(const checker *c, const pattern_step *step)
{
    const pattern_row *called = step->call ? step->call : step->pattern;
    for (size_t i = 0; i < step->arguments.count; i++) {
        const hg_text_entry *argument = &step->arguments.items[i];
        check_formula(&c->site, &argument->value);
        if (!called) {
            hg_check_error(c->check, HG_AT(argument->value),
                           "arguments need a \"call\" or a \"pattern\" to go to");
        } else if (!hg_entry_find(called->parameters.items, called->parameters.count,
                                  sizeof(formula_parameter), argument->id)) {
            hg_suggestion guess = {.word = argument->id};
            for (size_t j = 0; j < called->parameters.count; j++) {
                hg_suggestion_offer(&guess, called->parameters.items[j].id);
            }
            hg_check_error(c->check, HG_AT(argument->value),
                           "patterns.%s has no parameter \"%s\"%s", called->entity.row.id,
                           argument->id, guess.text);
        }
    }
}

static void check_subject(const checker *c, const pattern_step *step)
{
    const hg_table *table = c->self ? c->self->row.table : NULL;
    if (table && step->become && step->become->row.table != table) {
        hg_check_error(c->check, HG_AT(step->become),
                       "a row of %s can only become another of that table, and this is in %s",
                       table->name, step->become->row.table->name);
    }
}

/* Checks the actions that work on the game rather than on bullets, and counts them. */
static int check_game_actions(const checker *c, const pattern_step *step)
{
    int actions = (step->set.count != 0) + !!step->give + !!step->drop + !!step->path +
                  !!step->become + !!step->signal[0] + !!step->say[0] + !!step->effect +
                  step->clear + !!step->wave.enemy;
    const char *const *formulas[] = {&step->until, &step->score, &step->hurt, &step->scroll,
                                     &step->jump};
    for (size_t i = 0; i < sizeof formulas / sizeof *formulas; i++) {
        if (**formulas[i]) {
            check_formula(&c->site, formulas[i]);
            actions++;
        }
    }
    for (size_t i = 0; i < step->set.count; i++) {
        check_assignment(&c->site, &step->set.items[i]);
    }
    if (step->wave.enemy) {
        check_wave(&c->site, &step->wave);
    }
    if (!step->say[0] && (step->speaker[0] || step->portrait)) {
        hg_check_warning(c->check, step->portrait ? HG_AT(step->portrait) : HG_AT(step->speaker),
                         "this has no effect without \"say\"");
    }
    check_subject(c, step);
    return actions;
}

static void check_step(checker *c, const pattern_step *step, int depth)
{
    const char *const *formulas[] = {&step->when,  &step->repeat, &step->wait,   &step->direction,
                                     &step->speed, &step->count,  &step->spread, &step->distance,
                                     &step->turn,  &step->time};
    for (size_t i = 0; i < sizeof formulas / sizeof *formulas; i++) {
        check_formula(&c->site, formulas[i]);
    }
    const char *const *optional[] = {&step->final_speed, &step->first_speed,  &step->turn_to,
                                     &step->speed_to,    &step->accelerate.x, &step->accelerate.y};
    for (size_t i = 0; i < sizeof optional / sizeof *optional; i++) {
        if (**optional[i]) {
            check_formula(&c->site, optional[i]);
        }
    }
    check_arguments(c, step);

    int actions = !!step->fire + !!step->launch + !!step->call + (step->steps.count != 0) +
                  step->steer + step->vanish + step_drives(step);
    actions += check_game_actions(c, step);
    if (actions > 1) {
        hg_check_error(c->check, HG_AT(*step),
                       "a step has one action (such as fire, call, steps or set), but "
                       "this has %d; split it",
                       actions);
    }
    if (step->pattern && !step->fire) {
        hg_check_error(
            c->check, HG_AT(step->pattern),
            "this is for the bullets of a \"fire\" step; to run a pattern here, use \"call\"");
    }
    if (step->forever && !step_may_wait(c, c->pattern, step, depth)) {
        hg_check_error(c->check, HG_AT(step->forever),
                       "this repeats for ever without waiting; give it a \"wait\"");
    }
    if (step->steps.count != 0 && depth == PATTERN_DEPTH) {
        hg_check_error(c->check, HG_AT(step->steps), "steps are nested more than %d deep",
                       PATTERN_DEPTH);
        return;
    }
    for (size_t i = 0; i < step->steps.count; i++) {
        check_step(c, &step->steps.items[i], depth + 1);
    }
}

void check_steps(const formula_site *site, const entity_row *self, const pattern_step *steps,
                 size_t count)
{
    checker c = {site->check, NULL, 2000, *site, self};
    for (size_t i = 0; i < count; i++) {
        check_step(&c, &steps[i], 1);
    }
}

void check_pattern(const hg_check *check, const void *row)
{
    const pattern_row *pattern = row;
    checker c = {check, pattern, 2000,
                 .site = {check, pattern->parameters.items, pattern->parameters.count,
                          .has_self = true, .has_other = true}};
    for (size_t i = 0; i < pattern->parameters.count; i++) {
        const formula_parameter *parameter = &pattern->parameters.items[i];
        if (formula_name_is_taken(parameter->id)) {
            hg_check_error(check, HG_AT(parameter->value),
                           "\"%s\" already means something in formulas; choose another name",
                           parameter->id);
        }
    }
    const pattern_step *again =
        find_recursion(&c, pattern, pattern->steps.items, pattern->steps.count, 1);
    if (again) {
        hg_check_error(check, HG_AT(again->call),
                       "this always leads back to patterns.%s, so it never ends; guard it with "
                       "\"when\", or loop with \"forever\"",
                       pattern->entity.row.id);
    }
    if (pattern->forever && !may_wait(&c, pattern, pattern->steps.items, pattern->steps.count, 1)) {
        hg_check_error(
            check, HG_AT(pattern->forever),
            "this repeats for ever without waiting; give a step that is not parallel a \"wait\"");
    }
    for (size_t i = 0; i < pattern->steps.count; i++) {
        check_step(&c, &pattern->steps.items[i], 1);
    }
}

/* Steps that never run, and fields of a step that its action does not read. */
#include "ignored.h"
#include "warnings.h"

#include <ctype.h>
#include <string.h>

/* ---- Formulas ---- */

static bool is_in_word(char sign)
{
    return isalnum((unsigned char)sign) || sign == '_' || sign == '.';
}

static bool names(const char *formula, char letter)
{
    for (const char *at = formula; (at = strchr(at, letter)); at++) {
        if ((at == formula || !is_in_word(at[-1])) && !is_in_word(at[1])) {
            return true;
        }
    }
    return false;
}

static bool is_given(const char *formula, const char *initial)
{
    return strcmp(formula, initial) != 0;
}

/* Where a step stands. */
typedef struct site {
    const hg_check *check;
    const held_steps *held;
    bool has_i;
    bool is_guarded; /* by a `when` */
} site;

static void warn_of_formula(site at, const char *const *field, bool has_n)
{
    if (!has_n && names(*field, 'n')) {
        hg_check_warning(at.check, HG_AT(*field),
                         "\"n\" is always 0 here, since this is not worked out for each bullet; "
                         "fan bullets out with \"spread\", or use \"repeat\" and \"i\"");
    } else if (!at.has_i && names(*field, 'i')) {
        hg_check_warning(at.check, HG_AT(*field),
                         "\"i\" is always 0 here, since nothing around it in this list of steps "
                         "repeats; a caller can pass its own in \"arguments\"");
    } else if (!at.is_guarded && pattern_try_formula(at.held->pattern, *field).divides_by_count) {
        hg_check_warning(at.check, HG_AT(*field),
                         "this divides by zero, which gives 0, while i, n or rank is 0, as each is "
                         "at first");
    }
}

static void warn_of_formulas(site at, const pattern_step *step)
{
    const char *const *once[] = {
        &step->wait,     &step->direction,    &step->count,        &step->spread, &step->turn_to,
        &step->speed_to, &step->accelerate.x, &step->accelerate.y, &step->until,  &step->score,
        &step->hurt,     &step->scroll,       &step->jump};
    const char *const *each[] = {&step->speed, &step->first_speed, &step->distance,
                                 &step->turn,  &step->final_speed, &step->time};
    bool has_n = step->fire || step->launch;
    for (size_t i = 0; i < sizeof once / sizeof *once; i++) {
        warn_of_formula(at, once[i], false);
    }
    for (size_t i = 0; i < sizeof each / sizeof *each; i++) {
        warn_of_formula(at, each[i], has_n);
    }
    for (size_t i = 0; i < step->arguments.count; i++) {
        warn_of_formula(at, &step->arguments.items[i].value, has_n);
    }
    for (size_t i = 0; i < step->set.count; i++) {
        warn_of_formula(at, &step->set.items[i].value, false);
    }
}

/* ---- Fields ---- */

static void warn_of_volley_fields(const hg_check *check, const pattern_step *step)
{
    const char *no_volley = "without \"fire\" or \"launch\"";
    bool is_volley = step->fire || step->launch;
    warn_if_ignored(check, !is_volley, HG_AT(step->count), no_volley);
    warn_if_ignored(check, !is_volley, HG_AT(step->distance), no_volley);
    warn_if_ignored(check, !is_volley, HG_AT(step->offset), no_volley);
    warn_if_ignored(check, !is_volley, HG_AT(step->speed),
                    step->steer ? "on a \"steer\", which takes \"final_speed\"" : no_volley);
    warn_if_ignored(check, !is_volley || !is_given(step->count, "1"), HG_AT(step->spread),
                    is_volley ? "without a \"count\" above 1" : no_volley);
    warn_if_ignored(check, !is_volley || step->speed_from != SPEED_SEQUENCE,
                    HG_AT(step->first_speed),
                    "without a volley whose \"speed_from\" is \"sequence\"");
    warn_if_ignored(check, !is_volley && !step->steer, HG_AT(step->direction),
                    step->turn_to[0] ? "beside \"turn_to\", which is the direction itself"
                                     : "without \"fire\", \"launch\" or \"steer\"");
    warn_if_ignored(check, !is_volley && !step->steer && !step->turn_to[0], HG_AT(step->aim),
                    "without \"fire\", \"launch\", \"steer\" or \"turn_to\"");
    bool has_speed =
        is_volley || step->speed_to[0] || step->accelerate.x[0] || step->accelerate.y[0];
    warn_if_ignored(check, !has_speed, HG_AT(step->speed_from),
                    "without \"fire\", \"launch\", \"speed_to\" or \"accelerate\"");
}

static void warn_of_beam_fields(const hg_check *check, const pattern_step *step)
{
    const hg_place of_bullet[] = {HG_AT(step->speed), HG_AT(step->speed_from),
                                  HG_AT(step->final_speed), HG_AT(step->pattern)};
    for (size_t i = 0; i < sizeof of_bullet / sizeof *of_bullet; i++) {
        warn_if_ignored(check, as_beam(step->fire), of_bullet[i], "on a beam");
    }
}

static void warn_of_fields(const hg_check *check, const pattern_step *step)
{
    warn_of_volley_fields(check, step);
    warn_of_beam_fields(check, step);
    warn_if_ignored(check, !step->fire, HG_AT(step->turn),
                    step->steer ? "on a \"steer\"; give a \"direction\", with \"aim\": \"relative\""
                                : "without \"fire\"");
    warn_if_ignored(check, !step->fire && !step->steer, HG_AT(step->final_speed),
                    "without \"fire\" or \"steer\"");
    bool curves =
        step->fire && !as_beam(step->fire) && (is_given(step->turn, "0") || step->final_speed[0]);
    bool takes_time = curves || step->steer || step_drives(step) || step->say[0] || step->scroll[0];
    warn_if_ignored(check, !takes_time, HG_AT(step->time),
                    "where nothing changes over time; a pause is \"wait\"");
    warn_if_ignored(check, step->forever, HG_AT(step->repeat), "beside \"forever\"");
}

static void warn_of_shooter(const hg_check *check, const pattern_step *step, unsigned roles)
{
    bool has_no_bullet = roles != 0 && !(roles & AS_BULLET);
    bool is_fixed = has_no_bullet && !(roles & AS_FREE_FOE);
    const char *fixed = "since only a bullet, or a foe that is no part, can move, and none runs it";
    warn_if_ignored(check, has_no_bullet, HG_AT(step->steer),
                    "since no bullet runs it; to move a foe, use \"turn_to\" or \"speed_to\"");
    warn_if_ignored(check, is_fixed, HG_AT(step->turn_to), fixed);
    warn_if_ignored(check, is_fixed, HG_AT(step->speed_to), fixed);
    warn_if_ignored(check, is_fixed, HG_AT(step->accelerate), fixed);
    warn_if_ignored(check, roles != 0 && !(roles & AS_FREE_FOE), HG_AT(step->path),
                    "since only a foe that is no part follows a path, and none runs it");
    if (step->steer && step->final_speed[0] && !has_no_bullet &&
        !hg_tables_is_set(check->tables, HG_AT(step->aim)) &&
        !hg_tables_is_set(check->tables, HG_AT(step->direction))) {
        hg_check_warning(check, HG_AT(step->steer),
                         "this also turns the bullet to the player; for the speed alone use "
                         "\"speed_to\", or say \"aim\": \"player\" if that is meant");
    }
}

/* ---- Lists ---- */

/* Whether its track is sure never to reach the next step. */
static bool is_last_to_run(const held_steps *held, const pattern_step *step, int *looks_left)
{
    if (--*looks_left < 0 || step->parallel || !pattern_always_holds(held->pattern, step->when)) {
        return false;
    }
    if (step->forever || !pattern_always_holds(held->pattern, step->repeat)) {
        return step->forever;
    }
    const pattern_row *called = step->call;
    held_steps inner = called
                           ? (held_steps){called, called->steps.items, called->steps.count, 0}
                           : (held_steps){held->pattern, step->steps.items, step->steps.count, 0};
    bool is_last = step->vanish || (called && called->forever);
    for (size_t i = 0; i < inner.count && !is_last; i++) {
        is_last = is_last_to_run(&inner, &inner.steps[i], looks_left);
    }
    return is_last;
}

static void warn_of_list(site around, const pattern_step *steps, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const pattern_step *step = &steps[i];
        site at = around;
        warn_of_formula(at, &step->when, false);
        at.is_guarded |= is_given(step->when, "1");
        warn_of_formula(at, &step->repeat, false);
        at.has_i |= step->forever || is_given(step->repeat, "1");
        warn_of_formulas(at, step);
        warn_of_fields(at.check, step);
        warn_of_shooter(at.check, step, at.held->roles);
        warn_of_list(at, step->steps.items, step->steps.count);
        if (i + 1 < count && is_last_to_run(at.held, step, &(int){500})) {
            hg_check_warning(at.check, HG_AT(steps[i + 1]), "this step never runs, since %s",
                             step->vanish ? "its shooter has vanished; put it before that"
                                          : "the one before it never ends; make that \"parallel\"");
            return;
        }
    }
}

static void warn_of_held(const void *check, const held_steps *held)
{
    warn_of_list((site){check, held, .has_i = held->pattern && held->pattern->forever}, held->steps,
                 held->count);
}

void warn_of_steps(const hg_check *check, const usage *uses)
{
    usage_visit_steps(uses, warn_of_held, check);
}

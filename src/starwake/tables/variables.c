#include "variables.h"

#include "starwake/tables/formula/formula.h"

static const char *const scopes[] = {"run", "stage", "player", "entity", NULL};

static const hg_field variable_fields[] = {
    {HG_FIELD(variable_row, scope, HG_FIELD_KEYWORD), .keywords = scopes,
     .help = "There is one for the `run`, one that starts afresh in each `stage`, one for each "
             "`player`, or one for each `entity`."},
    {FORMULA(variable_row, initial), .initial = "0", .help = "The number that it starts as."},
    {FORMULA(variable_row, min), .help = "It is never set below this number."},
    {FORMULA(variable_row, max), .help = "It is never set above this number."},
    {0}};

static double number_or(const char *text, double otherwise)
{
    return text[0] ? formula_exact_value(text, &(formula_scope){0}) : otherwise;
}

variable_range variable_range_of(const variable_row *row)
{
    variable_range range = {number_or(row->initial, 0), number_or(row->min, -HUGE_VAL),
                            number_or(row->max, HUGE_VAL)};
    range.initial = fmin(fmax(range.initial, range.min), range.max);
    return range;
}

const char *variable_scope_name(variable_scope scope)
{
    return scopes[scope];
}

static bool check_number(const hg_check *check, const char *const *field)
{
    formula_result result = formula_check(*field, &(formula_scope){0});
    bool is_number = !**field || (result.is_constant && !result.problem[0]);
    if (!is_number) {
        hg_check_error(check, HG_AT(*field), "expected a number, found \"%.40s\"", *field);
    }
    return is_number;
}

static void check_variable(const hg_check *check, const void *row)
{
    const variable_row *variable = row;
    spelling id = spelling_of(variable->row.id);
    if (id.start[0] < 'a') {
        hg_check_error(check, HG_AT(*variable), "a variable's id must start with a letter");
    } else if (formula_word_of(id) != NO_WORD || formula_subject_of(id) != NO_SUBJECT ||
               (variable->scope == SCOPE_ENTITY && formula_fact_of(SUBJECT_OTHER, id) != NO_FACT)) {
        hg_check_error(check, HG_AT(*variable),
                       "\"%s\" already means something in formulas; choose another name", id.start);
    }
    int numbers = check_number(check, &variable->initial) + check_number(check, &variable->min) +
                  check_number(check, &variable->max);
    if (numbers < 3) {
        return;
    }
    variable_range range = variable_range_of(variable);
    if (range.min > range.max) {
        hg_check_error(check, HG_AT(variable->max), "expected at least \"min\", which is %s",
                       variable->min);
    } else if (range.initial != number_or(variable->initial, 0) &&
               hg_tables_is_set(check->tables, HG_AT(variable->initial))) {
        hg_check_warning(check, HG_AT(variable->initial),
                         "this lies outside \"min\" and \"max\", so it starts as %g",
                         range.initial);
    }
}

const hg_table variables_table = {
    "variables",
    sizeof(variable_row),
    variable_fields,
    .root = true,
    .check = check_variable,
    .help = "Numbers that formulas read by their ids, and that a `set` step changes."};

/* ---- Gauges ---- */

static const char *const styles[] = {"number", "bar", "labels", NULL};

const hg_field gauge_fields[] = {
    {HG_FIELD(gauge_entry, order, HG_FIELD_INT), .min = -1000, .max = 1000, .initial = "100",
     .help = "Its place among the gauges."},
    {HG_FIELD(gauge_entry, variable, HG_FIELD_REFERENCE), .target = "variables", .required = true,
     .help = "What it shows. An entity variable is read from the player's aircraft."},
    {HG_FIELD(gauge_entry, name, HG_FIELD_TEXT),
     .help = "Its heading: a key in the strings, or the words themselves. With none, its id."},
    {HG_FIELD(gauge_entry, style, HG_FIELD_KEYWORD), .keywords = styles,
     .help = "A `number`; a `bar` from the variable's `min`, or 0, to its `max`; or a row of "
             "`labels`."},
    {HG_FIELD(gauge_entry, decimals, HG_FIELD_INT), .max = 3,
     .help = "For a number: the digits after the point."},
    {HG_FIELD(gauge_entry, segments, HG_FIELD_INT), .min = 1, .max = 20, .initial = "1",
     .help = "For a bar: how many pieces it has."},
    {HG_LIST_FIELD(gauge_entry, labels, HG_FIELD_TEXT), .max_count = 8,
     .help = "Keys in the strings, or the words themselves. At 1 the first is lit, and at 0 none."},
    {HG_FIELD(gauge_entry, colour, HG_FIELD_COLOUR), .initial = "\"#00000000\"",
     .help = "Its colour; if clear, the interface's accent."},
    {0}};

void check_gauge(const hg_check *check, const gauge_entry *gauge)
{
    if (gauge->style == GAUGE_BAR && !gauge->variable->max[0]) {
        hg_check_error(check, HG_AT(gauge->style), "a bar needs a \"max\" in variables.%s",
                       gauge->variable->row.id);
    } else if (gauge->style == GAUGE_LABELS && gauge->labels.count == 0) {
        hg_check_error(check, HG_AT(gauge->style), "this style needs a list of \"labels\"");
    } else if (gauge->style != GAUGE_LABELS && gauge->labels.count != 0) {
        hg_check_warning(check, HG_AT(gauge->labels),
                         "these have no effect unless \"style\" is \"labels\"");
    }
}

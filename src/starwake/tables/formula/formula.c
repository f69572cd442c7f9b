/* A recursive-descent evaluator:
 *
 *     either     = both {"or" both}
 *     both       = negation {"and" negation}
 *     negation   = "not" negation | comparison
 *     comparison = sum [("<" | "<=" | ">" | ">=" | "==" | "!=") sum]
 *     sum        = product {("+" | "-") product}
 *     product    = factor {("*" | "/" | "%") factor}
 *     factor     = "-" factor | "(" either ")" | number | function "(" ... ")" | name ["." name]
 */
#include "reader.h"

#include <hangar/vector.h>

#include <string.h>

static double either(reader *in);

static void meet_new_word(reader *in)
{
    in->has_new_word = true;
    in->is_skipping |= in->is_narrow; /* formula_value will start again */
}

/* Reads past a part, and works it out only if it is needed. */
static double perhaps(reader *in, bool is_needed, double (*part)(reader *in))
{
    meet_new_word(in);
    in->has_condition = true;
    bool was_skipping = in->is_skipping;
    in->is_skipping |= !is_needed;
    double value = part(in);
    in->is_skipping = was_skipping;
    return value;
}

static void expect(reader *in, char sign, const char *expected)
{
    if (!reader_take(in, sign)) {
        reader_expected(in, expected);
    }
}

/* ---- Names ---- */

/* Whether a name's value is wanted. A check never wants it, and notes that there is one. */
static bool wants_value(reader *in)
{
    if (in->report) {
        in->report->is_constant = false;
        in->names++;
    }
    return !in->report && !in->is_skipping;
}

static double ask(reader *in, formula_question question)
{
    meet_new_word(in);
    if (in->report && !in->report->problem[0] && in->scope->vet) {
        in->scope->vet(in->scope, &question, in->report);
    }
    return wants_value(in) ? in->scope->answer(in->scope, &question) : 0;
}

static double ask_variable(reader *in, formula_subject subject, spelling found)
{
    char name[MAX_FORMULA_LENGTH + 1];
    memcpy(name, found.start, found.length);
    name[found.length] = '\0';
    return ask(in, (formula_question){QUESTION_VARIABLE, subject, .name = name});
}

static void complain_of_name(reader *in, spelling found, const char *kind,
                             void (*offer)(hg_suggestion *guess))
{
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)found.length, found.start);
    hg_suggestion guess = {.word = name};
    offer(&guess);
    reader_complain(in, "\"%s\" is not %s%s", name, kind, guess.text);
}

/* What follows a name and a dot. */
static double member(reader *in, spelling owner)
{
    formula_subject subject = formula_subject_of(owner);
    spelling name = reader_take_name(in);
    if (subject == NO_SUBJECT) {
        complain_of_name(in, owner, "self, parent, other, player, run, stage or phase",
                         formula_offer_subjects);
    } else if (name.length == 0) {
        reader_expected(in, "a name after the dot");
    }
    formula_fact fact = formula_fact_of(subject, name);
    return fact == NO_FACT ? ask_variable(in, subject, name)
                           : ask(in, (formula_question){QUESTION_FACT, subject, .fact = fact});
}

/* The number of parameters, if it is none of them. */
static size_t parameter_of(const reader *in, spelling name)
{
    size_t index = 0;
    while (index < in->scope->parameter_count && !spells(name, in->scope->parameters[index].id)) {
        index++;
    }
    return index;
}

static double plain_word(const reader *in, formula_word word)
{
    const formula_scope *scope = in->scope;
    if (word == WORD_RANDOM) {
        return (double)hg_random_between(scope->random, 0, 1);
    }
    return word == WORD_RANK ? scope->rank : (double)(word == WORD_I ? scope->i : scope->n);
}

/* ---- Functions ---- */

static void expect_comma(reader *in)
{
    expect(in, ',', "a comma and another value");
}

static double about_rows(reader *in, formula_word word)
{
    formula_question question = {.kind = QUESTION_ALIVE, .subject = NO_SUBJECT};
    if (word == WORD_IS) {
        spelling name = reader_take_name(in);
        question = (formula_question){.kind = QUESTION_IS, .subject = formula_subject_of(name)};
        if (question.subject > SUBJECT_PLAYER) {
            in->next = name.start;
            reader_expected(in, "self, parent, other or player");
        }
        expect_comma(in);
    }
    char rows[MAX_FORMULA_LENGTH + 1];
    reader_take_rows(in, rows);
    question.name = rows;
    return ask(in, question);
}

static double choice(reader *in, bool condition)
{
    expect_comma(in);
    double first = perhaps(in, condition, either);
    expect_comma(in);
    double second = perhaps(in, !condition, either);
    return condition ? first : second;
}

static double extreme(reader *in, double value, bool is_least)
{
    expect_comma(in);
    double other = either(in);
    return (other < value) == is_least ? other : value;
}

static hg_vec2 heading(const reader *in, double degrees)
{
    return hg_heading((float)(in->is_narrow ? degrees : fmod(degrees, 360)));
}

/* The rest of a function's brackets, after its first value. */
static double apply(reader *in, formula_word word, double value)
{
    switch (word) {
    case WORD_SIN:
        return (double)heading(in, value).x;
    case WORD_COS:
        return (double)-heading(in, value).y;
    case WORD_FLOOR:
        return floor(value);
    case WORD_ABS:
        return fabs(value);
    case WORD_SQRT:
        return value > 0 ? sqrt(value) : 0;
    case WORD_CLAMP:
        return extreme(in, extreme(in, value, false), true);
    case WORD_IF:
        return choice(in, value > 0);
    default:
        do {
            value = extreme(in, value, word == WORD_MIN);
        } while (*in->next == ',');
        return value;
    }
}

static double function(reader *in, formula_word word)
{
    if (word >= WORD_SQRT) {
        meet_new_word(in);
    }
    if (!reader_take(in, '(')) {
        reader_expected(in, "\"(\"");
        return 0;
    }
    double value = word >= WORD_ALIVE ? about_rows(in, word) : apply(in, word, either(in));
    expect(in, ')', word >= WORD_ALIVE ? "\")\"" : "an operator or \")\"");
    return value;
}

static double named(reader *in, spelling name)
{
    if (*in->next == '.') {
        in->next++;
        return member(in, name);
    }
    size_t parameter = parameter_of(in, name);
    if (parameter < in->scope->parameter_count) {
        return wants_value(in) ? reader_round(in, in->scope->arguments[parameter]) : 0;
    }
    formula_word word = formula_word_of(name);
    if (word < WORD_SIN) {
        in->counts += word != WORD_RANDOM;
        return wants_value(in) ? reader_round(in, plain_word(in, word)) : 0;
    }
    if (word < WORD_NOT) {
        return function(in, word);
    }
    if (word != NO_WORD) {
        in->next = name.start;
        reader_expected(in, "a number, a name or \"(\"");
        return 0;
    }
    if (*in->next == '(') {
        complain_of_name(in, name, "a function", formula_offer_functions);
    }
    return ask_variable(in, NO_SUBJECT, name);
}

/* ---- Operators ---- */

static double factor(reader *in)
{
    if (reader_take(in, '-')) {
        return -factor(in);
    }
    double value = 0;
    if (reader_take(in, '(')) {
        value = either(in);
        expect(in, ')', "an operator or \")\"");
    } else if (!reader_take_number(in, &value)) {
        spelling name = reader_take_name(in);
        if (name.length != 0) {
            return named(in, name);
        }
        reader_expected(in, "a number, a name or \"(\"");
    }
    return value;
}

/* In a check every name is worth zero, which is true of i, n and rank at first. */
static double divisor_of(reader *in)
{
    int names = in->names;
    int counts = in->counts;
    double value = factor(in);
    if (in->report && value == 0) {
        in->report->divides_by_zero |= in->names == names;
        in->report->divides_by_count |=
            in->names != names && in->names - names == in->counts - counts && !in->has_condition;
    }
    return value;
}

static double quotient(const reader *in, double dividend, double divisor)
{
    return divisor == 0 ? 0 : reader_round(in, dividend / divisor);
}

/* It has the divisor's sign. */
static double modulo(const reader *in, double dividend, double divisor)
{
    if (divisor == 0) {
        return 0;
    }
    if (in->is_narrow) {
        float whole = (float)floor(quotient(in, dividend, divisor)) * (float)divisor;
        return reader_round(in, (double)((float)dividend - whole));
    }
    double rest = fmod(dividend, divisor);
    return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

static double product(reader *in)
{
    double value = factor(in);
    for (;;) {
        if (reader_take(in, '*')) {
            value = reader_round(in, value * factor(in));
        } else if (reader_take(in, '/')) {
            value = quotient(in, value, divisor_of(in));
        } else if (reader_take(in, '%')) {
            value = modulo(in, value, divisor_of(in));
        } else {
            return value;
        }
    }
}

static double sum(reader *in)
{
    double value = product(in);
    for (;;) {
        if (reader_take(in, '+')) {
            value = reader_round(in, value + product(in));
        } else if (reader_take(in, '-')) {
            value = reader_round(in, value - product(in));
        } else {
            return value;
        }
    }
}

static bool is_comparison(const char *text)
{
    return text[0] == '<' || text[0] == '>' ||
           ((text[0] == '=' || text[0] == '!') && text[1] == '=');
}

static double comparison(reader *in)
{
    double left = sum(in);
    if (!is_comparison(in->next)) {
        return left;
    }
    char sign = *in->next++;
    bool has_equals = *in->next == '=';
    in->next += has_equals;
    double right = perhaps(in, true, sum);
    if (is_comparison(in->next)) {
        reader_complain(in, "comparisons cannot be chained, at \"%.40s\"; join two with \"and\"",
                        in->next);
    }
    if (left == right) {
        return has_equals && sign != '!';
    }
    return sign == '!' || sign == (left < right ? '<' : '>');
}

static double negation(reader *in)
{
    const char *start = in->next;
    if (reader_take_word(in, WORD_NOT) &&
        parameter_of(in, spelling_of("not")) == in->scope->parameter_count) {
        return perhaps(in, true, negation) <= 0;
    }
    in->next = start;
    return comparison(in);
}

static double both(reader *in)
{
    double value = negation(in);
    while (reader_take_word(in, WORD_AND)) {
        value = perhaps(in, value > 0, negation) > 0 && value > 0;
    }
    return value;
}

static double either(reader *in)
{
    double value = both(in);
    while (reader_take_word(in, WORD_OR)) {
        value = perhaps(in, value <= 0, both) > 0 || value > 0;
    }
    return value;
}

/* ---- Whole formulas ---- */

double formula_exact_value(const char *text, const formula_scope *scope)
{
    return either(&(reader){.next = text, .scope = scope});
}

/* Whether the words are all 1.0's is only known at the end, so it tries that first. */
double formula_value(const char *text, const formula_scope *scope)
{
    reader in = {.next = text, .scope = scope, .is_narrow = true};
    double value;
    if (reader_take_number(&in, &value) && !*in.next) {
        return value; /* as most are, and each bullet has several */
    }
    hg_random before = *scope->random;
    in.next = text;
    value = either(&in);
    if (!in.has_new_word) {
        return value;
    }
    *scope->random = before;
    return formula_exact_value(text, scope);
}

formula_result formula_check(const char *text, const formula_scope *scope)
{
    formula_result result = {.is_constant = true};
    reader in = {.next = text, .scope = scope, .report = &result, .is_narrow = true};
    if (strlen(text) > MAX_FORMULA_LENGTH) {
        reader_complain(&in, "expected a formula of at most %d characters", MAX_FORMULA_LENGTH);
        return result;
    }
    result.value = either(&in);
    expect(&in, '\0', "an operator");
    if (in.has_new_word && result.is_constant && !result.problem[0]) {
        result.value = formula_exact_value(text, scope);
    }
    return result;
}

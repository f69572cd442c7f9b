/* A recursive-descent evaluator:
 *
 *     sum     = product {("+" | "-") product}
 *     product = factor {("*" | "/" | "%") factor}
 *     factor  = "-" factor | "(" sum ")" | number | function "(" sum ")" | name
 */
#include "formula.h"

#include <hangar/diagnostics.h>
#include <hangar/vector.h>

#include <stdio.h>
#include <string.h>

#define MAX_VALUE 1e6f

typedef enum word {
    WORD_I,
    WORD_N,
    WORD_RANK,
    WORD_RANDOM,
    WORD_SIN,
    WORD_COS,
    WORD_FLOOR,
    WORD_ABS,
    WORD_COUNT
} word;

static const char *const words[WORD_COUNT] = {"i",   "n",   "rank",  "random",
                                              "sin", "cos", "floor", "abs"};

typedef struct reader {
    const char *next;
    const formula_scope *scope;
    formula_result *report; /* NULL during play */
} reader;

static float sum(reader *in);

static float bounded(float value)
{
    return value > MAX_VALUE ? MAX_VALUE : value < -MAX_VALUE ? -MAX_VALUE : value;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

static bool take(reader *in, char wanted)
{
    while (*in->next == ' ') {
        in->next++;
    }
    bool is_there = *in->next == wanted;
    in->next += is_there && wanted != '\0';
    return is_there;
}

static bool is_first_problem(const reader *in)
{
    return in->report && in->report->problem[0] == '\0';
}

static void complain(reader *in, const char *expected)
{
    if (is_first_problem(in)) {
        snprintf(in->report->problem, sizeof in->report->problem,
                 *in->next ? "expected %s at \"%.40s\"" : "expected %s at the end%s", expected,
                 in->next);
    }
}

/* The factor that an ending such as "e-3" stands for; 1 if there is none. */
static double exponent(reader *in)
{
    const char *sign = in->next + 1;
    if (*in->next != 'e' || !is_digit(sign[*sign == '-' || *sign == '+'])) {
        return 1;
    }
    int power = 0;
    for (in->next = sign + !is_digit(*sign); is_digit(*in->next); in->next++) {
        power = power < 10 ? power * 10 + (*in->next - '0') : power;
    }
    double factor = 1;
    for (; power > 0; power--) {
        factor *= 10;
    }
    return *sign == '-' ? 1 / factor : factor;
}

/* Not strtof, which follows the locale and may round differently from one library to the next. */
static float number(reader *in)
{
    double value = 0;
    double divisor = 1;
    for (; is_digit(*in->next); in->next++) {
        value = value * 10 + (*in->next - '0');
    }
    if (*in->next == '.') {
        for (in->next++; is_digit(*in->next); in->next++) {
            value = value * 10 + (*in->next - '0');
            divisor *= 10;
        }
    }
    value = value / divisor * exponent(in);
    return value > MAX_VALUE ? MAX_VALUE : (float)value;
}

static float bracketed(reader *in)
{
    float value = sum(in);
    if (!take(in, ')')) {
        complain(in, "an operator or \")\"");
    }
    return value;
}

static float function(reader *in, word which)
{
    if (!take(in, '(')) {
        complain(in, "\"(\"");
        return 0;
    }
    float value = bracketed(in);
    switch (which) {
    case WORD_SIN:
        return hg_heading(value).x;
    case WORD_COS:
        return -hg_heading(value).y;
    case WORD_FLOOR:
        return floorf(value);
    default:
        return fabsf(value);
    }
}

static void complain_of_name(reader *in, const char *start, size_t length)
{
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)length, start);
    hg_suggestion guess = {.word = name};
    for (size_t i = 0; i < in->scope->parameter_count; i++) {
        hg_suggestion_offer(&guess, in->scope->parameters[i].id);
    }
    for (word which = 0; which < WORD_COUNT; which++) {
        hg_suggestion_offer(&guess, words[which]);
    }
    snprintf(in->report->problem, sizeof in->report->problem,
             "\"%s\" is not a parameter of this pattern, nor i, n, rank or random%s", name,
             guess.text);
}

static bool spells(const char *start, size_t length, const char *name)
{
    return strncmp(start, name, length) == 0 && name[length] == '\0';
}

static float name(reader *in)
{
    const formula_scope *scope = in->scope;
    const char *start = in->next;
    while (is_letter(*in->next) || is_digit(*in->next)) {
        in->next++;
    }
    size_t length = (size_t)(in->next - start);
    word which = 0;
    while (which < WORD_COUNT && !spells(start, length, words[which])) {
        which++;
    }
    if (which >= WORD_SIN && which < WORD_COUNT) {
        return function(in, which);
    }
    if (in->report) {
        in->report->is_constant = false;
    }
    if (which == WORD_RANDOM) {
        return hg_random_between(scope->random, 0, 1);
    }
    if (which < WORD_RANDOM) {
        return (const float[]){scope->i, scope->n, scope->rank}[which];
    }
    for (size_t i = 0; i < scope->parameter_count; i++) {
        if (spells(start, length, scope->parameters[i].id)) {
            return scope->arguments[i];
        }
    }
    if (is_first_problem(in)) {
        complain_of_name(in, start, length);
    }
    return 0;
}

static float factor(reader *in)
{
    if (take(in, '-')) {
        return -factor(in);
    }
    if (take(in, '(')) {
        return bracketed(in);
    }
    if (is_digit(in->next[0]) || (in->next[0] == '.' && is_digit(in->next[1]))) {
        return number(in);
    }
    if (is_letter(*in->next)) {
        return name(in);
    }
    complain(in, "a number, a name or \"(\"");
    return 0;
}

static float quotient(float dividend, float divisor)
{
    return divisor == 0 ? 0 : bounded(dividend / divisor);
}

static float product(reader *in)
{
    float value = factor(in);
    for (;;) {
        if (take(in, '*')) {
            value = bounded(value * factor(in));
        } else if (take(in, '/')) {
            value = quotient(value, factor(in));
        } else if (take(in, '%')) {
            float divisor = factor(in);
            value = divisor == 0 ? 0 : bounded(value - floorf(quotient(value, divisor)) * divisor);
        } else {
            return value;
        }
    }
}

static float sum(reader *in)
{
    float value = product(in);
    for (;;) {
        if (take(in, '+')) {
            value = bounded(value + product(in));
        } else if (take(in, '-')) {
            value = bounded(value - product(in));
        } else {
            return value;
        }
    }
}

float formula_value(const char *text, const formula_scope *scope)
{
    return bounded(sum(&(reader){text, scope, NULL}));
}

formula_result formula_check(const char *text, const formula_scope *scope)
{
    formula_result result = {.is_constant = true};
    if (strlen(text) > MAX_FORMULA_LENGTH) {
        snprintf(result.problem, sizeof result.problem,
                 "expected a formula of at most %d characters", MAX_FORMULA_LENGTH);
        return result;
    }
    reader in = {text, scope, &result};
    result.value = bounded(sum(&in));
    if (!take(&in, '\0')) {
        complain(&in, "one of + - * / %");
    }
    return result;
}

bool formula_name_is_taken(const char *candidate)
{
    for (word which = 0; which < WORD_COUNT; which++) {
        if (strcmp(candidate, words[which]) == 0) {
            return true;
        }
    }
    return false;
}

/* Formulas, such as "90 + 13 * i" or "self.hp < self.max_hp / 2". A formula is short and is worked
 * out straight from its text, so there is nothing to compile or to keep. This folder knows the
 * grammar and the words; what a word is worth in the game, it asks. */
#ifndef STARWAKE_TABLES_FORMULA_FORMULA_H
#define STARWAKE_TABLES_FORMULA_FORMULA_H

#include "words.h"

#include <hangar/random.h>

enum {
    MAX_PARAMETERS = 6,
    MAX_FORMULA_LENGTH = 200
};

typedef struct formula_parameter {
    const char *id;
    float value;
} formula_parameter;

typedef struct formula_result {
    double value;         /* finite; dividing by zero gives zero */
    bool is_constant;     /* it uses no name */
    bool divides_by_zero; /* always */
    bool
        divides_by_count; /* by what is zero while i, n and rank are, with no condition before it */
    char problem[256];    /* empty if the formula is sound */
} formula_result;

typedef enum question_kind {
    QUESTION_FACT,     /* self.hp */
    QUESTION_VARIABLE, /* kills, other.shell */
    QUESTION_ALIVE,    /* alive(dart) */
    QUESTION_IS        /* is(other, dart) */
} question_kind;

typedef struct formula_question {
    question_kind kind;
    formula_subject subject;
    formula_fact fact;
    const char *name; /* of the variable or the rows */
} formula_question;

/* What the names in a formula stand for. */
typedef struct formula_scope {
    const formula_parameter *parameters; /* their names */
    size_t parameter_count;
    const double *arguments; /* their values */
    float i, n;
    double rank;
    hg_random *random;

    /* formula_value asks `answer`. formula_check asks `vet`, if there is one, which says in
     * `problem` what is wrong with the question. */
    double (*answer)(const struct formula_scope *scope, const formula_question *question);
    void (*vet)(const struct formula_scope *scope, const formula_question *question,
                formula_result *result);
    const void *context;
} formula_scope;

/* These two are for a formula that formula_check has passed. The first is exact for whole numbers
 * up to 2^53, where it stops. The second is for the fields that release 1.0 had: a formula in that
 * release's words alone keeps its arithmetic, which is in floats and stops at a million. */
double formula_exact_value(const char *text, const formula_scope *scope);
double formula_value(const char *text, const formula_scope *scope);

/* It needs only the scope's parameters, and perhaps `vet`. */
formula_result formula_check(const char *text, const formula_scope *scope);

#endif

/* What the grammar in formula.c stands on: a place in the text, its signs, names and numbers, and
 * the arithmetic in force. */
#ifndef STARWAKE_TABLES_FORMULA_READER_H
#define STARWAKE_TABLES_FORMULA_READER_H

#include "formula.h"

#include <hangar/buffer.h>

typedef struct reader {
    const char *next;
    const formula_scope *scope;
    formula_result *report; /* NULL during play */
    bool is_narrow;         /* the arithmetic is release 1.0's */
    bool has_new_word;      /* one that release 1.0 lacked */
    bool is_skipping;       /* the value is not needed, so nothing is asked or drawn */
    bool has_condition;     /* so far */
    int names, counts;      /* that a check has met; and of those, how many are i, n or rank */
} reader;

/* A result, as the arithmetic in force holds it. A double has room for twice a float's digits, so
 * rounding the sum, product or quotient of two floats gives just what float arithmetic would. */
double reader_round(const reader *in, double value);

/* Each passes over any spaces, and then over what it is asked for if that is there. A name that
 * is not there has no length. */
bool reader_take(reader *in, char sign);
bool reader_take_word(reader *in, formula_word word);
spelling reader_take_name(reader *in);
bool reader_take_number(reader *in, double *value);

/* Copies out an id, or two with a dot between them. */
void reader_take_rows(reader *in, char name[MAX_FORMULA_LENGTH + 1]);

/* Only the first complaint is kept. The second says what was expected, and what is there. */
void reader_complain(reader *in, const char *format, ...) HG_PRINTF(2);
void reader_expected(reader *in, const char *expected);

#endif

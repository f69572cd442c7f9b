/* The vocabulary of formulas. */
#ifndef STARWAKE_TABLES_FORMULA_WORDS_H
#define STARWAKE_TABLES_FORMULA_WORDS_H

#include <hangar/buffer.h>
#include <hangar/diagnostics.h>

typedef enum formula_word {
    WORD_I,
    WORD_N,
    WORD_RANK,
    WORD_RANDOM,
    WORD_SIN, /* from here on, functions */
    WORD_COS,
    WORD_FLOOR,
    WORD_ABS,
    WORD_SQRT, /* from here on, not in release 1.0 */
    WORD_MIN,
    WORD_MAX,
    WORD_CLAMP,
    WORD_IF,
    WORD_ALIVE,
    WORD_IS,
    WORD_NOT, /* from here on, operators */
    WORD_AND,
    WORD_OR,
    NO_WORD
} formula_word;

/* What stands before a dot. */
typedef enum formula_subject {
    SUBJECT_SELF,
    SUBJECT_PARENT,
    SUBJECT_OTHER,
    SUBJECT_PLAYER,
    SUBJECT_RUN,
    SUBJECT_STAGE,
    SUBJECT_PHASE,
    NO_SUBJECT
} formula_subject;

/* What stands after it, unless a variable does. */
typedef enum formula_fact {
    FACT_X,
    FACT_Y,
    FACT_HP,
    FACT_MAX_HP,
    FACT_AGE,
    FACT_SPEED,
    FACT_DIRECTION,
    FACT_DAMAGE, /* those above it, every entity has */
    FACT_POWER,
    FACT_LIVES,
    FACT_BOMBS,
    FACT_CHAIN,
    FACT_FOCUS,
    FACT_FIRING,
    FACT_SCORE,
    FACT_LOOP,
    FACT_CONTINUES,
    FACT_TIME,
    FACT_WOUNDS,
    NO_FACT
} formula_fact;

/* Part of a longer text. */
typedef struct spelling {
    const char *start;
    size_t length;
} spelling;

spelling spelling_of(const char *text);
bool spells(spelling found, const char *name);

formula_word formula_word_of(spelling name);
formula_subject formula_subject_of(spelling name);
formula_fact formula_fact_of(formula_subject subject, spelling name);
const char *formula_subject_name(formula_subject subject);

/* Offers the facts of a subject or, for NO_SUBJECT, the words that stand alone as numbers. */
void formula_offer_values(hg_suggestion *guess, formula_subject subject);
void formula_offer_functions(hg_suggestion *guess);
void formula_offer_subjects(hg_suggestion *guess);

/* Adds the facts of a subject, with commas between. */
void formula_list_facts(hg_buffer *out, formula_subject subject);

/* Whether a pattern's parameter may not have the name. It wins over any word that 1.0 lacked. */
bool formula_name_is_taken(const char *name);

#endif

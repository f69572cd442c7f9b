#include "words.h"

#include <string.h>

static const char *const words[NO_WORD] = {"i",     "n",     "rank", "random", "sin", "cos",
                                           "floor", "abs",   "sqrt", "min",    "max", "clamp",
                                           "if",    "alive", "is",   "not",    "and", "or"};

static const char *const subjects[NO_SUBJECT] = {"self", "parent", "other", "player",
                                                 "run",  "stage",  "phase"};

/* Sets of subjects. */
enum {
    OF_ENTITY = 1 << SUBJECT_SELF | 1 << SUBJECT_PARENT | 1 << SUBJECT_OTHER,
    OF_PLAYER = 1 << SUBJECT_PLAYER,
    OF_RUN = 1 << SUBJECT_RUN,
    OF_STAGE = 1 << SUBJECT_STAGE
};

static const struct {
    const char *name;
    unsigned subjects;
} facts[NO_FACT] = {
    [FACT_X] = {"x", OF_ENTITY | OF_PLAYER},
    [FACT_Y] = {"y", OF_ENTITY | OF_PLAYER},
    [FACT_HP] = {"hp", OF_ENTITY | OF_PLAYER},
    [FACT_MAX_HP] = {"max_hp", OF_ENTITY | OF_PLAYER},
    [FACT_AGE] = {"age", OF_ENTITY},
    [FACT_SPEED] = {"speed", OF_ENTITY},
    [FACT_DIRECTION] = {"direction", OF_ENTITY},
    [FACT_DAMAGE] = {"damage", 1 << SUBJECT_OTHER},
    [FACT_POWER] = {"power", OF_PLAYER},
    [FACT_LIVES] = {"lives", OF_PLAYER},
    [FACT_BOMBS] = {"bombs", OF_PLAYER},
    [FACT_CHAIN] = {"chain", OF_PLAYER},
    [FACT_FOCUS] = {"focus", OF_PLAYER},
    [FACT_FIRING] = {"firing", OF_PLAYER},
    [FACT_SCORE] = {"score", OF_RUN | OF_PLAYER},
    [FACT_LOOP] = {"loop", OF_RUN},
    [FACT_CONTINUES] = {"continues", OF_RUN},
    [FACT_TIME] = {"time", OF_STAGE | 1 << SUBJECT_PHASE},
    [FACT_WOUNDS] = {"wounds", OF_STAGE},
};

spelling spelling_of(const char *text)
{
    return (spelling){text, strlen(text)};
}

bool spells(spelling found, const char *name)
{
    return found.start[0] == name[0] && strncmp(found.start, name, found.length) == 0 &&
           name[found.length] == '\0';
}

static int index_of(spelling name, const char *const *names, int count)
{
    int index = 0;
    while (index < count && !spells(name, names[index])) {
        index++;
    }
    return index;
}

formula_word formula_word_of(spelling name)
{
    return (formula_word)index_of(name, words, NO_WORD);
}

formula_subject formula_subject_of(spelling name)
{
    return (formula_subject)index_of(name, subjects, NO_SUBJECT);
}

formula_fact formula_fact_of(formula_subject subject, spelling name)
{
    formula_fact fact = 0;
    while (fact < NO_FACT &&
           !(facts[fact].subjects >> subject & 1 && spells(name, facts[fact].name))) {
        fact++;
    }
    return fact;
}

const char *formula_subject_name(formula_subject subject)
{
    return subjects[subject];
}

void formula_offer_values(hg_suggestion *guess, formula_subject subject)
{
    for (formula_word word = WORD_RANK; subject == NO_SUBJECT && word < WORD_SIN; word++) {
        hg_suggestion_offer(guess, words[word]);
    }
    for (formula_fact fact = 0; fact < NO_FACT; fact++) {
        if (facts[fact].subjects >> subject & 1) {
            hg_suggestion_offer(guess, facts[fact].name);
        }
    }
}

void formula_list_facts(hg_buffer *out, formula_subject subject)
{
    for (formula_fact fact = 0; fact < NO_FACT; fact++) {
        if (facts[fact].subjects >> subject & 1) {
            hg_buffer_format(out, "%s%s", out->length ? ", " : "", facts[fact].name);
        }
    }
}

void formula_offer_functions(hg_suggestion *guess)
{
    for (formula_word word = WORD_SIN; word < WORD_NOT; word++) {
        hg_suggestion_offer(guess, words[word]);
    }
}

void formula_offer_subjects(hg_suggestion *guess)
{
    for (formula_subject subject = 0; subject < NO_SUBJECT; subject++) {
        hg_suggestion_offer(guess, subjects[subject]);
    }
}

bool formula_name_is_taken(const char *name)
{
    return formula_word_of(spelling_of(name)) < WORD_SQRT;
}

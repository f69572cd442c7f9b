/* Any text is safe to check. A formula that passes is safe to work out, and stays within bounds. */
#include "starwake/tables/formula/formula.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(bool condition)
{
    if (!condition) {
        abort();
    }
}

static double answer(const formula_scope *scope, const formula_question *question)
{
    (void)scope;
    return question->kind == QUESTION_FACT ? (double)question->fact * -1e14
                                           : (double)strlen(question->name) / 3;
}

static void vet(const formula_scope *scope, const formula_question *question,
                formula_result *result)
{
    require(question->kind != QUESTION_FACT ||
            (question->fact < NO_FACT && question->subject < NO_SUBJECT));
    require(isfinite(answer(scope, question)) && !result->problem[0]);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = calloc(size + 1, 1);
    require(text != NULL);
    memcpy(text, bytes, size);
    hg_random luck = hg_random_seed(size);
    formula_scope scope = {.parameters = (formula_parameter[]){{"p", 0}, {"min", 0}, {"not", 0}},
                           .parameter_count = size % 4,
                           .arguments = (double[]){0x1p53, -0.5, 1e-300},
                           .i = 3,
                           .rank = 1.5,
                           .random = &luck,
                           .answer = answer,
                           .vet = vet};
    formula_result checked = formula_check(text, &scope);
    if (!checked.problem[0]) {
        double value = formula_value(text, &scope);
        require(fabs(value) <= 0x1p53 && fabs(formula_exact_value(text, &scope)) <= 0x1p53);
        require(!checked.is_constant || value == checked.value);
    }
    free(text);
    return 0;
}

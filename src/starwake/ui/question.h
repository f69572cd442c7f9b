/* Asks before something that cannot be undone. A zeroed `answers` starts on No. */
#ifndef STARWAKE_UI_QUESTION_H
#define STARWAKE_UI_QUESTION_H

#include "menu.h"

typedef enum answer {
    ANSWER_NONE,
    ANSWER_NO,
    ANSWER_YES
} answer;

answer question_update(menu *answers, const ui *page);

/* `question` and `detail` are keys in the strings. */
void question_draw(const menu *answers, const ui *page, const char *question, const char *detail);

#endif

/* Yes or No, before something that cannot be undone. A zeroed question is closed.
 *
 *     update:  if (asked.is_open) { if (question_update(&asked, page)) { do_it(); } }
 *              else if (wants_to) { question_open(&asked); }
 *     draw:    if (asked.is_open) { question_draw(&asked, page, heading, detail); }
 */
#ifndef STARWAKE_UI_QUESTION_H
#define STARWAKE_UI_QUESTION_H

#include "menu.h"

typedef struct question {
    bool is_open;
    menu answers;
} question;

/* It starts on No. */
void question_open(question *asked);

/* Either answer closes it. Returns whether that was Yes. */
bool question_update(question *asked, const ui *page);

/* `heading` and `detail` are keys in the strings, or else the words themselves. */
void question_draw(const question *asked, const ui *page, const char *heading, const char *detail);

#endif

/* The errors and warnings from loading the tables, and how a modder is shown them. */
#ifndef STARWAKE_SCREENS_PROBLEMS_H
#define STARWAKE_SCREENS_PROBLEMS_H

#include "starwake/ui/ui.h"

/* What a load had to say. Zeroed, nothing. */
typedef struct problems {
    hg_diagnostics diagnostics;
    hg_reason reason; /* an error that has no place in a file */
} problems;

bool problems_have_errors(const problems *found);
void problems_print(const problems *found);
void problems_free(problems *found);

/* Lists problems from the top of `area`, with no clipping, and returns their height. With a
 * `folder`, warnings are only those in that mod's files. */
float problems_draw(const ui *page, hg_rect area, const problems *found, const char *folder);

/* The same in a box at the top of the window, over whichever screen is showing. */
void problems_draw_box(const ui *page, const problems *found);

#endif

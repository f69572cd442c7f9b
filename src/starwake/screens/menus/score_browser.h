/* The tables that the scores screen can show: each that the loaded modes offer, and each that has a
 * score in it, whatever rules that was made under. They are browsed one facet at a time. */
#ifndef STARWAKE_SCREENS_MENUS_SCORE_BROWSER_H
#define STARWAKE_SCREENS_MENUS_SCORE_BROWSER_H

#include "starwake/screens/records.h"
#include "starwake/ui/menu.h"

/* Each narrows the choice of those that follow it. */
typedef enum score_facet {
    FACET_RULES,
    FACET_MODE,
    FACET_PLAYERS,
    FACET_STAGE,
    FACET_DIFFICULTY,
    FACET_COUNT
} score_facet;

typedef struct score_browser {
    score_table *tables; /* the first is under the present rules */
    size_t count, capacity;
    size_t shown;
} score_browser;

/* Shows the latest run's table, or else the first mode's usual one. False when out of memory. */
bool score_browser_fill(score_browser *browser, const score_records *records);
void score_browser_free(score_browser *browser);

bool score_browser_has_choice(const score_browser *browser, score_facet facet);

/* Goes to the facet's previous or next value, and keeps the others where it can. */
void score_browser_step(score_browser *browser, score_facet facet, menu_event event);

#endif

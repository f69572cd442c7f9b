/* Points and names that float up from where they were won. */
#ifndef STARWAKE_VIEW_EFFECTS_POPUPS_H
#define STARWAKE_VIEW_EFFECTS_POPUPS_H

#include "cosmetics.h"

typedef struct popup {
    const char *key; /* of its words, in which {points} and {count} stand for `number` */
    int64_t number;
    hg_vec2 position;
    hg_colour colour;
    bool is_sole;  /* it takes the place of another with its key */
    bool is_total; /* see popup_add_to_total */
    bool is_news;  /* it is larger, stays longer, and is the last to be crowded out */
    uint32_t age;
} popup;

/* False when out of memory. */
bool popups_init(cosmetic_kind *popups, hg_world *world, const group_row *group);
void popup_show(const cosmetic_kind *popups, popup words);

/* Adds its number to a running total near it, which it draws along; or starts one. */
void popup_add_to_total(const cosmetic_kind *popups, popup words);
void popups_draw(const cosmetic_kind *popups, const frame *now);

#endif

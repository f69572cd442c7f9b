/* A column of rows that works alike by keyboard, mouse and pad, and scrolls if it must. It keeps
 * only its place: the screen says in each frame what the rows are, so tables may change under it.
 *
 *     update:  if (menu_update(&list, &layout, self) == MENU_ACCEPT) { act(list.selected); }
 *     draw:    menu_draw(&list, &layout, self);
 */
#ifndef STARWAKE_SCREENS_MENU_H
#define STARWAKE_SCREENS_MENU_H

#include "app.h"

#include "starwake/view/media.h"

#define MENU_ROW_HEIGHT 44.0f

typedef struct menu_row {
    phrase label;
    const char *value; /* at the right; with none, the label is centred */
    hg_colour value_colour;
    bool is_choice; /* left and right change the value */
} menu_row;

typedef struct menu_layout {
    hg_rect area;
    size_t count; /* at least 1 */
    menu_row (*row)(const app *self, size_t index);
} menu_layout;

typedef struct menu {
    size_t selected, first_shown;
    float wheel; /* the part of a notch that a touchpad has gone so far */
} menu;

typedef enum menu_event {
    MENU_NOTHING,
    MENU_ACCEPT,
    MENU_BACK,
    MENU_PREVIOUS, /* these two only on a choice */
    MENU_NEXT
} menu_event;

/* Plays the sounds too. */
menu_event menu_update(menu *list, const menu_layout *layout, app *self);
void menu_draw(const menu *list, const menu_layout *layout, const app *self);

/* A row that is only the words for a key. */
menu_row menu_button(const app *self, const char *key);

/* The place after MENU_PREVIOUS or MENU_NEXT, going round at the ends. */
size_t menu_step(size_t index, size_t count, menu_event event);

#endif

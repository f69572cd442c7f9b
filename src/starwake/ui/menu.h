/* A column of rows that works alike by keyboard, mouse, pad and finger, and scrolls if it must. The
 * screen says in each update what the rows are, so tables may change under it.
 *
 *     update:  list.layout = (menu_layout){area, count, .buttons = keys};
 *              if (menu_update(&list, page) == MENU_ACCEPT) { act(list.selected); }
 *     draw:    menu_draw(&list, page);
 */
#ifndef STARWAKE_UI_MENU_H
#define STARWAKE_UI_MENU_H

#include "touch.h"

#define MENU_ROW_HEIGHT 44.0f

/* A percentage: stepped with the arrows, or dragged along its bar. */
typedef struct menu_slider {
    int value, most, step;
} menu_slider;

typedef struct menu_row {
    phrase label;
    phrase value; /* at the right; a row with none that is no choice has its label centred */
    hg_colour value_colour;
    bool is_choice;     /* left and right change the value */
    menu_slider slider; /* for a choice with no value; `most` is 0 for none */
} menu_row;

typedef struct menu_layout {
    hg_rect area;
    size_t count;               /* at least 1 */
    const char *const *buttons; /* their keys in the strings; or NULL, and `row` is asked */
    menu_row (*row)(const void *user, const ui *page, size_t index);
    const void *user;
    /* The menu makes the last row itself, and it gives MENU_BACK. A finger has the page's back
     * button in its place. */
    bool ends_with_back;
    float row_height; /* 0 for MENU_ROW_HEIGHT; a finger always gets TOUCH_ROW_HEIGHT */
} menu_layout;

/* What the finger that is on a menu is doing. */
typedef enum menu_grip {
    GRIP_NONE,
    GRIP_TAPPING,
    GRIP_SCROLLING,
    GRIP_SLIDING
} menu_grip;

typedef struct menu {
    menu_layout layout;
    size_t selected, first_shown;
    float wheel;      /* the part of a notch that a touchpad has gone so far */
    bool is_dragging; /* the selected row's slider */

    bool is_touch; /* as the page was, when it was last given one */
    menu_grip grip;
    float overhang; /* how much of the first row shown a finger has scrolled out of sight */
    float speed;    /* of scrolling, in units a second: a list that is flung rolls on */
    double updated; /* in the page's seconds */
} menu;

typedef enum menu_event {
    MENU_NOTHING,
    MENU_ACCEPT,
    MENU_BACK,
    MENU_PREVIOUS, /* these two only on a choice */
    MENU_NEXT
} menu_event;

/* MENU_ROW_HEIGHT, or TOUCH_ROW_HEIGHT for a finger. */
float menu_row_height(const ui *page);

/* The area for a screen that is one list, with `room_below` for a note: `usual`, or for a finger as
 * much of the page as `count` rows need, the last of which is Back. */
hg_rect menu_list_area(const ui *page, hg_rect usual, size_t count, float room_below);

/* Plays the sounds too. */
menu_event menu_update(menu *list, const ui *page);
void menu_draw(const menu *list, const ui *page);

/* The new value of the selected row's slider, after menu_update has returned `event`. */
int menu_slide(menu *list, const ui *page, menu_event event);

/* A row that is only the words for a key. */
menu_row menu_button(const ui *page, const char *key);

/* The place after MENU_PREVIOUS or MENU_NEXT, going round at the ends. */
size_t menu_step(size_t index, size_t count, menu_event event);

/* ---- For a screen that draws more in its rows, or has buttons outside them ---- */

hg_rect menu_row_area(const menu *list, size_t index);

/* Scrolls to the selection, if that is one of the rows, even before the first update. */
void menu_keep_in_sight(menu *list, const ui *page);

void menu_draw_highlight(const ui *page, hg_rect area);

/* It points right for a direction of 1, and left for -1. */
void menu_draw_arrow(const ui *page, hg_vec2 centre, float direction, hg_colour colour);

/* Whether the pointer should take the selection in this frame: one that merely rests on a menu
 * leaves it to the keys. */
bool menu_follows_pointer(const ui *page);

void menu_play_sound(const ui *page, menu_event event, bool has_moved);

#endif

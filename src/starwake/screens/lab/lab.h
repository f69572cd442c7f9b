/* The Lab: a sandbox world with the inspector open. lab.c is the screen, and lab_menu.c its rows.
 */
#ifndef STARWAKE_SCREENS_LAB_LAB_H
#define STARWAKE_SCREENS_LAB_LAB_H

#include "lab_loader.h"

#include "starwake/rules/scene/scene.h"
#include "starwake/screens/screen.h"

typedef enum lab_row {
    LAB_TABLE,
    LAB_TYPE,
    LAB_SHOW,
    LAB_ENTITY,
    LAB_HIDE,
    LAB_ATTACH,
    LAB_HIDE_ALL,
    LAB_CAPACITY,
    LAB_EXPIRY,
    LAB_LOADS,
    LAB_GUNS,
    LAB_TIME,
    LAB_STEP,
    LAB_FOLLOW,
    LAB_PAGE,
    LAB_RESET,
    LAB_BACK,
    LAB_ROWS
} lab_row;

typedef struct lab {
    /* These go when the tables do, and the next update makes them again. */
    run *game;
    view *display;
    hg_inspector *inspector;
    hg_entity dragged;
    hg_vec2 grip;  /* from the pointer to what it drags, on the field */
    hg_vec2 press; /* where the drag began, in pixels */
    bool has_moved;

    hg_clock clock;
    lab_loader loader;
    size_t table, type; /* for sandbox_table, and in that table */
    bool has_opened, is_firing;
    unsigned shows; /* so far: each goes to another place */
} lab;

/* It has no context. */
extern const screen_kind lab_screen;

/* ---- lab_menu.c ---- */

menu_row lab_menu_row(const void *user, const ui *page, size_t index);
phrase lab_menu_about(const ui *page, const lab *state, lab_row row);

/* For every row but the last two, which are about the screen itself. */
void lab_menu_act(const ui *page, lab *state, lab_row row, menu_event event);

/* Shows one of the chosen type, and has the inspector follow it. False if it cannot. */
bool lab_show(const ui *page, lab *state);

#endif

/* The game playing itself behind the title's menu, silently and in a world of its own. When nobody
 * has touched anything for a while, it has the screen to itself. A zeroed demo is ready. */
#ifndef STARWAKE_SCREENS_DEMO_H
#define STARWAKE_SCREENS_DEMO_H

#include "screen.h"

typedef struct demo {
    flight flown;
    size_t round;    /* how many it has begun */
    bool is_waiting; /* it has been updated since it was last stopped */
    double touched;  /* when the player last did anything, or came to the title */
    double arrived;
} demo;

/* Call last in the title's update: it stops if another screen has been opened. */
void demo_update(demo *shown, app *self);

/* Fills the window, with the menus' sky until there is a game to show. Returns whether the menu
 * should be drawn over it. */
bool demo_draw(demo *shown, app *self);

/* Lets go of the tables. */
void demo_stop(demo *shown);

#endif

/* The game playing itself on the title screen, silently and in a world of its own. Behind the menu
 * it plays Survival, which is calm enough to read over. When nobody has touched anything for a
 * while, the campaign's stages take the whole window in turn. A zeroed demo is ready. */
#ifndef STARWAKE_SCREENS_MENUS_DEMO_H
#define STARWAKE_SCREENS_MENUS_DEMO_H

#include "starwake/screens/screen.h"

typedef struct demo {
    flight flown;
    size_t stages_shown;
    bool is_running, is_alone;
    double touched; /* when the player last did anything, or the menu came back */
} demo;

/* Call last in the title's update: it stops if another screen has been opened. */
void demo_update(demo *shown, app *self);

/* Fills the window. Returns whether the menu should be drawn over it. */
bool demo_draw(demo *shown, app *self);

/* Lets go of the tables. */
void demo_stop(demo *shown);

#endif

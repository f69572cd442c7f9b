/* The game playing itself on the title screen, silently and in a world of its own. Behind the menu
 * it plays Survival, which is calm enough to read over. When nobody has touched anything for a
 * while, the campaign's stages take the whole window in turn. A zeroed demo is ready. */
#ifndef STARWAKE_SCREENS_MENUS_DEMO_H
#define STARWAKE_SCREENS_MENUS_DEMO_H

#include "starwake/screens/live_run.h"
#include "starwake/ui/ui.h"

typedef struct demo {
    live_run live;
    size_t stages_shown;
    bool is_running, is_alone;
    double touched; /* when the player last did anything, or the menu came back */
} demo;

void demo_update(demo *shown, const ui *page);

/* Fills the window. Returns whether the menu should be drawn over it. */
bool demo_draw(demo *shown, const ui *page);

/* Lets go of the tables. The next update starts it again. */
void demo_stop(demo *shown);

#endif

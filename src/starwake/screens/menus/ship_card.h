/* How an aircraft is presented for choosing: flying and firing in a run of its own, and in figures.
 */
#ifndef STARWAKE_SCREENS_MENUS_SHIP_CARD_H
#define STARWAKE_SCREENS_MENUS_SHIP_CARD_H

#include "starwake/screens/live_run.h"
#include "starwake/ui/menu.h"

/* Starts the preview whenever it is not that ship's, and flies it. False when out of memory. */
bool ship_preview_update(live_run *preview, const ui *page, const mode_row *mode,
                         const aircraft_row *ship);
void ship_preview_draw(live_run *preview, const ui *page, hg_rect area);

/* The previous or next that may be chosen in that mode. */
const aircraft_row *ship_beside(const aircraft_row *ship, const ui *page, const mode_row *mode,
                                menu_event event);

void ship_figures_draw(const aircraft_row *ship, bool is_one_of_many, const ui *page, hg_rect area);

#endif

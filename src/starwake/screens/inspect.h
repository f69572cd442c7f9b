/* The application's inspector, for any screen that shows a run. Draw with inspection_draw. */
#ifndef STARWAKE_SCREENS_INSPECT_H
#define STARWAKE_SCREENS_INSPECT_H

#include "starwake/app/app.h"
#include "starwake/view/inspection.h"

/* Gives the inspector this frame's input. Then take the ticks from hg_inspector_advance. */
void inspect_update(app *self, media *all, const view *look, const run *game);

/* Both of those for app.flown, which posts no score once the inspector has held it back. Returns
 * how many ticks are due. */
int inspect_advance_flight(app *self);

#endif

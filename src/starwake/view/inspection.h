/* What the inspector cannot know by itself: the game's hit shapes, components and table rows. */
#ifndef STARWAKE_VIEW_INSPECTION_H
#define STARWAKE_VIEW_INSPECTION_H

#include "view.h"

#include <hangar/sdl/inspector.h>

/* For this frame: the run's world and the view's, on a field that `placing` puts on the canvas. */
hg_inspector_desc inspection_describe(media *library, const view *display, const run *game,
                                      hg_view placing);

/* For a run that takes snapshots, and that the inspector may watch. Accepts NULL. */
run_observer inspection_observer(hg_inspector *inspector);

/* Where the field is while the inspector is open. */
hg_view inspection_place_field(const hg_canvas *canvas, bool is_touch);

/* hg_inspector_update with that description. In a world that is new to it, the inspector starts
 * from the ship. */
void inspection_update(hg_inspector *inspector, media *library, const view *display,
                       const run *game, hg_view placing, const hg_input_frame *input);

/* view_draw, and then the inspector if it is open. */
void inspection_draw(hg_inspector *inspector, media *library, view *display, const run *game,
                     hg_canvas *canvas, float fraction, bool is_touch);

#endif

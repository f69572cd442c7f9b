/* Sums on rectangles, for laying out the HUD and the screens. */
#ifndef STARWAKE_VIEW_FIELD_RECTS_H
#define STARWAKE_VIEW_FIELD_RECTS_H

#include <hangar/sdl/canvas.h>

hg_vec2 rect_middle(hg_rect area);
hg_rect rect_inset(hg_rect area, float by);
hg_rect rect_around(hg_vec2 centre, float reach);

/* The whole canvas, in the units of that view. */
hg_rect rect_of_canvas(const hg_canvas *canvas, hg_view placing);

/* Each cuts a strip off the area, and returns it. */
hg_rect cut_top(hg_rect *area, float height);
hg_rect cut_bottom(hg_rect *area, float height);
hg_rect cut_left(hg_rect *area, float width);
hg_rect cut_right(hg_rect *area, float width);

#endif

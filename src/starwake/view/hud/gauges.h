/* A mode's `gauges`: in a column for a side panel, or in a row across the field. */
#ifndef STARWAKE_VIEW_HUD_GAUGES_H
#define STARWAKE_VIEW_HUD_GAUGES_H

#include "widgets.h"

/* Zero if the mode has none. */
float gauges_column_height(const frame *now, float width);
float gauges_row_height(const mode_row *mode, float width);

void gauges_draw_column(const frame *now, hg_vec2 corner, float width);
void gauges_draw_row(const frame *now, hg_vec2 corner, float width);

#endif

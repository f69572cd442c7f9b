/* A mode's `gauges`: in a column for a side panel, or in a row across the field. */
#ifndef STARWAKE_VIEW_HUD_GAUGES_H
#define STARWAKE_VIEW_HUD_GAUGES_H

#include "widgets.h"

/* How full a bar is, from 0 to 1. */
float gauges_share(const frame *now, const gauge_entry *entry);
hg_colour gauges_colour(const frame *now, const gauge_entry *entry);

/* Zero if the mode has none. */
float gauges_column_height(const frame *now, float width);
float gauges_row_height(const mode_row *mode, float width);

void gauges_draw_column(const frame *now, hg_vec2 corner, float width);
void gauges_draw_row(const frame *now, hg_vec2 corner, float width);

#endif

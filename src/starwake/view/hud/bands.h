/* What banners are made of: bands across the field, and words in their middle. */
#ifndef STARWAKE_VIEW_HUD_BANDS_H
#define STARWAKE_VIEW_HUD_BANDS_H

#include "widgets.h"

#define FIELD_MIDDLE (FIELD_WIDTH / 2)

hg_text_style headline(const frame *now, float size, hg_colour colour, float opacity);
hg_text_style caption(const frame *now, hg_colour colour, float opacity);
void draw_centred(const frame *now, hg_text_style style, float y, const char *text);

/* A strip that is strongest in the middle, and fades to nothing `reach` to each side. */
void draw_strip(const frame *now, float y, float height, float reach, hg_colour colour);

void draw_band(const frame *now, float y, float height, hg_colour edge, float opacity);

/* From 0 up to 1 and back, over `length` seconds. */
float fade_in_and_out(float seconds, float length);

#endif

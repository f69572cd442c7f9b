/* The pieces that the HUD is built from. Text is placed by the middle of its capitals. */
#ifndef STARWAKE_VIEW_HUD_WIDGETS_H
#define STARWAKE_VIEW_HUD_WIDGETS_H

#include "readings.h"

/* A gauge whose losses linger for a moment, so that the eye can size them. */
typedef struct gauge {
    float share, trail;
} gauge;

/* Small, dim and widely spaced. */
hg_text_style label_style(const frame *now, hg_align align);

hg_text_style figure_style(const frame *now, float size, hg_align align, hg_colour colour);
hg_text_style prose_style(const frame *now, float size, hg_align align, hg_colour colour);

/* For text that lies on the field. */
void draw_shadowed_text(const frame *now, const hg_text_style *style, hg_vec2 position,
                        const char *text);

/* The same, shrunk if it is wider than `width`. */
void draw_fitted_text(const frame *now, hg_text_style style, hg_vec2 position, float width,
                      const char *text);

/* For small text that may lie on something bright. */
void draw_outlined_text(const frame *now, const hg_text_style *style, hg_vec2 position,
                        const char *text);

hg_colour health_colour(const frame *now, float share);

/* The hull's, which pulses when it is failing. */
hg_colour hull_colour(const frame *now);

/* Fills `right` and its mirror image on the field's left. The colour's opacity goes from `inner`,
 * nearest the middle, to `outer`. */
void draw_mirrored_fade(const frame *now, hg_rect right, hg_colour colour, float inner,
                        float outer);

void draw_card(const frame *now, hg_rect area, float opacity);

/* A bar in `segments` pieces. */
void draw_gauge(const frame *now, hg_rect area, gauge level, hg_colour colour, int segments);

/* As many icons as `count`, from `start` in steps of `step`; or, if that is more than `room`, one
 * icon and a number. */
void draw_icons(const frame *now, const sprite_row *icon, int count, int room, hg_vec2 start,
                float step);

#endif

#include "bands.h"

void draw_centred(const frame *now, hg_text_style style, float y, const char *text)
{
    draw_fitted_text(now, style, (hg_vec2){FIELD_MIDDLE, y}, FIELD_WIDTH - 60, text);
}

hg_text_style headline(const frame *now, float size, hg_colour colour, float opacity)
{
    hg_text_style style = figure_style(now, size, HG_ALIGN_CENTRE, hg_colour_fade(colour, opacity));
    style.spacing = size / 9;
    return style;
}

hg_text_style caption(const frame *now, hg_colour colour, float opacity)
{
    return prose_style(now, now->is_touch ? 23 : 20, HG_ALIGN_CENTRE,
                       hg_colour_fade(colour, opacity));
}

void draw_strip(const frame *now, float y, float height, float reach, hg_colour colour)
{
    draw_mirrored_fade(now, (hg_rect){FIELD_MIDDLE, y, reach, height}, colour, 1, 0);
}

void draw_band(const frame *now, float y, float height, hg_colour edge, float opacity)
{
    draw_strip(now, y, height, FIELD_WIDTH * 0.7f,
               hg_colour_fade(now->colours->background, 0.72f * opacity));
    float reach = FIELD_MIDDLE * ease_out(opacity);
    draw_strip(now, y, 2, reach, hg_colour_fade(edge, opacity));
    draw_strip(now, y + height - 2, 2, reach, hg_colour_fade(edge, opacity));
}

float fade_in_and_out(float seconds, float length)
{
    return fminf(ramp(seconds, 0, 0.35f), 1 - ramp(seconds, length - 0.5f, length));
}

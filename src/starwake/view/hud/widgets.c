#include "widgets.h"

hg_text_style figure_style(const frame *now, float size, hg_align align, hg_colour colour)
{
    return (hg_text_style){.font = media_font(now->media, FONT_HEADING),
                           .size = size,
                           .colour = colour,
                           .align = align,
                           .anchor = HG_ANCHOR_MIDDLE};
}

hg_text_style prose_style(const frame *now, float size, hg_align align, hg_colour colour)
{
    hg_text_style style = figure_style(now, size, align, colour);
    style.font = media_font(now->media, FONT_BODY);
    return style;
}

hg_text_style label_style(const frame *now, hg_align align)
{
    hg_text_style style = figure_style(now, 14, align, now->colours->dim);
    style.spacing = 2;
    return style;
}

void draw_shadowed_text(const frame *now, const hg_text_style *style, hg_vec2 position,
                        const char *text)
{
    hg_text_style shadow = *style;
    shadow.colour = hg_colour_fade(now->colours->background, (float)style->colour.a / 290);
    float drop = 1 + style->size / 30;
    hg_draw_text(now->canvas, &shadow, hg_vec2_add(position, (hg_vec2){drop, drop}), text);
    hg_draw_text(now->canvas, style, position, text);
}

void draw_fitted_text(const frame *now, hg_text_style style, hg_vec2 position, float width,
                      const char *text)
{
    style.fit_width = width;
    draw_shadowed_text(now, &style, position, text);
}

void draw_outlined_text(const frame *now, const hg_text_style *style, hg_vec2 position,
                        const char *text)
{
    static const hg_vec2 corners[] = {{-1.1f, -1.1f}, {1.1f, -1.1f}, {-1.1f, 1.1f}, {1.1f, 1.1f}};
    float opacity = (float)style->colour.a / 255;
    hg_text_style outline = *style;
    outline.colour = hg_colour_fade(now->colours->background, 0.85f * opacity * opacity);
    for (size_t i = 0; i < sizeof corners / sizeof corners[0]; i++) {
        hg_draw_text(now->canvas, &outline, hg_vec2_add(position, corners[i]), text);
    }
    hg_draw_text(now->canvas, style, position, text);
}

hg_colour health_colour(const frame *now, float share)
{
    float low = media_interface(now->media)->hud.low_hull;
    if (share <= low) {
        return now->colours->danger;
    }
    return share <= 2 * low ? now->colours->gold : now->colours->good;
}

hg_colour hull_colour(const frame *now)
{
    hg_colour colour = health_colour(now, share_of(now->player->hp, now->player->max_hp));
    return hull_is_failing(now->media, now->status, now->player)
               ? hg_colour_fade(colour, 0.6f + 0.4f * frame_pulse(now, 1.5f))
               : colour;
}

void draw_mirrored_fade(const frame *now, hg_rect right, hg_colour colour, float inner, float outer)
{
    hg_rect left = {FIELD_WIDTH - right.x - right.width, right.y, right.width, right.height};
    hg_colour inside = hg_colour_fade(colour, inner);
    hg_colour outside = hg_colour_fade(colour, outer);
    hg_draw_gradient(now->canvas, left, outside, inside, HG_LEFT_TO_RIGHT);
    hg_draw_gradient(now->canvas, right, inside, outside, HG_LEFT_TO_RIGHT);
}

void draw_card(const frame *now, hg_rect area, float opacity)
{
    const float radius = 7;
    const palette *colours = now->colours;
    hg_draw_rounded_rect(now->canvas, area, radius, hg_colour_fade(colours->panel, opacity));
    hg_draw_rounded_outline(now->canvas, area, radius, 1.2f,
                            hg_colour_fade(colours->line, opacity));
    hg_colour lit = hg_colour_fade(colours->accent, 0.85f * opacity);
    hg_draw_gradient(now->canvas, (hg_rect){area.x + radius, area.y, area.width * 0.6f, 1.5f}, lit,
                     hg_colour_fade(lit, 0), HG_LEFT_TO_RIGHT);
}

/* `share` may lie outside 0 to 1, for a segment that is empty or full. */
static void fill(const frame *now, hg_rect area, float share, hg_colour colour)
{
    if (share > 0) {
        area.width *= fminf(share, 1);
        hg_draw_gradient(now->canvas, area, colour,
                         colour_tinted(colour, (rgba){170, 170, 180, 255}), HG_TOP_TO_BOTTOM);
    }
}

void draw_gauge(const frame *now, hg_rect area, gauge level, hg_colour colour, int segments)
{
    const float gap = 3;
    float count = (float)segments;
    float step = (area.width + gap) / count;
    for (int i = 0; i < segments; i++) {
        hg_rect piece = {area.x + step * (float)i, area.y, step - gap, area.height};
        float share = level.share * count - (float)i;
        hg_draw_rect(now->canvas, piece, hg_colour_fade(now->colours->line, 0.8f));
        if (level.trail > level.share && share < 1) {
            fill(now, piece, level.trail * count - (float)i, now->colours->text);
        }
        fill(now, piece, share, colour);
    }
}

void draw_icons(const frame *now, const sprite_row *icon, int count, int room, hg_vec2 start,
                float step)
{
    bool fits = icon && count > 0 && count <= room;
    for (int i = 0; i < (fits ? count : 1); i++) {
        hg_sprite sprite =
            media_sprite(now->media, icon, (hg_vec2){start.x + step * (float)i, start.y}, 0);
        sprite.tint = hg_colour_fade(sprite.tint, count > 0 ? 1 : 0.3f);
        hg_draw_sprite(now->canvas, &sprite);
    }
    if (!fits) {
        hg_text_style style = figure_style(now, 18, step > 0 ? HG_ALIGN_LEFT : HG_ALIGN_RIGHT,
                                           count > 0 ? now->colours->text : now->colours->dim);
        draw_shadowed_text(now, &style, (hg_vec2){start.x + step * 0.65f, start.y},
                           hud_times(now, count).text);
    }
}

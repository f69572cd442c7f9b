/* Lays text out in lines, in pixels, and draws them. */
#include <hangar/sdl/text.h>

#include "font.h"

#include "hangar/sdl/draw/canvas_private.h"

#include <assert.h>

enum {
    SMALLEST_FITTED_SIZE = 4
};

/* A style, in pixels. */
typedef struct typesetting {
    hg_font *font;
    int size;
    float spacing;
    float line_height;
    float wrap_width;
    hg_vec2 extent; /* of the whole text */
} typesetting;

typedef struct line {
    const char *start, *end;
    const char *next; /* where the following line starts; NULL after the last */
    float width;
} line;

typedef struct pen {
    float x;
    uint32_t previous;
} pen;

/* Moves past a character, and returns where it starts. */
static float advance(const typesetting *type, pen *at, uint32_t character)
{
    if (at->previous != 0) {
        at->x +=
            type->spacing + (float)hg_font_kerning(type->font, type->size, at->previous, character);
    }
    float start = at->x;
    at->x += (float)hg_font_glyph(type->font, type->size, character, false).advance;
    at->previous = character;
    return start;
}

/* Chinese and Japanese have no spaces. Korean does, so its words are kept whole. */
static bool is_ideographic(uint32_t character)
{
    return (character >= 0x2e80 && character < 0x3130) ||
           (character >= 0x3190 && character < 0xa000) ||
           (character >= 0xf900 && character < 0xfb00) ||
           (character >= 0xff00 && character < 0xfff0) ||
           (character >= 0x20000 && character < 0x40000);
}

static bool is_among(uint32_t character, const char *set)
{
    while (*set) {
        if (hg_next_character(&set) == character) {
            return true;
        }
    }
    return false;
}

static bool may_break_between(uint32_t before, uint32_t after)
{
    if (before == ' ') {
        return true;
    }
    if (!is_ideographic(before) && !is_ideographic(after)) {
        return before == '-' && after >= 'A';
    }
    return !is_among(after, u8",.!?:;)%、。，．！？：；）」』】》〉”’…ー") &&
           !is_among(before, u8"(（「『【《〈“‘");
}

static line read_line(const typesetting *type, const char *start)
{
    line whole = {start, start, NULL, 0}; /* up to the last character that is not a space */
    line broken = {0};                    /* as it would be at the last chance to break */
    pen at = {0};
    const char *cursor = start;
    while (*cursor && *cursor != '\n') {
        const char *here = cursor;
        uint32_t character = hg_next_character(&cursor);
        if (hg_has_no_glyph(character)) {
            continue;
        }
        bool may_wrap = type->wrap_width > 0 && character != ' ' && whole.end != start;
        whole.next = here;
        if (may_wrap && may_break_between(at.previous, character)) {
            broken = whole;
        }
        advance(type, &at, character);
        if (may_wrap && at.x > type->wrap_width) {
            return broken.start ? broken : whole; /* a word too long for any line is split */
        }
        if (character != ' ') {
            whole.end = cursor;
            whole.width = at.x;
        }
    }
    return (line){start, cursor, *cursor ? cursor + 1 : NULL, at.x};
}

/* A little slack lets text fit the width that it was measured at. */
static float width_in_pixels(float units, float scale)
{
    return units > 0 ? units * scale + 0.01F : 0;
}

static typesetting typeset(const hg_text_style *style, float scale, float size, const char *text)
{
    float whole = fminf(fmaxf(roundf(size), 1), HG_FONT_SIZE_LIMIT);
    float shrinkage = size / (style->size * scale);
    float line_height = size * (style->line_height > 0 ? style->line_height : 1.25F);
    /* Whole pixels between letters, or the gaps would be uneven. */
    typesetting type = {style->font, (int)whole, roundf(style->spacing * scale * shrinkage),
                        line_height, .wrap_width = width_in_pixels(style->wrap_width, scale)};
    while (text) {
        line each = read_line(&type, text);
        type.extent.x = fmaxf(type.extent.x, each.width);
        type.extent.y += line_height;
        text = each.next;
    }
    return type;
}

/* Chooses the size, and measures the text at it. False if there is nothing to lay out. */
static bool lay_out(const hg_canvas *canvas, const hg_text_style *style, const char *text,
                    typesetting *type)
{
    assert(style->font && text);
    float scale = canvas->view.scale;
    if (!(style->size > 0 && scale > 0)) {
        return false;
    }
    float limit = width_in_pixels(style->fit_width, scale);
    *type = typeset(style, scale, style->size * scale, text);
    while (limit > 0 && type->extent.x > limit && type->size > SMALLEST_FITTED_SIZE) {
        float estimate =
            fmaxf(ceilf((float)type->size * limit / type->extent.x), SMALLEST_FITTED_SIZE);
        *type = typeset(style, scale, fminf(estimate, (float)type->size - 1), text);
    }
    return true;
}

hg_vec2 hg_text_measure(const hg_canvas *canvas, const hg_text_style *style, const char *text)
{
    typesetting type;
    if (!lay_out(canvas, style, text, &type)) {
        return (hg_vec2){0, 0};
    }
    return hg_vec2_scale(type.extent, 1 / canvas->view.scale);
}

static void draw_line(hg_canvas *canvas, const typesetting *type, line drawn, hg_vec2 origin,
                      hg_colour colour)
{
    pen at = {0};
    for (const char *cursor = drawn.start; cursor < drawn.end;) {
        uint32_t character = hg_next_character(&cursor);
        if (hg_has_no_glyph(character)) {
            continue;
        }
        float x = advance(type, &at, character);
        hg_glyph glyph = hg_font_glyph(type->font, type->size, character, true);
        if (glyph.picture) {
            hg_vec2 corner = {origin.x + x + (float)glyph.left, origin.y + (float)glyph.top};
            hg_canvas_stamp(canvas, glyph.picture, corner, colour);
        }
    }
}

/* From the anchor. Capitals are centred in each line, whatever room the font leaves round them. */
static float first_baseline(const typesetting *type, hg_anchor anchor, float height)
{
    float capital = (float)hg_font_glyph(type->font, type->size, 'H', false).height;
    float from_top = (type->line_height + capital) / 2;
    switch (anchor) {
    case HG_ANCHOR_MIDDLE:
        return from_top - height / 2;
    case HG_ANCHOR_BOTTOM:
        return from_top - height;
    case HG_ANCHOR_BASELINE:
        return 0;
    default:
        return from_top;
    }
}

hg_vec2 hg_draw_text(hg_canvas *canvas, const hg_text_style *style, hg_vec2 position,
                     const char *text)
{
    typesetting type;
    if (!lay_out(canvas, style, text, &type)) {
        return (hg_vec2){0, 0};
    }
    hg_vec2 anchor = hg_view_to_pixels(canvas->view, position);
    float baseline = anchor.y + first_baseline(&type, style->anchor, type.extent.y);
    float share = style->align == HG_ALIGN_RIGHT ? 1 : style->align == HG_ALIGN_CENTRE ? 0.5F : 0;
    while (text && style->colour.a > 0) {
        line each = read_line(&type, text);
        hg_vec2 origin = {roundf(anchor.x - each.width * share), roundf(baseline)};
        draw_line(canvas, &type, each, origin, style->colour);
        baseline += type.line_height;
        text = each.next;
    }
    return hg_vec2_scale(type.extent, 1 / canvas->view.scale);
}

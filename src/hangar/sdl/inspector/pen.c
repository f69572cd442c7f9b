#include "pen.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const float text_size = 11;

hg_colour hg_ink_faded(hg_pen_ink ink, float opacity)
{
    return hg_colour_fade(hg_rgb(ink), opacity);
}

hg_pen_ink hg_state_ink(hg_state state)
{
    switch (state) {
    case HG_STATE_LOADING:
        return HG_INK_LOADING;
    case HG_STATE_SHOWN:
        return HG_INK_SHOWN;
    case HG_STATE_HIDDEN:
        return HG_INK_HIDDEN;
    default:
        return HG_INK_FAINT;
    }
}

hg_handle_text hg_handle_name(hg_entity entity)
{
    hg_handle_text name;
    snprintf(name.text, sizeof name.text, "%" PRIu32 ":%" PRIu32, entity.index, entity.generation);
    return name;
}

const char *hg_pen_type_name(const hg_pen *pen, hg_type type)
{
    const hg_type_desc *desc = hg_type_describe(pen->world, type);
    return desc ? desc->name : "";
}

/* ---- Text ---- */

hg_text_style hg_pen_style(const hg_pen *pen, hg_pen_ink ink)
{
    return (hg_text_style){.font = pen->desc->font,
                           .size = text_size,
                           .colour = hg_rgb(ink),
                           .anchor = HG_ANCHOR_MIDDLE};
}

float hg_pen_columns(const hg_pen *pen)
{
    return pen->area.width / pen->column_width;
}

bool hg_pen_is_in_sight(const hg_pen *pen)
{
    return pen->y + HG_LINE > pen->area.y && pen->y < pen->area.y + pen->area.height;
}

static hg_vec2 place_of(const hg_pen *pen, float column)
{
    return (hg_vec2){pen->area.x + column * pen->column_width, pen->y + HG_LINE / 2};
}

/* How many bytes of UTF-8 hold that many letters, or the whole text if it has fewer. */
static size_t bytes_of_letters(const char *text, float letters)
{
    size_t bytes = 0;
    for (int count = 0; text[bytes] && count < (int)letters; count++) {
        do {
            bytes++;
        } while ((text[bytes] & 0xc0) == 0x80);
    }
    return bytes;
}

void hg_pen_text(const hg_pen *pen, float from, float to, hg_pen_ink ink, const char *format, ...)
{
    static const char ellipsis[] = "\xe2\x80\xa6";
    if (!hg_pen_is_in_sight(pen)) {
        return;
    }
    char text[256 + sizeof ellipsis];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text - sizeof ellipsis, format, arguments);
    va_end(arguments);
    if (text[bytes_of_letters(text, to - from)]) {
        memcpy(&text[bytes_of_letters(text, to - from - 1)], ellipsis, sizeof ellipsis);
    }
    hg_text_style style = hg_pen_style(pen, ink);
    hg_draw_text(pen->canvas, &style, place_of(pen, from), text);
}

void hg_pen_right(const hg_pen *pen, float to, hg_pen_ink ink, const char *format, ...)
{
    if (!hg_pen_is_in_sight(pen)) {
        return;
    }
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    hg_text_style style = hg_pen_style(pen, ink);
    style.align = HG_ALIGN_RIGHT;
    hg_draw_text(pen->canvas, &style, place_of(pen, to), text);
}

void hg_pen_paragraph(hg_pen *pen, float from, hg_pen_ink ink, const char *text)
{
    float room = fmaxf(hg_pen_columns(pen) - from, 1);
    do {
        size_t length = bytes_of_letters(text, room);
        size_t at_space = length;
        while (text[length] && at_space > 0 && text[at_space] != ' ') {
            at_space--;
        }
        length = at_space > 0 ? at_space : length;
        hg_pen_text(pen, from, from + room + 1, ink, "%.*s", (int)length, text);
        pen->y += HG_LINE;
        text += length + strspn(text + length, " ");
    } while (*text);
}

void hg_pen_heading(hg_pen *pen, const char *title)
{
    float end = hg_pen_columns(pen);
    pen->y += 4;
    hg_vec2 rule = place_of(pen, (float)strlen(title) + 1);
    hg_pen_text(pen, 0, end, HG_INK_DIM, "%s", title);
    if (rule.x < place_of(pen, end).x) {
        hg_draw_rect(pen->canvas, (hg_rect){rule.x, rule.y, place_of(pen, end).x - rule.x, 1},
                     hg_rgb(HG_INK_RULE));
    }
    pen->y += HG_LINE;
}

void hg_pen_bar(const hg_pen *pen, float from, float to, hg_colour colour)
{
    if (to > from) {
        hg_vec2 start = place_of(pen, from);
        hg_draw_rect(pen->canvas,
                     (hg_rect){start.x, start.y - 3, (to - from) * pen->column_width, 7}, colour);
    }
}

/* ---- What can be clicked ---- */

static bool is_pointed_at(const hg_pen *pen, hg_rect box)
{
    return hg_rect_contains(box, pen->pointer) && hg_rect_contains(pen->area, pen->pointer);
}

bool hg_pen_row(const hg_pen *pen, bool is_chosen)
{
    hg_rect box = {pen->area.x - 4, pen->y, pen->area.width + 8, HG_LINE};
    bool is_under = is_pointed_at(pen, box);
    if (is_chosen || is_under) {
        hg_draw_rect(pen->canvas, box, hg_ink_faded(HG_INK_IDLE, is_chosen ? 0.2F : 0.1F));
    }
    return is_under && pen->inspector->is_clicked;
}

void hg_pen_entity_row(const hg_pen *pen, hg_entity entity)
{
    bool is_chosen = hg_entity_equal(entity, pen->inspector->record.history.entity);
    if (hg_pen_row(pen, is_chosen) && hg_entity_state(pen->world, entity) != HG_STATE_STALE) {
        hg_inspector_select(pen->inspector, entity);
    }
}

void hg_pen_chip(const hg_pen *pen, hg_rect box, const char *label, hg_pen_ink ink, bool is_on)
{
    hg_draw_rounded_rect(pen->canvas, box, 4,
                         is_on ? hg_ink_faded(ink, 0.22F) : hg_ink_faded(HG_INK_RULE, 0.45F));
    if (is_on) {
        hg_draw_rounded_outline(pen->canvas, box, 4, 1, hg_rgb(ink));
    }
    hg_text_style style = hg_pen_style(pen, is_on ? ink : HG_INK_DIM);
    style.align = HG_ALIGN_CENTRE;
    style.fit_width = fmaxf(box.width - 4, 1);
    hg_draw_text(pen->canvas, &style, (hg_vec2){box.x + box.width / 2, box.y + box.height / 2},
                 label);
}

bool hg_pen_button(const hg_pen *pen, hg_rect box, const char *label, hg_pen_ink ink, bool is_on)
{
    bool is_under = is_pointed_at(pen, box);
    if (is_under) {
        hg_draw_rounded_rect(pen->canvas, box, 4, hg_ink_faded(HG_INK_TEXT, 0.15F));
    }
    hg_pen_chip(pen, box, label, ink, is_on);
    return is_under && pen->inspector->is_clicked;
}

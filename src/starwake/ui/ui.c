#include "ui.h"

#include <hangar/mods.h>
#include <hangar/sdl/platform.h>

#include <string.h>

static const float narrow_width = 552, wide_width = 940, page_margin = 24;

static void fit_page(ui *page, hg_rect pixels)
{
    float scale =
        fminf(pixels.width / (narrow_width + 2 * page_margin), pixels.height / PAGE_HEIGHT);
    page->view = (hg_view){
        {floorf(pixels.width / 2), floorf((pixels.height - PAGE_HEIGHT * scale) / 2)}, scale};
    page->is_wide = pixels.width / scale >= wide_width + 2 * page_margin;
    page->width = page->is_wide ? wide_width : narrow_width;
    page->height = PAGE_HEIGHT;
}

static void fit_touch_page(ui *page, hg_rect pixels)
{
    page->is_wide = pixels.width > pixels.height;
    hg_vec2 least = page->is_wide ? (hg_vec2){800, 440} : (hg_vec2){440, PAGE_HEIGHT};
    float scale = fminf(pixels.width / least.x, pixels.height / least.y);
    page->view = (hg_view){{floorf(pixels.width / 2), 0}, scale};
    page->width =
        fminf(pixels.width / scale - page_margin, page->is_wide ? wide_width : narrow_width);
    page->height = pixels.height / scale;
}

void ui_begin_frame(ui *page, hg_canvas *canvas, double seconds)
{
    /* The first tap is aimed at the page as it was, so that stays until the tap is over. */
    const hg_finger *first = &page->frame->fingers[0];
    page->is_touch = page->frame->is_touch && (page->is_touch || !first->is_tap);
    (page->is_touch ? fit_touch_page : fit_page)(page, hg_canvas_bounds(canvas));
    page->window = rect_of_canvas(canvas, page->view);
    page->canvas = canvas;
    page->colours = media_palette(page->media);
    page->seconds = seconds;
}

ui ui_column(const ui *page, hg_rect area)
{
    ui column = *page;
    column.view.offset.x += rect_middle(area).x * page->view.scale;
    column.window.x -= rect_middle(area).x;
    column.width = area.width;
    return column;
}

float ui_level(const ui *page, float y)
{
    return y + (page->height - PAGE_HEIGHT) / 2;
}

const hg_tables *ui_tables(const ui *page)
{
    return media_tables(page->media);
}

hg_vec2 ui_pointer(const ui *page)
{
    return hg_view_to_units(page->view, page->frame->mouse);
}

const char *ui_text(const ui *page, const char *key)
{
    return media_text(page->media, key);
}

phrase ui_fill(const ui *page, const char *key, const char *name, const char *value)
{
    return media_fill(page->media, key, PLACEHOLDERS({name, value}));
}

phrase ui_player(const ui *page, size_t index)
{
    return media_fill_number(page->media, "player_heading", "number", (int64_t)index + 1);
}

phrase ui_pair(const ui *page, const char *first, const char *second)
{
    return second ? media_fill(page->media, "player_pair",
                               PLACEHOLDERS({"first", first}, {"second", second}))
                  : ui_phrase(first);
}

phrase ui_number(const ui *page, int64_t number)
{
    return media_number(page->media, number);
}

phrase ui_count(const ui *page, const char *key, int64_t number, int64_t count)
{
    return media_fill(page->media, key,
                      PLACEHOLDERS({"number", ui_number(page, number).text},
                                   {"count", ui_number(page, count).text}));
}

phrase ui_words(const ui *page, const char *key)
{
    return media_fill(page->media, key, (const placeholder[]){{NULL, NULL}});
}

phrase ui_phrase(const char *text)
{
    phrase words;
    SDL_utf8strlcpy(words.text, text, sizeof words.text);
    return words;
}

const char *ui_name(const ui *page, const hg_row *row)
{
    const void *whole = row;
    const char *name = row->table == &modes_table      ? ((const mode_row *)whole)->name
                       : row->table == &aircraft_table ? ((const aircraft_row *)whole)->name
                       : row->table == &stages_table   ? ((const stage_row *)whole)->name
                                                       : ((const difficulty_row *)whole)->name;
    return media_name(page->media, row, name);
}

const char *ui_name_of_id(const ui *page, const hg_table *table, const char *id)
{
    const hg_row *row = hg_tables_find(ui_tables(page), table, id);
    return row ? ui_name(page, row) : id;
}

void ui_play_menu_music(const ui *page)
{
    const music_row *music = media_interface(page->media)->menu.music;
    const hg_mod_asset *asset = music ? hg_tables_find_asset(ui_tables(page), music->file) : NULL;
    /* A page is silent until the player has done something, and so need not fetch it before. */
    if (!asset || !hg_platform_is_remote(asset->file) || hg_audio_has_device(page->audio)) {
        media_play_music(page->media, music);
    }
}

void ui_reset(const ui *page)
{
    hg_canvas_set_view(page->canvas, page->view);
    hg_canvas_set_clip(page->canvas, NULL);
}

hg_text_style ui_style(const ui *page, font_role role, float size, hg_colour colour)
{
    return (hg_text_style){.font = media_font(page->media, role), .size = size, .colour = colour};
}

void ui_line(const ui *page, hg_text_style style, hg_align align, hg_vec2 at, float width,
             const char *text)
{
    style.align = align;
    style.anchor = HG_ANCHOR_MIDDLE;
    style.fit_width = width;
    hg_draw_text(page->canvas, &style, at, text);
}

void ui_centre(const ui *page, hg_text_style style, float y, float width, const char *text)
{
    ui_line(page, style, HG_ALIGN_CENTRE, (hg_vec2){0, y}, width, text);
}

void ui_title(const ui *page, float size, float spacing, hg_colour colour, float y, float width,
              const char *text)
{
    hg_text_style style = ui_style(page, FONT_HEADING, size, colour);
    style.spacing = spacing;
    ui_centre(page, style, y, width, text);
}

void ui_paragraph(const ui *page, hg_text_style style, hg_align align, hg_rect area,
                  const char *text)
{
    const float smallest = 11;
    style.align = align;
    style.wrap_width = area.width;
    while (style.size > smallest && hg_text_measure(page->canvas, &style, text).y > area.height) {
        style.size--;
    }
    float x = align == HG_ALIGN_CENTRE ? area.x + area.width / 2 : area.x;
    hg_rect clip = {area.x - 4, area.y - 4, area.width + 8, area.height + 6};
    hg_canvas_set_clip(page->canvas, &clip);
    hg_draw_text(page->canvas, &style, (hg_vec2){x, area.y}, text);
    hg_canvas_set_clip(page->canvas, NULL);
}

void ui_middle_paragraph(const ui *page, hg_text_style style, hg_rect area, const char *text)
{
    style.wrap_width = area.width;
    float spare = fmaxf(area.height - hg_text_measure(page->canvas, &style, text).y, 0);
    area.y += spare / 2;
    area.height -= spare / 2;
    ui_paragraph(page, style, HG_ALIGN_LEFT, area, text);
}

void ui_add_text(const ui *page, hg_rect *area, hg_text_style style, float gap, const char *text)
{
    if (text[0]) {
        style.wrap_width = area->width;
        area->y += hg_draw_text(page->canvas, &style, (hg_vec2){area->x, area->y}, text).y + gap;
    }
}

void ui_backdrop(const ui *page, const backdrop_row *backdrop)
{
    backdrop = backdrop ? backdrop : media_interface(page->media)->menu.backdrop;
    if (backdrop) {
        media_draw_backdrop(page->media, page->canvas, backdrop, page->window,
                            page->seconds * backdrop->scroll_speed);
    }
    ui_reset(page);
}

void ui_shade(const ui *page, float amount)
{
    hg_draw_rect(page->canvas, page->window, hg_colour_fade(page->colours->background, amount));
}

void ui_glow(const ui *page, hg_rect area, hg_colour colour)
{
    hg_colour clear = hg_colour_fade(colour, 0);
    hg_rect half = {area.x, area.y, area.width / 2, area.height};
    hg_draw_gradient(page->canvas, half, clear, colour, HG_LEFT_TO_RIGHT);
    half.x += half.width;
    hg_draw_gradient(page->canvas, half, colour, clear, HG_LEFT_TO_RIGHT);
}

void ui_panel(const ui *page, hg_rect area)
{
    const float radius = 10;
    hg_draw_rounded_rect(page->canvas, area, radius, page->colours->panel);
    hg_draw_rounded_outline(page->canvas, area, radius, 1.5F, page->colours->line);
    ui_glow(page, (hg_rect){area.x + radius, area.y, area.width - 2 * radius, 1.5F},
            hg_colour_fade(page->colours->accent, 0.8F));
}

void ui_dialog(const ui *page, hg_rect area)
{
    hg_draw_rounded_rect(page->canvas, area, 10, page->colours->background);
    ui_panel(page, area);
}

void ui_bar(const ui *page, hg_rect area, float share, hg_colour colour)
{
    hg_draw_rounded_rect(page->canvas, area, area.height / 2, page->colours->line);
    if (share > 0) {
        area.width = fmaxf(area.width * fminf(share, 1), area.height);
        hg_draw_rounded_rect(page->canvas, area, area.height / 2, colour);
    }
}

void ui_scroll_bar(const ui *page, hg_rect list, float first, float shown, float total)
{
    if (total <= shown) {
        return;
    }
    hg_rect track = {list.x + list.width + 3, list.y + 4, 4, list.height - 8};
    hg_rect thumb = track;
    thumb.height = fmaxf(track.height * shown / total, 16);
    thumb.y += (track.height - thumb.height) * first / (total - shown);
    hg_draw_rounded_rect(page->canvas, track, 2, page->colours->line);
    hg_draw_rounded_rect(page->canvas, thumb, 2, page->colours->accent);
}

hg_rect ui_back_area(const ui *page)
{
    return (hg_rect){-page->width / 2, 10, 56, 56};
}

void ui_back_button(const ui *page)
{
    hg_rect area = ui_back_area(page);
    hg_vec2 tip = {rect_middle(area).x - 11, rect_middle(area).y};
    hg_draw_rounded_rect(page->canvas, area, 10, page->colours->panel);
    hg_draw_rounded_outline(page->canvas, area, 10, 1.5F, page->colours->accent);
    static const hg_vec2 strokes[] = {{10, -10}, {22, 0}, {10, 10}};
    for (size_t i = 0; i < SDL_arraysize(strokes); i++) {
        hg_draw_line(page->canvas, tip, hg_vec2_add(tip, strokes[i]), 3, page->colours->text);
    }
}

void ui_menu_page(const ui *page, const backdrop_row *backdrop, const char *above, const char *key)
{
    ui_backdrop(page, backdrop);
    hg_rect band = {page->window.x, page->window.y, page->window.width, 130 - page->window.y};
    hg_draw_gradient(page->canvas, band, hg_colour_fade(page->colours->background, 0.8F),
                     hg_colour_fade(page->colours->background, 0), HG_TOP_TO_BOTTOM);
    if (page->is_touch) {
        float room = page->width - 2 * ui_back_area(page).width - 16;
        ui_title(page, 16, 1, page->colours->accent, 19, room, above);
        ui_title(page, 30, 2, page->colours->text, *above ? 49 : 38, room, ui_text(page, key));
        ui_glow(page, (hg_rect){-page->width / 2, 75, page->width, 2}, page->colours->accent);
        ui_back_button(page);
        return;
    }
    ui_title(page, 17, 3, page->colours->accent, 30, page->width, above);
    ui_title(page, 36, 2, page->colours->text, 64, page->width, ui_text(page, key));
    ui_glow(page, (hg_rect){-260, 94, 520, 2}, page->colours->accent);
}

/* Returns where the line ends. With `is_drawn` false it only measures. */
static float walk_hints(const ui *page, float size, hg_vec2 at, const char *text, bool is_drawn)
{
    for (bool is_key = false; *text; is_key = !is_key) {
        /* A key has at least one letter, which may itself be a bracket. */
        size_t length = is_key ? 1 + strcspn(text + 1, "]") : strcspn(text, "[");
        phrase part;
        snprintf(part.text, sizeof part.text, "%.*s", (int)length, text);
        text += length + (text[length] != '\0');

        hg_text_style style = ui_style(page, is_key ? FONT_HEADING : FONT_BODY, size,
                                       is_key ? page->colours->text : page->colours->dim);
        float padding = is_key ? size * 0.45F : 0;
        float width = hg_text_measure(page->canvas, &style, part.text).x + 2 * padding;
        if (is_drawn && is_key) {
            hg_rect cap = {at.x, at.y - size * 0.8F, width, size * 1.6F};
            hg_draw_rounded_rect(page->canvas, cap, 5, page->colours->line);
        }
        if (is_drawn) {
            ui_line(page, style, HG_ALIGN_LEFT, (hg_vec2){at.x + padding, at.y}, 0, part.text);
        }
        at.x += width + size * (is_key ? 0.15F : length > 0 && *text ? 1.0F : 0.0F);
    }
    return at.x;
}

static float hints_size(const ui *page, float room, const char *text)
{
    const float usual = page->is_touch ? 18 : 15;
    float width = walk_hints(page, usual, (hg_vec2){0, 0}, text, false);
    return width > room ? usual * room / width : usual;
}

void ui_hints(const ui *page, float y, const char *text)
{
    if (!*text) {
        return;
    }
    float size = hints_size(page, page->width, text);
    float width = walk_hints(page, size, (hg_vec2){0, 0}, text, false);
    ui_glow(page, (hg_rect){-width, y - 16, 2 * width, 32},
            hg_colour_fade(page->colours->background, 0.8F));
    walk_hints(page, size, (hg_vec2){-width / 2, y}, text, true);
}

void ui_keys(const ui *page, hg_vec2 at, float width, const char *text)
{
    walk_hints(page, hints_size(page, width, text), at, text, true);
}

void ui_inspect(const ui *page, hg_inspector *inspector, media *library, const view *display,
                const run *game)
{
    inspection_update(inspector, library, display, game,
                      inspection_place_field(page->canvas, page->frame->is_touch), page->frame);
    hg_input_mute_mouse(page->input, hg_inspector_get_status(inspector).is_open);
}

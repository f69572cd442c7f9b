/* How the screens look and speak. They are laid out on a page that is centred in a window of any
 * shape: x is 0 in its middle, and y runs from 0 to PAGE_HEIGHT. A wide window gets a wider page.
 *
 * For a finger the page is the whole window, in fewer units, so that all on it is larger. It is at
 * least 416 by 720 upright, and 776 by 440 on its side. touch.h has its parts. */
#ifndef STARWAKE_UI_UI_H
#define STARWAKE_UI_UI_H

#include "starwake/view/field/rects.h"
#include "starwake/view/inspection.h"

#include <hangar/sdl/input.h>

#define PAGE_HEIGHT 720.0f

/* What every screen is handed: where to draw, and what the player is pressing. */
typedef struct ui {
    media *media;
    hg_audio *audio;
    hg_input *input;
    const struct bindings *bound; /* for hints.h */
    struct ui_notice *notice;     /* for notices.h */

    /* The rest is this frame's. */
    const hg_input_frame *frame;
    hg_canvas *canvas;
    const palette *colours;
    hg_view view;
    hg_rect window;      /* in the page's units */
    float width, height; /* of the page */
    bool is_wide, is_touch;
    double seconds;
    bool is_last_frame; /* it may be saved as a screenshot */
} ui;

/* Fits the page to the canvas. */
void ui_begin_frame(ui *page, hg_canvas *canvas, double seconds);

/* A column of the page as a page of its own, with x 0 in its middle. Draw after ui_reset. */
ui ui_column(const ui *page, hg_rect area);

/* Where a y from 0 to PAGE_HEIGHT is on a page of another height, keeping the middle. */
float ui_level(const ui *page, float y);

const hg_tables *ui_tables(const ui *page);

/* The mouse, on the page. */
hg_vec2 ui_pointer(const ui *page);

/* The words for a key in the strings: as they are, as a copy, with one {name} filled in, and with
 * {number} and {count} filled in. */
const char *ui_text(const ui *page, const char *key);
phrase ui_words(const ui *page, const char *key);
phrase ui_fill(const ui *page, const char *key, const char *name, const char *value);
phrase ui_count(const ui *page, const char *key, int64_t number, int64_t count);

phrase ui_number(const ui *page, int64_t number);
phrase ui_phrase(const char *text);

/* "Player 1" for an index of 0. */
phrase ui_player(const ui *page, size_t index);

/* Two players' names or ships together; only the first if `second` is NULL. */
phrase ui_pair(const ui *page, const char *first, const char *second);

/* The name of a mode, aircraft, stage or difficulty; its id, if it has gone with its mod. */
const char *ui_name(const ui *page, const hg_row *row);
const char *ui_name_of_id(const ui *page, const hg_table *table, const char *id);

void ui_play_menu_music(const ui *page);

/* Puts the canvas back to the page's view, unclipped. */
void ui_reset(const ui *page);

hg_text_style ui_style(const ui *page, font_role role, float size, hg_colour colour);

/* One line, with its middle at `at`, shrunk if it is wider than `width`. */
void ui_line(const ui *page, hg_text_style style, hg_align align, hg_vec2 at, float width,
             const char *text);

/* The same, in the middle of the page. */
void ui_centre(const ui *page, hg_text_style style, float y, float width, const char *text);

/* The same in the heading font, with `spacing` between its letters. */
void ui_title(const ui *page, float size, float spacing, hg_colour colour, float y, float width,
              const char *text);

/* Wrapped to the area's width, and shrunk to its height. */
void ui_paragraph(const ui *page, hg_text_style style, hg_align align, hg_rect area,
                  const char *text);

/* The same, left-aligned and half-way down the area. */
void ui_middle_paragraph(const ui *page, hg_text_style style, hg_rect area, const char *text);

/* Wrapped, at the top of the area, whose top then moves down past it and the gap. */
void ui_add_text(const ui *page, hg_rect *area, hg_text_style style, float gap, const char *text);

/* Fills the window with a moving sky: the menus' own for NULL. */
void ui_backdrop(const ui *page, const backdrop_row *backdrop);

/* Darkens the whole window, by 0 to 1. */
void ui_shade(const ui *page, float amount);

void ui_panel(const ui *page, hg_rect area);

/* A panel that nothing shows through. */
void ui_dialog(const ui *page, hg_rect area);

/* A band that fades out towards both ends. */
void ui_glow(const ui *page, hg_rect area, hg_colour colour);

/* A bar that is filled by 0 to 1. */
void ui_bar(const ui *page, hg_rect area, float share, hg_colour colour);

/* Beside a list, if only `shown` of its `total` fits. */
void ui_scroll_bar(const ui *page, hg_rect list, float first, float shown, float total);

/* Where a finger's way back is, in the page's top left corner. */
hg_rect ui_back_area(const ui *page);
void ui_back_button(const ui *page);

/* The backdrop and a screen's name, by its key in the strings, with a smaller line above it; and
 * for a finger, the back button. */
void ui_menu_page(const ui *page, const backdrop_row *backdrop, const char *above, const char *key);

/* A centred line in which each [bracketed] word is drawn as a key. */
void ui_hints(const ui *page, float y, const char *text);

/* The same from `at` rightwards, shrunk to `width`. */
void ui_keys(const ui *page, hg_vec2 at, float width, const char *text);

/* Gives the inspector this frame's input. Then take the ticks from hg_inspector_advance. */
void ui_inspect(const ui *page, hg_inspector *inspector, media *library, const view *display,
                const run *game);

#endif

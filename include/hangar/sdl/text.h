/* UTF-8 text, rasterised at the size that it has on screen, so that it is sharp in any view. A font
 * is a list of files: each character comes from the first that has it. It works on any canvas.
 *
 *     const char *files[] = {"Play-Regular.ttf", "wqy-microhei.ttc", "DejaVuSans.ttf"};
 *     hg_font *font = hg_font_create(&(hg_font_desc){.files = files, .file_count = 3}, &reason);
 *     hg_text_style style = {.font = font, .size = 24, .colour = white, .align = HG_ALIGN_CENTRE};
 *     hg_draw_text(canvas, &style, (hg_vec2){300, 40}, "Ready");
 *
 * Characters go left to right with kerning; scripts that need shaping are not supported.
 */
#ifndef HANGAR_SDL_TEXT_H
#define HANGAR_SDL_TEXT_H

#include <hangar/sdl/assets.h>
#include <hangar/sdl/canvas.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hg_font hg_font;

typedef struct hg_font_desc {
    const char *const *files; /* in order of preference; those not found are skipped */
    size_t file_count;
    hg_resolver resolver; /* given each name as listed, before the system's font folders */
} hg_font_desc;

/* Which part of each line is at the position's x. */
typedef enum hg_align {
    HG_ALIGN_LEFT,
    HG_ALIGN_CENTRE,
    HG_ALIGN_RIGHT
} hg_align;

/* Which part of the text is at the position's y. */
typedef enum hg_anchor {
    HG_ANCHOR_TOP,
    HG_ANCHOR_MIDDLE, /* capitals look centred on it */
    HG_ANCHOR_BOTTOM,
    HG_ANCHOR_BASELINE /* of the first line */
} hg_anchor;

/* Lengths are in the view's units. */
typedef struct hg_text_style {
    hg_font *font;    /* required */
    float size;       /* of the em; capitals are about 0.7 of it */
    hg_colour colour; /* zeroed, it is transparent */
    hg_align align;
    hg_anchor anchor;
    float spacing;     /* added between letters */
    float line_height; /* as a multiple of the size; 0 for 1.25 */
    float wrap_width;  /* lines break to fit it, at spaces or between CJK characters; 0 for none */
    float fit_width;   /* the text shrinks until it is no wider; 0 for none */
} hg_text_style;

/* NULL if none of the files can be used; the reason then names them. */
hg_font *hg_font_create(const hg_font_desc *desc, hg_reason *reason);
void hg_font_destroy(hg_font *font);

/* On a page a large font comes abridged, to the characters of the game's tables. When another is
 * drawn, this store fetches the whole; with no store it stays blank. Destroy the font first. */
void hg_font_set_assets(hg_font *font, hg_assets *assets);

/* The first character of the text that no file of the font has, or 0. */
uint32_t hg_font_find_missing(hg_font *font, const char *text);

/* Draws text, and returns its width and height. A newline starts a line; other control characters
 * are skipped, and bytes that are not UTF-8 show as U+FFFD. */
hg_vec2 hg_draw_text(hg_canvas *canvas, const hg_text_style *style, hg_vec2 position,
                     const char *text);

/* What hg_draw_text would return in the canvas's present view. */
hg_vec2 hg_text_measure(const hg_canvas *canvas, const hg_text_style *style, const char *text);

#ifdef __cplusplus
}
#endif

#endif

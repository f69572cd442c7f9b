/* Something to draw on: a window's (<hangar/sdl/window.h>), or an offscreen one that needs no
 * display. The same calls give the same picture on a GPU and in software. Places and sizes are in
 * the caller's units, which the view turns into pixels; y points down.
 *
 *     hg_canvas_begin(canvas, hg_rgb(0x05060f));
 *     hg_canvas_set_view(canvas, hg_view_fit(600, 800, hg_canvas_bounds(canvas)));
 *     hg_sprite ship = hg_sprite_at(image, position, 0.5f);
 *     ship.rotation = 30;
 *     hg_draw_sprite(canvas, &ship);
 *     hg_window_present(window);
 *
 * A canvas keeps up to 64 MB of filtered copies of the images that it draws. It and the asset store
 * may be destroyed in either order.
 */
#ifndef HANGAR_SDL_CANVAS_H
#define HANGAR_SDL_CANVAS_H

#include <hangar/sdl/common.h>
#include <hangar/vector.h>

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hg_canvas hg_canvas;

/* Not premultiplied; an alpha of 255 is opaque. */
typedef struct hg_colour {
    uint8_t r, g, b, a;
} hg_colour;

typedef struct hg_rect {
    float x, y, width, height;
} hg_rect;

/* pixel = offset + unit * scale */
typedef struct hg_view {
    hg_vec2 offset;
    float scale;
} hg_view;

/* Zero is not a default here: with no scale or no tint, nothing is drawn. Start from hg_sprite_at.
 */
typedef struct hg_sprite {
    const hg_asset *image; /* NULL, or another kind of asset, draws nothing */
    int frame, frames;     /* of a horizontal strip; `frame` wraps round, and 0 frames means 1 */
    hg_vec2 centre;
    hg_vec2 scale;  /* units for each pixel of the image; negative mirrors */
    float rotation; /* degrees clockwise */
    hg_colour tint; /* multiplies the image, alpha too */
    float flash;    /* from 0 to 1, a white silhouette */
    bool additive;  /* adds light instead of covering */
} hg_sprite;

typedef enum hg_gradient {
    HG_TOP_TO_BOTTOM,
    HG_LEFT_TO_RIGHT
} hg_gradient;

/* The opaque colour 0xRRGGBB. */
hg_colour hg_rgb(uint32_t hex);

/* The colour with its alpha multiplied by `opacity`, from 0 to 1. */
hg_colour hg_colour_fade(hg_colour colour, float opacity);

/* The left and top edges are inside; the right and bottom ones are not. */
bool hg_rect_contains(hg_rect rect, hg_vec2 point);

/* The largest view that shows `width` by `height` units centred in an area of pixels. */
hg_view hg_view_fit(float width, float height, hg_rect area);

/* A point, there and back. The view's scale must not be zero. */
hg_vec2 hg_view_to_pixels(hg_view view, hg_vec2 units);
hg_vec2 hg_view_to_units(hg_view view, hg_vec2 pixels);

/* An offscreen canvas, of at most 16,384 pixels a side. NULL on failure. */
hg_canvas *hg_canvas_create(int width, int height, hg_reason *reason);

/* Not for a window's canvas, which goes with its window. */
void hg_canvas_destroy(hg_canvas *canvas);

/* Starts a frame: follows the window's size, clears, and resets the clip and the view (to one
 * pixel a unit). */
void hg_canvas_begin(hg_canvas *canvas, hg_colour background);

/* Keeps a large canvas quick in software. From the next frame on it has fewer pixels, and each is
 * shown and saved as a square of `zoom` a side. It is 1 at first, and always on a GPU and
 * on a page, which itself has as many pixels as the machine keeps up with. */
void hg_canvas_set_zoom(hg_canvas *canvas, int zoom);

typedef enum hg_turn {
    HG_TURN_NONE,
    HG_TURN_RIGHT, /* clockwise: the picture's top is at the window's right */
    HG_TURN_LEFT
} hg_turn;

/* For a monitor on its side. From the next frame on, the canvas's width and height change places,
 * and it is shown turned by a quarter. It is still drawn, read and saved upright. */
void hg_canvas_set_turn(hg_canvas *canvas, hg_turn turn);

/* The pixels that the next frame will fill when shown, whatever the zoom, and upright; none if that
 * cannot be told. */
hg_rect hg_canvas_full_bounds(const hg_canvas *canvas);

/* Ends a frame, as hg_window_present does before it waits. An offscreen canvas needs it only to be
 * timed: it does the same work, into memory. */
void hg_canvas_present(hg_canvas *canvas);

/* The whole canvas, in pixels. */
hg_rect hg_canvas_bounds(const hg_canvas *canvas);

/* The view applies to what is drawn from now on. */
void hg_canvas_set_view(hg_canvas *canvas, hg_view view);
hg_view hg_canvas_view(const hg_canvas *canvas);

/* Confines drawing to an area, given in the present view; NULL for the whole canvas. A later change
 * of view does not move it. */
void hg_canvas_set_clip(hg_canvas *canvas, const hg_rect *area);

/* Filters and uploads, ahead of time, all the frames that this sprite needs in the present view.
 * Drawing does so anyway when it must; this keeps the cost behind a loading screen. Returns false
 * when this frame's few milliseconds for it are spent: ask again next frame. */
bool hg_canvas_prepare(hg_canvas *canvas, const hg_sprite *sprite);

/* Copies what has been drawn into `pixels`: the canvas's width times its height, row by row. On a
 * window, call this and the next before presenting. Each returns false on failure. */
bool hg_canvas_read(hg_canvas *canvas, hg_colour *pixels);

/* Writes what has been drawn to a file, as hg_file_write does. */
bool hg_canvas_save_png(hg_canvas *canvas, const char *path, hg_reason *reason);

typedef struct hg_canvas_stats {
    bool gpu;
    size_t batches;     /* sent to the GPU in this frame */
    size_t copies_made; /* filtered copies, ever */
    size_t cache_bytes;
} hg_canvas_stats;

/* For a profiler. */
hg_canvas_stats hg_canvas_get_stats(const hg_canvas *canvas);

/* A sprite of one frame, unturned and untinted. */
hg_sprite hg_sprite_at(const hg_asset *image, hg_vec2 centre, float scale);

/* Sprites sit between pixels, so that slow movement is smooth. An unturned one that is opaque or
 * over 400 units long has its edges on whole pixels instead, so that tiles meet with no seam. */
void hg_draw_sprite(hg_canvas *canvas, const hg_sprite *sprite);

/* These have their edges on whole pixels, and are at least one pixel thick. */
void hg_draw_rect(hg_canvas *canvas, hg_rect rect, hg_colour colour);
void hg_draw_gradient(hg_canvas *canvas, hg_rect rect, hg_colour from, hg_colour to,
                      hg_gradient direction);

/* These are anti-aliased. An outline lies inside its shape; a line has round ends. */
void hg_draw_rounded_rect(hg_canvas *canvas, hg_rect rect, float radius, hg_colour colour);
void hg_draw_rounded_outline(hg_canvas *canvas, hg_rect rect, float radius, float thickness,
                             hg_colour colour);
void hg_draw_line(hg_canvas *canvas, hg_vec2 from, hg_vec2 to, float thickness, hg_colour colour);
void hg_draw_disc(hg_canvas *canvas, hg_vec2 centre, float radius, hg_colour colour);
void hg_draw_circle(hg_canvas *canvas, hg_vec2 centre, float radius, float thickness,
                    hg_colour colour);

#ifdef __cplusplus
}
#endif

#endif

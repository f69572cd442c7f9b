/* What the window and the drawing calls know of a canvas. */
#ifndef HANGAR_SDL_CANVAS_PRIVATE_H
#define HANGAR_SDL_CANVAS_PRIVATE_H

#include "gpu.h"
#include "software.h"

#include <SDL_atomic.h>

struct hg_canvas {
    SDL_Window *window;     /* NULL offscreen */
    SDL_Renderer *renderer; /* this and `gpu` are NULL in software */
    hg_gpu *gpu;
    SDL_atomic_t renderer_was_reset;
    hg_software software;
    hg_copies copies;
    int width, height; /* as drawn */
    SDL_Point full;    /* as shown, but upright */
    int zoom, next_zoom;
    hg_turn turn, next_turn;
    hg_software turned;    /* between turning and enlarging; made when first needed */
    SDL_Texture *upright;  /* what a GPU draws in, while the canvas is turned */
    SDL_Surface *enlarged; /* of the full size; made when first needed */
    hg_view view;
    SDL_Rect clip;
    double preparing_seconds; /* in this frame */
    uint64_t drawing_since; /* in nanoseconds; 0 until this frame has had more than its clearing */
};

/* Draws in software if `renderer` is NULL. On failure it is NULL, with SDL's error set. */
hg_canvas *hg_canvas_for_window(SDL_Window *window, SDL_Renderer *renderer);

/* The window's pixels, or those that an offscreen canvas was made with. */
SDL_Point hg_canvas_shown_size(const hg_canvas *canvas);

/* The part of hg_canvas_begin that a frame needs even if it is not drawn. */
void hg_canvas_next_frame(hg_canvas *canvas);

/* For drawing in software. The first call of a frame starts the clock that a screen may go by: what
 * a program does before then, such as reloading, would be no quicker with fewer pixels. */
hg_software *hg_canvas_painter(hg_canvas *canvas);

/* Whether anything within `reach` of a point, in pixels, could be seen. It is false for numbers too
 * wild to draw with, so the painters need not check. */
bool hg_canvas_shows(const hg_canvas *canvas, hg_vec2 centre, hg_vec2 reach);

/* The nearest whole pixels to a rectangle in units. */
SDL_Rect hg_canvas_snap(const hg_canvas *canvas, hg_rect rect);

/* Draws a picture pixel for pixel, with its top left corner on a whole pixel. */
void hg_canvas_stamp(hg_canvas *canvas, hg_picture *picture, hg_vec2 corner, hg_colour colour);

#endif

/* The software painter's inner loops, over runs of premultiplied pixels. Each has a plain form
 * that says what it does, and uses SSE2 where there is any to do the same faster. */
#ifndef HANGAR_SDL_SPANS_H
#define HANGAR_SDL_SPANS_H

#include <stdint.h>

/* Factors from 0 to 256. A channel's factor plus `white` is at most 256. */
typedef struct hg_paint {
    uint16_t blue, green, red, alpha;
    uint16_t white; /* how much of the source's alpha is added to each colour */
} hg_paint;

/* A straight walk through a bitmap, in 16.16 fixed point; whole numbers are pixel centres. */
typedef struct hg_walk {
    const uint32_t *pixels;
    int stride;
    int32_t u, v;
    int32_t u_step, v_step;
} hg_walk;

/* Each lays something over `target`, through the paint unless that is NULL: one colour, a row of
 * pixels, or bilinear samples, for which the pixels right of and below each step must exist. */
void hg_span_fill(uint32_t *target, uint32_t pixel, int count);
void hg_span_blend(uint32_t *target, const uint32_t *source, int count, const hg_paint *paint);
void hg_span_sample(uint32_t *target, const hg_walk *start, int count, const hg_paint *paint);

/* A hint that the run will be drawn on soon. */
void hg_span_prefetch(const uint32_t *target, int count);

#endif

/* The three things that the GPU and the software painter each know how to draw, all in pixels.
 * Every drawing call becomes one of them, which is why the two give the same picture. */
#ifndef HANGAR_SDL_PRIMITIVES_H
#define HANGAR_SDL_PRIMITIVES_H

#include "copies.h"

#include <hangar/sdl/canvas.h>

/* Premultiplied, from 0 to 1. With no alpha it adds light. */
typedef struct hg_ink {
    float r, g, b, a;
} hg_ink;

/* A copy, placed: its texel (s, t) is at origin + s * across + t * down. */
typedef struct hg_quad {
    hg_copy *copy;
    hg_vec2 origin, across, down;
    hg_vec2 first, last; /* the part shown, in texels; at most half a texel into the border */
    hg_ink ink;          /* multiplies it */
    float white;         /* how much of its silhouette is added */
} hg_quad;

typedef struct hg_fill {
    SDL_Rect area;
    hg_ink from, to;
    hg_gradient direction;
} hg_fill;

/* A turned box with round corners, which is also a disc, a ring or a line. */
typedef struct hg_rounded_box {
    hg_vec2 centre;
    hg_vec2 axis; /* the unit vector along its width */
    hg_vec2 half_size;
    float radius;
    float outline; /* its thickness, at least 1; 0 for a filled shape */
    hg_ink ink;
} hg_rounded_box;

static inline hg_ink hg_ink_scale(hg_ink ink, float factor)
{
    return (hg_ink){ink.r * factor, ink.g * factor, ink.b * factor, ink.a * factor};
}

static inline hg_ink hg_ink_of(hg_colour colour)
{
    hg_ink opaque = {(float)colour.r / 255, (float)colour.g / 255, (float)colour.b / 255, 1};
    return hg_ink_scale(opaque, (float)colour.a / 255);
}

/* From 0 to 1 becomes from 0 to 255. */
static inline uint8_t hg_byte_of(float level)
{
    return (uint8_t)lrintf(level * 255);
}

static inline hg_vec2 hg_quad_point(const hg_quad *quad, float s, float t)
{
    return hg_vec2_add(quad->origin,
                       hg_vec2_add(hg_vec2_scale(quad->across, s), hg_vec2_scale(quad->down, t)));
}

#endif

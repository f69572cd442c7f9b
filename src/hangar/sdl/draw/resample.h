/* Resizing with a proper filter, which neither bilinear sampling nor SDL2's renderer offers. */
#ifndef HANGAR_SDL_RESAMPLE_H
#define HANGAR_SDL_RESAMPLE_H

#include <stdbool.h>
#include <stdint.h>

/* A block of premultiplied pixels, perhaps part of a larger one. */
typedef struct hg_bitmap {
    uint32_t *pixels;
    int width, height;
    int stride; /* pixels from one row to the next */
} hg_bitmap;

/* Fills `to`, and reads nothing outside `from`. False when out of memory. */
bool hg_resample(hg_bitmap from, hg_bitmap to);

#endif

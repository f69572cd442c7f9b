/* Draws the primitives into memory, with no help from SDL's renderer, which turns a sprite by
 * making and blitting a new surface. A zeroed painter has no pixels yet.
 *
 * Nor does it use pixman, which makes the slowest frames slower. These are rows of `starwake bench`
 * in milliseconds of processor time, the median of three alternating runs on an AMD EPYC. pixman
 * 0.42 drew the quads and flat fills from the same copies, and was spared the white flash:
 *
 *                                                             sprites  frame
 *     this painter                                               5.2    5.7
 *     pixman, turning each sprite with a bilinear transform     22.1    9.3
 *     pixman, from a cache of 256 angles at quarter pixels      21.9    8.2
 *     pixman, from a cache of 64 angles at whole pixels          3.3    7.5
 *
 * The caches start empty and have 262,144 places, for sprites up to 128 pixels wide. The last one
 * also changes the picture: slow bullets would move and turn in steps. */
#ifndef HANGAR_SDL_SOFTWARE_H
#define HANGAR_SDL_SOFTWARE_H

#include "primitives.h"

typedef struct hg_software {
    SDL_Surface *surface; /* 0x..RRGGBB */
    uint32_t *scratch;    /* one row */
    SDL_Rect clip;        /* within the surface */
} hg_software;

/* False, with nothing changed, when out of memory. */
bool hg_software_resize(hg_software *software, int width, int height);
void hg_software_free(hg_software *software);

/* Fills `target`, of the same format, with each pixel made a square of `zoom` a side. What does not
 * fit is cut off. */
void hg_software_enlarge(const hg_software *software, int zoom, SDL_Surface *target);

/* Fills `target`, of the same format, with the picture turned by a quarter. What does not fit is
 * cut off. */
void hg_software_turn(const hg_software *software, bool clockwise, SDL_Surface *target);

void hg_software_quad(hg_software *software, const hg_quad *quad);
void hg_software_fill(hg_software *software, const hg_fill *fill);
void hg_software_shape(hg_software *software, const hg_rounded_box *shape);

#endif

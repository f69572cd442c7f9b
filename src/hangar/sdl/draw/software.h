/* Draws the primitives into memory, with no help from SDL's renderer, which turns a sprite by
 * making and blitting a new surface. A zeroed painter has no pixels yet. */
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

void hg_software_quad(hg_software *software, const hg_quad *quad);
void hg_software_fill(hg_software *software, const hg_fill *fill);
void hg_software_shape(hg_software *software, const hg_shape *shape);

#endif

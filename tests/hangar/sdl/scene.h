/* A busy frame of a shooter, 1280 by 720, for the benchmark and for comparing the two painters. */
#ifndef TESTS_SDL_SCENE_H
#define TESTS_SDL_SCENE_H

#include "fixtures.h"

#include <hangar/sdl/text.h>

typedef struct scene {
    hg_assets *assets;
    hg_font *font;
    hg_asset *backdrop, *large, *small;
} scene;

/* A shaded ball of 64 pixels with a soft edge, tiled. */
hg_colour pattern_balls(int x, int y);

scene scene_load(void);
void scene_free(scene *loaded);

/* A scrolling backdrop, 12 turning pieces of 200 to 300 pixels, 1,000 turning bullets of 16 to 32,
 * 300 additive particles that change size, two panels and 24 lines of text. */
void scene_draw(const scene *loaded, hg_canvas *canvas, int frame);

#endif

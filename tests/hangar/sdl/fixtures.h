/* Files and assets for the SDL layer's tests. Files go in the working directory, which is a build
 * folder, and each test program starts its file names differently. */
#ifndef TESTS_SDL_FIXTURES_H
#define TESTS_SDL_FIXTURES_H

#include <hangar/files.h>
#include <hangar/sdl/assets.h>
#include <hangar/sdl/canvas.h>

#include "support/test.h"

typedef hg_colour (*pattern)(int x, int y);

hg_colour pattern_red(int x, int y);
hg_colour pattern_green(int x, int y);

/* A JPEG if the name ends in .jpg, otherwise a PNG. */
void write_image(const char *path, int width, int height, pattern paint);

/* Mono at 44,100 Hz, with every sample at one level. */
void write_wav(const char *path, int frames, int16_t level);

void write_bytes(const char *path, const void *bytes, size_t size);
hg_file read_bytes(const char *path);

/* The path of a quarter of a second of Ogg Vorbis: 400 Hz, with peaks of 16,000. */
const char *tone_path(void);

/* Files in samples/ and tests/cases/. A path is good until the next call. */
const char *sample_path(const char *name);
const char *case_path(const char *name);

/* A store's `warn`, and the last thing that it was told, which is then forgotten. */
void note_warning(void *context, const char *name, const char *reason);
const char *take_warning(void);

/* These wait for the asset, and the store keeps it until destroyed. */
hg_asset *load_now(hg_assets *assets, const char *name, hg_asset_kind kind);
hg_asset *make_image(hg_assets *assets, const char *path, int width, int height, pattern paint);

/* What a canvas holds; free `pixels`. */
typedef struct snapshot {
    hg_colour *pixels;
    int width, height;
} snapshot;

snapshot take_snapshot(hg_canvas *canvas);
hg_colour colour_at(hg_canvas *canvas, int x, int y);

/* The largest difference in any channel. */
int colour_distance(hg_colour a, hg_colour b);

/* Whether a pixel is 0xRRGGBB, give or take rounding. Prints it if not. */
bool pixel_is(hg_canvas *canvas, int x, int y, uint32_t hex);

/* Prints the text if it lacks the part. */
bool mentions(const char *text, const char *part);

#endif

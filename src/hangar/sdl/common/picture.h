/* Pixels that never change. Their owner is an image asset or a font; canvases take references too,
 * so that an address stays a safe cache key after the owner has let go. */
#ifndef HANGAR_SDL_PICTURE_H
#define HANGAR_SDL_PICTURE_H

#include <SDL_surface.h>

#include <stdbool.h>
#include <stdint.h>

typedef struct hg_picture {
    int references; /* not atomic: one thread has the picture at a time */
    bool retired;   /* the owner has let go, so it will not be drawn again */
    bool opaque;
    int width, height;
    uint32_t pixels[]; /* 0xAARRGGBB, premultiplied */
} hg_picture;

/* These return NULL when out of memory. */
hg_picture *hg_picture_create(int width, int height);
SDL_Surface *hg_picture_to_surface(const hg_picture *picture);

/* Filtering and blending are right only once colour is weighted by alpha. */
void hg_picture_premultiply(hg_picture *picture);

/* The owner lets go. Accepts NULL. */
void hg_picture_retire(hg_picture *picture);

void hg_picture_hold(hg_picture *picture);
void hg_picture_release(hg_picture *picture);

#endif

#include "picture.h"

#include <stdlib.h>

hg_picture *hg_picture_create(int width, int height)
{
    size_t count = (size_t)width * (size_t)height;
    hg_picture *picture = calloc(1, sizeof *picture + count * sizeof(uint32_t));
    if (picture) {
        picture->references = 1;
        picture->width = width;
        picture->height = height;
    }
    return picture;
}

void hg_picture_premultiply(hg_picture *picture)
{
    picture->opaque = true;
    size_t count = (size_t)picture->width * (size_t)picture->height;
    for (size_t i = 0; i < count; i++) {
        uint32_t pixel = picture->pixels[i];
        uint32_t alpha = pixel >> 24;
        if (alpha != 255) {
            uint32_t red = ((pixel >> 16 & 255) * alpha + 127) / 255;
            uint32_t green = ((pixel >> 8 & 255) * alpha + 127) / 255;
            uint32_t blue = ((pixel & 255) * alpha + 127) / 255;
            picture->pixels[i] = alpha << 24 | red << 16 | green << 8 | blue;
            picture->opaque = false;
        }
    }
}

static uint32_t unpremultiply(uint32_t pixel)
{
    uint32_t alpha = pixel >> 24;
    uint32_t plain = alpha << 24;
    for (int shift = 0; alpha != 0 && shift < 24; shift += 8) {
        plain |= (pixel >> shift & 255) * 255 / alpha << shift;
    }
    return plain;
}

SDL_Surface *hg_picture_to_surface(const hg_picture *picture)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, picture->width, picture->height, 32,
                                                          SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; surface && y < picture->height; y++) {
        uint32_t *row = (uint32_t *)surface->pixels + y * (surface->pitch / 4);
        for (int x = 0; x < picture->width; x++) {
            row[x] = unpremultiply(picture->pixels[y * picture->width + x]);
        }
    }
    return surface;
}

void hg_picture_retire(hg_picture *picture)
{
    if (picture) {
        picture->retired = true;
        hg_picture_release(picture);
    }
}

void hg_picture_hold(hg_picture *picture)
{
    picture->references++;
}

void hg_picture_release(hg_picture *picture)
{
    if (--picture->references == 0) {
        free(picture);
    }
}

#include "image.h"

#include <SDL_image.h>

static const struct decoder {
    const char *name;
    SDL_Surface *(SDLCALL *load)(SDL_RWops *stream);
    int library; /* for IMG_Init, if it needs one */
} decoders[] = {[HG_PNG] = {"PNG", IMG_LoadPNG_RW, IMG_INIT_PNG},
                [HG_JPEG] = {"JPEG", IMG_LoadJPG_RW, IMG_INIT_JPG},
                [HG_BMP] = {"BMP", IMG_LoadBMP_RW, 0},
                [HG_GIF] = {"GIF", IMG_LoadGIF_RW, 0},
                [HG_WEBP] = {"WebP", IMG_LoadWEBP_RW, IMG_INIT_WEBP},
                [HG_TGA] = {"TGA", IMG_LoadTGA_RW, 0}};

static SDL_Surface *load_surface(hg_bytes file, hg_image_format format, hg_reason *fault)
{
    const struct decoder *decoder = &decoders[format];
    /* The TGA decoder does not notice the end. If it takes the extra byte, the file was short. */
    SDL_RWops *stream = SDL_RWFromConstMem(file.data, (int)file.size + (format == HG_TGA));
    if (!stream) {
        hg_refuse(fault, "out of memory");
        return NULL;
    }
    SDL_ClearError();
    SDL_Surface *surface = decoder->load(stream);
    bool is_short = SDL_RWtell(stream) > (Sint64)file.size;
    SDL_RWclose(stream);
    if (is_short) {
        SDL_FreeSurface(surface);
        hg_refuse(fault, "the %s image is cut short", decoder->name);
        return NULL;
    }
    /* A decoder that was left out fails without a word. */
    if (!surface && (!SDL_GetError()[0] || (decoder->library & ~IMG_Init(0)))) {
        hg_refuse(fault, "this build has no %s decoder", decoder->name);
    } else if (!surface) {
        hg_refuse(fault, "the %s image is damaged or cut short, or of a rare kind (%s)",
                  decoder->name, SDL_GetError());
    }
    return surface;
}

static uint8_t *pixel_at(const SDL_Surface *surface, int x, int y)
{
    return (uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch +
           (ptrdiff_t)x * surface->format->BytesPerPixel;
}

static uint32_t from_grey_and_alpha(const uint8_t *pixel)
{
    return (uint32_t)pixel[1] << 24 | pixel[0] * 0x010101U;
}

static uint32_t from_inverted_inks(const uint8_t *inks)
{
    uint32_t colour = 255;
    for (int i = 0; i < 3; i++) {
        colour = colour << 8 | ((uint32_t)inks[i] * inks[3] + 127) / 255;
    }
    return colour;
}

static uint32_t from_inks(const uint8_t *inks)
{
    uint8_t inverted[4];
    for (int i = 0; i < 4; i++) {
        inverted[i] = (uint8_t)(255 - inks[i]);
    }
    return from_inverted_inks(inverted);
}

static uint32_t from_blue_green_red(const uint8_t *pixel)
{
    return 0xff000000 | (uint32_t)pixel[2] << 16 | (uint32_t)pixel[1] << 8 | pixel[0];
}

static bool is_wholly_clear(const SDL_Surface *surface)
{
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            if (pixel_at(surface, x, y)[3]) {
                return false;
            }
        }
    }
    return true;
}

typedef uint32_t (*pixel_reader)(const uint8_t *pixel);

/* SDL2_image labels some pixels as colours when they are not. NULL if its label is right. */
static pixel_reader choose_reader(const SDL_Surface *surface, const hg_image_header *header)
{
    int size = surface->format->BytesPerPixel;
    if ((header->format == HG_PNG || header->is_grey_and_alpha) && size == 2) {
        return from_grey_and_alpha;
    }
    if (header->is_cmyk && size == 4) {
        return header->has_inverted_inks ? from_inverted_inks : from_inks;
    }
    bool lacks_alpha = header->has_spare_byte && size == 4 && is_wholly_clear(surface);
    return lacks_alpha ? from_blue_green_red : NULL;
}

/* SDL2_image takes the wrong half of a 16-bit key, and one clear entry of a TGA's palette. */
static void mend_transparency(SDL_Surface *surface, const hg_image_header *header)
{
    const uint8_t *key = header->deep_key.data;
    if (header->deep_key.size == 6 && SDL_HasColorKey(surface)) {
        SDL_SetColorKey(surface, SDL_TRUE, SDL_MapRGB(surface->format, key[0], key[2], key[4]));
    }
    SDL_Palette *palette = surface->format->palette;
    if (palette && header->clear_palette.size > 0) {
        SDL_SetColorKey(surface, SDL_FALSE, 0);
        for (int i = 0; i < palette->ncolors; i++) {
            palette->colors[i].a = hg_byte(header->clear_palette, 4 * (size_t)i + 3);
        }
    }
}

/* `target` is clear to begin with, and stays so under a colour key. */
static bool copy_pixels(SDL_Surface *source, SDL_Surface *target, const hg_image_header *header)
{
    pixel_reader read = choose_reader(source, header);
    if (!read) {
        mend_transparency(source, header);
        SDL_SetSurfaceBlendMode(source, SDL_BLENDMODE_NONE);
        SDL_Rect place = {header->left, header->top, 0, 0};
        return SDL_BlitSurface(source, NULL, target, &place) == 0;
    }
    for (int y = 0; y < SDL_min(source->h, target->h); y++) {
        for (int x = 0; x < SDL_min(source->w, target->w); x++) {
            *(uint32_t *)(void *)pixel_at(target, x, y) = read(pixel_at(source, x, y));
        }
    }
    return true;
}

static hg_picture *to_picture(SDL_Surface *surface, const hg_image_header *header)
{
    int width = header->transposes ? header->height : header->width;
    int height = header->transposes ? header->width : header->height;
    hg_picture *picture = hg_picture_create(width, height);
    if (!picture) {
        return NULL;
    }
    SDL_Surface *target = SDL_CreateRGBSurfaceWithFormatFrom(picture->pixels, width, height, 32,
                                                             4 * width, SDL_PIXELFORMAT_ARGB8888);
    bool copied = target && copy_pixels(surface, target, header);
    SDL_FreeSurface(target);
    if (!copied) {
        hg_picture_retire(picture);
        return NULL;
    }
    return picture;
}

/* Frees `stored`. */
static hg_picture *set_upright(hg_picture *stored, const hg_image_header *header)
{
    hg_picture *upright = hg_picture_create(header->width, header->height);
    for (int y = 0; upright && y < stored->height; y++) {
        int row = header->flips_y ? stored->height - 1 - y : y;
        for (int x = 0; x < stored->width; x++) {
            int column = header->flips_x ? stored->width - 1 - x : x;
            int at =
                header->transposes ? column * upright->width + row : row * upright->width + column;
            upright->pixels[at] = stored->pixels[y * stored->width + x];
        }
    }
    hg_picture_retire(stored);
    return upright;
}

hg_picture *hg_decode_image(hg_bytes file, const hg_image_header *header, hg_reason *fault)
{
    if (header->is_grey_and_alpha) {
        file.data[2] &= (uint8_t)~1; /* the decoder takes two bytes a pixel only as colour */
    }
    SDL_Surface *surface = load_surface(file, header->format, fault);
    if (!surface) {
        return NULL;
    }
    hg_picture *picture = to_picture(surface, header);
    SDL_FreeSurface(surface);
    if (picture && (header->flips_x || header->flips_y || header->transposes)) {
        picture = set_upright(picture, header);
    }
    if (!picture) {
        hg_refuse(fault, "out of memory");
        return NULL;
    }
    hg_picture_premultiply(picture);
    return picture;
}

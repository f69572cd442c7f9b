/* What must be known of a picture's file before it is decoded: SDL2_image takes any size, and
 * passes over what a header says of orientation, inks and some kinds of transparency. */
#ifndef HANGAR_SDL_IMAGE_FORMATS_H
#define HANGAR_SDL_IMAGE_FORMATS_H

#include "hangar/core/bytes.h"
#include "hangar/sdl/common/reason.h"

typedef enum hg_image_format {
    HG_PNG,
    HG_JPEG,
    HG_BMP,
    HG_GIF,
    HG_WEBP,
    HG_TGA
} hg_image_format;

typedef struct hg_image_header {
    hg_image_format format;
    int width, height; /* as it is to be seen */
    /* EXIF's orientation: the steps that make the stored pixels upright, in this order. */
    bool flips_x, flips_y, transposes;
    int left, top;          /* of a GIF's first frame, which need not fill the picture */
    bool is_animated;       /* a GIF with more frames */
    bool is_cmyk;           /* a JPEG of four inks */
    bool has_inverted_inks; /* as Adobe's programs write them */
    hg_bytes deep_key;      /* the clear colour of a PNG with 16 bits a channel */
    hg_bytes clear_palette; /* a TGA's palette, if it has alpha */
    bool is_grey_and_alpha; /* a TGA that is */
    bool has_spare_byte;    /* a TGA of 32 bits that declares no alpha */
} hg_image_header;

/* False for another format, a size past the limit, or a file that is plainly not whole. */
bool hg_read_image_header(hg_bytes file, hg_image_header *header, hg_reason *fault);

#endif

/* How a picture's file becomes pixels, upright and in the colours that its maker saw. */
#ifndef HANGAR_SDL_IMAGE_H
#define HANGAR_SDL_IMAGE_H

#include "image_formats.h"

#include "hangar/sdl/common/picture.h"

/* It may change the file, and read one byte past it. NULL on failure. */
hg_picture *hg_decode_image(hg_bytes file, const hg_image_header *header, hg_reason *fault);

#endif

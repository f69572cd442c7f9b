/* A font's glyphs, at sizes in whole pixels. */
#ifndef HANGAR_SDL_FONT_H
#define HANGAR_SDL_FONT_H

#include "hangar/sdl/common/picture.h"

#include <hangar/sdl/text.h>

enum {
    HG_FONT_SIZE_LIMIT = 720
};

typedef struct hg_glyph {
    int advance;
    int height;          /* of its top, above the baseline */
    hg_picture *picture; /* NULL if it is blank, or was only measured */
    int left, top;       /* of the picture, from the pen on the baseline */
} hg_glyph;

/* Pictures are valid until the next call on the font. */
hg_glyph hg_font_glyph(hg_font *font, int size, uint32_t character, bool with_picture);

int hg_font_kerning(hg_font *font, int size, uint32_t previous, uint32_t character);

/* Reads one character and moves past it. Gives U+FFFD for bad bytes, and stays put at the end. */
uint32_t hg_next_character(const char **text);

/* True of control characters, and of marks with no width. */
bool hg_has_no_glyph(uint32_t character);

/* A path for each file name, or NULL for one that is not installed. They are found in one walk,
 * since a system may have thousands of fonts. Free each, and the list, with hg_free. NULL when out
 * of memory. */
char **hg_find_system_fonts(const char *const *names, size_t count);

#endif

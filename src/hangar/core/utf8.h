/* UTF-8 text, by way of utf8proc. */
#ifndef HANGAR_CORE_UTF8_H
#define HANGAR_CORE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define HG_UTF8_INVALID UINT32_MAX

typedef struct hg_character {
    uint32_t code; /* HG_UTF8_INVALID for a byte that starts no character */
    size_t size;   /* in bytes, at least 1 */
} hg_character;

/* Never reads past the text's terminator. */
hg_character hg_utf8_read(const char *text);

/* Returns how many bytes it wrote, at most 4. */
size_t hg_utf8_write(uint32_t code, char *bytes);

bool hg_utf8_is_valid(const char *text);

/* Puts a name into Unicode's composed form (NFC), in which most people type; macOS may store a
 * letter and its accent apart. False, with nothing written, if it is not UTF-8 or does not fit. */
bool hg_utf8_compose(const char *text, char *composed, size_t capacity);

/* Whether it takes two cells of a terminal, as Chinese, Japanese, Korean and emoji do. */
bool hg_utf8_is_wide(uint32_t code);

/* Whether a terminal would act on the character rather than show it. */
bool hg_utf8_is_control(uint32_t code);

/* Whether the character is blank or invisible, as those pasted from a web page often are. */
bool hg_utf8_is_space(uint32_t code);

#endif

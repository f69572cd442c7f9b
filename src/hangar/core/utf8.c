#include "utf8.h"

#include <utf8proc.h>

#include <string.h>

enum {
    COMPOSE_LIMIT = 2048 /* in characters, with each accent as one */
};

hg_character hg_utf8_read(const char *text)
{
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)text;
    utf8proc_int32_t code = bytes[0];
    /* Every byte of every table comes through here, and nearly all are ASCII. */
    utf8proc_ssize_t size = code < 0x80 ? 1 : utf8proc_iterate(bytes, -1, &code);
    return size > 0 ? (hg_character){(uint32_t)code, (size_t)size}
                    : (hg_character){HG_UTF8_INVALID, 1};
}

size_t hg_utf8_write(uint32_t code, char *bytes)
{
    return (size_t)utf8proc_encode_char((utf8proc_int32_t)code, (utf8proc_uint8_t *)bytes);
}

bool hg_utf8_is_valid(const char *text)
{
    hg_character next = {0};
    for (; *text && next.code != HG_UTF8_INVALID; text += next.size) {
        next = hg_utf8_read(text);
    }
    return next.code != HG_UTF8_INVALID;
}

bool hg_utf8_compose(const char *text, char *composed, size_t capacity)
{
    const utf8proc_option_t options = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    utf8proc_int32_t codes[COMPOSE_LIMIT + 1];
    utf8proc_ssize_t size =
        utf8proc_decompose((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)strlen(text), codes,
                           COMPOSE_LIMIT, options);
    size = size >= 0 && size <= COMPOSE_LIMIT ? utf8proc_reencode(codes, size, options) : -1;
    if (size < 0 || (size_t)size >= capacity) {
        return false;
    }
    memcpy(composed, codes, (size_t)size + 1);
    return true;
}

bool hg_utf8_is_wide(uint32_t code)
{
    return utf8proc_charwidth((utf8proc_int32_t)code) == 2;
}

bool hg_utf8_is_control(uint32_t code)
{
    bool reorders_text = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || reorders_text;
}

bool hg_utf8_is_space(uint32_t code)
{
    if (code < 0x80) {
        return code == ' ' || (code >= '\t' && code <= '\r');
    }
    bool has_no_width = code == 0x200b || code == 0xfeff;
    return has_no_width || utf8proc_category((utf8proc_int32_t)code) == UTF8PROC_CATEGORY_ZS;
}

/* Reading the headers of files. Past the end there are only zeros, so no caller can overrun. */
#ifndef HANGAR_CORE_BYTES_H
#define HANGAR_CORE_BYTES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct hg_bytes {
    uint8_t *data;
    size_t size;
} hg_bytes;

/* At most `size` bytes, from `at` on. */
static inline hg_bytes hg_bytes_slice(hg_bytes bytes, size_t at, size_t size)
{
    at = at < bytes.size ? at : bytes.size;
    return (hg_bytes){bytes.data + at, size < bytes.size - at ? size : bytes.size - at};
}

static inline hg_bytes hg_bytes_from(hg_bytes bytes, size_t at)
{
    return hg_bytes_slice(bytes, at, SIZE_MAX);
}

static inline bool hg_bytes_match(hg_bytes bytes, size_t at, const char *text)
{
    size_t length = strlen(text);
    return hg_bytes_from(bytes, at).size >= length && memcmp(bytes.data + at, text, length) == 0;
}

static inline uint8_t hg_byte(hg_bytes bytes, size_t at)
{
    return at < bytes.size ? bytes.data[at] : 0;
}

/* An unsigned number of up to four bytes. */
static inline uint32_t hg_bytes_number(hg_bytes bytes, size_t at, size_t size, bool big_endian)
{
    uint32_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value = value << 8 | hg_byte(bytes, at + (big_endian ? i : size - 1 - i));
    }
    return value;
}

static inline uint32_t hg_big_endian(hg_bytes bytes, size_t at, size_t size)
{
    return hg_bytes_number(bytes, at, size, true);
}

static inline uint32_t hg_little_endian(hg_bytes bytes, size_t at, size_t size)
{
    return hg_bytes_number(bytes, at, size, false);
}

/* Where the content of a chunk starts in a WAV, AIFF or WebP file; zero if it has none so named. */
static inline size_t hg_find_chunk(hg_bytes file, const char *name, bool big_endian)
{
    for (size_t at = 12; at + 8 <= file.size;) {
        if (hg_bytes_match(file, at, name)) {
            return at + 8;
        }
        size_t size = hg_bytes_slice(file, at, hg_bytes_number(file, at + 4, 4, big_endian)).size;
        at += 8 + size + size % 2;
    }
    return 0;
}

#endif

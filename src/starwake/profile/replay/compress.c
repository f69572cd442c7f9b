#include "compress.h"

#include <string.h>

enum {
    COPY = 128,
    MAX_LITERAL_LENGTH = 128,
    MIN_COPY_LENGTH = 4,
    MAX_COPY_LENGTH = MIN_COPY_LENGTH + 127,
    WINDOW = 1 << 16,
    MAX_TRIES = 32
};

/* The places where the same four bytes may have been seen, newest first. Each is stored plus one.
 */
typedef struct chains {
    size_t newest[WINDOW]; /* by the hash of the bytes */
    size_t older[WINDOW];  /* by the place's low bits */
} chains;

typedef struct match {
    size_t length, distance;
} match;

static size_t hash_of(const uint8_t *at)
{
    uint32_t word = at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
    return (uint32_t)(word * UINT32_C(0x9e3779b1)) >> 16;
}

static void remember(chains *seen, const uint8_t *plain, size_t at)
{
    size_t *newest = &seen->newest[hash_of(plain + at)];
    seen->older[at % WINDOW] = *newest;
    *newest = at + 1;
}

static match longest_match(const chains *seen, const uint8_t *plain, size_t size, size_t at)
{
    match best = {0};
    size_t room = size - at < MAX_COPY_LENGTH ? size - at : MAX_COPY_LENGTH;
    size_t link = seen->newest[hash_of(plain + at)];
    for (int tries = 0; link && at - (link - 1) < WINDOW && tries < MAX_TRIES; tries++) {
        size_t from = link - 1;
        size_t length = 0;
        while (length < room && plain[from + length] == plain[at + length]) {
            length++;
        }
        best = length > best.length ? (match){length, at - from} : best;
        link = seen->older[from % WINDOW];
    }
    return best;
}

static void add_literals(hg_buffer *out, const uint8_t *plain, size_t from, size_t to)
{
    while (from < to) {
        size_t length = to - from < MAX_LITERAL_LENGTH ? to - from : MAX_LITERAL_LENGTH;
        hg_buffer_add_bytes(out, &(char){(char)(length - 1)}, 1);
        hg_buffer_add_bytes(out, (const char *)plain + from, length);
        from += length;
    }
}

static void add_copy(hg_buffer *out, match found)
{
    const uint8_t piece[] = {(uint8_t)(COPY + found.length - MIN_COPY_LENGTH),
                             (uint8_t)found.distance, (uint8_t)(found.distance >> 8)};
    hg_buffer_add_bytes(out, (const char *)piece, sizeof piece);
}

void compress_bytes(const uint8_t *plain, size_t size, hg_buffer *out)
{
    chains *seen = hg_allocate(&out->allocator, 1, sizeof *seen);
    if (!seen) {
        out->failed = true;
        return;
    }
    size_t written = 0;
    for (size_t at = 0; at + MIN_COPY_LENGTH <= size; at++) {
        match found = at >= written ? longest_match(seen, plain, size, at) : (match){0};
        if (found.length >= MIN_COPY_LENGTH) {
            add_literals(out, plain, written, at);
            add_copy(out, found);
            written = at + found.length;
        }
        remember(seen, plain, at);
    }
    add_literals(out, plain, written, size);
    hg_free(&out->allocator, seen);
}

bool decompress_bytes(const uint8_t *pieces, size_t size, uint8_t *plain, size_t plain_size)
{
    size_t made = 0;
    for (size_t at = 0; at < size;) {
        size_t opener = pieces[at++];
        bool is_copy = opener >= COPY;
        size_t length = is_copy ? opener - COPY + MIN_COPY_LENGTH : opener + 1;
        size_t stored = is_copy ? 2 : length;
        if (stored > size - at || length > plain_size - made) {
            return false;
        }
        if (is_copy) {
            size_t distance = pieces[at] | (size_t)pieces[at + 1] << 8;
            if (distance == 0 || distance > made) {
                return false;
            }
            for (size_t i = made; i < made + length; i++) {
                plain[i] = plain[i - distance];
            }
        } else {
            memcpy(plain + made, pieces + at, length);
        }
        at += stored;
        made += length;
    }
    return made == plain_size;
}

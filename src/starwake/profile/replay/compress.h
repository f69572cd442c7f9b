/* A small compressor, of the LZ77 kind, for replay files. Compressed bytes are a row of pieces,
 * each opened by a byte N:
 *
 *     N < 128    the next N + 1 bytes, as they are
 *     N >= 128   N - 124 bytes, copied from as far back as the next two bytes say, low byte first
 *
 * A copy may overlap what it writes, which is how a held key comes to cost almost nothing. */
#ifndef STARWAKE_PROFILE_REPLAY_COMPRESS_H
#define STARWAKE_PROFILE_REPLAY_COMPRESS_H

#include <hangar/buffer.h>

#include <stdint.h>

/* Adds to `out`. At worst, what it adds is longer than `size` by one byte in 128. */
void compress_bytes(const uint8_t *plain, size_t size, hg_buffer *out);

/* False unless the pieces come to exactly `plain_size` bytes. Safe on any input. */
bool decompress_bytes(const uint8_t *pieces, size_t size, uint8_t *plain, size_t plain_size);

#endif

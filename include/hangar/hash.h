/* A running 64-bit hash (FNV-1a) for telling whether two runs or two sets of data agree. Values
 * go in one at a time, so padding and byte order never count. It is not cryptographic.
 *
 *     uint64_t hash = hg_hash_float(hg_hash_integer(HG_HASH_START, score), position.x);
 */
#ifndef HANGAR_HASH_H
#define HANGAR_HASH_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HG_HASH_START UINT64_C(0xcbf29ce484222325)

/* Each returns `hash` with the value mixed in. */
uint64_t hg_hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hg_hash_integer(uint64_t hash, uint64_t value);
uint64_t hg_hash_float(uint64_t hash, float value);     /* -0 counts as 0 */
uint64_t hg_hash_text(uint64_t hash, const char *text); /* with its terminator */

#ifdef __cplusplus
}
#endif

#endif

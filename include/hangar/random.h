/* Seeded random numbers (PCG32), the same on every machine. The state is a plain value: copy it
 * to save a stream. Draw once a statement, since compilers order arguments differently.
 *
 *     hg_random random = hg_random_seed(42);
 *     float x = hg_random_between(&random, 0, 600);
 */
#ifndef HANGAR_RANDOM_H
#define HANGAR_RANDOM_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hg_random {
    uint64_t state;
} hg_random;

/* Every seed is good, zero too. */
hg_random hg_random_seed(uint64_t seed);

/* 32 random bits. */
uint32_t hg_random_next(hg_random *random);

/* From 0 to `limit` - 1; 0 when `limit` is 0. */
uint32_t hg_random_below(hg_random *random, uint32_t limit);

/* From `low` to `high`, which rounding can just reach. Every one of these takes exactly one draw.
 */
float hg_random_between(hg_random *random, float low, float high);

#ifdef __cplusplus
}
#endif

#endif

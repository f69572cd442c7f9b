/* A set of component kinds. */
#ifndef HANGAR_STORAGE_MASK_H
#define HANGAR_STORAGE_MASK_H

#include <hangar/component.h>

typedef struct hg_mask {
    uint64_t words[HG_COMPONENT_KINDS / 64];
} hg_mask;

typedef struct hg_masks {
    hg_mask has, enabled;
} hg_masks;

static inline bool hg_mask_has(const hg_mask *mask, hg_component kind)
{
    return (mask->words[kind / 64] >> (kind % 64)) & 1;
}

static inline void hg_mask_set(hg_mask *mask, hg_component kind, bool present)
{
    uint64_t bit = UINT64_C(1) << (kind % 64);
    uint64_t *word = &mask->words[kind / 64];
    *word = present ? *word | bit : *word & ~bit;
}

static inline bool hg_mask_matches(const hg_mask *mask, const hg_mask *required,
                                   const hg_mask *excluded)
{
    uint64_t wrong = 0;
    for (size_t i = 0; i < HG_COMPONENT_KINDS / 64; i++) {
        wrong |= (required->words[i] & ~mask->words[i]) | (excluded->words[i] & mask->words[i]);
    }
    return wrong == 0;
}

/* The position of the lowest bit of a word that is not zero. */
static inline uint32_t hg_lowest_bit(uint64_t word)
{
    return (uint32_t)__builtin_ctzll(word);
}

#endif

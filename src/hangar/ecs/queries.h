/* What queries and systems share: which components an entity must, and must not, have enabled. */
#ifndef HANGAR_ECS_QUERIES_H
#define HANGAR_ECS_QUERIES_H

#include "hangar/storage/storage.h"

typedef struct hg_needs {
    hg_mask required, excluded;
} hg_needs;

/* From two lists as in hg_filter. False if a kind is unknown. */
bool hg_needs_init(const hg_world *world, hg_needs *needs, const hg_component *required,
                   const hg_component *excluded);

static inline bool hg_masks_meet(const hg_masks *masks, const hg_needs *needs)
{
    return hg_mask_matches(&masks->enabled, &needs->required, &needs->excluded);
}

/* Rows differ from their type only in a block that has masks. */
static inline bool hg_block_may_meet(const hg_block *block, const hg_needs *needs)
{
    return block->columns[HG_MASKS] || hg_masks_meet(&block->layout->masks, needs);
}

#endif

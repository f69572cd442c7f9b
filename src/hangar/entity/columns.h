/* The component data in a block's rows. Nothing here runs a callback. */
#ifndef HANGAR_ENTITY_COLUMNS_H
#define HANGAR_ENTITY_COLUMNS_H

#include "storage.h"

static inline const hg_masks *hg_row_masks(const hg_block *block, size_t row)
{
    return block->masks ? &block->masks[row] : &block->type->masks;
}

static inline unsigned char *hg_row_cell(const hg_world *world, const hg_block *block, size_t row,
                                         hg_component kind)
{
    return block->columns[kind] + row * world->kinds[kind].stride;
}

/* The row's first component of the kind, or NULL. */
static inline void *hg_row_get(const hg_world *world, const hg_block *block, size_t row,
                               hg_component kind)
{
    /* Until a block has masks, it has columns for exactly its type's components. */
    bool has =
        block->masks ? hg_mask_has(&block->masks[row].has, kind) : block->columns[kind] != NULL;
    return has ? hg_row_cell(world, block, row, kind) : NULL;
}

size_t hg_row_count(const hg_block *block, size_t row, hg_component kind);

/* Gives a new block what its type's other blocks have. False when out of memory. */
bool hg_columns_make(hg_world *world, hg_block *block);

/* Lets the block's rows differ from their type. False when out of memory. */
bool hg_masks_reserve(hg_world *world, hg_block *block);

/* Gives the row one more component of the kind. */
hg_result hg_row_add(hg_world *world, hg_block *block, size_t row, hg_component kind,
                     const void *bytes);

/* Fills a free slot's row for a new life: from its type, then `like` if not NULL, then `values`. */
hg_result hg_row_fill(hg_world *world, hg_slot *slot, const hg_slot *like, hg_values values);

#endif

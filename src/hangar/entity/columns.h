/* The component data in a block's rows. Nothing here runs a callback. */
#ifndef HANGAR_ENTITY_COLUMNS_H
#define HANGAR_ENTITY_COLUMNS_H

#include "hints.h"
#include "storage.h"

#include <string.h>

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

/* How many components of the kind the row has. */
size_t hg_row_count_kind(const hg_block *block, size_t row, hg_component kind);

/* Gives a new block what its type's other blocks have. False when out of memory. */
bool hg_columns_make(hg_world *world, hg_block *block);

/* Lets the block's rows differ from their type. False when out of memory. */
bool hg_masks_reserve(hg_world *world, hg_block *block);

/* Lets one block's type be children of another's. False when out of memory. */
bool hg_joints_make(hg_world *world, const hg_block *child, const hg_block *parent);

/* Gives the row one more component of the kind. */
hg_result hg_row_add(hg_world *world, hg_block *block, size_t row, hg_component kind,
                     const void *bytes);

/* ---- Filling a free slot's row for a new life ---- */

/* From its type, then from `like`, which is none or a current entity of that type, and then from
 * `values`. */
hg_result hg_row_fill(hg_world *world, const hg_slot *slot, hg_entity like, hg_values values);

static inline void hg_copy_words(unsigned char *to, const unsigned char *from, size_t size)
{
    do {
        size -= 4;
        memmove(to + size, from + size, 4);
    } while (size != 0);
}

/* The same with no `like`, for the usual case of plain components, and with no call: a copy whose
 * size the compiler knows is one instruction. False if it meets anything else, and then the row
 * needs hg_row_fill. */
HG_IN_LINE static inline bool hg_row_fill_plain(const hg_block *block, size_t row, hg_values values)
{
    if (HG_RARELY(!block->is_plain)) {
        return false;
    }
    if (HG_RARELY(block->masks)) {
        block->masks[row] = block->type->masks;
    }
    const hg_start *start = block->starts;
    for (; start->size == 8; start++) {
        memcpy(start->column + row * 8, start->bytes, 8);
    }
    for (; start->size == 4; start++) {
        memcpy(start->column + row * 4, start->bytes, 4);
    }
    for (; HG_RARELY(start->size != 0); start++) {
        hg_copy_words(start->column + row * start->size, start->elsewhere, start->size);
    }

    for (; values.count != 0; values.items++, values.count--) {
        hg_value value = *values.items;
        if (HG_RARELY(value.component >= HG_COMPONENT_KINDS || !value.bytes)) {
            return false;
        }
        size_t size = block->plain_sizes[value.component];
        if (HG_OFTEN(size == 8)) {
            memmove(block->columns[value.component] + row * 8, value.bytes, 8);
        } else if (size != 0) {
            hg_copy_words(block->columns[value.component] + row * size, value.bytes, size);
        } else {
            return false;
        }
    }
    return true;
}

#endif

/* The components in a block's rows. */
#ifndef HANGAR_STORAGE_COLUMNS_H
#define HANGAR_STORAGE_COLUMNS_H

#include "storage.h"

/* For a kind with hooks, or that allows several: how many an entity has, and of how many the hooks
 * have been told. A column's tallies follow its components. */
typedef struct hg_tally {
    uint8_t count, added, enabled;
    bool in_hook;
} hg_tally;

static inline bool hg_kind_exists(const hg_storage *storage, hg_component kind)
{
    return kind < HG_COMPONENT_KINDS && storage->kinds[kind].name;
}

static inline const hg_masks *hg_row_masks(const hg_block *block, size_t row)
{
    const hg_masks *masks = block->columns[HG_MASKS];
    return masks ? &masks[row] : &block->layout->masks;
}

static inline bool hg_row_has(const hg_block *block, size_t row, hg_component kind)
{
    /* Until a block has masks, it has columns for exactly its type's components. */
    const hg_masks *masks = block->columns[HG_MASKS];
    return masks ? hg_mask_has(&masks[row].has, kind) : block->columns[kind] != NULL;
}

static inline unsigned char *hg_row_cell(const hg_storage *storage, const hg_block *block,
                                         size_t row, hg_component kind)
{
    return (unsigned char *)block->columns[kind] + row * storage->strides[kind];
}

/* NULL for a kind that needs none, or that the block has no column for. */
static inline hg_tally *hg_row_tally(const hg_storage *storage, const hg_block *block, size_t row,
                                     hg_component kind)
{
    bool has_one = storage->is_tallied[kind] && block->columns[kind];
    return has_one ? (hg_tally *)hg_row_cell(storage, block, block->rows, kind) + row : NULL;
}

/* Names the slip if the value is for a kind of no size: whoever gave it will write past the end. */
void hg_log_value_of_tag(const hg_storage *storage, hg_value value);

/* Sets up a new type's layout. The values must last, and none may have NULL bytes. */
void hg_type_layout_init(hg_storage *storage, hg_type_layout *layout, hg_type type,
                         hg_values values);

/* How many components of the kind the row has. */
size_t hg_row_count(const hg_storage *storage, const hg_block *block, size_t row,
                    hg_component kind);

/* The instance's own masks, to change. NULL when out of memory. */
hg_masks *hg_masks_reserve(hg_storage *storage, const hg_instance *instance);

/* Gives the instance one more component. */
hg_result hg_components_add(hg_storage *storage, const hg_instance *instance, hg_value value);

/* Gives it the components for a new life: its type's, or else those of `like`, which is NULL or of
 * the same type; and then `values`. */
hg_result hg_components_reset(hg_storage *storage, const hg_instance *instance,
                              const hg_instance *like, hg_values values);

#endif

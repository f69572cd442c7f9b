/* Making children follow their parents. */
#ifndef HANGAR_ENTITY_TRANSFORMS_H
#define HANGAR_ENTITY_TRANSFORMS_H

#include "columns.h"

/* The slot's block must have joints, as it does if the slot has a parent. */
static inline hg_joint *hg_joint_of(const hg_world *world, const hg_slot *slot)
{
    return &hg_block_of(world, slot)->joints[slot->row];
}

/* What the row's own components say, with the identity for those that it lacks. */
static inline hg_transform hg_row_transform(const hg_block *block, size_t row)
{
    const hg_vec2 *position = (const hg_vec2 *)block->columns[HG_POSITION];
    const float *rotation = (const float *)block->columns[HG_ROTATION];
    const float *scale = (const float *)block->columns[HG_SCALE];
    const hg_mask *has = &hg_row_masks(block, row)->has;
    return (hg_transform){position && hg_mask_has(has, HG_POSITION) ? position[row]
                                                                    : (hg_vec2){0, 0},
                          rotation && hg_mask_has(has, HG_ROTATION) ? rotation[row] : 0,
                          scale && hg_mask_has(has, HG_SCALE) ? scale[row] : 1};
}

/* Places a linked child, and all under it, now and in every frame. Both its ends are shown. */
void hg_transforms_follow(hg_world *world, const hg_node *child);

/* Ends that, for a child that has just been unlinked from `parent`. */
static inline void hg_transforms_unfollow(hg_world *world, const hg_slot *child,
                                          const hg_slot *parent)
{
    hg_page_of(world, child)->following &= ~hg_bit_of(child);
    if (!parent->node->first_child) {
        hg_page_of(world, parent)->followed &= ~hg_bit_of(parent);
    }
}

/* Step 6 of a frame. */
void hg_transforms_place_all(hg_world *world);

#endif

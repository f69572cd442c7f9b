/* Making children follow their parents. */
#ifndef HANGAR_STORAGE_PLACEMENT_H
#define HANGAR_STORAGE_PLACEMENT_H

#include "nodes.h"

/* Four floats that the processor adds or multiplies in one step. */
typedef float hg_lanes __attribute__((vector_size(16), aligned(4)));

/* A parent's transform in the world, in the form that is quickest to apply to its children. */
typedef struct hg_basis {
    hg_lanes base, factor;
} hg_basis;

/* How a child sits on its parent. */
typedef struct hg_joint {
    hg_transform local;
    hg_transform placed;   /* in the world */
    const hg_basis *basis; /* the parent's */
    const hg_point *point;
} hg_joint;

/* Only after hg_nodes_reserve, with this instance as the child. */
static inline hg_joint *hg_joint_of(const hg_instance *instance)
{
    return (hg_joint *)instance->block->columns[HG_JOINTS] + instance->row;
}

/* What the entity's own components say, with the identity for those that it lacks. */
hg_transform hg_own_transform(const hg_instance *instance);

/* A root's own transform, or a child's as it was last placed. */
hg_transform hg_placed_transform(const hg_instance *instance);

/* Places a linked child, and all under it, now and in every frame until it is unlinked. */
void hg_start_following(hg_storage *storage, hg_node *child);

/* Step 6 of a frame. */
void hg_place_children(const hg_storage *storage);

#endif

#ifndef HANGAR_ENTITY_TRANSFORMS_H
#define HANGAR_ENTITY_TRANSFORMS_H

#include "records.h"

/* What the node's own components say, with the identity for those that it lacks. */
static inline hg_transform hg_transform_of_components(const hg_node *node)
{
    return (hg_transform){node->position ? *node->position : (hg_vec2){0, 0},
                          node->rotation ? *node->rotation : 0, node->scale ? *node->scale : 1};
}

/* The local transform that would leave a newly linked child where it is. */
hg_transform hg_transform_keeping_world(const hg_node *child);

/* Places a child and all under it. */
void hg_transforms_place_branch(hg_node *child);

/* Step 6 of a frame. */
void hg_transforms_place_all(hg_world *world);

#endif

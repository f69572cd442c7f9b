/* The parts of attaching and detaching that a show and a hide share. */
#ifndef HANGAR_ENTITY_ATTACHMENT_H
#define HANGAR_ENTITY_ATTACHMENT_H

#include "columns.h"
#include "nodes.h"

/* Whether `child`, which is NULL for an entity yet to be shown, may attach there. `parent` is
 * NULL for a stale handle. */
hg_result hg_check_parent(const hg_world *world, const hg_slot *child, const hg_slot *parent,
                          const char *point);

/* Gets all the memory that a link between the two needs. False if there is not enough. */
static inline bool hg_link_reserve(hg_world *world, hg_slot *child, hg_slot *parent)
{
    const hg_block *below = hg_block_of(world, child);
    const hg_block *above = hg_block_of(world, parent);
    return ((below->joints && above->bases) || hg_joints_make(world, below, above)) &&
           hg_node_reserve(world, parent) && hg_node_reserve(world, child);
}

/* Then links an entity that is being shown. */
void hg_link_new_child(hg_world *world, hg_slot *child, hg_slot *parent, const char *point);

/* If the node's link is pending and both its ends are shown, makes it follow its parent. */
void hg_place_if_ready(hg_world *world, hg_node *node);

/* Completes the attaches that waited for this node's show: to its parent, and of its children. */
void hg_complete_attaches(hg_world *world, hg_node *node);

/* Unlinks a node from its parent and runs the detach callbacks. Call it inside an operation. */
void hg_detach_node(hg_world *world, hg_node *node, hg_data data);

#endif

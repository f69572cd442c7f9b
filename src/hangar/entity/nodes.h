/* Tree nodes and what hangs from them: the links alone, with no rules and no callbacks. */
#ifndef HANGAR_ENTITY_NODES_H
#define HANGAR_ENTITY_NODES_H

#include "storage.h"

/* The slot's node, made if need be. NULL when out of memory. */
static inline hg_node *hg_node_reserve(hg_world *world, hg_slot *slot)
{
    if (!slot->node) {
        slot->node = hg_stock_take(&world->nodes, &world->desc.allocator);
        if (slot->node) {
            *slot->node = (hg_node){.slot = slot};
        }
    }
    return slot->node;
}

/* The same for its extras. */
hg_extras *hg_extras_reserve(hg_world *world, hg_slot *slot);

/* Frees the node, which has no links left, if the slot has one. */
void hg_node_free(hg_world *world, hg_slot *slot);

/* Puts a root among the children of `parent`, ahead of `before` or, if that is NULL, last. */
static inline void hg_node_link(hg_node *child, hg_node *parent, hg_node *before)
{
    hg_node *previous = before ? before->previous : parent->last_child;
    *(previous ? &previous->next : &parent->first_child) = child;
    *(before ? &before->previous : &parent->last_child) = child;
    parent->child_count++;
    child->previous = previous;
    child->next = before;
    child->parent = parent;
    child->link = HG_LINK_PENDING;
}

/* Makes a child a root. */
static inline void hg_node_unlink(hg_node *child)
{
    hg_node *parent = child->parent;
    *(child->previous ? &child->previous->next : &parent->first_child) = child->next;
    *(child->next ? &child->next->previous : &parent->last_child) = child->previous;
    parent->child_count--;
    if (child->slot->state == HG_STATE_STALE) {
        parent->cancelled_children--;
    }
    child->parent = child->previous = child->next = NULL;
    child->link = HG_LINK_NONE;
    child->waits_for_parent = false;
    child->detaches++;
}

/* The node that follows in a walk of `top`'s subtree, without going into `node`'s children. */
static inline hg_node *hg_node_skip(const hg_node *top, const hg_node *node)
{
    while (node != top && !node->next) {
        node = node->parent;
    }
    return node == top ? NULL : node->next;
}

/* The same walk in full: parents before their children, with no recursion. */
static inline hg_node *hg_node_follow(const hg_node *top, const hg_node *node)
{
    return node->first_child ? node->first_child : hg_node_skip(top, node);
}

/* Replaces `*parcel` with a copy of the data, or with NULL if that is empty. */
hg_result hg_parcel_set(hg_world *world, hg_parcel **parcel, hg_data data);

/* Empty for NULL. */
static inline hg_data hg_parcel_data(const hg_parcel *parcel)
{
    return parcel ? (hg_data){parcel->bytes, parcel->size} : HG_NO_DATA;
}

/* The slot's extras to read: all NULL if it has none. */
const hg_extras *hg_extras_of(const hg_slot *slot);

hg_result hg_slot_set_name(hg_world *world, hg_slot *slot, const char *name);

#endif

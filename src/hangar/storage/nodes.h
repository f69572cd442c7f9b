/* The tree's links alone, with no rules about who may attach, or when. */
#ifndef HANGAR_STORAGE_NODES_H
#define HANGAR_STORAGE_NODES_H

#include "storage.h"

#include <hangar/tree.h>

/* How far an attach has got. */
typedef enum hg_link {
    HG_LINK_NONE,
    HG_LINK_PENDING,  /* one side is loading */
    HG_LINK_PLACED,   /* the child follows the parent, and is in the middle of its show */
    HG_LINK_ANNOUNCED /* the attach callbacks have begun, so the detach callbacks will run */
} hg_link;

/* An entity's place in the tree. */
typedef struct hg_node {
    hg_instance *instance; /* set when it is linked, as parent or child */
    struct hg_node *parent, *first_child, *last_child;
    struct hg_node *previous, *next; /* siblings */
    uint32_t child_count; /* without cancelled ones, which stay linked until their hide ends */
    uint32_t detaches;    /* lets an attach see that a callback undid it */
    uint8_t link;         /* an hg_link */
    bool keeps_world;
    bool waits_for_parent;
} hg_node;

/* NULL if no entity of its type has ever been a parent or a child. */
static inline hg_node *hg_node_of(const hg_instance *instance)
{
    hg_node *nodes = instance->block->columns[HG_NODES];
    return nodes ? &nodes[instance->row] : NULL;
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

/* HG_CYCLE or HG_DEPTH_LIMIT if the child cannot go under the parent. It is NULL for a new one. */
hg_result hg_nodes_check(const hg_instance *child, const hg_instance *parent, size_t depth_limit);

/* Gets all the memory that a link between the two needs. False if there is not enough. */
bool hg_nodes_reserve(hg_storage *storage, const hg_instance *child, const hg_instance *parent);

/* Then puts a root among the parent's children, at `index` or, past the end, last. Returns the
 * child's node, whose link is pending. */
hg_node *hg_nodes_link(hg_instance *child, hg_instance *parent, size_t index);

/* Makes a child a root, which stays where it was last placed. */
void hg_node_unlink(const hg_storage *storage, hg_node *child);

#endif

#include "nodes.h"

#include "blocks.h"

/* The number of entities in the longest chain down from `top`. */
static size_t height_of(const hg_node *top)
{
    size_t height = 1;
    size_t depth = 1;
    for (const hg_node *node = top; node;) {
        if (node->first_child) {
            node = node->first_child;
            depth++;
            height = depth > height ? depth : height;
            continue;
        }
        for (; node != top && !node->next; node = node->parent) {
            depth--;
        }
        node = node == top ? NULL : node->next;
    }
    return height;
}

hg_result hg_nodes_check(const hg_instance *child, const hg_instance *parent, size_t depth_limit)
{
    size_t depth = 1;
    bool is_cycle = parent == child;
    for (const hg_node *node = hg_node_of(parent); node && node->parent; depth++) {
        node = node->parent;
        is_cycle |= node->instance == child;
    }
    if (is_cycle) {
        return HG_CYCLE;
    }
    depth += child ? height_of(hg_node_of(child)) : 1;
    return depth > depth_limit ? HG_DEPTH_LIMIT : HG_OK;
}

bool hg_nodes_reserve(hg_storage *storage, const hg_instance *child, const hg_instance *parent)
{
    return hg_column_reserve(storage, child, HG_NODES) &&
           hg_column_reserve(storage, child, HG_JOINTS) &&
           hg_column_reserve(storage, parent, HG_NODES) &&
           hg_column_reserve(storage, parent, HG_BASES);
}

hg_node *hg_nodes_link(hg_instance *child, hg_instance *parent, size_t index)
{
    hg_node *node = hg_node_of(child);
    hg_node *above = hg_node_of(parent);
    hg_node *next = index < above->child_count ? above->first_child : NULL;
    for (; next && index > 0; next = next->next) {
        index -= next->instance->state != HG_STATE_STALE;
    }
    hg_node *previous = next ? next->previous : above->last_child;
    *(previous ? &previous->next : &above->first_child) = node;
    *(next ? &next->previous : &above->last_child) = node;
    above->instance = parent;
    above->child_count++;
    node->instance = child;
    node->parent = above;
    node->previous = previous;
    node->next = next;
    node->link = HG_LINK_PENDING;
    return node;
}

void hg_node_unlink(const hg_storage *storage, hg_node *child)
{
    hg_node *parent = child->parent;
    *(child->previous ? &child->previous->next : &parent->first_child) = child->next;
    *(child->next ? &child->next->previous : &parent->last_child) = child->previous;
    parent->child_count -= child->instance->state != HG_STATE_STALE;
    hg_row_set_put(&storage->following, child->instance->entity.index, false);
    if (!parent->first_child) {
        hg_row_set_put(&storage->followed, parent->instance->entity.index, false);
    }
    child->parent = child->previous = child->next = NULL;
    child->detaches++;
    child->link = HG_LINK_NONE;
    child->keeps_world = child->waits_for_parent = false;
}

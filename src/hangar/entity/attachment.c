/* Attaching and detaching: the rules and the callbacks. The links themselves are in nodes.c. */
#include "attachment.h"

#include "callbacks.h"
#include "entity_manager.h"
#include "nodes.h"
#include "transforms.h"

#include <string.h>

static inline const hg_point *find_point(const hg_world *world, const hg_slot *parent,
                                         const char *name)
{
    if (!name) {
        return NULL;
    }
    const hg_type_desc *type = &hg_type_of(world, parent)->desc;
    for (size_t i = 0; i < type->point_count; i++) {
        if (strcmp(type->points[i].name, name) == 0) {
            return &type->points[i];
        }
    }
    return NULL;
}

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

hg_result hg_check_parent(const hg_world *world, const hg_slot *child, const hg_slot *parent,
                          const char *point)
{
    hg_result result = hg_check_alive(parent);
    if (result != HG_OK) {
        return result;
    }
    if (point && !find_point(world, parent, point)) {
        return HG_UNKNOWN_POINT;
    }
    size_t depth = 0;
    for (const hg_slot *above = parent; above; depth++) {
        if (above == child) {
            return HG_CYCLE;
        }
        above = above->node && above->node->parent ? above->node->parent->slot : NULL;
    }
    return depth + height_of(child ? child->node : NULL) > world->desc.depth_limit ? HG_DEPTH_LIMIT
                                                                                   : HG_OK;
}

static bool both_are_shown(const hg_node *child)
{
    return child->parent && child->slot->state == HG_STATE_SHOWN &&
           child->parent->slot->state == HG_STATE_SHOWN;
}

void hg_place_if_ready(hg_world *world, hg_node *node)
{
    if (node->link == HG_LINK_PENDING && both_are_shown(node)) {
        node->link = HG_LINK_PLACED;
        hg_transforms_follow(world, node);
    }
}

/* Either callback may hide one of the two, or part them. */
static inline void announce_attach(hg_world *world, hg_node *node, hg_data data)
{
    hg_slot *child = node->slot;
    hg_slot *parent = node->parent->slot;
    uint32_t detaches = node->detaches;
    node->link = HG_LINK_ANNOUNCED;

    hg_call_back(world, hg_type_of(world, parent)->logic.on_attached, parent, child->handle, data);
    hg_callback on_attach_to = hg_type_of(world, child)->logic.on_attach_to;
    if (on_attach_to && both_are_shown(node) && node->detaches == detaches) {
        hg_call_back(world, on_attach_to, child, parent->handle, data);
    }
    if (hg_may_be_heard(world, HG_EVENT_ATTACHED) && both_are_shown(node) &&
        node->detaches == detaches) {
        hg_announce(world, HG_EVENT_ATTACHED, child, parent->handle, data);
    }
}

static inline void complete_attach(hg_world *world, hg_node *node)
{
    if (node->link == HG_LINK_ANNOUNCED || !both_are_shown(node)) {
        return;
    }
    /* Taken off the node, where a callback that attaches it again would overwrite it. */
    hg_parcel *parcel = node->extras ? node->extras->attach_data : NULL;
    if (parcel) {
        node->extras->attach_data = NULL;
    }
    hg_place_if_ready(world, node);
    announce_attach(world, node, hg_parcel_data(parcel));
    hg_stock_give_back(&world->parcels, parcel);
}

void hg_complete_attaches(hg_world *world, hg_node *node)
{
    complete_attach(world, node);
    for (hg_node *child = node->first_child; child;) {
        uint32_t detaches = child->detaches;
        if (child->link == HG_LINK_PENDING) {
            complete_attach(world, child);
        }
        /* If a callback moved this child, its siblings are no longer the way on. */
        child = child->detaches == detaches ? child->next : node->first_child;
    }
}

void hg_link_new_child(hg_world *world, hg_slot *child, hg_slot *parent, const char *point)
{
    hg_node *node = child->node;
    const hg_block *block = hg_block_of(world, child);
    hg_joint *joint = &block->joints[child->row];
    joint->local = hg_row_transform(block, child->row);
    joint->point = find_point(world, parent, point);
    node->waits_for_parent = parent->state == HG_STATE_LOADING;
    hg_node_link(node, parent->node, NULL);
}

void hg_detach_node(hg_world *world, hg_node *node, hg_data data)
{
    hg_slot *child = node->slot;
    hg_slot *parent = node->parent->slot;
    bool was_announced = node->link == HG_LINK_ANNOUNCED;
    hg_node_unlink(node);
    hg_transforms_unfollow(world, child, parent);
    if (was_announced) {
        hg_call_back(world, hg_type_of(world, parent)->logic.on_detached, parent, child->handle,
                     data);
        hg_call_back(world, hg_type_of(world, child)->logic.on_detach_from, child, parent->handle,
                     data);
        hg_announce(world, HG_EVENT_DETACHED, child, parent->handle, data);
    }
}

static hg_node *sibling_to_precede(const hg_node *parent, const hg_attach_desc *desc)
{
    if (desc->insert == HG_INSERT_LAST ||
        (desc->insert == HG_INSERT_AT_INDEX && desc->index >= parent->child_count)) {
        return NULL;
    }
    hg_node *sibling = parent->first_child;
    for (size_t i = 0; desc->insert == HG_INSERT_AT_INDEX && sibling && i < desc->index;
         sibling = sibling->next) {
        i += sibling->slot->state != HG_STATE_STALE;
    }
    return sibling;
}

static hg_result check_attach(const hg_world *world, hg_entity child, hg_entity parent,
                              const hg_attach_desc *desc)
{
    const hg_slot *slot = hg_slot_find(world, child);
    hg_result result = desc->data.size > HG_DATA_MOST ? HG_DATA_LIMIT : hg_check_alive(slot);
    return result == HG_OK ? hg_check_parent(world, slot, hg_slot_find(world, parent), desc->point)
                           : result;
}

/* `waiting` is a copy of the data if the attach cannot complete now. This takes it over. */
static hg_result move_under(hg_world *world, hg_slot *child, hg_slot *parent,
                            const hg_attach_desc *desc, hg_parcel *waiting)
{
    hg_node *node = child->node;
    hg_joint *joint = hg_joint_of(world, child);
    hg_transform local =
        node->parent ? joint->local : hg_row_transform(hg_block_of(world, child), child->row);
    if (node->parent) {
        hg_detach_node(world, node, desc->data);
        if (node->parent || check_attach(world, child->handle, parent->handle, desc) != HG_OK) {
            hg_stock_give_back(&world->parcels, waiting);
            return HG_INTERRUPTED;
        }
    }
    joint->local = local;
    joint->point = find_point(world, parent, desc->point);
    node->keeps_world = desc->keep_world;
    if (node->extras) {
        hg_stock_give_back(&world->parcels, node->extras->attach_data);
        node->extras->attach_data = waiting;
    }
    hg_node_link(node, parent->node, sibling_to_precede(parent->node, desc));
    if (both_are_shown(node)) {
        hg_place_if_ready(world, node);
        announce_attach(world, node, desc->data);
    }
    return HG_OK;
}

hg_result hg_attach(hg_world *world, hg_entity child_entity, hg_entity parent_entity,
                    const hg_attach_desc *desc)
{
    static const hg_attach_desc plain;
    desc = desc ? desc : &plain;
    hg_result result = check_attach(world, child_entity, parent_entity, desc);
    if (result != HG_OK) {
        return result;
    }
    hg_slot *child = hg_slot_at(world, child_entity.index);
    hg_slot *parent = hg_slot_at(world, parent_entity.index);
    if (!hg_link_reserve(world, child, parent)) {
        return HG_OUT_OF_MEMORY;
    }
    hg_parcel *waiting = NULL;
    bool must_wait = child->state == HG_STATE_LOADING || parent->state == HG_STATE_LOADING;
    if (must_wait && desc->data.size != 0 &&
        (!hg_extras_reserve(world, child) || hg_parcel_set(world, &waiting, desc->data) != HG_OK)) {
        return HG_OUT_OF_MEMORY;
    }
    hg_operation_begin(world);
    result = move_under(world, child, parent, desc, waiting);
    hg_operation_end(world);
    return result;
}

hg_result hg_detach_with(hg_world *world, hg_entity child, hg_data data)
{
    const hg_slot *slot = hg_slot_find(world, child);
    hg_result result = data.size > HG_DATA_MOST ? HG_DATA_LIMIT : hg_check_alive(slot);
    if (result != HG_OK) {
        return result;
    }
    if (!slot->node || !slot->node->parent) {
        return HG_NOT_FOUND;
    }
    hg_operation_begin(world);
    hg_detach_node(world, slot->node, data);
    hg_operation_end(world);
    return HG_OK;
}

hg_result hg_detach(hg_world *world, hg_entity child)
{
    return hg_detach_with(world, child, HG_NO_DATA);
}

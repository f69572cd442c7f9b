#include "attachment.h"

#include "callbacks.h"
#include "entity_manager.h"

#include "hangar/storage/extras.h"
#include "hangar/storage/placement.h"

#include <string.h>

static const hg_point *find_point(const hg_world *world, const hg_instance *parent,
                                  const char *name)
{
    const hg_type_desc *type = &hg_type_of(world, parent)->desc;
    for (size_t i = 0; name && i < type->point_count; i++) {
        if (strcmp(type->points[i].name, name) == 0) {
            return &type->points[i];
        }
    }
    return NULL;
}

hg_result hg_check_parent(const hg_world *world, const hg_instance *child,
                          const hg_instance *parent, const char *point)
{
    hg_result result = hg_check_alive(parent);
    if (result == HG_OK && point && !find_point(world, parent, point)) {
        return HG_UNKNOWN_POINT;
    }
    return result == HG_OK ? hg_nodes_check(child, parent, world->desc.depth_limit) : result;
}

/* ---- Attaching. The two are linked at once, but hear of it only when both are shown. ---- */

void hg_attach_new_child(hg_world *world, hg_instance *child, hg_instance *parent,
                         const char *point)
{
    hg_joint *joint = hg_joint_of(child);
    joint->local = hg_own_transform(child);
    joint->point = point ? find_point(world, parent, point) : NULL;
    hg_node *node = hg_nodes_link(child, parent, SIZE_MAX);
    node->waits_for_parent = parent->state == HG_STATE_LOADING;
}

static bool both_are_shown(const hg_node *child)
{
    return child->parent && child->instance->state == HG_STATE_SHOWN &&
           child->parent->instance->state == HG_STATE_SHOWN;
}

void hg_place_if_ready(hg_world *world, hg_node *node)
{
    if (node->link == HG_LINK_PENDING && both_are_shown(node)) {
        hg_start_following(&world->storage, node);
    }
}

/* Either callback may hide one of the two, or part them. */
static void announce_attach(hg_world *world, hg_node *node, hg_data data)
{
    const hg_instance *child = node->instance;
    const hg_instance *parent = node->parent->instance;
    uint32_t detaches = node->detaches;
    hg_place_if_ready(world, node);
    node->link = HG_LINK_ANNOUNCED;
    hg_call_back(world, hg_type_of(world, parent)->logic.on_attached, parent, child->entity, data);
    if (both_are_shown(node) && node->detaches == detaches) {
        hg_call_back(world, hg_type_of(world, child)->logic.on_attach_to, child, parent->entity,
                     data);
    }
    if (both_are_shown(node) && node->detaches == detaches) {
        hg_announce(world, HG_EVENT_ATTACHED, child, parent->entity, data);
    }
}

static void finish_attach(hg_world *world, hg_node *node)
{
    if (node->link != HG_LINK_ANNOUNCED && both_are_shown(node)) {
        const hg_extras *extras = hg_extras_of(node->instance);
        hg_data_copy data; /* a callback that attaches it again would overwrite the original */
        hg_data_keep(&data, extras ? hg_data_of(&extras->attach_data) : HG_NO_DATA);
        announce_attach(world, node, hg_data_of(&data));
    }
}

void hg_finish_attaches(hg_world *world, hg_node *node)
{
    finish_attach(world, node);
    for (hg_node *child = node->first_child; child;) {
        uint32_t detaches = child->detaches;
        if (child->link == HG_LINK_PENDING) {
            finish_attach(world, child);
        }
        /* If a callback moved this child, its siblings are no longer the way on. */
        child = child->detaches == detaches ? child->next : node->first_child;
    }
}

static hg_result check_attach(const hg_world *world, hg_entity child, hg_entity parent,
                              const hg_attach_desc *desc)
{
    const hg_instance *instance = hg_instance_of(world, child);
    hg_result result = desc->data.size > HG_DATA_MOST ? HG_DATA_LIMIT : hg_check_alive(instance);
    return result == HG_OK
               ? hg_check_parent(world, instance, hg_instance_of(world, parent), desc->point)
               : result;
}

static hg_result move_under(hg_world *world, hg_instance *child, hg_instance *parent,
                            const hg_attach_desc *desc)
{
    hg_node *node = hg_node_of(child);
    hg_joint *joint = hg_joint_of(child);
    hg_transform local = node->parent ? joint->local : hg_own_transform(child);
    if (node->parent) {
        hg_detach_node(world, node, desc->data);
        if (node->parent || check_attach(world, child->entity, parent->entity, desc) != HG_OK) {
            return HG_INTERRUPTED;
        }
    }
    joint->local = local;
    joint->point = find_point(world, parent, desc->point);
    node->keeps_world = desc->keep_world;
    hg_nodes_link(child, parent,
                  desc->insert == HG_INSERT_LAST       ? SIZE_MAX
                  : desc->insert == HG_INSERT_AT_INDEX ? desc->index
                                                       : 0);
    if (both_are_shown(node)) {
        announce_attach(world, node, desc->data);
    } else if (hg_extras_of(child)) {
        hg_data_keep(&hg_extras_of(child)->attach_data, desc->data);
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
    hg_instance *child = hg_instance_of(world, child_entity);
    hg_instance *parent = hg_instance_of(world, parent_entity);
    bool must_wait = child->state == HG_STATE_LOADING || parent->state == HG_STATE_LOADING;
    if (!hg_nodes_reserve(&world->storage, child, parent) ||
        (must_wait && desc->data.size != 0 && !hg_extras_reserve(&world->storage, child))) {
        return HG_OUT_OF_MEMORY;
    }
    hg_operation_begin(world);
    result = move_under(world, child, parent, desc);
    hg_operation_end(world);
    return result;
}

/* ---- Detaching ---- */

void hg_detach_node(hg_world *world, hg_node *node, hg_data data)
{
    const hg_instance *child = node->instance;
    const hg_instance *parent = node->parent->instance;
    bool was_announced = node->link == HG_LINK_ANNOUNCED;
    hg_node_unlink(&world->storage, node);
    if (was_announced) {
        hg_call_back(world, hg_type_of(world, parent)->logic.on_detached, parent, child->entity,
                     data);
        hg_call_back(world, hg_type_of(world, child)->logic.on_detach_from, child, parent->entity,
                     data);
        hg_announce(world, HG_EVENT_DETACHED, child, parent->entity, data);
    }
}

hg_result hg_detach_with(hg_world *world, hg_entity child, hg_data data)
{
    const hg_instance *instance = hg_instance_of(world, child);
    hg_result result = data.size > HG_DATA_MOST ? HG_DATA_LIMIT : hg_check_alive(instance);
    hg_node *node = result == HG_OK ? hg_node_of(instance) : NULL;
    if (!node || !node->parent) {
        return result == HG_OK ? HG_NOT_FOUND : result;
    }
    hg_operation_begin(world);
    hg_detach_node(world, node, data);
    hg_operation_end(world);
    return HG_OK;
}

hg_result hg_detach(hg_world *world, hg_entity child)
{
    return hg_detach_with(world, child, HG_NO_DATA);
}

/* A child follows its parent, and is hidden with it. A node is an instance's place in the tree. */
#include "callbacks.h"
#include "steps.h"

#include "hangar/storage/extras.h"
#include "hangar/storage/placement.h"

#include <string.h>

const hg_point *hg_point_find(const hg_world *world, const hg_instance *parent, const char *name)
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
    if (result == HG_OK && point && !hg_point_find(world, parent, point)) {
        return hg_log_unknown_point(world, parent, point);
    }
    return result == HG_OK ? hg_nodes_check(child, parent, world->desc.depth_limit) : result;
}

/* ---- Attaching. The two are linked at once, but hear of it only when both are shown. ---- */

void hg_attach_new_child(hg_world *world, hg_instance *child, hg_instance *parent,
                         const char *point)
{
    hg_joint *joint = hg_joint_of(child); /* where it sits on its parent */
    joint->local = hg_own_transform(child);
    joint->point = point ? hg_point_find(world, parent, point) : NULL;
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
void hg_announce_attach(hg_world *world, hg_node *node, hg_data data)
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
        hg_announce_attach(world, node, hg_data_of(&data));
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

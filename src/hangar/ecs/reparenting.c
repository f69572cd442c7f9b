/* Attaching and detaching entities that already exist, with the steps of entity/attachment.c. */
#include "hangar/entity/steps.h"
#include "hangar/storage/extras.h"
#include "hangar/storage/placement.h"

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
    joint->point = hg_point_find(world, parent, desc->point);
    node->keeps_world = desc->keep_world;
    hg_nodes_link(child, parent,
                  desc->insert == HG_INSERT_LAST       ? SIZE_MAX
                  : desc->insert == HG_INSERT_AT_INDEX ? desc->index
                                                       : 0);
    if (child->state == HG_STATE_SHOWN && parent->state == HG_STATE_SHOWN) {
        hg_announce_attach(world, node, desc->data);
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
        return hg_log_refusal(world, result, __func__, NULL);
    }
    hg_instance *child = hg_instance_of(world, child_entity);
    hg_instance *parent = hg_instance_of(world, parent_entity);
    bool must_wait = child->state == HG_STATE_LOADING || parent->state == HG_STATE_LOADING;
    if (!hg_nodes_reserve(&world->storage, child, parent) ||
        (must_wait && desc->data.size != 0 && !hg_extras_reserve(&world->storage, child))) {
        return hg_log_refusal(world, HG_OUT_OF_MEMORY, __func__, NULL);
    }
    hg_operation_begin(world);
    result = move_under(world, child, parent, desc);
    hg_operation_end(world);
    return result;
}

hg_result hg_detach_with(hg_world *world, hg_entity child, hg_data data)
{
    const hg_instance *instance = hg_instance_of(world, child);
    hg_result result = data.size > HG_DATA_MOST ? HG_DATA_LIMIT : hg_check_alive(instance);
    hg_node *node = result == HG_OK ? hg_node_of(instance) : NULL;
    if (!node || !node->parent) {
        return result == HG_OK ? HG_NOT_FOUND : hg_log_refusal(world, result, __func__, NULL);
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

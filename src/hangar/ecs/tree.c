/* Asking about the tree: places, names and relatives. */
#include "hangar/entity/world.h"
#include "hangar/storage/extras.h"
#include "hangar/storage/placement.h"

#include <string.h>

/* An entity with no node has no relatives, like this node. */
static const hg_node *node_of(const hg_world *world, hg_entity entity)
{
    static const hg_node lone;
    const hg_instance *instance = hg_instance_of(world, entity);
    const hg_node *node = instance ? hg_node_of(instance) : NULL;
    return node ? node : &lone;
}

/* A cancelled entity stays linked until the outer operation ends, and must not stop a walk. */
static bool is_gone(const hg_node *node)
{
    return node && node->instance->state == HG_STATE_STALE;
}

static const hg_node *forwards(const hg_node *node)
{
    while (is_gone(node)) {
        node = node->next;
    }
    return node;
}

static const hg_node *backwards(const hg_node *node)
{
    while (is_gone(node)) {
        node = node->previous;
    }
    return node;
}

static hg_entity entity_of(const hg_node *node)
{
    return node && !is_gone(node) ? node->instance->entity : HG_NO_ENTITY;
}

hg_transform *hg_local(hg_world *world, hg_entity child)
{
    const hg_node *node = node_of(world, child);
    return node->parent ? &hg_joint_of(node->instance)->local : NULL;
}

const hg_point *hg_attached_point(const hg_world *world, hg_entity child)
{
    const hg_node *node = node_of(world, child);
    return node->parent ? hg_joint_of(node->instance)->point : NULL;
}

hg_transform hg_world_transform(const hg_world *world, hg_entity entity)
{
    const hg_instance *instance = hg_instance_of(world, entity);
    return instance ? hg_placed_transform(instance) : (hg_transform){.scale = 1};
}

const char *hg_name(const hg_world *world, hg_entity entity)
{
    const hg_instance *instance = hg_instance_of(world, entity);
    const hg_extras *extras = instance ? hg_extras_of(instance) : NULL;
    return extras ? hg_data_of(&extras->name).bytes : NULL;
}

hg_result hg_set_name(hg_world *world, hg_entity entity, const char *name)
{
    hg_instance *instance = hg_instance_of(world, entity);
    hg_result result = hg_check_alive(instance);
    result = result == HG_OK ? hg_extras_set_name(&world->storage, instance, name) : result;
    return hg_log_refusal(world, result, __func__, name);
}

hg_entity hg_parent(const hg_world *world, hg_entity entity)
{
    return entity_of(node_of(world, entity)->parent);
}

hg_entity hg_root(const hg_world *world, hg_entity entity)
{
    hg_entity root = hg_instance_of(world, entity) ? entity : HG_NO_ENTITY;
    for (const hg_node *node = node_of(world, entity)->parent; node && !is_gone(node);
         node = node->parent) {
        root = node->instance->entity;
    }
    return root;
}

hg_entity hg_first_child(const hg_world *world, hg_entity entity)
{
    return entity_of(forwards(node_of(world, entity)->first_child));
}

hg_entity hg_last_child(const hg_world *world, hg_entity entity)
{
    return entity_of(backwards(node_of(world, entity)->last_child));
}

hg_entity hg_next_sibling(const hg_world *world, hg_entity entity)
{
    return entity_of(forwards(node_of(world, entity)->next));
}

hg_entity hg_previous_sibling(const hg_world *world, hg_entity entity)
{
    return entity_of(backwards(node_of(world, entity)->previous));
}

size_t hg_child_count(const hg_world *world, hg_entity entity)
{
    return node_of(world, entity)->child_count;
}

hg_entity hg_child_at(const hg_world *world, hg_entity entity, size_t index)
{
    const hg_node *child = forwards(node_of(world, entity)->first_child);
    for (; child && index > 0; index--) {
        child = forwards(child->next);
    }
    return entity_of(child);
}

hg_entity hg_next_descendant(const hg_world *world, hg_entity top, hg_entity current)
{
    const hg_node *limit = node_of(world, top);
    const hg_node *node = node_of(world, current);
    const hg_node *next = forwards(node->first_child);
    /* Stopping at a root too keeps the walk safe when `current` has left the subtree. */
    for (; !next && node != limit && node->parent; node = node->parent) {
        next = forwards(node->next);
    }
    return entity_of(next);
}

static const hg_node *child_named(const hg_world *world, const hg_node *parent, const char *name,
                                  size_t length)
{
    for (const hg_node *child = forwards(parent->first_child); child;
         child = forwards(child->next)) {
        const char *own = hg_name(world, entity_of(child));
        if (own && strncmp(own, name, length) == 0 && own[length] == '\0') {
            return child;
        }
    }
    return NULL;
}

hg_entity hg_find_child(const hg_world *world, hg_entity entity, const char *path)
{
    const hg_node *node = node_of(world, entity);
    for (;;) {
        size_t length = strcspn(path, "/");
        node = child_named(world, node, path, length);
        if (!node || path[length] == '\0') {
            return entity_of(node);
        }
        path += length + 1;
    }
}

hg_entity hg_find_child_of_type(const hg_world *world, hg_entity entity, hg_type type, size_t nth)
{
    const hg_node *child = forwards(node_of(world, entity)->first_child);
    for (; child; child = forwards(child->next)) {
        if (child->instance->type == type && nth-- == 0) {
            break;
        }
    }
    return entity_of(child);
}

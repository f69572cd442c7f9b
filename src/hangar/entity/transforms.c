/* Placing children: world = parent's world, then the point, then the child's local transform. */
#include "transforms.h"

#include "nodes.h"

/* A transform with its sine and cosine, which siblings share. */
typedef struct frame {
    hg_transform transform;
    hg_vec2 heading;
} frame;

static frame frame_of(hg_transform transform)
{
    return (frame){transform, hg_heading(transform.rotation)};
}

static hg_transform compose(const frame *outer, hg_transform inner)
{
    hg_vec2 offset =
        hg_vec2_turn(hg_vec2_scale(inner.position, outer->transform.scale), outer->heading);
    return (hg_transform){hg_vec2_add(outer->transform.position, offset),
                          outer->transform.rotation + inner.rotation,
                          outer->transform.scale * inner.scale};
}

static hg_transform through_point(const hg_point *point, hg_transform local)
{
    if (point && point->rotation != 0) {
        local.position = hg_vec2_turn(local.position, hg_heading(point->rotation));
        local.rotation += point->rotation;
    }
    if (point) {
        local.position = hg_vec2_add(point->position, local.position);
    }
    return local;
}

static bool follows_parent(const hg_node *node)
{
    return node->link >= HG_LINK_PLACED;
}

static hg_transform in_world(const hg_node *node)
{
    return follows_parent(node) ? node->placed : hg_transform_of_components(node);
}

static void place(hg_node *child, const frame *parent)
{
    hg_transform placed = compose(parent, through_point(child->point, child->local));
    child->placed = placed;
    if (child->position) {
        *child->position = placed.position;
    }
    if (child->rotation) {
        *child->rotation = placed.rotation;
    }
    if (child->scale) {
        *child->scale = placed.scale;
    }
}

/* Returns whether there are grandchildren. */
static bool place_children(const hg_node *parent)
{
    frame outer = frame_of(in_world(parent));
    bool is_deeper = false;
    for (hg_node *child = parent->first_child; child; child = child->next) {
        if (follows_parent(child)) {
            place(child, &outer);
        }
        is_deeper |= child->first_child != NULL;
    }
    return is_deeper;
}

static void place_descendants(const hg_node *top)
{
    for (const hg_node *node = top; node;) {
        bool is_deeper = node->first_child && place_children(node);
        node = is_deeper ? node->first_child : hg_node_skip(top, node);
    }
}

void hg_transforms_place_branch(hg_node *child)
{
    frame outer = frame_of(in_world(child->parent));
    place(child, &outer);
    place_descendants(child);
}

void hg_transforms_place_all(hg_world *world)
{
    for (const hg_node *root = world->forest.first_child; root; root = root->next) {
        place_descendants(root);
    }
}

hg_transform hg_transform_keeping_world(const hg_node *child)
{
    frame parent = frame_of(in_world(child->parent));
    hg_transform anchor = compose(&parent, through_point(child->point, (hg_transform){.scale = 1}));
    hg_transform now = hg_transform_of_components(child);
    float shrink = anchor.scale != 0 ? 1 / anchor.scale : 1;
    hg_vec2 offset =
        hg_vec2_turn(hg_vec2_subtract(now.position, anchor.position), hg_heading(-anchor.rotation));
    return (hg_transform){hg_vec2_scale(offset, shrink), now.rotation - anchor.rotation,
                          now.scale * shrink};
}

hg_transform *hg_local(hg_world *world, hg_entity child)
{
    const hg_slot *slot = hg_slot_find(world, child);
    return slot && slot->node && slot->node->parent ? &slot->node->local : NULL;
}

hg_transform hg_world_transform(const hg_world *world, hg_entity entity)
{
    hg_slot *slot = hg_slot_find(world, entity);
    if (slot && slot->node) {
        return in_world(slot->node);
    }
    hg_node lone = {.slot = slot};
    if (slot) {
        hg_node_find_components(world, &lone);
    }
    return hg_transform_of_components(&lone);
}

/* Placing children: world = parent's world, then the point, then the child's local transform.
 *
 * A parent's transform is worked out into its row's basis, and each child's joint points to that.
 * So most of a frame's placing runs down columns, and follows no links from node to node. */
#include "transforms.h"

#include "nodes.h"

/* ---- Arithmetic ---- */

static inline hg_basis basis_of(hg_transform outer)
{
    hg_vec2 up = outer.rotation == 0 ? (hg_vec2){0, -1} : hg_heading(outer.rotation);
    hg_vec2 right = hg_vec2_scale((hg_vec2){-up.y, up.x}, outer.scale);
    return (hg_basis){.base = {outer.position.x, outer.position.y, outer.rotation, 0},
                      .factor = {right.x, right.y, 1, outer.scale}};
}

/* Four sums at once, in which `right` is where the parent takes one unit to the right:
 *
 *     x        = parent's x        + inner x * right.x - inner y * right.y
 *     y        = parent's y        + inner x * right.y + inner y * right.x
 *     rotation = parent's rotation + inner rotation * 1
 *     scale    = 0                 + inner scale * parent's scale
 */
static inline hg_transform compose(const hg_basis *outer, const hg_transform *inner)
{
    hg_lanes own;
    memcpy(&own, inner, sizeof own);
    hg_lanes first = (hg_lanes){own[0], own[0], own[2], own[3]} * outer->factor;
    hg_lanes second = (hg_lanes){own[1], own[1], own[1], own[1]} * outer->factor;
    hg_lanes turned = (hg_lanes){second[1], second[0], second[2], second[2]};
    hg_lanes sum = outer->base + (first + turned * (hg_lanes){-1, 1, 0, 0});
    hg_transform result;
    memcpy(&result, &sum, sizeof result);
    return result;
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

/* ---- One entity ---- */

static inline bool follows_parent(const hg_node *node)
{
    return node && node->link >= HG_LINK_PLACED;
}

static inline hg_transform in_world(const hg_world *world, const hg_slot *slot)
{
    const hg_block *block = hg_block_of(world, slot);
    return follows_parent(slot->node) ? block->joints[slot->row].placed
                                      : hg_row_transform(block, slot->row);
}

static inline hg_basis *refresh_basis(const hg_world *world, const hg_slot *parent)
{
    hg_basis *basis = &hg_block_of(world, parent)->bases[parent->row];
    *basis = basis_of(in_world(world, parent));
    return basis;
}

/* A block's columns for placing. Where a row lacks the component, writing to its cell is harmless.
 */
typedef struct targets {
    hg_joint *joints;
    hg_vec2 *position;
    float *rotation, *scale;
} targets;

static inline targets targets_of(const hg_block *block)
{
    return (targets){block->joints, (hg_vec2 *)block->columns[HG_POSITION],
                     (float *)block->columns[HG_ROTATION], (float *)block->columns[HG_SCALE]};
}

static inline void place(targets to, size_t row)
{
    hg_joint *joint = &to.joints[row];
    const hg_transform *inner = &joint->local;
    if (HG_RARELY(joint->point)) {
        joint->placed = through_point(joint->point, joint->local);
        inner = &joint->placed;
    }
    hg_transform placed = compose(joint->basis, inner);
    joint->placed = placed;
    if (to.position) {
        to.position[row] = placed.position;
    }
    if (to.rotation) {
        to.rotation[row] = placed.rotation;
    }
    if (to.scale) {
        to.scale[row] = placed.scale;
    }
}

/* Parents before their children. */
static void place_descendants(const hg_world *world, const hg_node *top)
{
    for (const hg_node *node = top; node; node = hg_node_follow(top, node)) {
        if (node != top && follows_parent(node)) {
            place(targets_of(hg_block_of(world, node->slot)), node->slot->row);
        }
        if (node->first_child) {
            refresh_basis(world, node->slot);
        }
    }
}

static hg_transform local_keeping_world(const hg_basis *parent, const hg_point *point,
                                        hg_transform now)
{
    hg_transform at_point = through_point(point, (hg_transform){.scale = 1});
    hg_transform anchor = compose(parent, &at_point);
    float shrink = anchor.scale != 0 ? 1 / anchor.scale : 1;
    hg_vec2 offset =
        hg_vec2_turn(hg_vec2_subtract(now.position, anchor.position), hg_heading(-anchor.rotation));
    return (hg_transform){hg_vec2_scale(offset, shrink), now.rotation - anchor.rotation,
                          now.scale * shrink};
}

void hg_transforms_follow(hg_world *world, const hg_node *child)
{
    const hg_slot *slot = child->slot;
    const hg_slot *parent = child->parent->slot;
    const hg_block *block = hg_block_of(world, slot);
    hg_page_of(world, slot)->following |= hg_bit_of(slot);
    hg_page_of(world, parent)->followed |= hg_bit_of(parent);

    hg_joint *joint = &block->joints[slot->row];
    joint->basis = refresh_basis(world, parent);
    if (child->keeps_world) {
        joint->local =
            local_keeping_world(joint->basis, joint->point, hg_row_transform(block, slot->row));
    }
    place(targets_of(block), slot->row);
    if (child->first_child) {
        place_descendants(world, child);
    }
}

hg_transform *hg_local(hg_world *world, hg_entity child)
{
    const hg_slot *slot = hg_slot_find(world, child);
    return slot && slot->node && slot->node->parent ? &hg_joint_of(world, slot)->local : NULL;
}

hg_transform hg_world_transform(const hg_world *world, hg_entity entity)
{
    const hg_slot *slot = hg_slot_find(world, entity);
    return slot ? in_world(world, slot) : (hg_transform){.scale = 1};
}

/* ---- All entities ---- */

static void refresh_roots(const hg_page *page)
{
    const hg_block *block = page->block;
    targets from = targets_of(block);
    hg_basis *bases = block->bases;
    size_t first = (size_t)(page->slots - block->slots);
    for (uint64_t rows = page->followed & ~page->following; rows; rows &= rows - 1) {
        size_t row = first + hg_lowest_bit(rows);
        /* Until a block has masks, every row has a component in every column. */
        hg_transform own = {from.position ? from.position[row] : (hg_vec2){0, 0},
                            from.rotation ? from.rotation[row] : 0,
                            from.scale ? from.scale[row] : 1};
        bases[row] = basis_of(HG_RARELY(block->masks) ? hg_row_transform(block, row) : own);
    }
}

static void place_followers(const hg_page *page)
{
    targets to = targets_of(page->block);
    size_t first = (size_t)(page->slots - page->block->slots);
    for (uint64_t rows = page->following; rows; rows &= rows - 1) {
        place(to, first + hg_lowest_bit(rows));
    }
}

static void place_deeper(const hg_world *world, const hg_page *page)
{
    for (uint64_t rows = page->followed & page->following; rows; rows &= rows - 1) {
        const hg_node *node = page->slots[hg_lowest_bit(rows)].node;
        if (!follows_parent(node->parent)) {
            place_descendants(world, node);
        }
    }
}

/* The second pass is right for the children of roots, which are nearly all. The third does their
 * descendants again, in order. */
void hg_transforms_place_all(hg_world *world)
{
    if (!world->nodes.batches) {
        return;
    }
    const hg_page *end = world->pages + world->page_count;
    for (const hg_page *page = world->pages; page < end; page++) {
        if (page->followed) {
            refresh_roots(page);
        }
    }
    for (const hg_page *page = world->pages; page < end; page++) {
        if (page->following) {
            place_followers(page);
        }
    }
    for (const hg_page *page = world->pages; page < end; page++) {
        place_deeper(world, page);
    }
}

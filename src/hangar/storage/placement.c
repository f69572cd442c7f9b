/* Placing children: world = parent's world, then the point, then the child's local transform.
 *
 * A parent's transform is worked out into its row's basis, and each child's joint points to that.
 * So most of a frame's placing runs down columns, and follows no links from node to node. */
#include "placement.h"

#include "columns.h"

#include <string.h>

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

/* A block's columns for placing. Where a row lacks the component, its cell is free to write. */
typedef struct columns {
    hg_joint *joints;
    hg_vec2 *position;
    float *rotation, *scale;
    const hg_masks *masks;
} columns;

static inline columns columns_of(const hg_block *block)
{
    return (columns){block->columns[HG_JOINTS], block->columns[HG_POSITION],
                     block->columns[HG_ROTATION], block->columns[HG_SCALE],
                     block->columns[HG_MASKS]};
}

static inline bool has(columns in, const void *column, size_t row, hg_component kind)
{
    return column && (!in.masks || hg_mask_has(&in.masks[row].has, kind));
}

static inline hg_transform own_transform(columns in, size_t row)
{
    return (hg_transform){has(in, in.position, row, HG_POSITION) ? in.position[row]
                                                                 : (hg_vec2){0, 0},
                          has(in, in.rotation, row, HG_ROTATION) ? in.rotation[row] : 0,
                          has(in, in.scale, row, HG_SCALE) ? in.scale[row] : 1};
}

hg_transform hg_own_transform(const hg_instance *instance)
{
    return own_transform(columns_of(instance->block), instance->row);
}

static inline bool follows_parent(const hg_node *node)
{
    return node && node->link >= HG_LINK_PLACED;
}

hg_transform hg_placed_transform(const hg_instance *instance)
{
    return follows_parent(hg_node_of(instance)) ? hg_joint_of(instance)->placed
                                                : hg_own_transform(instance);
}

static inline hg_basis *refresh_basis(const hg_node *parent)
{
    const hg_block *block = parent->instance->block;
    size_t row = parent->instance->row;
    columns in = columns_of(block);
    hg_basis *basis = (hg_basis *)block->columns[HG_BASES] + row;
    *basis = basis_of(follows_parent(parent) ? in.joints[row].placed : own_transform(in, row));
    return basis;
}

static inline void place(columns to, size_t row)
{
    hg_joint *joint = &to.joints[row];
    const hg_transform *inner = &joint->local;
    if (joint->point) {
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
static void place_descendants(const hg_node *top)
{
    for (const hg_node *node = top; node; node = hg_node_follow(top, node)) {
        if (node != top && follows_parent(node)) {
            place(columns_of(node->instance->block), node->instance->row);
        }
        if (node->first_child) {
            refresh_basis(node);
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

void hg_start_following(hg_storage *storage, hg_node *child)
{
    const hg_instance *instance = child->instance;
    hg_row_set_put(&storage->following, instance->entity.index, true);
    hg_row_set_put(&storage->followed, child->parent->instance->entity.index, true);
    storage->has_tree = true;
    child->link = HG_LINK_PLACED;

    columns own = columns_of(instance->block);
    hg_joint *joint = &own.joints[instance->row];
    joint->basis = refresh_basis(child->parent);
    if (child->keeps_world) {
        joint->local =
            local_keeping_world(joint->basis, joint->point, own_transform(own, instance->row));
    }
    place(own, instance->row);
    if (child->first_child) {
        place_descendants(child);
    }
}

/* ---- All entities ---- */

static size_t first_row_of(const hg_storage *storage, size_t page)
{
    return page * HG_PAGE_ROWS - storage->pages[page]->first_index;
}

static void refresh_roots(const hg_storage *storage, size_t page, uint64_t rows)
{
    columns from = columns_of(storage->pages[page]);
    hg_basis *bases = storage->pages[page]->columns[HG_BASES];
    for (size_t first = first_row_of(storage, page); rows; rows &= rows - 1) {
        size_t row = first + hg_lowest_bit(rows);
        bases[row] = basis_of(own_transform(from, row));
    }
}

static void place_followers(const hg_storage *storage, size_t page, uint64_t rows)
{
    columns to = columns_of(storage->pages[page]);
    for (size_t first = first_row_of(storage, page); rows; rows &= rows - 1) {
        place(to, first + hg_lowest_bit(rows));
    }
}

static void place_deeper(const hg_storage *storage, size_t page, uint64_t rows)
{
    const hg_node *nodes = storage->pages[page]->columns[HG_NODES];
    for (size_t first = first_row_of(storage, page); rows; rows &= rows - 1) {
        const hg_node *node = &nodes[first + hg_lowest_bit(rows)];
        if (!follows_parent(node->parent)) {
            place_descendants(node);
        }
    }
}

/* The second pass is right for the children of roots, which are nearly all. The third does their
 * descendants again, in order. */
void hg_place_children(const hg_storage *storage)
{
    const uint64_t *following = storage->following.words;
    const uint64_t *followed = storage->followed.words;
    size_t pages = storage->has_tree ? storage->page_count : 0;
    for (size_t page = 0; page < pages; page++) {
        if (followed[page]) {
            refresh_roots(storage, page, followed[page] & ~following[page]);
        }
    }
    for (size_t page = 0; page < pages; page++) {
        if (following[page]) {
            place_followers(storage, page, following[page]);
        }
    }
    for (size_t page = 0; page < pages; page++) {
        if (followed[page] & following[page]) {
            place_deeper(storage, page, followed[page] & following[page]);
        }
    }
}

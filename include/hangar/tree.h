/* The entity tree. A child moves, turns and scales with its parent, and is hidden with it.
 *
 * HG_POSITION, HG_ROTATION and HG_SCALE are always in world terms. A child's are overwritten in
 * every frame, so move a child through hg_local. An entity that lacks one of the three passes on
 * to its children what it inherits. A stale handle has no name and no relatives.
 *
 *     hg_attach(world, gun, ship, &(hg_attach_desc){.point = "nose"});
 *     hg_local(world, gun)->rotation += 5;
 *     for (hg_entity part = hg_first_child(world, ship); !hg_entity_is_none(part);
 *          part = hg_next_sibling(world, part)) { ... }
 */
#ifndef HANGAR_TREE_H
#define HANGAR_TREE_H

#include <hangar/entity.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hg_transform {
    hg_vec2 position;
    float rotation; /* degrees clockwise */
    float scale;    /* 1 is full size: unlike in a description, zero is not a default */
} hg_transform;

typedef enum hg_insertion {
    HG_INSERT_LAST,
    HG_INSERT_FIRST,
    HG_INSERT_AT_INDEX
} hg_insertion;

typedef struct hg_attach_desc {
    const char *point; /* of the parent's type; NULL for its origin */
    /* Stay where it is in the world. Otherwise it keeps its local transform, which for a root is
     * its own position, rotation and scale. */
    bool keep_world;
    hg_insertion insert; /* among the parent's children */
    size_t index;        /* for HG_INSERT_AT_INDEX; past the end is last */
    hg_data data;        /* for the callbacks and events */
} hg_attach_desc;

/* Detaches the child from any parent, attaches and places it, then calls the parent's on_attached
 * and the child's on_attach_to. `desc` may be NULL. If either is loading, they are parent and child
 * from now on, and the placing and the callbacks wait until both are shown. HG_INTERRUPTED if a
 * callback of the detach made the attach impossible; the detach then stands. Refuses a hidden or
 * stale entity, an unknown point, a cycle, and a chain longer than the world's depth limit. */
hg_result hg_attach(hg_world *world, hg_entity child, hg_entity parent, const hg_attach_desc *desc);

/* Makes the child a root, where it is, then calls the parent's on_detached and the child's
 * on_detach_from. Both are called if the attach got as far as on_attached, and neither otherwise.
 * HG_NOT_FOUND for a root. `data` is for the callbacks and the event. */
hg_result hg_detach(hg_world *world, hg_entity child);
hg_result hg_detach_with(hg_world *world, hg_entity child, hg_data data);

/* The child's transform relative to its point, to read or change; NULL for a root. The pointer is
 * good until the child is detached. */
hg_transform *hg_local(hg_world *world, hg_entity child);

/* The point of its parent's type that the child is at; NULL for the origin, or a root. */
const hg_point *hg_attached_point(const hg_world *world, hg_entity child);

/* Where the entity is in the world: a root's own components, or a child as it was last placed. The
 * identity for a stale handle. */
hg_transform hg_world_transform(const hg_world *world, hg_entity entity);

/* Gives a shown or loading entity a name shorter than HG_DATA_MOST, for this life; NULL takes it
 * away. Names need not be unique. */
hg_result hg_set_name(hg_world *world, hg_entity entity, const char *name);

/* NULL if it has none. Good until it is renamed or its handle goes stale. */
const char *hg_name(const hg_world *world, hg_entity entity);

/* ---- Walking. Loading children count. Each returns zero where there is nothing to find. For the
 * world's roots, see hg_filter.roots_only. ---- */

hg_entity hg_parent(const hg_world *world, hg_entity entity);
hg_entity hg_root(const hg_world *world, hg_entity entity); /* itself, for a root */
hg_entity hg_first_child(const hg_world *world, hg_entity entity);
hg_entity hg_last_child(const hg_world *world, hg_entity entity);
hg_entity hg_next_sibling(const hg_world *world, hg_entity entity);
hg_entity hg_previous_sibling(const hg_world *world, hg_entity entity);
size_t hg_child_count(const hg_world *world, hg_entity entity);
hg_entity hg_child_at(const hg_world *world, hg_entity entity, size_t index); /* O(index) */

/* The descendant of `top` that follows `current`, depth first, parents before their children.
 * Start with `current` = `top`. */
hg_entity hg_next_descendant(const hg_world *world, hg_entity top, hg_entity current);

/* The first child of that name or, given a path such as "wing/left_gun", the descendant. */
hg_entity hg_find_child(const hg_world *world, hg_entity entity, const char *path);

/* The child of that type which has `nth` others of the type before it. */
hg_entity hg_find_child_of_type(const hg_world *world, hg_entity entity, hg_type type, size_t nth);

#ifdef __cplusplus
}
#endif

#endif

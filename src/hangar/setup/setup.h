/* This folder makes a world, and enters its groups, types and kinds of component. Their
 * descriptions are copied into the world's arena, so none has to be freed by itself. */
#ifndef HANGAR_SETUP_SETUP_H
#define HANGAR_SETUP_SETUP_H

#include "hangar/entity/world.h"

#include <string.h>

/* A copy that is aligned for anything; zeroes, if `bytes` is NULL. */
static inline void *hg_keep(hg_world *world, const void *bytes, size_t size)
{
    const size_t alignment = _Alignof(max_align_t);
    char *copy = size < SIZE_MAX / 2 ? hg_arena_allocate(&world->arena, size + alignment, 1) : NULL;
    copy = copy ? copy + (alignment - (uintptr_t)copy % alignment) % alignment : NULL;
    return copy && bytes ? memcpy(copy, bytes, size) : copy;
}

/* Whether any copy has failed since this was last asked. Then the call is to be refused. */
static inline bool hg_keeping_failed(hg_world *world)
{
    bool has_failed = world->arena.failed;
    world->arena.failed = false;
    return has_failed;
}

/* ../prefab lies above this folder, so it says here how to free what it has given the world. */
typedef struct hg_prefabs {
    void (*destroy)(struct hg_prefabs *prefabs);
} hg_prefabs;

/* Registers position, rotation, scale and owner. False when out of memory. */
bool hg_register_built_in_components(hg_world *world);

#endif

/* Start here. This folder is one sentence at work:
 *
 *     An entity manager (entity_manager.c) with groups (entity_group.c) and pools (object_pool.c)
 *     loads entities asynchronously (loading.c), attaches children to them (attachment.c), and
 *     recycles hidden ones through a queue (recycle_queue.h) in each frame (world.c).
 *
 * An entity is a handle for one life. An instance is what is costly to make, and outlives it:
 * memory for the components, the logic's state, and a hold on the asset. A type is the recipe for
 * both. A group gathers types, and owns the pool where their idle instances wait; ../setup makes
 * those. A blank is a place for an instance, which is in no pool yet and has had no on_init.
 *
 * Where instances lie in memory is the business of ../storage. These members of one matter here:
 *
 *     pooled       the pool's notes. It comes first, so the pool's pointer is the instance's
 *     entity       the handle of its present or latest life: the instance's index, and a
 *                  generation that each show raises. So the handle of an earlier life is stale
 *     state        that entity's hg_state
 *     serial       its place in the order of shows
 *     type         which never changes
 *     had_on_show  on_show has run, so on_hide will
 *
 * Its extras are what few entities need, such as a name; its node is its place in the tree.
 */
#ifndef HANGAR_ENTITY_WORLD_H
#define HANGAR_ENTITY_WORLD_H

#include "recycle_queue.h"
#include "upper_layers.h"

#include "hangar/core/map.h"

#include <hangar/probe.h>

/* What an instance has if its type has state or an on_update. */
typedef struct hg_logic_record {
    const hg_instance *instance;
    struct hg_logic_record *previous, *next; /* in its group's order of updates */
    max_align_t state[];
} hg_logic_record;

typedef struct hg_group_record {
    hg_group_desc desc;
    hg_group id;
    hg_pool *pool;
    size_t loading, shown, hidden, prewarmed;
    hg_logic_record *first_to_update, *last_to_update;
} hg_group_record;

typedef enum hg_asset_state {
    HG_ASSET_COLD,
    HG_ASSET_LOADING,
    HG_ASSET_HELD /* always, for a type that needs none */
} hg_asset_state;

typedef struct hg_type_record {
    hg_type_desc desc;
    hg_logic logic;
    hg_group_record *group;
    hg_pool *pool;      /* the group's */
    uint32_t pool_kind; /* instances of one type can stand in for one another */
    hg_asset_state asset_state;
    hg_ticket ticket; /* the loader's receipt: one, for all of the type's entities */
    hg_load load;     /* the loader's latest answer */
    uint64_t polled_at;
    size_t holders;        /* of the asset: instances, loading entities, and a preload */
    hg_type_layout layout; /* the storage's notes */
    uint32_t prewarmed;    /* instances, since the asset was asked for */
    bool is_preloaded;     /* these two are ../prefab's notes */
    const struct hg_prefab *prefab;
} hg_type_record;

/* A show that waits. A cancelled one stays listed until the next frame finds its handle stale. */
typedef struct hg_request {
    hg_entity entity;
    int priority;
    uint64_t serial, tick;
} hg_request;

struct hg_world {
    hg_world_desc desc;
    hg_result error;
    uint64_t tick;
    bool is_in_frame, is_shutting_down;
    uint32_t operations; /* shows, hides and the like that are under way, one inside another */

    hg_type_record **types;   /* by number, from 1 */
    hg_group_record **groups; /* the same */
    hg_group_record **groups_in_order;
    size_t type_count, group_count;
    hg_map type_names, group_names, texts;
    hg_arena arena; /* for all of those, which last as long as the world */

    hg_request *requests;
    size_t request_count, request_capacity;
    hg_queue unfinished_hides; /* asked for by callbacks: see hg_operation_begin */
    hg_queue recycle_queue;

    hg_probe probe;
    hg_upper_layers upper;
    hg_storage storage;
};

/* NULL if the handle is stale. */
static inline hg_instance *hg_instance_of(const hg_world *world, hg_entity entity)
{
    return hg_storage_find(&world->storage, entity);
}

static inline hg_type_record *hg_type_of(const hg_world *world, const hg_instance *instance)
{
    return world->types[instance->type];
}

/* A preloaded type has its asset before its first show has taken its tick. */
static inline bool hg_has_asset(const hg_type_record *type)
{
    return type->asset_state == HG_ASSET_HELD ||
           (type->ticket && type->load.state == HG_LOAD_READY);
}

/* HG_OK for an instance, as found, whose entity is loading or shown; otherwise why not. */
static inline hg_result hg_check_alive(const hg_instance *instance)
{
    return !instance ? HG_STALE : instance->state == HG_STATE_HIDDEN ? HG_ALREADY_HIDDEN : HG_OK;
}

/* The same, but it must be shown. */
static inline hg_result hg_check_shown(const hg_instance *instance)
{
    bool is_loading = instance && instance->state == HG_STATE_LOADING;
    return is_loading ? HG_STILL_LOADING : hg_check_alive(instance);
}

#endif

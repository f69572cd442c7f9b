/* What the files of this folder ask of one another. */
#ifndef HANGAR_ENTITY_STEPS_H
#define HANGAR_ENTITY_STEPS_H

#include "world.h"

#include "hangar/storage/nodes.h"

/* ---- entity_manager.c ---- */

/* The second half of a show: at once, or when the asset has arrived. */
void hg_finish_show(hg_world *world, const hg_type_record *type, hg_instance *instance, bool reused,
                    hg_data data, float load_seconds);

/* The second half of the hides that callbacks asked for. */
void hg_finish_hides(hg_world *world);

/* The first step of a frame. */
void hg_recycle_hidden(hg_world *world);

/* Lifecycle callbacks run only between these two. What they hide is not taken apart until the
 * outermost operation ends, so the code that called them can go on using its instances. */
static inline void hg_operation_begin(hg_world *world)
{
    world->operations++;
}

static inline void hg_operation_end(hg_world *world)
{
    if (world->operations == 1 && world->unfinished_hides.first) {
        hg_finish_hides(world);
    }
    world->operations--;
}

/* ---- entity_group.c ---- */

/* Makes a blank instance a real one, busy in its group's pool. hg_instance_init must follow. */
hg_result hg_instance_create(hg_world *world, hg_instance *blank);
void hg_instance_init(hg_world *world, hg_instance *instance, hg_data data);

/* Makes it real by taking over an idle one. False if none is idle. */
bool hg_instance_adopt(hg_world *world, hg_instance *blank);

static inline void hg_instance_return(const hg_world *world, hg_pool *pool, hg_instance *instance)
{
    if (hg_handles_are_used_up(instance)) {
        hg_pool_discard(pool, &instance->pooled);
    } else {
        hg_pool_return(pool, &instance->pooled, (uint32_t)world->tick);
    }
}

/* What a group's pool calls to destroy an instance. */
void hg_instance_release(hg_pooled *object, void *user);

/* Makes the type's `prewarm` idle instances. */
void hg_instances_prewarm(hg_world *world, hg_type_record *type);

/* An entity with an on_update has a turn in its group, from its show until it is recycled. */
void hg_updates_join(hg_world *world, const hg_instance *instance);
void hg_updates_leave(hg_world *world, const hg_instance *instance);

/* Two steps of a frame. The second is for entities whose serial is at most that. */
void hg_groups_sweep(hg_world *world);
void hg_groups_update(hg_world *world, uint64_t last_serial);

/* ---- loading.c ---- */

/* Makes room for a request, and copies its data. Then hg_loading_begin cannot fail. */
hg_result hg_loading_reserve(hg_world *world, const hg_instance *blank, hg_data data);
void hg_loading_begin(hg_world *world, hg_instance *blank, int priority);

/* Makes a loading entity's handle stale. */
void hg_loading_cancel(hg_world *world, hg_instance *blank);

/* NULL if the request has been completed or cancelled. */
hg_instance *hg_request_instance(const hg_world *world, size_t request);

/* A step of a frame, for the first `count` requests. */
void hg_loading_complete(hg_world *world, size_t count);

/* Ends one hold on the type's asset, and gives the asset back if that was the last. */
void hg_type_release_asset(hg_world *world, hg_type_record *type);

/* Asks the loader for the asset of a cold type. */
void hg_type_request_asset(hg_world *world, hg_type_record *type, int priority);

/* ---- attachment.c ---- */

/* Whether `child`, which is NULL for an entity yet to be shown, may attach there. */
hg_result hg_check_parent(const hg_world *world, const hg_instance *child,
                          const hg_instance *parent, const char *point);

/* A show attaches in three steps: it links the child; places it, so that on_show sees where it is;
 * and then tells of the attaches that waited for it, to its parent and of its children. */
void hg_attach_new_child(hg_world *world, hg_instance *child, hg_instance *parent,
                         const char *point);
void hg_place_if_ready(hg_world *world, hg_node *node);
void hg_finish_attaches(hg_world *world, hg_node *node);

/* NULL if the parent's type has no point of that name. */
const hg_point *hg_point_find(const hg_world *world, const hg_instance *parent, const char *name);

/* Tells a child and its parent, both shown, of each other. */
void hg_announce_attach(hg_world *world, hg_node *node, hg_data data);

/* Unlinks a node from its parent and runs the detach callbacks. Call it inside an operation. */
void hg_detach_node(hg_world *world, hg_node *node, hg_data data);

#endif

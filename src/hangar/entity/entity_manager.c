/* An entity's life, from top to bottom: show, hide, recycle.
 *
 *              cold                      hide              next frame
 *     show ----------> LOADING --> SHOWN ------> HIDDEN --------------> stale handle,
 *       |                            ^                                  idle instance
 *       +----------------------------+                                       |
 *        the asset is at hand, or an idle instance is  <---------------------+
 */
#include "callbacks.h"
#include "steps.h"

#include "hangar/storage/blocks.h"
#include "hangar/storage/columns.h"
#include "hangar/storage/extras.h"

/* ---- Show ----
 * All that can fail comes first, while nobody can see the entity. Only then does its life begin. */

static hg_result check_show(const hg_world *world, hg_type type, const hg_show_desc *desc,
                            const hg_instance *like, const hg_instance *parent)
{
    if (type == 0 || type > world->type_count) {
        return HG_UNKNOWN_TYPE;
    }
    if (world->is_shutting_down) {
        return HG_BUSY;
    }
    if (world->storage.entity_count >= world->desc.entity_limit) {
        return HG_ENTITY_LIMIT;
    }
    if (desc->data.size > HG_DATA_MOST) {
        return HG_DATA_LIMIT;
    }
    if (!hg_entity_is_none(desc->like) && (!like || like->type != type)) {
        return like ? HG_INVALID_ARGUMENT : HG_STALE;
    }
    if (!hg_entity_is_none(desc->parent)) {
        return hg_check_parent(world, NULL, parent, desc->point);
    }
    return desc->point ? hg_log_unknown_point(world, NULL, desc->point) : HG_OK;
}

/* Nothing of the instance's last life is left in what this sets. */
static hg_result prepare(hg_world *world, hg_instance *instance, const hg_show_desc *desc,
                         const hg_instance *like, const hg_instance *parent)
{
    hg_result result = hg_components_reset(&world->storage, instance, like, desc->values);
    if (result == HG_OK && parent && !hg_nodes_reserve(&world->storage, instance, parent)) {
        result = HG_OUT_OF_MEMORY;
    }
    if (result == HG_OK && desc->name) {
        result = hg_extras_set_name(&world->storage, instance, desc->name);
    }
    return result;
}

hg_entity hg_show(hg_world *world, hg_type type_number, const hg_show_desc *desc)
{
    static const hg_show_desc plain;
    desc = desc ? desc : &plain;
    const hg_instance *like = hg_instance_of(world, desc->like); /* to copy */
    hg_instance *parent = hg_instance_of(world, desc->parent);
    hg_result result = check_show(world, type_number, desc, like, parent);
    if (result != HG_OK) {
        return hg_refuse_show(world, result, type_number);
    }
    hg_type_record *type = world->types[type_number];
    hg_pool *pool = type->pool;
    bool must_load =
        type->asset_state != HG_ASSET_HELD || (parent && parent->state == HG_STATE_LOADING);

    /* The point of a pool: an idle instance if there is one, and only otherwise a blank. It leaves
     * the pool once nothing can fail, so that a refused show changes nothing. */
    hg_instance *idle = must_load ? NULL : (hg_instance *)hg_pool_peek(pool, type->pool_kind);
    hg_instance *instance = idle ? idle : hg_storage_take(&world->storage, &type->layout);
    result = instance ? prepare(world, instance, desc, like, parent) : HG_OUT_OF_MEMORY;
    if (result == HG_OK && !idle) {
        result = must_load ? hg_loading_reserve(world, instance, desc->data)
                           : hg_instance_create(world, instance);
    }
    if (result != HG_OK) {
        if (instance && !idle) {
            hg_storage_give_back(&world->storage, instance);
        }
        return hg_refuse_show(world, result, type->layout.type);
    }
    if (idle) {
        hg_pool_take(pool, type->pool_kind);
    }

    hg_entity entity = hg_handle_begin(&world->storage, instance);
    if (parent) {
        hg_attach_new_child(world, instance, parent, desc->point);
    }
    if (must_load) {
        hg_loading_begin(world, instance, desc->load_priority); /* it finishes the show later */
    } else {
        hg_finish_show(world, type, instance, idle != NULL, desc->data, 0);
    }
    return entity;
}

/* Any callback may hide the entity, so each step first asks whether it is still shown. */
void hg_finish_show(hg_world *world, const hg_type_record *type, hg_instance *instance, bool reused,
                    hg_data data, float load_seconds)
{
    hg_operation_begin(world);
    hg_set_state(&world->storage, instance, HG_STATE_SHOWN);
    type->group->shown++;
    instance->had_on_show = false;
    if (type->logic.on_update) {
        hg_updates_join(world, instance);
    }
    hg_node *node = hg_node_of(instance);
    if (node) {
        hg_place_if_ready(world, node);
    }
    if (!reused) {
        hg_instance_init(world, instance, data);
    }
    if (type->layout.may_have_hooks && instance->state == HG_STATE_SHOWN) {
        hg_components_run_hooks(world, instance);
    }
    if (instance->state == HG_STATE_SHOWN) {
        instance->had_on_show = true;
        hg_call_back(world, type->logic.on_show, instance, HG_NO_ENTITY, data);
    }
    if (world->upper.subscribers[HG_EVENT_SHOWN] != 0 && instance->state == HG_STATE_SHOWN) {
        hg_event shown = {
            .event = HG_EVENT_SHOWN, .data = data, .reused = reused, .load_seconds = load_seconds};
        hg_events_announce(world, instance, &shown);
    }
    if (node) {
        hg_finish_attaches(world, node);
    }
    hg_operation_end(world);
}

/* ---- Hide ----
 * A hide has two halves. Marking runs no callback and covers the whole subtree at once, so nothing
 * can update, hit or rearrange those entities again. Finishing then takes them apart. */

static inline void mark(hg_world *world, hg_instance *instance)
{
    if (instance->state == HG_STATE_LOADING) {
        hg_loading_cancel(world, instance);
        return;
    }
    hg_group_record *group = hg_type_of(world, instance)->group;
    group->shown--;
    group->hidden++;
    hg_set_state(&world->storage, instance, HG_STATE_HIDDEN);
}

static void mark_descendants(hg_world *world, const hg_node *top)
{
    for (hg_node *node = top->first_child; node;) {
        hg_state state = node->instance->state;
        if (state == HG_STATE_LOADING || state == HG_STATE_SHOWN) {
            mark(world, node->instance);
            node = hg_node_follow(top, node);
        } else {
            node = hg_node_skip(top, node); /* an earlier hide has that branch */
        }
    }
}

static inline void finish_hide(hg_world *world, hg_instance *instance, hg_data data)
{
    if (instance->state != HG_STATE_HIDDEN) { /* cancelled while loading, so it is still blank */
        hg_storage_give_back(&world->storage, instance);
        return;
    }
    const hg_type_record *type = hg_type_of(world, instance);
    if (world->upper.watching_systems != 0) {
        hg_systems_drop(world, instance);
    }
    if (instance->had_on_show) {
        hg_call_back(world, type->logic.on_hide, instance, HG_NO_ENTITY, data);
    }
    hg_announce(world, HG_EVENT_HIDDEN, instance, HG_NO_ENTITY, data);
    if (type->layout.may_have_hooks) {
        hg_components_run_hooks(world, instance);
    }
    hg_queue_push(&world->recycle_queue, instance);
}

/* Children first. Each is detached as it goes, so the next is always some node's first child. */
static void finish_subtree(hg_world *world, hg_instance *instance, hg_data data)
{
    hg_node *top = hg_node_of(instance);
    for (hg_node *node = top; top && top->first_child;) {
        while (node->first_child) {
            node = node->first_child;
        }
        hg_node *leaf = node;
        node = leaf->parent;
        hg_detach_node(world, leaf, data);
        finish_hide(world, leaf->instance, data);
    }
    if (top && top->parent) {
        hg_detach_node(world, top, data);
    }
    finish_hide(world, instance, data);
}

hg_result hg_hide_with(hg_world *world, hg_entity entity, hg_data data)
{
    hg_instance *instance = hg_instance_of(world, entity);
    hg_result result = data.size > HG_DATA_MOST ? HG_DATA_LIMIT : hg_check_alive(instance);
    if (result != HG_OK) {
        return hg_log_refusal(world, result, __func__, NULL);
    }
    bool is_from_callback = world->operations != 0;
    if (is_from_callback && data.size != 0) {
        hg_extras *extras = hg_extras_reserve(&world->storage, instance);
        if (!extras) {
            return HG_OUT_OF_MEMORY;
        }
        hg_data_keep(&extras->hide_data, data);
    }
    mark(world, instance);
    const hg_node *node = hg_node_of(instance);
    if (node) {
        mark_descendants(world, node);
    }
    if (is_from_callback) {
        hg_queue_push(&world->unfinished_hides, instance);
    } else {
        hg_operation_begin(world);
        finish_subtree(world, instance, data);
        hg_operation_end(world);
    }
    return HG_OK;
}

hg_result hg_hide(hg_world *world, hg_entity entity)
{
    return hg_hide_with(world, entity, HG_NO_DATA);
}

void hg_finish_hides(hg_world *world)
{
    for (hg_instance *instance; (instance = hg_queue_pop(&world->unfinished_hides));) {
        const hg_extras *extras = hg_extras_of(instance);
        finish_subtree(world, instance, extras ? hg_data_of(&extras->hide_data) : HG_NO_DATA);
    }
}

/* ---- Recycle ----
 * The entity's life ends, and its instance goes back to the pool for the next show. */

static void recycle(hg_world *world, hg_instance *instance)
{
    const hg_type_record *type = hg_type_of(world, instance);
    hg_call_back(world, type->logic.on_recycle, instance, HG_NO_ENTITY, HG_NO_DATA);
    hg_announce(world, HG_EVENT_RECYCLED, instance, HG_NO_ENTITY, HG_NO_DATA);
    if (type->logic.on_update) {
        hg_updates_leave(world, instance);
    }
    type->group->hidden--;
    hg_extras_clear(&world->storage, instance);
    hg_handle_end(&world->storage, instance);
    hg_instance_return(world, type->pool, instance);
}

void hg_recycle_hidden(hg_world *world)
{
    hg_queue due = world->recycle_queue;
    world->recycle_queue = (hg_queue){0}; /* what on_recycle hides waits for the next frame */
    for (hg_instance *instance; (instance = hg_queue_pop(&due));) {
        hg_operation_begin(world);
        recycle(world, instance);
        hg_operation_end(world);
    }
}

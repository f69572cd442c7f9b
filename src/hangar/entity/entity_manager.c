/* An entity's life, from top to bottom: show, hide, recycle.
 *
 *              cold                      hide              next frame
 *     show ----------> LOADING --> SHOWN ------> HIDDEN --------------> stale handle,
 *       |                            ^                                  idle instance
 *       +----------------------------+                                       |
 *        the asset is at hand, or an idle instance is  <---------------------+
 */
#include "entity_manager.h"

#include "attachment.h"
#include "callbacks.h"
#include "columns.h"
#include "components.h"
#include "entity_group.h"
#include "loading.h"
#include "nodes.h"
#include "recycle_queue.h"
#include "systems.h"

/* ---- Show ---- */

static hg_result check_show(const hg_world *world, const hg_type_record *type,
                            const hg_show_desc *desc)
{
    if (!type) {
        return HG_UNKNOWN_TYPE;
    }
    if (world->is_shutting_down) {
        return HG_BUSY;
    }
    if (world->entity_count >= world->desc.entity_limit) {
        return HG_ENTITY_LIMIT;
    }
    if (desc->data.size > HG_DATA_MOST) {
        return HG_DATA_LIMIT;
    }
    if (!hg_entity_is_none(desc->like)) {
        const hg_slot *like = hg_slot_find(world, desc->like);
        if (!like) {
            return HG_STALE;
        }
        if (hg_type_of(world, like) != type) {
            return HG_INVALID_ARGUMENT;
        }
    }
    if (hg_entity_is_none(desc->parent)) {
        return desc->point ? HG_UNKNOWN_POINT : HG_OK;
    }
    return hg_check_parent(world, NULL, desc->parent, desc->point);
}

/* Everything that can fail. It works on a slot that is still free, so failing changes nothing. */
static hg_result prepare(hg_world *world, hg_slot *slot, hg_slot *parent, const hg_show_desc *desc)
{
    const hg_slot *like = hg_entity_is_none(desc->like) ? NULL : hg_slot_find(world, desc->like);
    hg_result result = hg_row_fill(world, slot, like, desc->values);
    if (result == HG_OK && desc->name) {
        result = hg_slot_set_name(world, slot, desc->name);
    }
    if (result == HG_OK && parent &&
        !(hg_node_reserve(world, parent) && hg_node_reserve(world, slot))) {
        result = HG_OUT_OF_MEMORY;
    }
    return result;
}

hg_entity hg_show(hg_world *world, hg_type type_id, const hg_show_desc *desc)
{
    static const hg_show_desc plain;
    desc = desc ? desc : &plain;
    hg_type_record *type = hg_type_record_find(world, type_id);
    hg_result result = check_show(world, type, desc);
    if (result != HG_OK) {
        hg_refuse(world, result);
        return HG_NO_ENTITY;
    }
    hg_slot *parent = hg_entity_is_none(desc->parent) ? NULL : hg_slot_find(world, desc->parent);
    bool must_wait =
        type->asset_state != HG_ASSET_HELD || (parent && parent->state == HG_STATE_LOADING);

    /* The point of a pool: an idle instance if there is one, and only otherwise a new one. */
    hg_slot *idle = must_wait ? NULL : hg_instance_peek(type);
    hg_slot *slot = idle ? idle : hg_slot_peek_vacant(world, type);
    result = slot ? prepare(world, slot, parent, desc) : HG_OUT_OF_MEMORY;
    if (result == HG_OK && !idle) {
        result = must_wait ? hg_loading_prepare(world, slot, desc->data)
                           : hg_instance_create(world, slot);
    }
    if (result != HG_OK) {
        if (slot) {
            hg_node_free(world, slot);
        }
        hg_refuse(world, result);
        return HG_NO_ENTITY;
    }

    if (idle) {
        hg_instance_take(type);
    } else {
        type->vacant = slot->next;
    }
    slot->handle.generation++; /* the slot's earlier handles can never match again */
    world->entity_count++;
    hg_entity entity = slot->handle;
    if (parent) {
        hg_link_new_child(world, slot, parent, desc->point);
    }

    hg_operation_begin(world);
    if (must_wait) {
        hg_loading_begin(world, slot, desc->load_priority);
    } else {
        hg_complete_show(world, slot, idle != NULL, desc->data, 0);
    }
    hg_operation_end(world);
    return entity;
}

/* Any callback may hide the entity, so every step first asks whether it is still shown. */
void hg_complete_show(hg_world *world, hg_slot *slot, bool reused, hg_data data, float load_seconds)
{
    hg_page *page = hg_page_of(world, slot);
    hg_block *block = page->block;
    hg_type_record *type = block->type;
    slot->state = HG_STATE_SHOWN;
    slot->serial = ++world->serial;
    slot->had_on_show = false;
    page->shown |= hg_bit_of(slot);
    block->changed_at = world->era;
    hg_group_enter(type, slot);
    if (slot->node) {
        hg_place_if_ready(slot->node);
    }

    if (!reused) {
        hg_instance_init(world, slot, data);
    }
    if (slot->state == HG_STATE_SHOWN && block->has_tallies) {
        hg_run_component_hooks(world, slot);
    }
    if (slot->state == HG_STATE_SHOWN) {
        slot->had_on_show = true;
        hg_call_back(world, type->logic.on_show, slot, HG_NO_ENTITY, data);
    }
    if (slot->state == HG_STATE_SHOWN && hg_is_heard(world, HG_EVENT_SHOWN)) {
        hg_announce_event(world, slot,
                          (hg_event){.event = HG_EVENT_SHOWN,
                                     .data = data,
                                     .reused = reused,
                                     .load_seconds = load_seconds});
    }
    if (slot->node) {
        hg_complete_attaches(world, slot->node);
    }
}

hg_entity hg_clone(hg_world *world, hg_entity entity)
{
    const hg_slot *slot = hg_slot_find(world, entity);
    if (!slot) {
        hg_refuse(world, HG_STALE);
        return HG_NO_ENTITY;
    }
    return hg_show(world, hg_type_of(world, slot)->id, &(hg_show_desc){.like = entity});
}

/* ---- Hide ----
 * A hide has two halves. Marking runs no callback and covers the whole subtree at once, so nothing
 * can update, hit or rearrange those entities again. Finishing then takes them apart. */

static void mark(hg_world *world, hg_slot *slot)
{
    hg_page *page = hg_page_of(world, slot);
    if (slot->state == HG_STATE_LOADING) {
        hg_loading_cancel(world, slot);
        return;
    }
    slot->state = HG_STATE_HIDDEN;
    page->shown &= ~hg_bit_of(slot);
    page->active &= ~hg_bit_of(slot);
    page->block->changed_at = world->era; /* or the row's next entity inherits its systems */
    page->block->type->group->shown--;
    page->block->type->group->hidden++;
}

static void mark_subtree(hg_world *world, hg_slot *top)
{
    mark(world, top);
    for (hg_node *node = top->node ? top->node->first_child : NULL; node;) {
        if (node->slot->state & (HG_STATE_LOADING | HG_STATE_SHOWN)) {
            mark(world, node->slot);
            node = hg_node_follow(top->node, node);
        } else {
            node = hg_node_skip(top->node, node); /* an earlier hide has that branch */
        }
    }
}

static void finish(hg_world *world, hg_slot *slot, hg_data data)
{
    const hg_block *block = hg_block_of(world, slot);
    if (slot->node && slot->node->parent) {
        hg_detach_node(world, slot->node, data);
    }
    if (slot->state != HG_STATE_HIDDEN) { /* cancelled while loading: it never had an instance */
        hg_node_free(world, slot);
        hg_slot_vacate(block->type, slot);
        return;
    }
    if (world->watching_systems != 0) {
        hg_systems_drop(world, slot);
    }
    if (slot->had_on_show) {
        hg_call_back(world, block->type->logic.on_hide, slot, HG_NO_ENTITY, data);
    }
    hg_announce(world, HG_EVENT_HIDDEN, slot, HG_NO_ENTITY, data);
    if (block->has_tallies) {
        hg_run_component_hooks(world, slot);
    }
    hg_queue_push(&world->recycle_queue, slot);
}

/* Children first. Finishing one detaches it, so the next is always some node's first child. */
static void finish_subtree(hg_world *world, hg_slot *top, hg_data data)
{
    for (hg_node *node = top->node; node && top->node->first_child;) {
        while (node->first_child) {
            node = node->first_child;
        }
        hg_slot *leaf = node->slot;
        node = node->parent;
        finish(world, leaf, data);
    }
    finish(world, top, data);
}

void hg_finish_hides(hg_world *world)
{
    for (hg_slot *slot; (slot = hg_queue_pop(&world->hides));) {
        finish_subtree(world, slot, hg_parcel_data(hg_extras_of(slot)->hide_data));
    }
}

hg_result hg_hide_with(hg_world *world, hg_entity entity, hg_data data)
{
    hg_slot *slot = hg_slot_find(world, entity);
    hg_result result = data.size > HG_DATA_MOST ? HG_DATA_LIMIT : hg_check_alive(slot);
    bool must_wait = world->operations != 0;
    if (result == HG_OK && must_wait && data.size != 0) {
        hg_extras *extras = hg_extras_reserve(world, slot);
        result = extras ? hg_parcel_set(world, &extras->hide_data, data) : HG_OUT_OF_MEMORY;
    }
    if (result != HG_OK) {
        return result;
    }
    mark_subtree(world, slot);
    if (must_wait) {
        hg_queue_push(&world->hides, slot);
    } else {
        hg_operation_begin(world);
        finish_subtree(world, slot, data);
        hg_operation_end(world);
    }
    return HG_OK;
}

hg_result hg_hide(hg_world *world, hg_entity entity)
{
    return hg_hide_with(world, entity, HG_NO_DATA);
}

static void hide_one(hg_world *world, hg_entity entity, void *user)
{
    (void)user;
    hg_hide(world, entity);
}

hg_result hg_hide_all(hg_world *world, hg_group group)
{
    hg_filter everything = {.group = group, .states = HG_STATE_LOADING | HG_STATE_SHOWN};
    hg_operation_begin(world); /* so that all are marked before any is told */
    hg_result result = hg_query_each(world, &everything, hide_one, NULL);
    hg_operation_end(world);
    return result;
}

/* ---- Recycle ---- */

void hg_recycle_hidden(hg_world *world)
{
    /* What on_recycle hides joins a new queue, for the next frame. */
    hg_queue due = hg_queue_take_all(&world->recycle_queue);
    for (hg_slot *slot; (slot = hg_queue_pop(&due));) {
        hg_type_record *type = hg_type_of(world, slot);
        hg_operation_begin(world);
        hg_call_back(world, type->logic.on_recycle, slot, HG_NO_ENTITY, HG_NO_DATA);
        hg_announce(world, HG_EVENT_RECYCLED, slot, HG_NO_ENTITY, HG_NO_DATA);

        slot->state = HG_STATE_STALE;
        type->group->hidden--;
        world->entity_count--;
        if (slot->node) {
            hg_node_free(world, slot);
        }
        hg_instance_return(world, type, slot);
        hg_operation_end(world);
    }
}

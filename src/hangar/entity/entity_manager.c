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
#include "hints.h"
#include "loading.h"
#include "nodes.h"
#include "recycle_queue.h"
#include "show_request.h"
#include "systems.h"

/* ---- Show ----
 * A show finds a slot and fills it, which can fail, while the slot is still free. Only then does it
 * begin the entity's life, mark it as shown, and tell whoever cares. */

static hg_entity refuse(hg_world *world, hg_result why)
{
    hg_refuse(world, why);
    return HG_NO_ENTITY;
}

/* Any show at all. hg_show, below, comes here unless it can take the short cut. */
HG_OUT_OF_LINE static hg_entity show_in_full(hg_world *world, hg_type_record *type,
                                             const hg_show_desc *desc)
{
    hg_slot *parent = hg_slot_find(world, desc->parent);
    hg_result result = hg_check_show(world, type, desc, parent);
    if (result != HG_OK) {
        return refuse(world, result);
    }
    bool must_wait =
        type->asset_state != HG_ASSET_HELD || (parent && parent->state == HG_STATE_LOADING);

    /* The point of a pool: an idle instance if there is one, and only otherwise a new one. */
    hg_slot *idle = must_wait ? NULL : hg_instance_peek(type);
    hg_slot *slot = idle ? idle : hg_slot_take_vacant(world, type);
    if (!slot) {
        return refuse(world, HG_OUT_OF_MEMORY);
    }
    result = hg_prepare_show(world, slot, desc, parent);
    if (result == HG_OK && !idle) {
        result = must_wait ? hg_loading_prepare(world, slot, desc->data)
                           : hg_instance_create(world, slot);
    }
    if (result != HG_OK) {
        hg_node_free(world, slot);
        if (!idle) {
            hg_slot_vacate(type, slot);
        }
        return refuse(world, result);
    }

    if (idle) {
        hg_instance_take(type);
    }
    hg_entity entity = hg_slot_begin_life(world, slot);
    if (parent) {
        hg_link_new_child(world, slot, parent, desc->point);
    }
    if (must_wait) {
        hg_loading_begin(world, slot, desc->load_priority);
    } else {
        hg_complete_show(world, slot, idle != NULL, desc->data, 0);
    }
    return entity;
}

static inline void mark_shown(hg_world *world, hg_slot *slot)
{
    hg_page *page = hg_page_of(world, slot);
    page->shown |= hg_bit_of(slot);
    page->block->changed_at = world->era;
    page->group->shows++;
    slot->state = HG_STATE_SHOWN;
    slot->serial = ++world->serial;
}

/* Any callback may hide the entity, so every step first asks whether it is still shown. */
static hg_entity tell_shown(hg_world *world, hg_slot *slot, bool reused, hg_data data,
                            float load_seconds)
{
    const hg_block *block = hg_block_of(world, slot);
    hg_entity entity = slot->handle;
    hg_operation_begin(world);
    hg_group_enter(block->type, slot);
    slot->had_on_show = false;
    if (slot->node) {
        hg_place_if_ready(world, slot->node);
    }
    if (!reused) {
        hg_instance_init(world, slot, data);
    }
    if (slot->state == HG_STATE_SHOWN && block->has_tallies) {
        hg_run_component_hooks(world, slot);
    }
    if (slot->state == HG_STATE_SHOWN) {
        slot->had_on_show = true;
        hg_call_back(world, block->type->logic.on_show, slot, HG_NO_ENTITY, data);
    }
    if (slot->state == HG_STATE_SHOWN && hg_may_be_heard(world, HG_EVENT_SHOWN)) {
        hg_announce_event(world, slot,
                          (hg_event){.event = HG_EVENT_SHOWN,
                                     .data = data,
                                     .reused = reused,
                                     .load_seconds = load_seconds});
    }
    if (slot->node) {
        hg_complete_attaches(world, slot->node);
    }
    hg_operation_end(world);
    return entity;
}

void hg_complete_show(hg_world *world, hg_slot *slot, bool reused, hg_data data, float load_seconds)
{
    mark_shown(world, slot);
    tell_shown(world, slot, reused, data, load_seconds);
}

hg_entity hg_show(hg_world *world, hg_type type, const hg_show_desc *desc)
{
    static const hg_show_desc plain;
    desc = desc ? desc : &plain;
    hg_type_record *record = hg_type_record_find(world, type);
    if (!record) {
        return refuse(world, HG_UNKNOWN_TYPE);
    }

    /* The short cut: what all of the above comes down to for a plain root from the pool. */
    hg_slot *idle = hg_is_simple_show(world, desc) ? hg_instance_peek(record) : NULL;
    if (HG_RARELY(!idle || !hg_row_fill_plain(hg_block_of(world, idle), idle->row, desc->values))) {
        return show_in_full(world, record, desc);
    }
    hg_instance_take(record);
    mark_shown(world, idle);
    hg_entity entity = hg_slot_begin_life(world, idle);
    return hg_is_noticed(world, record, HG_EVENT_SHOWN)
               ? tell_shown(world, idle, true, HG_NO_DATA, 0)
               : entity;
}

hg_entity hg_clone(hg_world *world, hg_entity entity)
{
    const hg_slot *slot = hg_slot_find(world, entity);
    if (!slot) {
        return refuse(world, HG_STALE);
    }
    return hg_show(world, hg_type_of(world, slot)->id, &(hg_show_desc){.like = entity});
}

/* ---- Hide ----
 * A hide has two halves. Marking runs no callback and covers the whole subtree at once, so nothing
 * can update, hit or rearrange those entities again. Finishing then takes them apart. */

static inline void mark_hidden(hg_world *world, uint32_t index, hg_slot *slot)
{
    hg_page *page = hg_page_at(world, index);
    page->shown &= ~hg_bit_at(index);
    page->block->changed_at = world->era; /* or the row's next entity inherits its systems */
    page->group->hides++;
    slot->state = HG_STATE_HIDDEN;
}

static inline void mark(hg_world *world, hg_slot *slot)
{
    if (slot->state == HG_STATE_LOADING) {
        hg_loading_cancel(world, slot);
    } else {
        mark_hidden(world, slot->handle.index, slot);
    }
}

static void mark_descendants(hg_world *world, const hg_node *top)
{
    for (hg_node *node = top->first_child; node;) {
        if (node->slot->state & (HG_STATE_LOADING | HG_STATE_SHOWN)) {
            mark(world, node->slot);
            node = hg_node_follow(top, node);
        } else {
            node = hg_node_skip(top, node); /* an earlier hide has that branch */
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
    mark(world, slot);
    if (slot->node) {
        mark_descendants(world, slot->node);
    }
    if (must_wait) {
        hg_queue_push(&world->hides, slot);
    } else {
        hg_operation_begin(world);
        finish_subtree(world, slot, data);
        hg_operation_end(world);
    }
    return HG_OK;
}

/* For a lone entity whose hide concerns nobody else, all of the above comes down to two steps. */
hg_result hg_hide(hg_world *world, hg_entity entity)
{
    hg_slot *slot = hg_slot_find(world, entity);
    bool is_simple = slot && slot->state == HG_STATE_SHOWN && !slot->node &&
                     world->operations == 0 && world->watching_systems == 0 &&
                     !hg_is_noticed(world, hg_page_at(world, entity.index)->type, HG_EVENT_HIDDEN);
    if (HG_RARELY(!is_simple)) {
        return hg_hide_with(world, entity, HG_NO_DATA);
    }
    mark_hidden(world, entity.index, slot);
    hg_queue_push(&world->recycle_queue, slot);
    return HG_OK;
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

static void recycle(hg_world *world, hg_slot *slot)
{
    hg_type_record *type = hg_type_of(world, slot);
    hg_call_back(world, type->logic.on_recycle, slot, HG_NO_ENTITY, HG_NO_DATA);
    hg_announce(world, HG_EVENT_RECYCLED, slot, HG_NO_ENTITY, HG_NO_DATA);

    hg_slot_end_life(world, slot);
    type->group->recycles++;
    if (HG_RARELY(slot->node)) {
        hg_node_free(world, slot);
    }
    hg_instance_return(world, type, slot);
}

void hg_recycle_hidden(hg_world *world)
{
    /* What on_recycle hides joins a new queue, for the next frame. */
    hg_queue due = hg_queue_take_all(&world->recycle_queue);
    hg_operation_begin(world);
    for (hg_slot *slot; (slot = hg_queue_pop(&due));) {
        recycle(world, slot);
        if (HG_RARELY(world->hides.first)) {
            hg_finish_hides(world);
        }
    }
    hg_operation_end(world);
}

/* Reading and changing the components of one entity. */
#include "components.h"

#include "columns.h"
#include "entity_manager.h"
#include "systems.h"

/* ---- Reading ---- */

void *hg_get(const hg_world *world, hg_entity entity, hg_component kind)
{
    if (!hg_is_current(world, entity) || kind >= HG_COMPONENT_KINDS) {
        return NULL;
    }
    /* From the handle, since fetching the slot from memory would take longer than all the rest. */
    const hg_block *block = world->pages[entity.index / HG_PAGE_ROWS].block;
    return hg_row_get(world, block, entity.index - block->first_index, kind);
}

bool hg_has(const hg_world *world, hg_entity entity, hg_component kind)
{
    return hg_get(world, entity, kind) != NULL;
}

size_t hg_count(const hg_world *world, hg_entity entity, hg_component kind)
{
    if (!hg_has(world, entity, kind)) {
        return 0;
    }
    const hg_slot *slot = hg_slot_at(world, entity.index);
    const hg_block *block = hg_block_of(world, slot);
    return hg_row_count_kind(block, slot->row, kind);
}

bool hg_is_enabled(const hg_world *world, hg_entity entity, hg_component kind)
{
    if (!hg_has(world, entity, kind)) {
        return false;
    }
    const hg_slot *slot = hg_slot_at(world, entity.index);
    const hg_block *block = hg_block_of(world, slot);
    return hg_mask_has(&hg_row_masks(block, slot->row)->enabled, kind);
}

hg_entity hg_owner(const hg_world *world, hg_entity entity)
{
    const hg_entity *owner = hg_get(world, entity, HG_OWNER);
    return owner ? *owner : HG_NO_ENTITY;
}

/* ---- Hooks ---- */

/* Tells a kind's hooks, one call at a time, how the entity differs from what they last heard. A
 * hook may change things again; the loop then carries on towards the new truth, so adds always pair
 * with removes and enables with disables. */
static void run_hooks(hg_world *world, const hg_slot *slot, hg_component kind)
{
    const hg_block *block = hg_block_of(world, slot);
    size_t row = slot->row;
    if (!block->tallies[kind] || block->tallies[kind][row].in_hook) {
        return;
    }
    const hg_component_desc *desc = &world->kinds[kind].desc;
    hg_tally *told = &block->tallies[kind][row];
    bool is_showing = slot->state == HG_STATE_SHOWN;
    told->in_hook = true;
    /* If a hook hides the entity, the rest is told when that hide is finished. */
    while (!is_showing || slot->state == HG_STATE_SHOWN) {
        size_t added = is_showing ? hg_row_count_kind(block, row, kind) : 0;
        size_t enabled = hg_mask_has(&hg_row_masks(block, row)->enabled, kind) ? added : 0;
        hg_component_hook hook;
        size_t item;
        if (told->added > added && told->added > told->enabled) {
            hook = desc->on_remove;
            item = --told->added;
        } else if (told->enabled > enabled) {
            hook = desc->on_disable;
            item = --told->enabled;
        } else if (told->enabled < enabled && told->enabled < told->added) {
            hook = desc->on_enable;
            item = told->enabled++;
        } else if (told->added < added) {
            hook = desc->on_add;
            item = told->added++;
        } else {
            break;
        }
        if (hook) {
            hook(world, slot->handle, hg_row_cell(world, block, row, kind) + item * desc->size,
                 desc->user);
        }
    }
    told->in_hook = false;
}

void hg_run_component_hooks(hg_world *world, const hg_slot *slot)
{
    if (slot->state == HG_STATE_HIDDEN) {
        for (hg_component kind = world->next_kind; kind-- > HG_FIRST_COMPONENT;) {
            run_hooks(world, slot, kind);
        }
    }
    for (hg_component kind = HG_FIRST_COMPONENT;
         kind < world->next_kind && slot->state == HG_STATE_SHOWN; kind++) {
        run_hooks(world, slot, kind);
    }
}

/* ---- Changing ---- */

/* One kind of component on one shown entity. */
typedef struct cell {
    hg_slot *slot;
    hg_block *block;
    size_t row;
    hg_component kind;
    size_t count;
    hg_tally *tally; /* NULL for a plain kind */
} cell;

static hg_result find_cell(const hg_world *world, hg_entity entity, hg_component kind, cell *found)
{
    hg_slot *slot = hg_slot_find(world, entity);
    hg_result result = hg_kind_exists(world, kind) ? hg_check_shown(slot) : HG_UNKNOWN_COMPONENT;
    if (result == HG_OK) {
        hg_block *block = hg_block_of(world, slot);
        size_t row = slot->row;
        hg_tally *tally = block->tallies[kind] ? &block->tallies[kind][row] : NULL;
        *found = (cell){slot, block, row, kind, hg_row_count_kind(block, row, kind), tally};
    }
    return result;
}

static bool is_in_hook(const cell *at)
{
    return at->tally && at->tally->in_hook;
}

static void after_change(hg_world *world, const cell *at)
{
    at->block->changed_at = world->era;
    hg_operation_begin(world);
    run_hooks(world, at->slot, at->kind);
    hg_systems_drop(world, at->slot);
    hg_operation_end(world);
}

hg_result hg_add(hg_world *world, hg_entity entity, hg_component kind, const void *bytes)
{
    cell at;
    hg_result result = find_cell(world, entity, kind, &at);
    if (result == HG_OK) {
        result = is_in_hook(&at) ? HG_BUSY : hg_row_add(world, at.block, at.row, kind, bytes);
    }
    if (result == HG_OK) {
        after_change(world, &at);
    }
    return result;
}

/* Moves an item past those after it, so that the remove hooks find it just beyond the count. */
static void move_to_end(const hg_world *world, const cell *at, size_t index)
{
    size_t size = world->kinds[at->kind].desc.size;
    unsigned char *bytes = hg_row_cell(world, at->block, at->row, at->kind);
    for (size_t i = index * size; i + size < at->count * size; i++) {
        unsigned char byte = bytes[i];
        bytes[i] = bytes[i + size];
        bytes[i + size] = byte;
    }
}

static hg_result remove_items(hg_world *world, hg_entity entity, hg_component kind, size_t index,
                              bool all)
{
    cell at;
    hg_result result = find_cell(world, entity, kind, &at);
    if (result != HG_OK) {
        return result;
    }
    if (index >= at.count) {
        return HG_NOT_FOUND;
    }
    if (is_in_hook(&at)) {
        return HG_BUSY;
    }
    if (!all && at.tally && at.count > 1) {
        move_to_end(world, &at, index);
        at.tally->count--;
    } else if (hg_masks_reserve(world, at.block)) {
        hg_mask_set(&at.block->masks[at.row].has, kind, false);
        hg_mask_set(&at.block->masks[at.row].enabled, kind, false);
    } else {
        return HG_OUT_OF_MEMORY;
    }
    after_change(world, &at);
    return HG_OK;
}

hg_result hg_remove(hg_world *world, hg_entity entity, hg_component kind)
{
    return remove_items(world, entity, kind, 0, true);
}

hg_result hg_remove_at(hg_world *world, hg_entity entity, hg_component kind, size_t index)
{
    return remove_items(world, entity, kind, index, false);
}

hg_result hg_remove_all(hg_world *world, hg_entity entity)
{
    hg_result result = hg_check_shown(hg_slot_find(world, entity));
    for (hg_component kind = world->next_kind; result == HG_OK && kind-- > 1;) {
        if (!hg_is_shown(world, entity)) {
            result = HG_INTERRUPTED;
        } else if (hg_has(world, entity, kind)) {
            result = hg_remove(world, entity, kind);
        }
    }
    return result;
}

hg_result hg_enable(hg_world *world, hg_entity entity, hg_component kind, bool enabled)
{
    cell at;
    hg_result result = find_cell(world, entity, kind, &at);
    if (result != HG_OK) {
        return result;
    }
    if (at.count == 0) {
        return HG_NOT_FOUND;
    }
    if (enabled != hg_is_enabled(world, entity, kind)) {
        if (!hg_masks_reserve(world, at.block)) {
            return HG_OUT_OF_MEMORY;
        }
        hg_mask_set(&at.block->masks[at.row].enabled, kind, enabled);
        after_change(world, &at);
    }
    return HG_OK;
}

hg_result hg_set_owner(hg_world *world, hg_entity entity, hg_entity owner)
{
    hg_entity *present = hg_is_shown(world, entity) ? hg_get(world, entity, HG_OWNER) : NULL;
    if (!present) {
        return hg_add(world, entity, HG_OWNER, &owner);
    }
    *present = owner;
    return HG_OK;
}

/* Reading and changing the components of one entity. */
#include "hangar/entity/steps.h"
#include "hangar/storage/columns.h"

/* ---- Reading ---- */

void *hg_get(const hg_world *world, hg_entity entity, hg_component kind)
{
    /* Without the instance: fetching that from memory would take longer than all the rest. */
    const hg_block *block = hg_block_find(&world->storage, entity);
    if (!block || kind >= HG_COMPONENT_KINDS) {
        return NULL;
    }
    size_t row = entity.index - block->first_index;
    return hg_row_has(block, row, kind) ? hg_row_cell(&world->storage, block, row, kind) : NULL;
}

bool hg_has(const hg_world *world, hg_entity entity, hg_component kind)
{
    return hg_get(world, entity, kind) != NULL;
}

size_t hg_count(const hg_world *world, hg_entity entity, hg_component kind)
{
    const hg_block *block = hg_block_find(&world->storage, entity);
    return block && kind < HG_COMPONENT_KINDS
               ? hg_row_count(&world->storage, block, entity.index - block->first_index, kind)
               : 0;
}

bool hg_is_enabled(const hg_world *world, hg_entity entity, hg_component kind)
{
    const hg_block *block = hg_block_find(&world->storage, entity);
    return block && kind < HG_COMPONENT_KINDS &&
           hg_mask_has(&hg_row_masks(block, entity.index - block->first_index)->enabled, kind);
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
static void run_hooks(hg_world *world, const hg_instance *instance, hg_component kind)
{
    const hg_storage *storage = &world->storage;
    const hg_block *block = instance->block;
    size_t row = instance->row;
    hg_tally *told = hg_row_tally(storage, block, row, kind);
    if (!told || told->in_hook) {
        return;
    }
    const hg_component_desc *desc = &storage->kinds[kind];
    bool is_showing = instance->state == HG_STATE_SHOWN;
    told->in_hook = true;
    /* If a hook hides the entity, the rest is told when that hide is finished. */
    while (!is_showing || instance->state == HG_STATE_SHOWN) {
        size_t added = is_showing ? hg_row_count(storage, block, row, kind) : 0;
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
            hook(world, instance->entity,
                 hg_row_cell(storage, block, row, kind) + item * desc->size, desc->user);
        }
    }
    told->in_hook = false;
}

void hg_components_run_hooks(hg_world *world, const hg_instance *instance)
{
    if (instance->state == HG_STATE_HIDDEN) {
        for (hg_component kind = world->storage.next_kind; kind-- > HG_FIRST_COMPONENT;) {
            run_hooks(world, instance, kind);
        }
    }
    for (hg_component kind = HG_FIRST_COMPONENT;
         kind < world->storage.next_kind && instance->state == HG_STATE_SHOWN; kind++) {
        run_hooks(world, instance, kind);
    }
}

/* ---- Changing ---- */

/* One kind of component on one shown entity. */
typedef struct cell {
    hg_instance *instance;
    hg_block *block;
    hg_component kind;
    size_t count;
    hg_tally *tally; /* NULL for a plain kind */
} cell;

static hg_result find_cell(const hg_world *world, hg_entity entity, hg_component kind, cell *found)
{
    const hg_storage *storage = &world->storage;
    hg_instance *instance = hg_instance_of(world, entity);
    hg_result result =
        hg_kind_exists(storage, kind) ? hg_check_shown(instance) : HG_UNKNOWN_COMPONENT;
    if (result == HG_OK) {
        hg_block *block = instance->block;
        *found = (cell){instance, block, kind, hg_row_count(storage, block, instance->row, kind),
                        hg_row_tally(storage, block, instance->row, kind)};
    }
    return result;
}

static hg_result refuse(const hg_world *world, hg_result why, const char *call, hg_component kind)
{
    bool is_known = hg_kind_exists(&world->storage, kind);
    return hg_log_refusal(world, why, call, is_known ? world->storage.kinds[kind].name : NULL);
}

static bool is_in_hook(const cell *at)
{
    return at->tally && at->tally->in_hook;
}

static void after_change(hg_world *world, const cell *at)
{
    at->block->changed_at = world->storage.clock;
    hg_operation_begin(world);
    run_hooks(world, at->instance, at->kind);
    hg_systems_drop(world, at->instance);
    hg_operation_end(world);
}

hg_result hg_add(hg_world *world, hg_entity entity, hg_component kind, const void *bytes)
{
    cell at;
    hg_result result = find_cell(world, entity, kind, &at);
    if (result == HG_OK) {
        result = is_in_hook(&at)
                     ? HG_BUSY
                     : hg_components_add(&world->storage, at.instance, (hg_value){kind, bytes});
    }
    if (result == HG_OK) {
        after_change(world, &at);
    }
    bool is_ordinary = result == HG_OK || (result == HG_DUPLICATE && !bytes); /* no value is lost */
    return is_ordinary ? result : refuse(world, result, __func__, kind);
}

/* Moves an item past those after it, so that the remove hooks find it just beyond the count. */
static void move_to_end(const hg_world *world, const cell *at, size_t index)
{
    size_t size = world->storage.kinds[at->kind].size;
    unsigned char *bytes = hg_row_cell(&world->storage, at->block, at->instance->row, at->kind);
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
        return refuse(world, result, "hg_remove", kind);
    }
    if (index >= at.count) {
        return HG_NOT_FOUND;
    }
    if (is_in_hook(&at)) {
        return refuse(world, HG_BUSY, "hg_remove", kind);
    }
    if (!all && at.tally && at.count > 1) {
        move_to_end(world, &at, index);
        at.tally->count--;
    } else {
        hg_masks *masks = hg_masks_reserve(&world->storage, at.instance);
        if (!masks) {
            return refuse(world, HG_OUT_OF_MEMORY, "hg_remove", kind);
        }
        hg_mask_set(&masks->has, kind, false);
        hg_mask_set(&masks->enabled, kind, false);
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
    hg_result result =
        hg_log_refusal(world, hg_check_shown(hg_instance_of(world, entity)), __func__, NULL);
    for (hg_component kind = world->storage.next_kind; result == HG_OK && kind-- > 1;) {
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
        return refuse(world, result, __func__, kind);
    }
    if (at.count == 0) {
        return HG_NOT_FOUND;
    }
    if (enabled != hg_is_enabled(world, entity, kind)) {
        hg_masks *masks = hg_masks_reserve(&world->storage, at.instance);
        if (!masks) {
            return refuse(world, HG_OUT_OF_MEMORY, __func__, kind);
        }
        hg_mask_set(&masks->enabled, kind, enabled);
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

hg_entity hg_clone(hg_world *world, hg_entity entity)
{
    hg_type type = hg_entity_type(world, entity);
    if (!type) {
        world->error = HG_STALE;
        return HG_NO_ENTITY;
    }
    return hg_show(world, type, &(hg_show_desc){.like = entity});
}

/* Questions about one entity, and searches for many. */
#include "queries.h"

#include "hangar/entity/callbacks.h"
#include "hangar/entity/steps.h"
#include "hangar/storage/columns.h"
#include "hangar/storage/handle_list.h"
#include "hangar/storage/nodes.h"

/* ---- One entity ---- */

hg_state hg_entity_state(const hg_world *world, hg_entity entity)
{
    const hg_instance *instance = hg_instance_of(world, entity);
    return instance ? (hg_state)instance->state : HG_STATE_STALE;
}

bool hg_is_shown(const hg_world *world, hg_entity entity)
{
    return hg_entity_state(world, entity) == HG_STATE_SHOWN;
}

hg_type hg_entity_type(const hg_world *world, hg_entity entity)
{
    const hg_instance *instance = hg_instance_of(world, entity);
    return instance ? instance->type : 0;
}

hg_group hg_entity_group(const hg_world *world, hg_entity entity)
{
    const hg_instance *instance = hg_instance_of(world, entity);
    return instance ? hg_type_of(world, instance)->desc.group : 0;
}

const void *hg_entity_type_data(const hg_world *world, hg_entity entity)
{
    const hg_instance *instance = hg_instance_of(world, entity);
    return instance ? hg_type_of(world, instance)->desc.data : NULL;
}

void *hg_entity_logic_state(const hg_world *world, hg_entity entity)
{
    const hg_instance *instance = hg_instance_of(world, entity);
    return instance ? hg_logic_state_of(world, instance) : NULL;
}

uint64_t hg_entity_serial(const hg_world *world, hg_entity entity)
{
    const hg_instance *instance = hg_instance_of(world, entity);
    return instance ? instance->serial : 0;
}

/* ---- Many ---- */

static bool add_kinds(const hg_world *world, const hg_component *kinds, hg_mask *mask)
{
    for (size_t i = 0; i < HG_FILTER_MOST && kinds[i]; i++) {
        if (!hg_kind_exists(&world->storage, kinds[i])) {
            return false;
        }
        hg_mask_set(mask, kinds[i], true);
    }
    return true;
}

bool hg_needs_init(const hg_world *world, hg_needs *needs, const hg_component *required,
                   const hg_component *excluded)
{
    *needs = (hg_needs){0};
    return add_kinds(world, required, &needs->required) &&
           add_kinds(world, excluded, &needs->excluded);
}

static unsigned wanted_states(const hg_filter *filter)
{
    return filter->states ? filter->states : HG_STATE_SHOWN;
}

static bool may_hold_matches(const hg_world *world, const hg_block *block, const hg_filter *filter,
                             const hg_needs *needs)
{
    return block->layout && (!filter->type || filter->type == block->layout->type) &&
           (!filter->group || filter->group == world->types[block->layout->type]->desc.group) &&
           hg_block_may_meet(block, needs);
}

static inline bool matches(const hg_world *world, const hg_block *block, size_t row,
                           const hg_filter *filter, const hg_needs *needs)
{
    const hg_instance *instance = (const hg_instance *)block->columns[HG_INSTANCES] + row;
    const hg_node *nodes = block->columns[HG_NODES];
    return (instance->state & wanted_states(filter)) &&
           (!block->columns[HG_MASKS] || hg_masks_meet(hg_row_masks(block, row), needs)) &&
           !(filter->roots_only && nodes && nodes[row].parent) &&
           (!filter->predicate || filter->predicate(world, instance->entity, filter->user));
}

bool hg_query_next(const hg_world *world, hg_query *query)
{
    const hg_filter *filter = &query->filter;
    hg_needs needs;
    bool are_known = hg_needs_init(world, &needs, filter->required, filter->excluded);
    if (!are_known) {
        hg_log_refusal(world, HG_UNKNOWN_COMPONENT, __func__, NULL);
    }
    while (are_known && query->cursor / HG_PAGE_ROWS < world->storage.page_count) {
        if (wanted_states(filter) == HG_STATE_SHOWN &&
            !world->storage.shown.words[query->cursor / HG_PAGE_ROWS]) {
            query->cursor += HG_PAGE_ROWS - query->cursor % HG_PAGE_ROWS;
            continue;
        }
        const hg_block *block = hg_block_at(&world->storage, query->cursor);
        uint32_t end = block->first_index + block->rows;
        uint32_t index = may_hold_matches(world, block, filter, &needs) ? query->cursor : end;
        for (; index < end; index++) {
            if (matches(world, block, index - block->first_index, filter, &needs)) {
                query->entity = hg_instance_at(&world->storage, index)->entity;
                query->cursor = index + 1;
                return true;
            }
        }
        query->cursor = end;
    }
    query->entity = HG_NO_ENTITY;
    return false;
}

size_t hg_query_count(const hg_world *world, const hg_filter *filter)
{
    size_t count = 0;
    for (hg_query query = {.filter = *filter}; hg_query_next(world, &query);) {
        count++;
    }
    return count;
}

static hg_result list_matches(hg_world *world, const hg_filter *filter)
{
    if (filter->type > world->type_count) {
        return HG_UNKNOWN_TYPE;
    }
    if (filter->group > world->group_count) {
        return HG_UNKNOWN_GROUP;
    }
    hg_needs needs;
    if (!hg_needs_init(world, &needs, filter->required, filter->excluded)) {
        return HG_UNKNOWN_COMPONENT;
    }
    for (const hg_block *block = NULL; (block = hg_next_block(&world->storage, block));) {
        const hg_instance *instances = block->columns[HG_INSTANCES];
        size_t rows = may_hold_matches(world, block, filter, &needs) ? block->rows : 0;
        for (size_t row = 0; row < rows; row++) {
            if (matches(world, block, row, filter, &needs) &&
                !hg_handle_list_push(&world->storage, instances[row].entity)) {
                return HG_OUT_OF_MEMORY;
            }
        }
    }
    return HG_OK;
}

hg_result hg_query_each(hg_world *world, const hg_filter *filter,
                        void (*visit)(hg_world *world, hg_entity entity, void *user), void *user)
{
    hg_storage *storage = &world->storage;
    size_t first = storage->list_count;
    hg_result result = list_matches(world, filter);
    if (result == HG_OK) {
        hg_handle_list_sort(storage, first);
        for (size_t i = first, end = storage->list_count; i < end; i++) {
            if (hg_entity_state(world, storage->list[i]) & wanted_states(filter)) {
                visit(world, storage->list[i], user);
            }
        }
    }
    storage->list_count = first;
    return hg_log_refusal(world, result, __func__, NULL);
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

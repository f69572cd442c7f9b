/* Questions about one entity, and searches for many. */
#include "queries.h"

#include "callbacks.h"
#include "columns.h"

#include <hangar/sort.h>

/* ---- One entity ---- */

hg_state hg_entity_state(const hg_world *world, hg_entity entity)
{
    const hg_slot *slot = hg_slot_find(world, entity);
    return slot ? slot->state : HG_STATE_STALE;
}

bool hg_is_shown(const hg_world *world, hg_entity entity)
{
    return hg_entity_state(world, entity) == HG_STATE_SHOWN;
}

hg_type hg_entity_type(const hg_world *world, hg_entity entity)
{
    const hg_slot *slot = hg_slot_find(world, entity);
    return slot ? hg_type_of(world, slot)->id : 0;
}

hg_group hg_entity_group(const hg_world *world, hg_entity entity)
{
    const hg_slot *slot = hg_slot_find(world, entity);
    return slot ? hg_type_of(world, slot)->desc.group : 0;
}

const void *hg_entity_type_data(const hg_world *world, hg_entity entity)
{
    const hg_slot *slot = hg_slot_find(world, entity);
    return slot ? hg_type_of(world, slot)->desc.data : NULL;
}

void *hg_entity_logic_state(const hg_world *world, hg_entity entity)
{
    const hg_slot *slot = hg_slot_find(world, entity);
    return slot ? hg_logic_state_of(world, slot) : NULL;
}

uint64_t hg_entity_serial(const hg_world *world, hg_entity entity)
{
    const hg_slot *slot = hg_slot_find(world, entity);
    return slot ? slot->serial : 0;
}

/* ---- Many ---- */

bool hg_mask_from_list(const hg_world *world, const hg_component *kinds, hg_mask *mask)
{
    for (size_t i = 0; i < HG_FILTER_MOST && kinds[i]; i++) {
        if (!hg_kind_exists(world, kinds[i])) {
            return false;
        }
        hg_mask_set(mask, kinds[i], true);
    }
    return true;
}

static unsigned wanted_states(const hg_filter *filter)
{
    return filter->states ? filter->states : HG_STATE_SHOWN;
}

static bool may_hold_matches(const hg_block *block, const hg_filter *filter,
                             const hg_mask *required, const hg_mask *excluded)
{
    const hg_type_record *type = block->type;
    return (!filter->type || filter->type == type->id) &&
           (!filter->group || filter->group == type->desc.group) &&
           (block->masks || hg_mask_matches(&type->masks.enabled, required, excluded));
}

bool hg_query_next(const hg_world *world, hg_query *query)
{
    const hg_filter *filter = &query->filter;
    hg_mask required = {0};
    hg_mask excluded = {0};
    if (!hg_mask_from_list(world, filter->required, &required) ||
        !hg_mask_from_list(world, filter->excluded, &excluded)) {
        return false;
    }
    while (query->cursor / HG_PAGE_ROWS < world->page_count) {
        const hg_block *block = world->pages[query->cursor / HG_PAGE_ROWS].block;
        uint32_t end = block->first_index + block->rows;
        while (query->cursor < end && may_hold_matches(block, filter, &required, &excluded)) {
            size_t row = query->cursor++ - block->first_index;
            const hg_slot *slot = &block->slots[row];
            if ((slot->state & wanted_states(filter)) &&
                hg_mask_matches(&hg_row_masks(block, row)->enabled, &required, &excluded) &&
                !(filter->roots_only && slot->node && slot->node->parent) &&
                (!filter->predicate || filter->predicate(world, slot->handle, filter->user))) {
                query->entity = slot->handle;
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

bool hg_snapshot_push(hg_world *world, const hg_slot *slot)
{
    hg_snapshot_item *found =
        hg_grow(&world->desc.allocator, world->snapshots, &world->snapshot_capacity,
                world->snapshot_count + 1, sizeof *found);
    if (found) {
        world->snapshots = found;
        found[world->snapshot_count++] = (hg_snapshot_item){slot->handle, slot->serial};
    }
    return found != NULL;
}

static int by_serial(const void *left, const void *right)
{
    const hg_snapshot_item *a = left;
    const hg_snapshot_item *b = right;
    return (a->serial > b->serial) - (a->serial < b->serial);
}

static hg_result check_filter(const hg_world *world, const hg_filter *filter)
{
    if (filter->type && !hg_type_record_find(world, filter->type)) {
        return HG_UNKNOWN_TYPE;
    }
    if (filter->group && !hg_group_record_find(world, filter->group)) {
        return HG_UNKNOWN_GROUP;
    }
    hg_mask kinds = {0};
    bool are_known = hg_mask_from_list(world, filter->required, &kinds) &&
                     hg_mask_from_list(world, filter->excluded, &kinds);
    return are_known ? HG_OK : HG_UNKNOWN_COMPONENT;
}

hg_result hg_query_each(hg_world *world, const hg_filter *filter,
                        void (*visit)(hg_world *world, hg_entity entity, void *user), void *user)
{
    hg_result result = check_filter(world, filter);
    if (result != HG_OK) {
        return result;
    }
    size_t first = world->snapshot_count;
    for (hg_query query = {.filter = *filter}; hg_query_next(world, &query);) {
        if (!hg_snapshot_push(world, hg_slot_at(world, query.entity.index))) {
            world->snapshot_count = first;
            return HG_OUT_OF_MEMORY;
        }
    }
    size_t end = world->snapshot_count;
    if (end > first) {
        hg_sort(&world->snapshots[first], end - first, sizeof *world->snapshots, by_serial);
    }
    for (size_t i = first; i < end; i++) {
        if (hg_entity_state(world, world->snapshots[i].entity) & wanted_states(filter)) {
            visit(world, world->snapshots[i].entity, user);
        }
    }
    world->snapshot_count = first;
    return HG_OK;
}

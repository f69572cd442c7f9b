#include "columns.h"

#include "blocks.h"

#include "hangar/core/log.h"

#include <string.h>

void hg_log_value_of_tag(const hg_storage *storage, hg_value value)
{
    const hg_component_desc *kind = &storage->kinds[value.component];
    if (kind->size == 0 && value.bytes && value.bytes != kind->initial) {
        hg_log_once(storage->log,
                    "the component \"%s\" is given a value, but has no size to hold it; set .size, "
                    "or give NULL for a tag",
                    kind->name);
    }
}

__attribute__((noinline)) static void copy_any_size(const hg_storage *storage, void *to,
                                                    const hg_value *value, const void *from)
{
    hg_log_value_of_tag(storage, *value);
    memmove(to, from, storage->kinds[value->component].size);
}

/* For the reason given at hg_block.starts. */
static inline void copy(const hg_storage *storage, void *to, const hg_value *value, size_t size)
{
    const void *from = value->bytes ? value->bytes : storage->kinds[value->component].initial;
    if (size == 8) {
        memmove(to, from, 8);
    } else if (__builtin_expect(size == 4, 1)) {
        memmove(to, from, 4);
    } else {
        copy_any_size(storage, to, value, from);
    }
}

void hg_type_layout_init(hg_storage *storage, hg_type_layout *layout, hg_type type,
                         hg_values values)
{
    *layout = (hg_type_layout){.type = type,
                               .values = values,
                               .has_column = {[HG_INSTANCES] = true, [HG_GENERATIONS] = true}};
    for (size_t i = 0; i < values.count; i++) {
        hg_component kind = values.items[i].component;
        hg_mask_set(&layout->masks.has, kind, true);
        hg_mask_set(&layout->masks.enabled, kind, !storage->kinds[kind].starts_disabled);
        hg_column_add(storage, layout, kind); /* with no blocks yet, it cannot fail */
    }
}

size_t hg_row_count(const hg_storage *storage, const hg_block *block, size_t row, hg_component kind)
{
    if (!hg_row_has(block, row, kind)) {
        return 0;
    }
    return storage->is_tallied[kind] ? hg_row_tally(storage, block, row, kind)->count : 1;
}

hg_masks *hg_masks_reserve(hg_storage *storage, const hg_instance *instance)
{
    if (!hg_column_reserve(storage, instance, HG_MASKS)) {
        return NULL;
    }
    return (hg_masks *)instance->block->columns[HG_MASKS] + instance->row;
}

static void set_count(const hg_storage *storage, const hg_block *block, size_t row,
                      hg_component kind, size_t count)
{
    hg_tally *tally = hg_row_tally(storage, block, row, kind);
    if (tally) {
        tally->count = (uint8_t)count;
    }
}

hg_result hg_components_add(hg_storage *storage, const hg_instance *instance, hg_value value)
{
    hg_component kind = value.component;
    if (!hg_kind_exists(storage, kind)) {
        return HG_UNKNOWN_COMPONENT;
    }
    const hg_block *block = instance->block;
    const hg_component_desc *desc = &storage->kinds[kind];
    size_t count = hg_row_count(storage, block, instance->row, kind);
    if (count == desc->most) {
        return count == 1 ? HG_DUPLICATE : HG_COMPONENT_LIMIT;
    }
    if (count == 0) {
        hg_masks *masks = hg_masks_reserve(storage, instance);
        if (!masks || !hg_column_reserve(storage, instance, kind)) {
            return HG_OUT_OF_MEMORY;
        }
        hg_mask_set(&masks->has, kind, true);
        hg_mask_set(&masks->enabled, kind, !desc->starts_disabled);
    }
    copy(storage, hg_row_cell(storage, block, instance->row, kind) + count * desc->size, &value,
         desc->size);
    set_count(storage, block, instance->row, kind, count + 1);
    return HG_OK;
}

static inline void copy_from_type(const hg_storage *storage, const hg_block *block, size_t row)
{
    const hg_type_layout *layout = block->layout;
    const hg_start *start = block->starts;
    for (const hg_start *end = block->ends[0]; start < end; start++) {
        memcpy(start->place + row * start->stride, start->bytes, 8);
    }
    for (const hg_start *end = block->ends[1]; start < end; start++) {
        memcpy(start->place + row * start->stride, start->bytes, 4);
    }
    for (; start < block->ends[2]; start++) {
        memcpy(start->place + row * start->stride, start->bytes, start->size);
    }
    for (start = block->starts; layout->may_have_hooks && start < block->ends[2]; start++) {
        set_count(storage, block, row, start->kind, start->count);
    }
    if (block->columns[HG_MASKS]) {
        ((hg_masks *)block->columns[HG_MASKS])[row] = layout->masks;
    }
}

/* Out of line, where it takes no registers from the usual reset. */
__attribute__((noinline)) static void copy_from_entity(const hg_storage *storage,
                                                       const hg_block *block, size_t row,
                                                       const hg_instance *like)
{
    const hg_block *source = like->block;
    if (block->columns[HG_MASKS]) {
        ((hg_masks *)block->columns[HG_MASKS])[row] = *hg_row_masks(source, like->row);
    }
    for (hg_component kind = 1; kind < storage->next_kind; kind++) {
        size_t count = hg_row_count(storage, source, like->row, kind);
        if (count != 0) {
            memmove(hg_row_cell(storage, block, row, kind),
                    hg_row_cell(storage, source, like->row, kind), storage->strides[kind]);
            set_count(storage, block, row, kind, count);
        }
    }
}

hg_result hg_components_reset(hg_storage *storage, const hg_instance *instance,
                              const hg_instance *like, hg_values values)
{
    const hg_block *block = instance->block;
    size_t row = instance->row;
    if (like) {
        copy_from_entity(storage, block, row, like);
    } else {
        copy_from_type(storage, block, row);
    }
    for (size_t i = 0; i < values.count; i++) {
        const hg_value *value = &values.items[i];
        size_t kind = value->component;
        bool replaces = kind < HG_COMPONENT_KINDS && storage->kinds[kind].most == 1 &&
                        hg_row_has(block, row, value->component);
        if (__builtin_expect(replaces, 1)) {
            copy(storage, hg_row_cell(storage, block, row, value->component), value,
                 storage->strides[kind]);
            continue;
        }
        hg_result result = hg_components_add(storage, instance, *value);
        if (result != HG_OK) {
            return result;
        }
    }
    return HG_OK;
}

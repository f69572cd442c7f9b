#include "columns.h"

#include <string.h>

static bool make_column(hg_world *world, hg_block *block, hg_component kind)
{
    const hg_allocator *allocator = &world->desc.allocator;
    if (world->kinds[kind].is_tallied && !block->tallies[kind]) {
        block->tallies[kind] = hg_allocate(allocator, block->rows, sizeof(hg_tally));
        if (!block->tallies[kind]) {
            return false;
        }
        block->has_tallies = true;
    }
    if (!block->columns[kind]) {
        block->columns[kind] = hg_allocate(allocator, block->rows, world->kinds[kind].stride);
    }
    return block->columns[kind] != NULL;
}

static bool make_masks(hg_world *world, hg_block *block)
{
    if (!block->masks) {
        block->masks = hg_allocate(&world->desc.allocator, block->rows, sizeof *block->masks);
        for (size_t row = 0; block->masks && row < block->rows; row++) {
            block->masks[row] = block->type->masks;
        }
    }
    return block->masks != NULL;
}

/* What one of a type's blocks needs, they all get: a warm tick must not allocate just because the
 * pool handed out a row from another. */

bool hg_masks_reserve(hg_world *world, hg_block *block)
{
    for (hg_block *each = block->masks ? NULL : block->type->blocks; each; each = each->next) {
        if (!make_masks(world, each)) {
            return false;
        }
    }
    return true;
}

static bool reserve_column(hg_world *world, hg_block *block, hg_component kind)
{
    for (hg_block *each = block->columns[kind] ? NULL : block->type->blocks; each;
         each = each->next) {
        if (!make_masks(world, each) || !make_column(world, each, kind)) {
            return false;
        }
    }
    return true;
}

bool hg_columns_make(hg_world *world, hg_block *block)
{
    const hg_block *earlier = block->type->blocks;
    bool is_whole = !earlier || !earlier->masks || make_masks(world, block);
    for (hg_component kind = 1; is_whole && kind < world->next_kind; kind++) {
        if (hg_mask_has(&block->type->masks.has, kind) || (earlier && earlier->columns[kind])) {
            is_whole = make_column(world, block, kind);
        }
    }
    return is_whole;
}

size_t hg_row_count(const hg_block *block, size_t row, hg_component kind)
{
    if (!hg_mask_has(&hg_row_masks(block, row)->has, kind)) {
        return 0;
    }
    return block->tallies[kind] ? block->tallies[kind][row].count : 1;
}

/* Most components are a word or two, and a copy of known size needs no call. */
static inline void copy(void *to, const void *from, size_t size)
{
    if (size == 8) {
        memcpy(to, from, 8);
    } else if (size == 4) {
        memcpy(to, from, 4);
    } else {
        memmove(to, from, size);
    }
}

static inline void write_item(const hg_world *world, hg_block *block, size_t row, size_t item,
                              hg_value value)
{
    const hg_component_desc *kind = &world->kinds[value.component].desc;
    copy(hg_row_cell(world, block, row, value.component) + item * kind->size,
         value.bytes ? value.bytes : kind->initial, kind->size);
}

hg_result hg_row_add(hg_world *world, hg_block *block, size_t row, hg_component kind,
                     const void *bytes)
{
    const hg_component_desc *desc = &world->kinds[kind].desc;
    size_t count = hg_row_count(block, row, kind);
    if (count == desc->most) {
        return count == 1 ? HG_DUPLICATE : HG_COMPONENT_LIMIT;
    }
    if (count == 0) {
        if (!hg_masks_reserve(world, block) || !reserve_column(world, block, kind)) {
            return HG_OUT_OF_MEMORY;
        }
        hg_mask_set(&block->masks[row].has, kind, true);
        hg_mask_set(&block->masks[row].enabled, kind, !desc->starts_disabled);
    }
    write_item(world, block, row, count, (hg_value){kind, bytes});
    if (block->tallies[kind]) {
        block->tallies[kind][row].count = (uint8_t)(count + 1);
    }
    return HG_OK;
}

static void fill_from_type(const hg_world *world, hg_block *block, size_t row)
{
    const hg_type_record *type = block->type;
    hg_values values = type->desc.components;
    if (block->masks) {
        block->masks[row] = type->masks;
    }
    if (!type->has_tallies) {
        for (size_t i = 0; i < values.count; i++) {
            write_item(world, block, row, 0, values.items[i]);
        }
        return;
    }
    for (size_t i = 0; i < values.count; i++) {
        hg_tally *tallies = block->tallies[values.items[i].component];
        if (tallies) {
            tallies[row].count = 0;
        }
    }
    for (size_t i = 0; i < values.count; i++) {
        hg_tally *tallies = block->tallies[values.items[i].component];
        write_item(world, block, row, tallies ? tallies[row].count++ : 0, values.items[i]);
    }
}

static hg_result fill_from_entity(hg_world *world, hg_block *block, size_t row, const hg_slot *like)
{
    const hg_block *source = hg_block_of(world, like);
    size_t source_row = hg_row_of(source, like);
    if (source->masks && !hg_masks_reserve(world, block)) {
        return HG_OUT_OF_MEMORY;
    }
    for (hg_component kind = 1; kind < world->next_kind; kind++) {
        size_t count = hg_row_count(source, source_row, kind);
        if (count == 0) {
            continue;
        }
        if (!reserve_column(world, block, kind)) {
            return HG_OUT_OF_MEMORY;
        }
        copy(hg_row_cell(world, block, row, kind), hg_row_cell(world, source, source_row, kind),
             world->kinds[kind].stride);
        if (block->tallies[kind]) {
            block->tallies[kind][row].count = (uint8_t)count;
        }
    }
    if (block->masks) {
        block->masks[row] = *hg_row_masks(source, source_row);
    }
    return HG_OK;
}

hg_result hg_row_fill(hg_world *world, hg_slot *slot, const hg_slot *like, hg_values values)
{
    hg_block *block = hg_block_of(world, slot);
    size_t row = hg_row_of(block, slot);
    fill_from_type(world, block, row);
    hg_result result = like ? fill_from_entity(world, block, row, like) : HG_OK;

    for (size_t i = 0; result == HG_OK && i < values.count; i++) {
        hg_value value = values.items[i];
        if (!hg_kind_exists(world, value.component)) {
            result = HG_UNKNOWN_COMPONENT;
        } else if (world->kinds[value.component].desc.most == 1 &&
                   hg_row_get(world, block, row, value.component)) {
            write_item(world, block, row, 0, value);
        } else {
            result = hg_row_add(world, block, row, value.component, value.bytes);
        }
    }
    return result;
}

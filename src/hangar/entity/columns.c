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
        block->type->has_callbacks = true;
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

static bool make_joints(hg_world *world, hg_block *block)
{
    if (!block->joints) {
        block->joints = hg_allocate(&world->desc.allocator, block->rows, sizeof *block->joints);
    }
    return block->joints != NULL;
}

static bool make_bases(hg_world *world, hg_block *block)
{
    if (!block->bases) {
        block->bases = hg_allocate(&world->desc.allocator, block->rows, sizeof *block->bases);
    }
    return block->bases != NULL;
}

/* What one of a type's blocks needs, they all get: a warm tick must not allocate just because the
 * pool handed out a row from another. */

static bool make_in_all(hg_world *world, const hg_block *block,
                        bool (*make)(hg_world *world, hg_block *block))
{
    for (hg_block *each = block->type->blocks; each; each = each->next) {
        if (!make(world, each)) {
            return false;
        }
    }
    return true;
}

bool hg_masks_reserve(hg_world *world, hg_block *block)
{
    return block->masks || make_in_all(world, block, make_masks);
}

bool hg_joints_make(hg_world *world, const hg_block *child, const hg_block *parent)
{
    return make_in_all(world, child, make_joints) && make_in_all(world, parent, make_bases);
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

/* Appends the components of `size` bytes or, for zero, those of neither 8 nor 4. */
static hg_start *list_starts(const hg_world *world, hg_block *block, hg_start *end, size_t size)
{
    hg_values values = block->type->desc.components;
    for (size_t i = 0; i < values.count; i++) {
        hg_component kind = values.items[i].component;
        size_t own = world->kinds[kind].desc.size;
        if (own != 0 && (own == 8 || own == 4 ? own : 0) == size) {
            *end = (hg_start){block->columns[kind], own, .elsewhere = values.items[i].bytes};
            memcpy(end++->bytes, values.items[i].bytes, size);
            block->plain_sizes[kind] = (uint8_t)own;
        }
    }
    return end;
}

static void plan_starts(const hg_world *world, hg_block *block)
{
    hg_values values = block->type->desc.components;
    for (size_t i = 0; i < values.count; i++) {
        const hg_kind *kind = &world->kinds[values.items[i].component];
        if (kind->is_tallied || kind->desc.size % 4 != 0 || kind->desc.size > UINT8_MAX) {
            return;
        }
    }
    block->is_plain = true;
    hg_start *end = list_starts(world, block, block->starts, 8);
    end = list_starts(world, block, end, 4);
    list_starts(world, block, end, 0);
}

bool hg_columns_make(hg_world *world, hg_block *block)
{
    const hg_block *earlier = block->type->blocks;
    bool is_whole = !earlier || ((!earlier->masks || make_masks(world, block)) &&
                                 (!earlier->joints || make_joints(world, block)) &&
                                 (!earlier->bases || make_bases(world, block)));
    for (hg_component kind = 1; is_whole && kind < world->next_kind; kind++) {
        if (hg_mask_has(&block->type->masks.has, kind) || (earlier && earlier->columns[kind])) {
            is_whole = make_column(world, block, kind);
        }
    }
    if (is_whole) {
        plan_starts(world, block);
    }
    return is_whole;
}

size_t hg_row_count_kind(const hg_block *block, size_t row, hg_component kind)
{
    if (!hg_mask_has(&hg_row_masks(block, row)->has, kind)) {
        return 0;
    }
    return block->tallies[kind] ? block->tallies[kind][row].count : 1;
}

static void write_item(const hg_world *world, hg_block *block, size_t row, size_t item,
                       hg_value value)
{
    const hg_component_desc *kind = &world->kinds[value.component].desc;
    memmove(hg_row_cell(world, block, row, value.component) + item * kind->size,
            value.bytes ? value.bytes : kind->initial, kind->size);
}

hg_result hg_row_add(hg_world *world, hg_block *block, size_t row, hg_component kind,
                     const void *bytes)
{
    const hg_component_desc *desc = &world->kinds[kind].desc;
    size_t count = hg_row_count_kind(block, row, kind);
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
    hg_values values = block->type->desc.components;
    if (block->masks) {
        block->masks[row] = block->type->masks;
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
    size_t source_row = like->row;
    if (source->masks && !hg_masks_reserve(world, block)) {
        return HG_OUT_OF_MEMORY;
    }
    for (hg_component kind = 1; kind < world->next_kind; kind++) {
        size_t count = hg_row_count_kind(source, source_row, kind);
        if (count == 0) {
            continue;
        }
        if (!reserve_column(world, block, kind)) {
            return HG_OUT_OF_MEMORY;
        }
        memmove(hg_row_cell(world, block, row, kind), hg_row_cell(world, source, source_row, kind),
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

static hg_result set_value(hg_world *world, hg_block *block, size_t row, hg_value value)
{
    if (!hg_kind_exists(world, value.component)) {
        return HG_UNKNOWN_COMPONENT;
    }
    if (world->kinds[value.component].desc.most == 1 &&
        hg_row_get(world, block, row, value.component)) {
        write_item(world, block, row, 0, value);
        return HG_OK;
    }
    return hg_row_add(world, block, row, value.component, value.bytes);
}

hg_result hg_row_fill(hg_world *world, const hg_slot *slot, hg_entity like, hg_values values)
{
    hg_block *block = hg_block_of(world, slot);
    if (hg_entity_is_none(like) && hg_row_fill_plain(block, slot->row, values)) {
        return HG_OK;
    }
    fill_from_type(world, block, slot->row);
    const hg_slot *source = hg_slot_find(world, like);
    hg_result result = source ? fill_from_entity(world, block, slot->row, source) : HG_OK;
    for (size_t i = 0; result == HG_OK && i < values.count; i++) {
        result = set_value(world, block, slot->row, values.items[i]);
    }
    return result;
}

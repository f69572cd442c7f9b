#include "blocks.h"

#include "columns.h"
#include "extras.h"
#include "handle_list.h"
#include "placement.h"

#include <string.h>

/* ---- Sets of rows ---- */

static bool lengthen(hg_storage *storage, hg_row_set *set, size_t pages)
{
    uint64_t *words =
        hg_grow(&storage->allocator, set->words, &set->capacity, pages, sizeof *words);
    set->words = words ? words : set->words;
    return words != NULL;
}

bool hg_row_set_add(hg_storage *storage, hg_row_set *set)
{
    if (!lengthen(storage, set, storage->page_count)) {
        return false;
    }
    set->next = storage->sets;
    storage->sets = set;
    return true;
}

void hg_row_set_remove(hg_storage *storage, hg_row_set *set)
{
    hg_row_set **place = &storage->sets;
    while (*place != set) {
        place = &(*place)->next;
    }
    *place = set->next;
    hg_free(&storage->allocator, set->words);
}

/* ---- Columns ---- */

static bool make_column(hg_storage *storage, hg_block *block, uint32_t column)
{
    if (block->columns[column]) {
        return true;
    }
    size_t size = storage->strides[column] + (storage->is_tallied[column] ? sizeof(hg_tally) : 0);
    block->columns[column] = hg_allocate(&storage->allocator, block->rows, size);
    hg_masks *masks = column == HG_MASKS ? block->columns[column] : NULL;
    for (size_t row = 0; masks && row < block->rows; row++) {
        masks[row] = block->layout->masks;
    }
    return block->columns[column] != NULL;
}

bool hg_column_add(hg_storage *storage, hg_type_layout *layout, uint32_t column)
{
    for (hg_block *block = layout->blocks; block; block = block->next) {
        if (!make_column(storage, block, column)) {
            return false;
        }
    }
    layout->has_column[column] = true;
    layout->may_have_hooks |= storage->is_tallied[column];
    return true;
}

static void free_columns(hg_storage *storage, hg_block *block)
{
    for (size_t column = 0; column < HG_COLUMNS; column++) {
        hg_free(&storage->allocator, block->columns[column]);
        block->columns[column] = NULL;
    }
    hg_free(&storage->allocator, block->starts);
    block->starts = NULL;
    block->layout = NULL;
}

static bool list_starts(hg_storage *storage, hg_block *block)
{
    hg_values values = block->layout->values;
    uint8_t counts[HG_COMPONENT_KINDS] = {0};
    hg_start *next = block->starts = hg_allocate(&storage->allocator, values.count, sizeof *next);
    for (int part = 0; next && part < 3; part++) {
        for (size_t i = 0; i < values.count; i++) {
            hg_component kind = values.items[i].component;
            size_t size = storage->kinds[kind].size;
            if (part == (size == 8 ? 0 : size == 4 ? 1 : 2)) {
                unsigned char *place = hg_row_cell(storage, block, 0, kind) + counts[kind]++ * size;
                *next++ = (hg_start){
                    place, storage->strides[kind], size, values.items[i].bytes, kind, counts[kind]};
            }
        }
        block->ends[part] = next;
    }
    return next != NULL;
}

static bool make_columns(hg_storage *storage, hg_block *block)
{
    for (uint32_t column = 0; column < HG_COLUMNS; column++) {
        if (block->layout->has_column[column] && !make_column(storage, block, column)) {
            return false;
        }
    }
    return list_starts(storage, block);
}

/* ---- Blocks ----
 * A block keeps its pages for good, so that any handle leads somewhere. Once it is empty it loses
 * its columns and becomes spare, for whichever type next wants one of its size. */

static hg_block *make_spare_block(hg_storage *storage, size_t pages)
{
    size_t total = storage->page_count + pages;
    hg_block **table = total <= UINT32_MAX / HG_PAGE_ROWS
                           ? hg_grow(&storage->allocator, storage->pages, &storage->page_capacity,
                                     total, sizeof *table)
                           : NULL;
    bool has_room = table != NULL;
    storage->pages = table ? table : storage->pages;
    for (hg_row_set *set = storage->sets; has_room && set; set = set->next) {
        has_room = lengthen(storage, set, total);
    }
    hg_block *block = has_room ? hg_allocate(&storage->allocator, 1, sizeof *block) : NULL;
    if (block) {
        block->first_index = (uint32_t)storage->page_count * HG_PAGE_ROWS;
        block->rows = (uint32_t)pages * HG_PAGE_ROWS;
        while (storage->page_count < total) {
            table[storage->page_count++] = block;
        }
    }
    return block;
}

static void push_vacant(hg_block *block, hg_instance *instance)
{
    instance->pooled.next = (hg_pooled *)block->vacant;
    block->vacant = instance;
}

/* A type's blocks grow with it, so that a rare type wastes little and a common one gives systems
 * long runs. */
static hg_block *add_block(hg_storage *storage, hg_type_layout *layout)
{
    size_t size = 0;
    while (size + 1 < HG_BLOCK_SIZES && (4u * HG_PAGE_ROWS << size) <= layout->rows) {
        size++;
    }
    hg_block **spare = &storage->spare_blocks[size];
    hg_block *block = *spare = *spare ? *spare : make_spare_block(storage, 1u << size);
    if (!block || !hg_handle_list_fit(storage, storage->rows + block->rows)) {
        return NULL;
    }
    block->layout = layout;
    if (!make_columns(storage, block)) {
        free_columns(storage, block);
        return NULL;
    }
    block->vacant = NULL;
    for (uint32_t row = block->rows; row-- > 0;) {
        hg_instance *instance = hg_instance_at(storage, block->first_index + row);
        *instance = (hg_instance){.entity = {block->first_index + row, block->last_generation},
                                  .block = block,
                                  .type = layout->type,
                                  .row = (uint16_t)row};
        push_vacant(block, instance);
    }
    *spare = block->next;
    block->next = layout->blocks;
    layout->blocks = block;
    layout->rows += block->rows;
    storage->rows += block->rows;
    return block;
}

static void remove_block(hg_storage *storage, hg_block *block)
{
    const hg_instance *instances = block->columns[HG_INSTANCES];
    for (size_t row = 0; row < block->rows; row++) {
        if (instances[row].entity.generation > block->last_generation) {
            block->last_generation = instances[row].entity.generation;
        }
    }
    uint32_t pages = block->rows / HG_PAGE_ROWS;
    for (hg_row_set *set = storage->sets; set; set = set->next) {
        memset(&set->words[block->first_index / HG_PAGE_ROWS], 0, pages * sizeof *set->words);
    }
    hg_type_layout *layout = block->layout;
    hg_block **place = &layout->blocks;
    while (*place != block) {
        place = &(*place)->next;
    }
    *place = block->next;
    layout->roomy = NULL;
    layout->rows -= block->rows;
    storage->rows -= block->rows;
    free_columns(storage, block);
    block->next = storage->spare_blocks[hg_lowest_bit(pages)];
    storage->spare_blocks[hg_lowest_bit(pages)] = block;
    hg_handle_list_fit(storage, storage->rows);
    hg_extras_free_spares(storage);
}

/* ---- Rows ---- */

hg_instance *hg_storage_take(hg_storage *storage, hg_type_layout *layout)
{
    hg_block *block = layout->roomy && layout->roomy->vacant ? layout->roomy : layout->blocks;
    while (block && !block->vacant) {
        block = block->next;
    }
    block = layout->roomy = block ? block : add_block(storage, layout);
    hg_instance *instance = block ? block->vacant : NULL;
    if (!instance) {
        return NULL;
    }
    block->vacant = (hg_instance *)instance->pooled.next;
    block->rows_taken++;
    instance->pooled.next = NULL;
    return instance;
}

void hg_storage_give_back(hg_storage *storage, hg_instance *instance)
{
    hg_extras_clear(storage, instance);
    if (hg_handles_are_used_up(instance)) {
        return;
    }
    hg_block *block = instance->block;
    push_vacant(block, instance);
    if (--block->rows_taken == 0) {
        remove_block(storage, block);
    }
}

/* ---- The whole ---- */

bool hg_storage_init(hg_storage *storage, hg_allocator allocator)
{
    *storage = (hg_storage){.allocator = allocator,
                            .strides = {[HG_INSTANCES] = sizeof(hg_instance),
                                        [HG_GENERATIONS] = sizeof(uint32_t),
                                        [HG_LOGIC] = sizeof(void *),
                                        [HG_MASKS] = sizeof(hg_masks),
                                        [HG_NODES] = sizeof(hg_node),
                                        [HG_JOINTS] = sizeof(hg_joint),
                                        [HG_BASES] = sizeof(hg_basis),
                                        [HG_EXTRAS] = sizeof(hg_extras *)}};
    return hg_row_set_add(storage, &storage->shown) &&
           hg_row_set_add(storage, &storage->following) &&
           hg_row_set_add(storage, &storage->followed);
}

void hg_storage_destroy(hg_storage *storage)
{
    for (size_t page = 0; page < storage->page_count;) {
        hg_block *block = storage->pages[page];
        page += block->rows / HG_PAGE_ROWS;
        free_columns(storage, block);
        hg_free(&storage->allocator, block);
    }
    while (storage->sets) {
        hg_row_set_remove(storage, storage->sets);
    }
    hg_extras_free_spares(storage);
    hg_free(&storage->allocator, storage->pages);
    hg_free(&storage->allocator, storage->list);
}

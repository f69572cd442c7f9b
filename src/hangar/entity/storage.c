/* Blocks of rows: making them, and handing out their slots. */
#include "storage.h"

#include "columns.h"
#include "systems.h"

/* A type's blocks grow with it, so that a rare type wastes little and a common one gives systems
 * long runs. */
enum {
    MAX_PAGES_IN_A_BLOCK = 256
};

_Static_assert(MAX_PAGES_IN_A_BLOCK *HG_PAGE_ROWS <= UINT16_MAX, "hg_slot.row is too narrow");

static void destroy_block(hg_world *world, hg_block *block)
{
    const hg_allocator *allocator = &world->desc.allocator;
    for (hg_component kind = 0; kind < HG_COMPONENT_KINDS; kind++) {
        hg_free(allocator, block->columns[kind]);
        hg_free(allocator, block->tallies[kind]);
    }
    hg_free(allocator, block->masks);
    hg_free(allocator, block->joints);
    hg_free(allocator, block->bases);
    hg_free(allocator, block->states);
    hg_free(allocator, block->slots);
    hg_free(allocator, block);
}

static hg_block *make_block(hg_world *world, hg_type_record *type, uint32_t rows)
{
    const hg_allocator *allocator = &world->desc.allocator;
    size_t start_count = type->desc.components.count + 1;
    hg_block *block = hg_allocate(allocator, 1, sizeof *block + start_count * sizeof(hg_start));
    if (!block) {
        return NULL;
    }
    block->type = type;
    block->rows = rows;
    block->slots = hg_allocate(allocator, rows, sizeof *block->slots);
    bool is_whole = block->slots != NULL;
    if (is_whole && type->logic.state_size != 0) {
        block->states = hg_allocate(allocator, rows, sizeof *block->states);
        is_whole = block->states != NULL;
    }
    if (!is_whole || !hg_columns_make(world, block)) {
        destroy_block(world, block);
        return NULL;
    }
    return block;
}

static bool reserve_pages(hg_world *world, size_t count)
{
    if (count > UINT32_MAX / HG_PAGE_ROWS) {
        return false;
    }
    hg_page *pages =
        hg_grow(&world->desc.allocator, world->pages, &world->page_capacity, count, sizeof *pages);
    if (!pages) {
        return false;
    }
    world->pages = pages;
    uint32_t *generations =
        hg_grow(&world->desc.allocator, world->generations, &world->generation_capacity,
                count * HG_PAGE_ROWS, sizeof *generations);
    if (!generations) {
        return false;
    }
    world->generations = generations;
    return hg_systems_reserve(world, count);
}

static void add_block(hg_world *world, hg_type_record *type)
{
    uint32_t pages = 1 + type->rows / HG_PAGE_ROWS / 2;
    if (pages > MAX_PAGES_IN_A_BLOCK) {
        pages = MAX_PAGES_IN_A_BLOCK;
    }
    if (!reserve_pages(world, world->page_count + pages)) {
        return;
    }
    hg_block *block = make_block(world, type, pages * HG_PAGE_ROWS);
    if (!block) {
        return;
    }
    block->first_index = (uint32_t)world->page_count * HG_PAGE_ROWS;
    for (uint32_t row = 0; row < block->rows; row += HG_PAGE_ROWS) {
        world->pages[world->page_count++] = (hg_page){
            .block = block, .slots = &block->slots[row], .type = type, .group = type->group};
    }
    for (uint32_t row = block->rows; row-- > 0;) {
        block->slots[row].handle.index = block->first_index + row;
        block->slots[row].row = (uint16_t)row;
        hg_slot_vacate(type, &block->slots[row]);
    }
    type->rows += block->rows;
    block->next = type->blocks;
    type->blocks = block;
}

hg_slot *hg_slot_take_vacant(hg_world *world, hg_type_record *type)
{
    if (!type->vacant) {
        add_block(world, type);
    }
    hg_slot *slot = type->vacant;
    if (slot) {
        type->vacant = (hg_slot *)slot->pooled.next;
        slot->pooled.next = NULL;
    }
    return slot;
}

void hg_slot_vacate(hg_type_record *type, hg_slot *slot)
{
    if (!hg_slot_is_worn_out(slot)) {
        slot->pooled.next = (hg_pooled *)type->vacant;
        type->vacant = slot;
    }
}

void hg_storage_destroy(hg_world *world)
{
    for (hg_block *block = hg_first_block(world); block;) {
        hg_block *next = hg_next_block(world, block);
        destroy_block(world, block);
        block = next;
    }
    hg_free(&world->desc.allocator, world->pages);
    hg_free(&world->desc.allocator, world->generations);
}

/* Running systems: cutting each block into runs of neighbouring members. */
#include "systems.h"

#include "columns.h"

/* The first index from `index` on whose entity takes part, or does not, as `wanted` says. */
static uint32_t find_edge(const hg_world *world, const hg_system_record *system, uint32_t index,
                          uint32_t end, bool wanted)
{
    uint64_t flip = wanted ? 0 : UINT64_MAX;
    uint64_t from_index = UINT64_MAX << (index % HG_PAGE_ROWS);
    bool is_drawing = system->desc.phase == HG_PHASE_DRAW;
    for (uint32_t page = index / HG_PAGE_ROWS; page < end / HG_PAGE_ROWS; page++) {
        uint64_t present = is_drawing ? world->pages[page].shown : world->pages[page].active;
        uint64_t rows = ((system->members[page] & present) ^ flip) & from_index;
        if (rows) {
            return page * HG_PAGE_ROWS + hg_lowest_bit(rows);
        }
        from_index = UINT64_MAX;
    }
    return end;
}

static void run_block(hg_world *world, const hg_system_record *system, const hg_block *block,
                      hg_run *run)
{
    const hg_component *required = system->desc.required;
    uint32_t end = block->first_index + block->rows;
    run->type = block->type->id;
    run->type_data = block->type->desc.data;

    /* The bits are read afresh for each run, since the last may have hidden anything. */
    for (uint32_t index = block->first_index;
         (index = find_edge(world, system, index, end, true)) < end;) {
        run->first_index = index;
        run->count = find_edge(world, system, index, end, false) - index;
        for (size_t i = 0; i < HG_FILTER_MOST && required[i]; i++) {
            run->columns[i] = hg_row_cell(world, block, index - block->first_index, required[i]);
        }
        system->desc.process(run);
        index += (uint32_t)run->count;
    }
}

static void run_system(hg_world *world, const hg_system_record *system, float seconds)
{
    const hg_system_desc *desc = &system->desc;
    hg_run run = {.world = world, .user = desc->user, .seconds = seconds};
    if (desc->before) {
        desc->before(world, desc->user);
    }
    for (size_t page = 0; desc->process && page < world->page_count;) {
        const hg_block *block = world->pages[page].block;
        page += block->rows / HG_PAGE_ROWS;
        if (block->masks ||
            hg_mask_matches(&block->type->masks.enabled, &system->required, &system->excluded)) {
            run_block(world, system, block, &run);
        }
    }
    if (desc->after) {
        desc->after(world, desc->user);
    }
}

void hg_systems_run(hg_world *world, hg_phase phase, float seconds)
{
    for (const hg_system_record *system = world->first_system; system; system = system->next) {
        uint32_t every = phase != HG_PHASE_DRAW && system->desc.every ? system->desc.every : 1;
        if (system->desc.phase == phase && system->enabled && world->tick % every == 0) {
            run_system(world, system, seconds * (float)every);
        }
    }
}

hg_entity hg_run_entity(const hg_run *run, size_t row)
{
    return hg_slot_at(run->world, run->first_index + (uint32_t)row)->handle;
}

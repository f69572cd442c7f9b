/* Running systems: cutting each block into runs of neighbouring members. */
#include "systems.h"

#include "columns.h"
#include "probe.h"

/* The page's entities that the system should get now. */
static inline uint64_t rows_of(const hg_world *world, const hg_system_record *system, uint32_t page)
{
    const hg_page *record = &world->pages[page];
    bool is_drawing = system->desc.phase == HG_PHASE_DRAW;
    return system->members[page] & (is_drawing ? record->shown : hg_active_rows(record));
}

/* The first index from `index` on whose entity takes part, or does not, as `wanted` says. */
static inline uint32_t find_edge(const hg_world *world, const hg_system_record *system,
                                 uint32_t index, uint32_t end, bool wanted)
{
    uint64_t flip = wanted ? 0 : UINT64_MAX;
    uint64_t from_index = UINT64_MAX << (index % HG_PAGE_ROWS);
    for (uint32_t page = index / HG_PAGE_ROWS; page < end / HG_PAGE_ROWS; page++) {
        uint64_t rows = (rows_of(world, system, page) ^ flip) & from_index;
        if (rows) {
            return page * HG_PAGE_ROWS + hg_lowest_bit(rows);
        }
        from_index = UINT64_MAX;
    }
    return end;
}

static inline void process(const hg_system_record *system, const hg_block *block, hg_run *run,
                           uint32_t index, uint32_t end)
{
    const hg_component *required = system->desc.required;
    run->first_index = index;
    run->count = end - index;
    for (size_t i = 0; i < HG_FILTER_MOST && required[i]; i++) {
        run->columns[i] = hg_row_cell(run->world, block, index - block->first_index, required[i]);
    }
    system->desc.process(run);
}

/* Whether all of a matching type's block is one run, which saves reading its bits. */
static bool is_one_run(const hg_world *world, const hg_system_record *system, const hg_block *block)
{
    return block->was_full && block->changed_at < world->admitted_at && !block->masks &&
           !system->desc.predicate;
}

static void run_block(hg_world *world, const hg_system_record *system, const hg_block *block,
                      hg_run *run)
{
    uint32_t index = block->first_index;
    uint32_t end = index + block->rows;
    run->type = block->type->id;
    run->type_data = block->type->desc.data;
    if (is_one_run(world, system, block)) {
        process(system, block, run, index, end);
        return;
    }
    /* The bits are read afresh for each run, since the last may have hidden anything. */
    while ((index = find_edge(world, system, index, end, true)) < end) {
        uint32_t gap = find_edge(world, system, index, end, false);
        process(system, block, run, index, gap);
        index = gap;
    }
}

static void run_system(hg_world *world, const hg_system_record *system, float seconds)
{
    const hg_system_desc *desc = &system->desc;
    hg_run run = {.world = world, .user = desc->user, .seconds = seconds};
    if (desc->before) {
        desc->before(world, desc->user);
    }
    for (const hg_block *block = hg_first_block(world); desc->process && block;
         block = hg_next_block(world, block)) {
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
            hg_begin_part(world, system->desc.name, true);
            run_system(world, system, seconds * (float)every);
        }
    }
}

hg_entity hg_run_entity(const hg_run *run, size_t row)
{
    return hg_slot_at(run->world, run->first_index + (uint32_t)row)->handle;
}

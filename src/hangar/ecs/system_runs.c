/* Running systems: handing each its members, block by block. */
#include "systems.h"

#include "hangar/storage/columns.h"

/* The page's entities that the system should get now. */
static inline uint64_t rows_of(const hg_world *world, const hg_system_record *system, uint32_t page)
{
    uint64_t rows = system->members.words[page] & world->storage.shown.words[page];
    bool is_drawing = system->desc.phase == HG_PHASE_DRAW;
    return is_drawing ? rows : rows & world->upper.systems->admitted.words[page];
}

typedef enum edge {
    FIRST_MEMBER,
    FIRST_OTHER,   /* a row that is not a member's */
    FIRST_STRANGER /* the same, passing over holes; but not over a page that has no member */
} edge;

/* The index of that row, from `index` on. */
static inline uint32_t find_edge(const hg_world *world, const hg_system_record *system,
                                 uint32_t index, uint32_t end, edge wanted)
{
    uint64_t from_index = UINT64_MAX << (index % HG_PAGE_ROWS);
    for (uint32_t page = index / HG_PAGE_ROWS; page < end / HG_PAGE_ROWS; page++) {
        uint64_t members = rows_of(world, system, page);
        uint64_t rows = (wanted == FIRST_MEMBER ? members : ~members) & from_index;
        if (wanted == FIRST_STRANGER && members) {
            rows &= world->storage.shown.words[page];
        }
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
    const hg_type_record *type = world->types[block->layout->type];
    run->type = block->layout->type;
    run->type_data = type->desc.data;
    /* A loading entity would pass for a hole. */
    bool crosses_holes = system->desc.crosses_holes && type->group->loading == 0;
    uint32_t index = block->first_index;
    uint32_t end = index + block->rows;
    /* The bits are read afresh for each run, since the last may have hidden anything. */
    while ((index = find_edge(world, system, index, end, FIRST_MEMBER)) < end) {
        run->first_index = index;
        for (size_t i = 0; i < HG_FILTER_MOST && required[i]; i++) {
            run->columns[i] =
                hg_row_cell(&world->storage, block, index - block->first_index, required[i]);
        }
        index = crosses_holes ? find_edge(world, system, index, end, FIRST_STRANGER)
                              : find_edge(world, system, index, end, FIRST_OTHER);
        run->count = index - run->first_index;
        system->desc.process(run);
    }
}

static void run_system(hg_world *world, const hg_system_record *system, float seconds)
{
    const hg_system_desc *desc = &system->desc;
    hg_run run = {.world = world, .user = desc->user, .seconds = seconds};
    if (desc->before) {
        desc->before(world, desc->user);
    }
    uint32_t end = desc->process ? (uint32_t)world->storage.page_count * HG_PAGE_ROWS : 0;
    for (uint32_t index = 0; (index = find_edge(world, system, index, end, FIRST_MEMBER)) < end;) {
        const hg_block *block = hg_block_at(&world->storage, index);
        run_block(world, system, block, &run);
        index = block->first_index + block->rows;
    }
    if (desc->after) {
        desc->after(world, desc->user);
    }
}

void hg_begin_part(hg_world *world, const char *part, bool is_system)
{
    if (world->probe.on_part) {
        world->probe.on_part(world, part, is_system, world->probe.user);
    }
}

void hg_systems_run(hg_world *world, hg_phase phase, float seconds)
{
    for (const hg_system_record *system = world->upper.systems->first; system;
         system = system->next) {
        uint32_t every = phase != HG_PHASE_DRAW && system->desc.every ? system->desc.every : 1;
        if (system->desc.phase == phase && system->enabled && world->tick % every == 0) {
            hg_begin_part(world, system->desc.name, true);
            run_system(world, system, seconds * (float)every);
        }
    }
}

hg_entity hg_run_entity(const hg_run *run, size_t row)
{
    uint32_t index = run->first_index + (uint32_t)row;
    uint32_t generation = *hg_generation_at(hg_block_at(&run->world->storage, index), index);
    return (hg_entity){index, generation};
}

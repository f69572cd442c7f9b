/* A uniform grid, rebuilt in each tick. A target is listed in every cell that its way may reach. */
#include <hangar/grid.h>

#include <hangar/sort.h>

#include <string.h>

enum {
    MAX_SIDE = 1024,       /* cells, when described */
    MAX_FITTED_SIDE = 128, /* and when fitted */
    FITTED_CELLS_FOR_EACH_TARGET = 32
};

typedef struct box {
    hg_vec2 least, most;
} box;

/* The cells that a box reaches; the ends are included. */
typedef struct cell_range {
    int left, top, right, bottom;
} cell_range;

typedef struct cell {
    uint32_t start;  /* its targets are numbered in `entries`, from here to the next cell's start */
    uint32_t layers; /* of them all */
} cell;

/* The serials are read when a thing is added, since its entity may be gone when it is sorted. */
typedef struct added_target {
    hg_grid_target target;
    uint64_t serial;
    cell_range range;
} added_target;

typedef struct added_contact {
    hg_contact contact;
    uint64_t striker_serial, target_serial;
} added_contact;

struct hg_grid {
    const hg_world *world;
    hg_allocator allocator;
    hg_grid_desc desc;
    hg_result error;
    size_t tests;

    hg_vec2 origin, cells_a_unit;
    int columns, rows;
    uint32_t layers; /* of all that can be found: none unless it is built, and has no error */

    added_target *added;
    size_t added_count, added_capacity;
    hg_grid_target *targets; /* a plain array of the same, for hg_grid_targets */
    size_t target_count, target_capacity;
    cell *cells;
    size_t cell_capacity;
    uint32_t *entries;
    size_t entry_capacity;
    hg_grid_hit *hits;
    size_t hit_capacity;
    added_contact *contacts;
    size_t contact_count, contact_capacity;
};

static int compare(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static void fail(hg_grid *grid, hg_result error)
{
    grid->error = grid->error == HG_OK ? error : grid->error;
    grid->layers = 0;
    grid->contact_count = 0;
}

/* As hg_grow, but on failure it sets the error and returns the array as it was. */
static void *grow(hg_grid *grid, void *items, size_t *capacity, size_t needed, size_t item_size)
{
    void *grown = hg_grow(&grid->allocator, items, capacity, needed, item_size);
    if (!grown) {
        fail(grid, HG_OUT_OF_MEMORY);
    }
    return grown ? grown : items;
}

static bool has_sound_cells(const hg_grid_desc *desc)
{
    if (desc->columns == 0 && desc->rows == 0) {
        return desc->size.x == 0 && desc->size.y == 0;
    }
    return desc->columns > 0 && desc->columns <= MAX_SIDE && desc->rows > 0 &&
           desc->rows <= MAX_SIDE && desc->size.x > 0 && desc->size.y > 0;
}

hg_grid *hg_grid_create(const hg_world *world, const hg_grid_desc *desc)
{
    const hg_allocator *allocator = &hg_world_describe(world)->allocator;
    if (desc && !has_sound_cells(desc)) {
        hg_world_log(
            world,
            "hg_grid_create: give a size, and from 1 to %d columns and rows, or none of them",
            MAX_SIDE);
        return NULL;
    }
    hg_grid *grid = hg_allocate(allocator, 1, sizeof *grid);
    if (grid) {
        grid->world = world;
        grid->allocator = *allocator;
        grid->desc = desc ? *desc : (hg_grid_desc){0};
        grid->desc.target_limit = grid->desc.target_limit ? grid->desc.target_limit : UINT32_MAX;
        grid->desc.test_limit = grid->desc.test_limit ? grid->desc.test_limit : SIZE_MAX;
    }
    return grid;
}

void hg_grid_destroy(hg_grid *grid)
{
    if (!grid) {
        return;
    }
    hg_allocator allocator = grid->allocator;
    void *blocks[] = {grid->added, grid->targets,  grid->cells, grid->entries,
                      grid->hits,  grid->contacts, grid};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) {
        hg_free(&allocator, blocks[i]);
    }
}

void hg_grid_clear(hg_grid *grid)
{
    grid->added_count = grid->target_count = grid->contact_count = grid->tests = 0;
    grid->layers = 0;
    grid->error = HG_OK;
}

hg_result hg_grid_error(const hg_grid *grid)
{
    return grid->error;
}

/* ---- Cells ---- */

static float lesser(float a, float b)
{
    return a < b ? a : b;
}

static float greater(float a, float b)
{
    return a > b ? a : b;
}

static inline box box_of(const hg_shape *shape)
{
    hg_vec2 from = shape->from;
    hg_vec2 to = shape->to;
    hg_vec2 least = {lesser(from.x, to.x) - shape->radius, lesser(from.y, to.y) - shape->radius};
    hg_vec2 most = {greater(from.x, to.x) + shape->radius, greater(from.y, to.y) + shape->radius};
    return (box){
        {lesser(least.x, least.x + shape->span.x), lesser(least.y, least.y + shape->span.y)},
        {greater(most.x, most.x + shape->span.x), greater(most.y, most.y + shape->span.y)}};
}

/* Any float gives a cell, even one that is not a number. */
static inline int cell_at(float place, int count)
{
    int index = (int)greater(lesser(place, (float)(count - 1)), -1e9f);
    return index > 0 ? index : 0;
}

static inline cell_range range_of(const hg_grid *grid, const hg_shape *shape)
{
    box bounds = box_of(shape);
    hg_vec2 least = hg_vec2_subtract(bounds.least, grid->origin);
    hg_vec2 most = hg_vec2_subtract(bounds.most, grid->origin);
    return (cell_range){cell_at(least.x * grid->cells_a_unit.x, grid->columns),
                        cell_at(least.y * grid->cells_a_unit.y, grid->rows),
                        cell_at(most.x * grid->cells_a_unit.x, grid->columns),
                        cell_at(most.y * grid->cells_a_unit.y, grid->rows)};
}

/* Cells about half as wide as the mean target, over them all, within a ring of empty cells that
 * catches whatever lies beyond. */
static void fit_cells(hg_grid *grid)
{
    box all = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    float sides = 0;
    for (size_t i = 0; i < grid->added_count; i++) {
        box own = box_of(&grid->added[i].target.shape);
        float side = (own.most.x - own.least.x + own.most.y - own.least.y) / 2;
        if (isfinite(side)) {
            all = (box){{lesser(all.least.x, own.least.x), lesser(all.least.y, own.least.y)},
                        {greater(all.most.x, own.most.x), greater(all.most.y, own.most.y)}};
            sides += side;
        }
    }
    float count = greater((float)grid->added_count, 1);
    hg_vec2 size = {greater(all.most.x - all.least.x, 0), greater(all.most.y - all.least.y, 0)};
    float side =
        greater(sides / count / 2, sqrtf(size.x * size.y / (count * FITTED_CELLS_FOR_EACH_TARGET)));
    side = greater(side, greater(size.x, size.y) / (MAX_FITTED_SIDE - 3));
    side = side > 0 ? side : 1;
    grid->origin = hg_vec2_subtract(all.least, (hg_vec2){side, side});
    grid->cells_a_unit = (hg_vec2){1 / side, 1 / side};
    grid->columns = cell_at(size.x / side + 3, MAX_FITTED_SIDE) + 1;
    grid->rows = cell_at(size.y / side + 3, MAX_FITTED_SIDE) + 1;
}

static void lay_out_cells(hg_grid *grid)
{
    const hg_grid_desc *desc = &grid->desc;
    if (desc->columns == 0) {
        fit_cells(grid);
        return;
    }
    grid->origin = desc->origin;
    grid->columns = (int)desc->columns;
    grid->rows = (int)desc->rows;
    grid->cells_a_unit =
        (hg_vec2){(float)desc->columns / desc->size.x, (float)desc->rows / desc->size.y};
}

/* A counting sort, first half: leaves in each cell's `start` where its entries will end. Returns
 * how many there are in all. */
static uint64_t count_entries(hg_grid *grid, size_t cell_count)
{
    memset(grid->cells, 0, (cell_count + 1) * sizeof *grid->cells);
    for (size_t i = 0; i < grid->added_count; i++) {
        cell_range range = grid->added[i].range = range_of(grid, &grid->added[i].target.shape);
        for (int y = range.top; y <= range.bottom; y++) {
            for (int x = range.left; x <= range.right; x++) {
                grid->cells[y * grid->columns + x].start++;
            }
        }
    }
    uint64_t total = 0;
    for (size_t i = 0; i <= cell_count; i++) {
        total += grid->cells[i].start;
        grid->cells[i].start = (uint32_t)total;
    }
    return total;
}

/* The second half fills each cell from its end, which brings `start` back to its start. */
static void fill_entries(hg_grid *grid)
{
    for (size_t i = grid->added_count; i-- > 0;) {
        const added_target *next = &grid->added[i];
        for (int y = next->range.top; y <= next->range.bottom; y++) {
            for (int x = next->range.left; x <= next->range.right; x++) {
                cell *own = &grid->cells[y * grid->columns + x];
                grid->entries[--own->start] = (uint32_t)i;
                own->layers |= next->target.layers;
            }
        }
        grid->targets[i] = next->target;
        grid->layers |= next->target.layers;
    }
    grid->target_count = grid->added_count;
}

/* ---- Targets ---- */

void hg_grid_add(hg_grid *grid, const hg_grid_target *target)
{
    grid->layers = 0;
    grid->target_count = 0;
    if (grid->added_count == grid->desc.target_limit) {
        fail(grid, HG_COLLISION_LIMIT);
    } else if (grid->error == HG_OK) {
        grid->added = grow(grid, grid->added, &grid->added_capacity, grid->added_count + 1,
                           sizeof *grid->added);
    }
    if (grid->error == HG_OK) {
        grid->added[grid->added_count++] = (added_target){
            .target = *target, .serial = hg_entity_serial(grid->world, target->entity)};
    }
}

static int by_serial_then_part(const void *left, const void *right)
{
    const added_target *a = left;
    const added_target *b = right;
    return a->serial != b->serial ? compare(a->serial, b->serial)
                                  : compare(a->target.part, b->target.part);
}

hg_result hg_grid_build(hg_grid *grid)
{
    size_t count = grid->added_count;
    grid->target_count = 0;
    hg_sort(grid->added, count, sizeof *grid->added, by_serial_then_part);
    lay_out_cells(grid);
    size_t cell_count = (size_t)grid->columns * (size_t)grid->rows;
    grid->cells = grow(grid, grid->cells, &grid->cell_capacity, cell_count + 1, sizeof(cell));
    grid->targets = grow(grid, grid->targets, &grid->target_capacity, count, sizeof *grid->targets);
    grid->hits = grow(grid, grid->hits, &grid->hit_capacity, count, sizeof *grid->hits);
    if (grid->error != HG_OK) {
        return grid->error;
    }
    uint64_t entries = count_entries(grid, cell_count);
    if (entries > UINT32_MAX) {
        fail(grid, HG_OUT_OF_MEMORY);
    } else {
        grid->entries =
            grow(grid, grid->entries, &grid->entry_capacity, (size_t)entries, sizeof(uint32_t));
    }
    if (grid->error == HG_OK) {
        fill_entries(grid);
    }
    return grid->error;
}

size_t hg_grid_targets(const hg_grid *grid, const hg_grid_target **targets)
{
    *targets = grid->targets;
    return grid->target_count;
}

/* ---- Finding ---- */

static cell_range overlap(cell_range a, cell_range b)
{
    return (cell_range){a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                        a.right < b.right ? a.right : b.right,
                        a.bottom < b.bottom ? a.bottom : b.bottom};
}

static int by_time_then_target(const void *left, const void *right)
{
    const hg_grid_hit *a = left;
    const hg_grid_hit *b = right;
    if (a->time != b->time) {
        return a->time < b->time ? -1 : 1;
    }
    return (a->target > b->target) - (a->target < b->target);
}

/* Most shapes are small and far from any target. This turns those away with no loop, whose varying
 * length the processor would often guess wrongly. */
static inline bool may_have(const hg_grid *grid, cell_range range, uint32_t layers)
{
    const cell *top = &grid->cells[(ptrdiff_t)range.top * grid->columns];
    const cell *bottom = &grid->cells[(ptrdiff_t)range.bottom * grid->columns];
    uint32_t corners = top[range.left].layers | top[range.right].layers |
                       bottom[range.left].layers | bottom[range.right].layers;
    return (corners & layers) || range.right > range.left + 1 || range.bottom > range.top + 1;
}

static size_t find_in(hg_grid *grid, cell_range range, const hg_shape *shape, uint32_t layers)
{
    size_t count = 0;
    for (int y = range.top; y <= range.bottom; y++) {
        for (int x = range.left; x <= range.right; x++) {
            const cell *own = &grid->cells[y * grid->columns + x];
            if (!(own->layers & layers)) {
                continue;
            }
            grid->tests += own[1].start - own->start;
            if (grid->tests > grid->desc.test_limit) {
                fail(grid, HG_COLLISION_LIMIT);
                return 0;
            }
            for (uint32_t entry = own->start; entry < own[1].start; entry++) {
                uint32_t number = grid->entries[entry];
                const added_target *other = &grid->added[number];
                /* A pair may share several cells, and is tested in the first. */
                cell_range shared = overlap(range, other->range);
                if (!(other->target.layers & layers) || shared.left != x || shared.top != y) {
                    continue;
                }
                float time = hg_shape_touch_time(shape, &other->target.shape);
                if (time >= 0) {
                    int cells = (shared.right - x + 1) * (shared.bottom - y + 1);
                    grid->hits[count++] =
                        (hg_grid_hit){&grid->targets[number], time, (uint32_t)cells};
                }
            }
        }
    }
    if (count > 1) {
        hg_sort(grid->hits, count, sizeof *grid->hits, by_time_then_target);
    }
    return count;
}

size_t hg_grid_find(hg_grid *grid, const hg_shape *shape, uint32_t layers, const hg_grid_hit **hits)
{
    *hits = grid->hits;
    if (!(grid->layers & layers)) {
        return 0;
    }
    cell_range range = range_of(grid, shape);
    return may_have(grid, range, layers) ? find_in(grid, range, shape, layers) : 0;
}

/* ---- Contacts ---- */

void hg_grid_add_contact(hg_grid *grid, const hg_contact *contact)
{
    if (grid->error == HG_OK) {
        grid->contacts = grow(grid, grid->contacts, &grid->contact_capacity,
                              grid->contact_count + 1, sizeof *grid->contacts);
    }
    if (grid->error == HG_OK) {
        grid->contacts[grid->contact_count++] =
            (added_contact){*contact, hg_entity_serial(grid->world, contact->striker),
                            hg_entity_serial(grid->world, contact->target)};
    }
}

static int by_striker_then_time(const void *left, const void *right)
{
    const added_contact *a = left;
    const added_contact *b = right;
    if (a->striker_serial != b->striker_serial) {
        return compare(a->striker_serial, b->striker_serial);
    }
    if (a->contact.time != b->contact.time) {
        return a->contact.time < b->contact.time ? -1 : 1;
    }
    if (a->target_serial != b->target_serial) {
        return compare(a->target_serial, b->target_serial);
    }
    return a->contact.target_part != b->contact.target_part
               ? compare(a->contact.target_part, b->contact.target_part)
               : compare(a->contact.striker_part, b->contact.striker_part);
}

hg_result hg_grid_sort_contacts(hg_grid *grid)
{
    hg_sort(grid->contacts, grid->contact_count, sizeof *grid->contacts, by_striker_then_time);
    return grid->error;
}

const hg_contact *hg_grid_contact_at(const hg_grid *grid, size_t index)
{
    return index < grid->contact_count ? &grid->contacts[index].contact : NULL;
}

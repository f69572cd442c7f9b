#include "grid.h"

#include <string.h>

/* A counting sort: count each cell's targets, turn the counts into ends, then fill backwards. */
void grid_build(grid *cells, const target *targets, size_t count, const hg_allocator *allocator)
{
    memset(cells->starts, 0, sizeof cells->starts);
    memset(cells->camps, 0, sizeof cells->camps);
    for (size_t i = 0; i < count; i++) {
        cell_range range = grid_range(&targets[i].path);
        for (int y = range.top; y <= range.bottom; y++) {
            for (int x = range.left; x <= range.right; x++) {
                cells->starts[y * GRID_COLUMNS + x]++;
            }
        }
    }
    for (int cell = 1; cell <= GRID_CELLS; cell++) {
        cells->starts[cell] += cells->starts[cell - 1];
    }
    uint32_t *entries = hg_grow(allocator, cells->entries, &cells->capacity,
                                cells->starts[GRID_CELLS], sizeof *entries);
    if (!entries) {
        memset(cells->starts, 0, sizeof cells->starts);
        return;
    }
    cells->entries = entries;
    for (size_t i = count; i-- > 0;) {
        cell_range range = grid_range(&targets[i].path);
        for (int y = range.top; y <= range.bottom; y++) {
            for (int x = range.left; x <= range.right; x++) {
                entries[--cells->starts[y * GRID_COLUMNS + x]] = (uint32_t)i;
                cells->camps[y * GRID_COLUMNS + x] |= (uint8_t)(1u << targets[i].camp);
            }
        }
    }
}

/* Seen from `b`, `a` is a point that moves in a line towards a circle of both radii. */
float sweep_contact(const sweep *a, const sweep *b)
{
    hg_vec2 start = hg_vec2_subtract(a->from, b->from);
    hg_vec2 way = hg_vec2_subtract(hg_vec2_subtract(a->to, b->to), start);
    float reach = a->radius + b->radius;
    float gap = hg_vec2_dot(start, start) - reach * reach;
    if (gap <= 0) {
        return 0;
    }
    float closing = -hg_vec2_dot(start, way);
    float length = hg_vec2_dot(way, way);
    float discriminant = closing * closing - length * gap;
    if (closing <= 0 || discriminant < 0) {
        return -1;
    }
    float time = gap / (closing + sqrtf(discriminant));
    return time <= 1 ? time : -1;
}

/* A uniform grid over the field, rebuilt each tick, so that a bullet is tested only against what is
 * near it. What lies off the field falls in the edge cells. */
#ifndef STARWAKE_RULES_PHYSICS_GRID_H
#define STARWAKE_RULES_PHYSICS_GRID_H

#include "starwake/rules/scene/components.h"
#include "starwake/tables/entity_row.h"

enum {
    GRID_COLUMNS = 12,
    GRID_ROWS = 16,
    GRID_CELLS = GRID_COLUMNS * GRID_ROWS
};

/* A circle and the way that it went in this tick. */
typedef struct sweep {
    hg_vec2 from, to;
    float radius;
} sweep;

/* One hit circle of a body. */
typedef struct target {
    sweep path;
    hg_entity entity;
    uint64_t serial;
    uint32_t shape; /* which of the entity's circles */
    camp camp;
    bool is_solid, is_armored, is_secret;
    bool is_graze; /* the ring round the aircraft that bullets only graze */
} target;

/* The cells that a sweep may touch; the ends are included. */
typedef struct cell_range {
    int left, top, right, bottom;
} cell_range;

/* Cell n holds the targets numbered entries[starts[n]] up to entries[starts[n + 1]]. */
typedef struct grid {
    uint32_t starts[GRID_CELLS + 1];
    uint8_t camps[GRID_CELLS]; /* a bit for each camp that is in the cell */
    uint32_t *entries;
    size_t capacity;
} grid;

/* Out of memory, it leaves the grid empty. */
void grid_build(grid *cells, const target *targets, size_t count, const hg_allocator *allocator);

static inline int grid_index(float coordinate, float extent, int count)
{
    float index = coordinate * ((float)count / extent);
    return index < 1 ? 0 : index < (float)count ? (int)index : count - 1;
}

static inline cell_range grid_range(const sweep *path)
{
    bool goes_right = path->from.x < path->to.x;
    bool goes_down = path->from.y < path->to.y;
    return (cell_range){
        grid_index((goes_right ? path->from.x : path->to.x) - path->radius, FIELD_WIDTH,
                   GRID_COLUMNS),
        grid_index((goes_down ? path->from.y : path->to.y) - path->radius, FIELD_HEIGHT, GRID_ROWS),
        grid_index((goes_right ? path->to.x : path->from.x) + path->radius, FIELD_WIDTH,
                   GRID_COLUMNS),
        grid_index((goes_down ? path->to.y : path->from.y) + path->radius, FIELD_HEIGHT,
                   GRID_ROWS)};
}

/* When in the tick, from 0 to 1, two moving circles first touch; negative if they do not. */
float sweep_contact(const sweep *a, const sweep *b);

#endif

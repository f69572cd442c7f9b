/* Two packed arrays and a loop that the compiler vectorises: the floor for iteration. */
#include "bench.h"

#include <stdlib.h>

#define GONE SIZE_MAX

typedef struct arrays {
    size_t count;
    hg_vec2 *position, *velocity;
    size_t *row_of_handle; /* only for reading back */
} arrays;

static arrays *create_some(size_t n, size_t count)
{
    arrays *scene = bench_allocate(1, sizeof *scene);
    *scene = (arrays){count, bench_allocate(count, sizeof(hg_vec2)),
                      bench_allocate(count, sizeof(hg_vec2)), bench_allocate(n, sizeof(size_t))};
    uint32_t *order = bench_shuffled(n);
    for (size_t row = 0; row < n; row++) {
        scene->row_of_handle[order[row]] = row < count ? row : GONE;
    }
    for (size_t row = 0; row < count; row++) {
        scene->position[row] = bench_position(order[row]);
        scene->velocity[row] = bench_velocity(order[row]);
    }
    free(order);
    return scene;
}

static void *create_all(size_t n)
{
    return create_some(n, n);
}

static void *create_half(size_t n)
{
    return create_some(n, n / 2);
}

static void move(void *state)
{
    const arrays *scene = state;
    hg_vec2 *restrict position = scene->position;
    const hg_vec2 *restrict velocity = scene->velocity;
    for (size_t i = 0; i < scene->count; i++) {
        position[i] = hg_vec2_add(position[i], hg_vec2_scale(velocity[i], 1.0f / TICK_RATE));
    }
}

static bool read_back(void *state, size_t handle, bench_sample *sample)
{
    const arrays *scene = state;
    size_t row = scene->row_of_handle[handle];
    if (row != GONE) {
        sample->position = scene->position[row];
        sample->velocity = scene->velocity[row];
    }
    return row != GONE;
}

static bench_totals totals(void *state)
{
    return (bench_totals){.live = ((const arrays *)state)->count};
}

static void destroy(void *state)
{
    arrays *scene = state;
    free(scene->position);
    free(scene->velocity);
    free(scene->row_of_handle);
    free(scene);
}

const bench_scene *bench_raw_scenes(void)
{
    static const bench_scene scenes[] = {
        {"iterate", create_all, move, read_back, totals, destroy},
        {"iterate_scattered", create_half, move, read_back, totals, destroy},
        {0},
    };
    return scenes;
}

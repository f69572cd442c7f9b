/* What the benchmark's driver and its implementations agree on.
 *
 * A workload says what a frame must do and what must be true afterwards. Each implementation builds
 * a scene that does it. The driver times the frames, and then reads the scene back to check it.
 */
#ifndef BENCH_H
#define BENCH_H

#include <hangar/tree.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TICK_RATE = 64,    /* a power of two, so that positions are exact and easy to predict */
    LIFE_FRAMES = 60,  /* churn replaces one in this many each frame */
    FAMILY_SIZE = 4,   /* a parent and its children */
    BULLET_SPRITE = 7, /* what every bullet starts with */
    BULLET_DAMAGE = 100,
    BULLET_LIFETIME = 2
};

/* One entity, read back. What it lacks is zero. */
typedef struct bench_sample {
    hg_vec2 position, velocity;
    float rotation;
    int32_t sprite, damage;
    float lifetime;
} bench_sample;

typedef struct bench_totals {
    size_t live;     /* entities, as the library counts them */
    size_t bytes;    /* held from the allocator; only in the memory workload */
    uint64_t looked; /* the sum of what lookups have found */
} bench_totals;

/* A scene keeps n handles, numbered from 0; a family's are neighbours, the parent first. */
typedef struct bench_scene {
    const char *workload;
    void *(*create)(size_t n);
    void (*frame)(void *scene);
    /* False if that handle is stale. */
    bool (*read)(void *scene, size_t handle, bench_sample *sample);
    bench_totals (*totals)(void *scene);
    void (*destroy)(void *scene);
} bench_scene;

/* Each list ends with a NULL workload. */
const bench_scene *bench_hangar_scenes(void);
const bench_scene *bench_entt_scenes(void);
const bench_scene *bench_raw_scenes(void);

/* Ends the program if `memory` is NULL, and otherwise returns it. */
void *bench_require(void *memory);

/* Zeroed memory, or the end of the program. */
void *bench_allocate(size_t count, size_t item_size);

/* The numbers below n, in an order that is always the same. Free it. */
uint32_t *bench_shuffled(size_t n);

/* Of the `count` bullets or families, how many a frame replaces. */
static inline size_t bench_batch(size_t count)
{
    return (count + LIFE_FRAMES - 1) / LIFE_FRAMES;
}

/* The starting values of the bullet or family that is shown `birth`th. */

static inline hg_vec2 bench_position(size_t birth)
{
    hg_vec2 position = {(float)(int)(birth % 512), (float)(int)(birth / 512 % 1024)};
    return position;
}

static inline hg_vec2 bench_velocity(size_t birth)
{
    hg_vec2 velocity = {(float)(int)(birth % 4), (float)(int)(birth / 512 % 2)};
    return velocity;
}

static inline float bench_spin(size_t birth)
{
    return (float)(int)(birth % 64) + 1;
}

/* Where a family's `member`, from 1, sits on its parent. */
static inline hg_vec2 bench_offset(size_t member)
{
    hg_vec2 offset = {(float)(int)member * 10 - 20, 5};
    return offset;
}

#ifdef __cplusplus
}
#endif

#endif

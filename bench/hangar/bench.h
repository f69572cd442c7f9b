/* What the benchmark's driver and its implementations agree on.
 *
 * A workload says what a frame must do and what must be true afterwards. Each implementation builds
 * a scene that does it. The driver times the frames, and then reads the scene back to check it.
 */
#ifndef BENCH_H
#define BENCH_H

#include <hangar/tree.h>

#include <string.h>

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

/* A frame of bullet_hell: now and then every bullet is hidden; the oldest ships are replaced; new
 * bullets are shown; all move, ships turn, guns follow, and bullets whose time is up are hidden. */
enum {
    HELL_NEW_BULLETS = 900,
    HELL_SHIPS = 500,
    HELL_NEW_SHIPS = 5,
    HELL_CLEAR_EVERY = 300,
    HELL_LIVE_BULLETS = 53000 /* about */
};

/* A frame of collision: everything moves, and each mover that meets a target is replaced. */
enum {
    COLLISION_MOVERS = 50000,
    COLLISION_TARGETS = 200
};

/* One entity, read back. What it lacks is zero. */
typedef struct bench_sample {
    hg_vec2 position, velocity;
    float rotation;
    int32_t sprite, damage;
    float lifetime;
} bench_sample;

typedef struct bench_totals {
    size_t live;            /* entities, as the library counts them */
    size_t bytes;           /* held from the allocator; only in the memory workload */
    uint64_t looked;        /* the sum of what lookups have found */
    uint64_t shown, hidden; /* as counted by subscribers */
    uint64_t checksum;      /* the sum of bench_mark over all that is live, or all pairs that met */
} bench_totals;

/* A scene keeps n handles, numbered from 0; a family's are neighbours, the parent first. */
typedef struct bench_scene {
    const char *workload;
    void *(*create)(size_t n);
    void (*frame)(void *scene);
    /* False if that handle is stale. bullet_hell and collision have a checksum instead. */
    bool (*read)(void *scene, size_t handle, bench_sample *sample);
    bench_totals (*totals)(void *scene);
    void (*destroy)(void *scene);
} bench_scene;

/* Each list ends with a NULL workload. */
const bench_scene *bench_hangar_scenes(void);
const bench_scene *bench_hangar_hell_scenes(void);
const bench_scene *bench_hangar_collision_scenes(void);
const bench_scene *bench_naive_scenes(void);
const bench_scene *bench_entt_scenes(void);
const bench_scene *bench_entt_hell_scenes(void);
const bench_scene *bench_raw_scenes(void);

/* Ends the program if `memory` is NULL, and otherwise returns it. */
void *bench_require(void *memory);

/* An allocator that keeps `*held` at the number of bytes that it has out. */
hg_allocator bench_counting_allocator(size_t *held);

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

/* In frames, from 30 to 90. */
static inline int32_t bench_life(size_t birth)
{
    return 30 + (int32_t)((uint32_t)((birth * birth + birth) * 0x9E3779B97F4A7C15u >> 32) % 61);
}

/* Stands for an entity at that place, in a checksum. */
static inline uint64_t bench_mark(hg_vec2 position)
{
    uint64_t bits;
    memcpy(&bits, &position, sizeof bits);
    return (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9u;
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

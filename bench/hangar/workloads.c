/* The expected results are worked out here from the number of frames, with no entity library. */
#include "workloads.h"

#include <hangar/random.h>

#include <stdio.h>
#include <stdlib.h>

void *bench_require(void *memory)
{
    if (!memory) {
        fputs("hangar-bench: out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

void *bench_allocate(size_t count, size_t item_size)
{
    return bench_require(hg_allocate(NULL, count, item_size));
}

/* Keeps each block's size in front of it, so as to know how much is held. */
static void *resize_and_count(void *context, void *memory, size_t size)
{
    size_t *held = context;
    max_align_t *block = memory ? (max_align_t *)memory - 1 : NULL;
    if (block) {
        *held -= *(size_t *)block;
    }
    if (size == 0) {
        free(block);
        return NULL;
    }
    block = bench_require(realloc(block, sizeof *block + size));
    *(size_t *)block = size;
    *held += size;
    return block + 1;
}

hg_allocator bench_counting_allocator(size_t *held)
{
    return (hg_allocator){resize_and_count, held};
}

uint32_t *bench_shuffled(size_t n)
{
    uint32_t *order = bench_allocate(n, sizeof *order);
    hg_random random = hg_random_seed(1);
    for (uint32_t i = 0; i < n; i++) {
        uint32_t other = hg_random_below(&random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    return order;
}

/* ---- What an entity should be ---- */

static bench_sample moved(size_t birth, size_t frames)
{
    hg_vec2 velocity = bench_velocity(birth);
    hg_vec2 travel = hg_vec2_scale(velocity, (float)frames / TICK_RATE);
    return (bench_sample){.position = hg_vec2_add(bench_position(birth), travel),
                          .velocity = velocity};
}

static bench_sample as_bullet(bench_sample sample)
{
    sample.sprite = BULLET_SPRITE;
    sample.damage = BULLET_DAMAGE;
    sample.lifetime = BULLET_LIFETIME;
    return sample;
}

static bench_sample as_member(bench_sample parent, size_t member)
{
    if (member == 0) {
        return parent;
    }
    double radians = parent.rotation * (acos(-1) / 180);
    hg_vec2 offset = bench_offset(member);
    parent.position.x += (float)(offset.x * cos(radians) - offset.y * sin(radians));
    parent.position.y += (float)(offset.x * sin(radians) + offset.y * cos(radians));
    parent.velocity = (hg_vec2){0, 0};
    return parent;
}

static bool is_near(hg_vec2 a, hg_vec2 b)
{
    return hg_vec2_length(hg_vec2_subtract(a, b)) < 0.01f;
}

static bool holds(const bench_run *run, size_t handle, bench_sample expected)
{
    bench_sample found = {0};
    return run->scene->read(run->state, handle, &found) &&
           is_near(found.position, expected.position) &&
           is_near(found.velocity, expected.velocity) && found.rotation == expected.rotation &&
           found.sprite == expected.sprite && found.damage == expected.damage &&
           found.lifetime == expected.lifetime;
}

static bool has_live(const bench_run *run, size_t count)
{
    return run->scene->totals(run->state).live == count;
}

/* ---- What a scene should be ---- */

static bool all_have_moved(const bench_run *run)
{
    bool is_right = has_live(run, run->n);
    for (size_t i = 0; is_right && i < run->n; i++) {
        is_right = holds(run, i, moved(i, run->frames));
    }
    return is_right;
}

static bool half_have_moved(const bench_run *run)
{
    uint32_t *order = bench_shuffled(run->n);
    bool is_right = has_live(run, run->n / 2);
    for (size_t i = 0; is_right && i < run->n; i++) {
        is_right = i < run->n / 2 ? holds(run, order[i], moved(order[i], run->frames))
                                  : !run->scene->read(run->state, order[i], &(bench_sample){0});
    }
    free(order);
    return is_right;
}

/* The handles are a ring, in which each newcomer takes the place of the oldest. */
static bool youngest_remain(const bench_run *run, size_t members, size_t batch)
{
    size_t count = run->n / members;
    size_t oldest = batch * run->frames;
    bool is_right = has_live(run, run->n);
    for (size_t birth = oldest; is_right && birth < oldest + count; birth++) {
        for (size_t member = 0; is_right && member < members; member++) {
            is_right = holds(run, birth % count * members + member,
                             as_member(as_bullet(moved(birth, 0)), member));
        }
    }
    return is_right;
}

static bool bullets_were_replaced(const bench_run *run)
{
    return youngest_remain(run, 1, bench_batch(run->n));
}

static bool replacements_were_heard(const bench_run *run)
{
    bench_totals totals = run->scene->totals(run->state);
    size_t count = bench_batch(run->n) * run->frames;
    return totals.shown == count && totals.hidden == count && bullets_were_replaced(run);
}

static bool families_were_replaced(const bench_run *run)
{
    return youngest_remain(run, FAMILY_SIZE, bench_batch(run->n / FAMILY_SIZE));
}

static bool all_families_were_replaced(const bench_run *run)
{
    return youngest_remain(run, FAMILY_SIZE, run->n / FAMILY_SIZE);
}

static bool children_have_followed(const bench_run *run)
{
    bool is_right = has_live(run, run->n);
    for (size_t i = 0; is_right && i < run->n; i++) {
        bench_sample parent = moved(i / FAMILY_SIZE, run->frames);
        parent.rotation = bench_spin(i / FAMILY_SIZE) * (float)run->frames / TICK_RATE;
        is_right = holds(run, i, as_member(parent, i % FAMILY_SIZE));
    }
    return is_right;
}

static bool all_were_found(const bench_run *run)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < run->n; i++) {
        sum += (uint64_t)bench_position(i).x;
    }
    return run->scene->totals(run->state).looked == sum * run->frames;
}

static bool hell_adds_up(const bench_run *run)
{
    size_t frames = run->frames;
    size_t ships = HELL_SHIPS + HELL_NEW_SHIPS * frames;
    size_t bullets = HELL_NEW_BULLETS * frames;
    size_t live = HELL_SHIPS * FAMILY_SIZE;
    uint64_t checksum = 0;
    for (size_t birth = ships - HELL_SHIPS; birth < ships; birth++) {
        size_t age = frames - (birth < HELL_SHIPS ? 0 : (birth - HELL_SHIPS) / HELL_NEW_SHIPS);
        hg_vec2 ship = moved(birth, age).position;
        hg_vec2 heading = hg_heading(bench_spin(birth) * (float)age / TICK_RATE);
        checksum += bench_mark(ship);
        for (size_t member = 1; member < FAMILY_SIZE; member++) {
            checksum += bench_mark(hg_vec2_add(ship, hg_vec2_turn(bench_offset(member), heading)));
        }
    }
    for (size_t birth = 0; birth < bullets; birth++) {
        size_t age = frames - birth / HELL_NEW_BULLETS;
        if (age <= frames % HELL_CLEAR_EVERY + 1 && age < (size_t)bench_life(birth)) {
            checksum += bench_mark(moved(birth, age).position);
            live++;
        }
    }
    bench_totals totals = run->scene->totals(run->state);
    return totals.checksum == checksum && totals.live == live &&
           totals.shown == ships * FAMILY_SIZE + bullets && totals.hidden == totals.shown - live;
}

/* Each of the two ways to collide is checked by playing as many frames in the other. */
static bool same_pairs_met(const bench_run *run)
{
    const bench_scene *other =
        run->scene == bench_naive_scenes() ? bench_hangar_collision_scenes() : bench_naive_scenes();
    void *state = other->create(run->n);
    for (size_t i = 0; i < run->frames; i++) {
        other->frame(state);
    }
    bench_totals expected = other->totals(state);
    other->destroy(state);
    bench_totals totals = run->scene->totals(run->state);
    return totals.hidden > run->frames && totals.hidden == expected.hidden &&
           totals.checksum == expected.checksum;
}

/* ---- How much a frame does ---- */

static size_t all(size_t n)
{
    return n;
}

static size_t half(size_t n)
{
    return n / 2;
}

static size_t batch_of_families(size_t n)
{
    return bench_batch(n / FAMILY_SIZE) * FAMILY_SIZE;
}

const bench_workload *bench_workloads(void)
{
    enum {
        HELL_WARM_UP = HELL_CLEAR_EVERY + 100 /* so that a round ends with the field full */
    };
    static const bench_workload workloads[] = {
        {"bullet_hell", "us/frame", NULL, 0, HELL_WARM_UP, hell_adds_up, BENCH_MEAN_FRAME,
         HELL_LIVE_BULLETS},
        {"bullet_hell_worst", "us/frame", NULL, 0, HELL_WARM_UP, hell_adds_up, BENCH_WORST_FRAME,
         HELL_LIVE_BULLETS},
        {"bullet_hell_memory", "bytes/entity", NULL, 0, HELL_WARM_UP, hell_adds_up, BENCH_MEMORY,
         HELL_LIVE_BULLETS},
        {"iterate", "ns/entity", all, 20000000, 2, all_have_moved, BENCH_TIME_FOR_EACH, 0},
        {"iterate_scattered", "ns/entity", half, 4000000, 2, half_have_moved, BENCH_TIME_FOR_EACH,
         0},
        {"churn", "ns/replacement", bench_batch, 300000, 2 * LIFE_FRAMES, bullets_were_replaced,
         BENCH_TIME_FOR_EACH, 0},
        {"churn_heard", "ns/replacement", bench_batch, 300000, 2 * LIFE_FRAMES,
         replacements_were_heard, BENCH_TIME_FOR_EACH, 0},
        {"family", "ns/replacement", batch_of_families, 40000, 2 * LIFE_FRAMES,
         families_were_replaced, BENCH_TIME_FOR_EACH, 0},
        {"family_turnover", "ns/replacement", all, 200000, 2, all_families_were_replaced,
         BENCH_TIME_FOR_EACH, 0},
        {"transform", "ns/entity", all, 1500000, 2, children_have_followed, BENCH_TIME_FOR_EACH, 0},
        {"lookup", "ns/lookup", all, 2000000, 2, all_were_found, BENCH_TIME_FOR_EACH, 0},
        {"memory", "bytes/entity", NULL, 0, 2 * LIFE_FRAMES, bullets_were_replaced, BENCH_MEMORY,
         0},
        {"collision", "ns/mover", all, 100000, 2, same_pairs_met, BENCH_TIME_FOR_EACH,
         COLLISION_MOVERS},
        {0},
    };
    return workloads;
}

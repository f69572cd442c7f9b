/* The workloads through Hangar's public calls. Every frame but lookup's ends in hg_world_step. */
#include "with_hangar.h"

#include <hangar/event.h>

#include <stdlib.h>
#include <string.h>

typedef struct stage {
    hg_world *world;
    hg_group group;
    hg_type root, child;
    hg_entity *handles;
    size_t n, births, oldest, batch;
    bench_totals totals;
    /* A root's description is written once, as EnTT's storages are looked up once. */
    hg_vec2 position, velocity;
    hg_value values[2];
    hg_show_desc desc;
} stage;

hg_world *bench_hangar_world(bench_totals *totals)
{
    static const hg_component_desc kinds[] = {
        {.name = "velocity", .size = sizeof(hg_vec2)}, {.name = "sprite", .size = sizeof(int32_t)},
        {.name = "damage", .size = sizeof(int32_t)},   {.name = "lifetime", .size = sizeof(float)},
        {.name = "spin", .size = sizeof(float)},
    };
    hg_world *world = hg_world_create(&(hg_world_desc){
        .tick_rate = TICK_RATE, .allocator = bench_counting_allocator(&totals->bytes)});
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        hg_component_register(world, &kinds[i]);
    }
    return world;
}

static void count(hg_world *world, const hg_event *event, void *total)
{
    (void)world;
    (void)event;
    ++*(uint64_t *)total;
}

void bench_hangar_listen(hg_world *world, bench_totals *totals)
{
    hg_subscribe(world, &(hg_subscriber){HG_EVENT_SHOWN, count, .user = &totals->shown});
    hg_subscribe(world, &(hg_subscriber){HG_EVENT_HIDDEN, count, .user = &totals->hidden});
}

static stage *create_stage(size_t n)
{
    stage *scene = bench_allocate(1, sizeof *scene);
    scene->n = n;
    scene->values[0] = (hg_value){HG_POSITION, &scene->position};
    scene->values[1] = (hg_value){VELOCITY, &scene->velocity};
    scene->desc.values = (hg_values){scene->values, 2};
    scene->handles = bench_allocate(n, sizeof *scene->handles);
    scene->world = bench_hangar_world(&scene->totals);
    scene->group = hg_group_add(scene->world, &(hg_group_desc){.name = "all"});
    return scene;
}

static hg_type add_type(const stage *scene, const char *name, hg_values components)
{
    return hg_type_add(
        scene->world,
        &(hg_type_desc){.name = name, .group = scene->group, .components = components});
}

static hg_type add_bullet_type(const stage *scene, const char *name)
{
    return add_type(
        scene, name,
        HG_VALUES({HG_POSITION, NULL}, {VELOCITY, NULL}, {SPRITE, &(int32_t){BULLET_SPRITE}},
                  {DAMAGE, &(int32_t){BULLET_DAMAGE}}, {LIFETIME, &(float){BULLET_LIFETIME}}));
}

static inline hg_entity show_root(stage *scene)
{
    size_t birth = scene->births++;
    scene->position = bench_position(birth);
    scene->velocity = bench_velocity(birth);
    return hg_show(scene->world, scene->root, &scene->desc);
}

static void show_roots(stage *scene)
{
    for (size_t i = 0; i < scene->n; i++) {
        scene->handles[i] = show_root(scene);
    }
}

static void show_family(stage *scene, hg_entity *family)
{
    family[0] = show_root(scene);
    for (size_t member = 1; member < FAMILY_SIZE; member++) {
        hg_vec2 offset = bench_offset(member);
        family[member] = hg_show(
            scene->world, scene->child,
            &(hg_show_desc){.parent = family[0], .values = HG_VALUES({HG_POSITION, &offset})});
    }
}

static void step(void *state)
{
    hg_world_step(((stage *)state)->world);
}

/* ---- iterate ---- */

void bench_hangar_move(const hg_run *run)
{
    hg_vec2 *position = run->columns[0];
    const hg_vec2 *velocity = run->columns[1];
    float seconds = run->seconds;
    for (size_t i = 0; i < run->count; i++) {
        position[i] = hg_vec2_add(position[i], hg_vec2_scale(velocity[i], seconds));
    }
}

static stage *create_moving(size_t n, bool crosses_holes)
{
    stage *scene = create_stage(n);
    scene->root = add_type(scene, "mover", HG_VALUES({HG_POSITION, NULL}, {VELOCITY, NULL}));
    hg_system_add(scene->world, &(hg_system_desc){.name = "move",
                                                  .required = {HG_POSITION, VELOCITY},
                                                  .process = bench_hangar_move,
                                                  .crosses_holes = crosses_holes});
    show_roots(scene);
    return scene;
}

static void *create_movers(size_t n)
{
    return create_moving(n, false);
}

static void *create_scattered(size_t n)
{
    stage *scene = create_moving(n, true);
    uint32_t *order = bench_shuffled(n);
    for (size_t i = n / 2; i < n; i++) {
        hg_hide(scene->world, scene->handles[order[i]]);
    }
    free(order);
    return scene;
}

/* ---- churn and memory ---- */

static void *create_bullets(size_t n)
{
    stage *scene = create_stage(n);
    scene->root = add_bullet_type(scene, "bullet");
    scene->batch = bench_batch(n);
    show_roots(scene);
    return scene;
}

static void *create_heard_bullets(size_t n)
{
    stage *scene = create_bullets(n);
    bench_hangar_listen(scene->world, &scene->totals);
    return scene;
}

static void replace_bullets(void *state)
{
    stage *scene = state;
    for (size_t i = 0; i < scene->batch; i++) {
        hg_hide(scene->world, scene->handles[scene->oldest]);
        scene->handles[scene->oldest] = show_root(scene);
        scene->oldest = scene->oldest + 1 == scene->n ? 0 : scene->oldest + 1;
    }
    hg_world_step(scene->world);
}

/* ---- family ---- */

static void *create_families(size_t n)
{
    stage *scene = create_stage(n);
    scene->root = add_bullet_type(scene, "parent");
    scene->child = add_bullet_type(scene, "child");
    scene->batch = bench_batch(n / FAMILY_SIZE);
    for (size_t i = 0; i < n; i += FAMILY_SIZE) {
        show_family(scene, &scene->handles[i]);
    }
    return scene;
}

static void *create_brief_families(size_t n)
{
    stage *scene = create_families(n);
    scene->batch = n / FAMILY_SIZE;
    return scene;
}

static void replace_families(void *state)
{
    stage *scene = state;
    for (size_t i = 0; i < scene->batch; i++) {
        hg_hide(scene->world, scene->handles[scene->oldest]);
        show_family(scene, &scene->handles[scene->oldest]);
        scene->oldest = scene->oldest + FAMILY_SIZE == scene->n ? 0 : scene->oldest + FAMILY_SIZE;
    }
    hg_world_step(scene->world);
}

/* ---- transform ---- */

static void move_and_turn(const hg_run *run)
{
    bench_hangar_move(run);
    float *rotation = run->columns[2];
    const float *spin = run->columns[3];
    float seconds = run->seconds;
    for (size_t i = 0; i < run->count; i++) {
        rotation[i] += spin[i] * seconds;
    }
}

static void *create_spinners(size_t n)
{
    stage *scene = create_stage(n);
    scene->root = add_type(
        scene, "parent",
        HG_VALUES({HG_POSITION, NULL}, {VELOCITY, NULL}, {HG_ROTATION, NULL}, {SPIN, NULL}));
    scene->child = add_type(scene, "child", HG_VALUES({HG_POSITION, NULL}, {HG_ROTATION, NULL}));
    hg_system_add(scene->world,
                  &(hg_system_desc){.name = "move",
                                    .required = {HG_POSITION, VELOCITY, HG_ROTATION, SPIN},
                                    .process = move_and_turn});
    for (size_t i = 0; i < n; i += FAMILY_SIZE) {
        show_family(scene, &scene->handles[i]);
        *(float *)hg_get(scene->world, scene->handles[i], SPIN) = bench_spin(i / FAMILY_SIZE);
    }
    return scene;
}

/* ---- lookup ---- */

static void *create_shuffled(size_t n)
{
    stage *scene = create_stage(n);
    scene->root = add_bullet_type(scene, "bullet");
    uint32_t *order = bench_shuffled(n);
    for (size_t i = 0; i < n; i++) {
        scene->handles[order[i]] = show_root(scene);
    }
    free(order);
    return scene;
}

static void look_up(void *state)
{
    stage *scene = state;
    const hg_world *world = scene->world;
    int64_t sum = 0;
    for (const hg_entity *at = scene->handles, *end = at + scene->n; at < end; at++) {
        const hg_vec2 *position = hg_get(world, *at, HG_POSITION);
        sum += position ? (int64_t)position->x : 0;
    }
    scene->totals.looked += (uint64_t)sum;
}

/* ---- Reading back ---- */

static void copy_out(const stage *scene, hg_entity entity, hg_component kind, void *to)
{
    const void *from = hg_get(scene->world, entity, kind);
    if (from) {
        memcpy(to, from, hg_component_describe(scene->world, kind)->size);
    }
}

static bool read_back(void *state, size_t handle, bench_sample *sample)
{
    const stage *scene = state;
    hg_entity entity = scene->handles[handle];
    copy_out(scene, entity, HG_POSITION, &sample->position);
    copy_out(scene, entity, VELOCITY, &sample->velocity);
    copy_out(scene, entity, HG_ROTATION, &sample->rotation);
    copy_out(scene, entity, SPRITE, &sample->sprite);
    copy_out(scene, entity, DAMAGE, &sample->damage);
    copy_out(scene, entity, LIFETIME, &sample->lifetime);
    return hg_is_shown(scene->world, entity);
}

static bench_totals totals(void *state)
{
    stage *scene = state;
    /* Busy instances, so that an entity which was hidden but never recycled would be noticed. */
    scene->totals.live = hg_group_get_stats(scene->world, scene->group).pool.busy;
    return scene->totals;
}

static void destroy(void *state)
{
    stage *scene = state;
    hg_world_destroy(scene->world);
    free(scene->handles);
    free(scene);
}

const bench_scene *bench_hangar_scenes(void)
{
    static const bench_scene scenes[] = {
        {"iterate", create_movers, step, read_back, totals, destroy},
        {"iterate_scattered", create_scattered, step, read_back, totals, destroy},
        {"churn", create_bullets, replace_bullets, read_back, totals, destroy},
        {"churn_heard", create_heard_bullets, replace_bullets, read_back, totals, destroy},
        {"family", create_families, replace_families, read_back, totals, destroy},
        {"family_turnover", create_brief_families, replace_families, read_back, totals, destroy},
        {"transform", create_spinners, step, read_back, totals, destroy},
        {"lookup", create_shuffled, look_up, read_back, totals, destroy},
        {"memory", create_bullets, replace_bullets, read_back, totals, destroy},
        {0},
    };
    return scenes;
}

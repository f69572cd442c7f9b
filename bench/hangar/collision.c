/* The collision workload: with <hangar/collision.h>, and by testing every pair. Both move the same
 * entities in the same world, and replace each mover that hits. */
#include "with_hangar.h"

#include <hangar/collision.h>
#include <hangar/random.h>

#include <stdlib.h>

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    MOVER_RADIUS = 3,
    TARGET_RADIUS = 16,
    MOVER_SPEED = 300, /* at most, along each axis, in units a second */
    TARGET_SPEED = 60
};

enum {
    MOVER_LAYER,
    TARGET_LAYER
};

typedef struct field {
    hg_world *world;
    hg_type mover, target;
    hg_entity targets[COLLISION_TARGETS];
    hg_shape target_shapes[COLLISION_TARGETS]; /* for testing every pair */
    hg_random random;
    size_t missing; /* movers */
    bench_totals totals;
} field;

static hg_entity show(field *own, hg_type type, float speed)
{
    hg_vec2 position;
    hg_vec2 velocity;
    position.x = hg_random_between(&own->random, 0, WIDTH);
    position.y = hg_random_between(&own->random, 0, HEIGHT);
    velocity.x = hg_random_between(&own->random, -speed, speed);
    velocity.y = hg_random_between(&own->random, -speed, speed);
    return hg_show(
        own->world, type,
        &(hg_show_desc){.values = HG_VALUES({HG_POSITION, &position}, {VELOCITY, &velocity})});
}

/* Everything bounces off the edges, so the field stays as full. */
static void bounce(const hg_run *run)
{
    const hg_vec2 *position = run->columns[0];
    hg_vec2 *velocity = run->columns[1];
    for (size_t i = 0; i < run->count; i++) {
        velocity[i].x *= position[i].x < 0 || position[i].x > WIDTH ? -1.0f : 1.0f;
        velocity[i].y *= position[i].y < 0 || position[i].y > HEIGHT ? -1.0f : 1.0f;
    }
}

static void on_hit(hg_world *world, const hg_contact *contact, void *user)
{
    field *own = user;
    hg_vec2 pair = {(float)hg_entity_serial(world, contact->striker),
                    (float)hg_entity_serial(world, contact->target) + contact->time};
    own->totals.checksum += bench_mark(pair);
    own->totals.hidden++;
    own->missing++;
    hg_hide(world, contact->striker);
}

/* With `collider` zero, the type has none. */
static hg_type add_type(hg_world *world, const char *name, hg_component collider, hg_collider shape)
{
    hg_value values[] = {{HG_POSITION, NULL}, {VELOCITY, NULL}, {collider, &shape}};
    return hg_type_add(world,
                       &(hg_type_desc){.name = name,
                                       .group = hg_group_add(world, &(hg_group_desc){.name = name}),
                                       .components = {values, collider ? 3 : 2}});
}

static void fill(field *own, size_t n, hg_component collider)
{
    own->mover = add_type(own->world, "mover", collider,
                          (hg_collider){.layer = MOVER_LAYER, .radius = MOVER_RADIUS});
    own->target = add_type(own->world, "target", collider,
                           (hg_collider){.layer = TARGET_LAYER, .radius = TARGET_RADIUS});
    hg_system_add(own->world,
                  &(hg_system_desc){
                      "bounce", {HG_POSITION, VELOCITY}, .process = bounce, .crosses_holes = true});
    hg_system_add(own->world, &(hg_system_desc){"move",
                                                {HG_POSITION, VELOCITY},
                                                .process = bench_hangar_move,
                                                .crosses_holes = true});
    for (size_t i = 0; i < COLLISION_TARGETS; i++) {
        own->targets[i] = show(own, own->target, TARGET_SPEED);
    }
    own->missing = n;
}

static field *create_field(void)
{
    field *own = bench_allocate(1, sizeof *own);
    own->world = bench_hangar_world(&own->totals);
    own->random = hg_random_seed(1);
    return own;
}

static void *create_with_collision(size_t n)
{
    field *own = create_field();
    fill(own, n, hg_collision_add(own->world, &(hg_collision_desc){.layers = {"mover", "target"}}));
    hg_collision_watch(own->world, MOVER_LAYER, TARGET_LAYER, on_hit, own);
    return own;
}

/* ---- Every pair. This runs before anything moves, on the ways that they are about to go. ---- */

static hg_shape way_ahead(hg_vec2 position, hg_vec2 velocity, float radius)
{
    hg_vec2 step = hg_vec2_scale(velocity, 1.0f / TICK_RATE);
    return (hg_shape){.from = position, .to = hg_vec2_add(position, step), .radius = radius};
}

static void gather_targets(hg_world *world, void *user)
{
    field *own = user;
    for (size_t i = 0; i < COLLISION_TARGETS; i++) {
        const hg_vec2 *position = hg_get(world, own->targets[i], HG_POSITION);
        const hg_vec2 *velocity = hg_get(world, own->targets[i], VELOCITY);
        own->target_shapes[i] = way_ahead(*position, *velocity, TARGET_RADIUS);
    }
}

static void test_every_pair(const hg_run *run)
{
    field *own = run->user;
    const hg_vec2 *position = run->columns[0];
    const hg_vec2 *velocity = run->columns[1];
    for (size_t i = 0; run->type == own->mover && i < run->count; i++) {
        hg_shape way = way_ahead(position[i], velocity[i], MOVER_RADIUS);
        hg_contact first = {.time = INFINITY};
        for (size_t k = 0; k < COLLISION_TARGETS; k++) {
            float time = hg_shape_touch_time(&way, &own->target_shapes[k]);
            if (time >= 0 && time < first.time) {
                first = (hg_contact){hg_run_entity(run, i), own->targets[k], .time = time};
            }
        }
        if (first.time <= 1) {
            on_hit(run->world, &first, own);
        }
    }
}

static void *create_with_every_pair(size_t n)
{
    field *own = create_field();
    fill(own, n, 0);
    hg_system_remove(own->world, "move");
    hg_system_add(own->world, &(hg_system_desc){"pairs",
                                                {HG_POSITION, VELOCITY},
                                                .user = own,
                                                .before = gather_targets,
                                                .process = test_every_pair});
    hg_system_add(own->world, &(hg_system_desc){"move",
                                                {HG_POSITION, VELOCITY},
                                                .process = bench_hangar_move,
                                                .crosses_holes = true});
    return own;
}

static void frame(void *state)
{
    field *own = state;
    for (; own->missing > 0; own->missing--) {
        show(own, own->mover, MOVER_SPEED);
    }
    hg_world_step(own->world);
}

static bench_totals totals(void *state)
{
    return ((const field *)state)->totals;
}

static void destroy(void *state)
{
    hg_world_destroy(((field *)state)->world);
    free(state);
}

const bench_scene *bench_hangar_collision_scenes(void)
{
    static const bench_scene scenes[] = {
        {"collision", create_with_collision, frame, NULL, totals, destroy}, {0}};
    return scenes;
}

const bench_scene *bench_naive_scenes(void)
{
    static const bench_scene scenes[] = {
        {"collision", create_with_every_pair, frame, NULL, totals, destroy}, {0}};
    return scenes;
}

/* Lesson 19: collision.
 *
 * A collider is a component: a circle or a capsule, on a layer. You say which two layers to watch,
 * and in each tick Hangar tells you of every pair that touched. What a touch means is up to you.
 */
#include <hangar/collision.h>
#include <hangar/system.h>
#include <hangar/tree.h>

#include <stdio.h>

/* clang-format off */
enum { COLLIDER = HG_FIRST_COMPONENT, VELOCITY }; /* components */
enum { SHOT, BEAM, ROCK };                        /* layers, in the order of their names */
/* clang-format on */

static void move(const hg_run *run)
{
    hg_vec2 *position = run->columns[0];
    const hg_vec2 *velocity = run->columns[1];
    for (size_t i = 0; i < run->count; i++) {
        position[i] = hg_vec2_add(position[i], velocity[i]);
    }
}

/* Once the shot is hidden, its later contacts in this tick are dropped. */
static void shoot(hg_world *world, const hg_contact *contact, void *user)
{
    (void)user;
    printf("  the shot breaks %s, at x = %.0f\n", hg_name(world, contact->target),
           (double)contact->position.x);
    hg_hide(world, contact->striker);
    hg_hide(world, contact->target);
}

static void burn(hg_world *world, const hg_contact *contact, void *user)
{
    (void)user;
    printf("  the beam burns %s\n", hg_name(world, contact->target));
}

static hg_entity show(hg_world *world, const char *name, hg_vec2 position, hg_collider collider)
{
    return hg_show(
        world, hg_type_find(world, "thing"),
        &(hg_show_desc){.name = name,
                        .values = HG_VALUES({HG_POSITION, &position}, {COLLIDER, &collider})});
}

int main(void)
{
    hg_world *world = hg_world_create(NULL);
    hg_collision_add(world, &(hg_collision_desc){.layers = {"shot", "beam", "rock"}});
    hg_collision_watch(world, SHOT, ROCK, shoot, NULL);
    hg_collision_watch(world, BEAM, ROCK, burn, NULL);

    hg_component_register(world, &(hg_component_desc){.name = "velocity", .size = sizeof(hg_vec2)});
    hg_system_add(world, &(hg_system_desc){"move", {HG_POSITION, VELOCITY}, .process = move});
    hg_group group = hg_group_add(world, &(hg_group_desc){.name = "things"});
    hg_type_add(world, &(hg_type_desc){.name = "thing", .group = group});

    hg_collider rock = {.layer = ROCK, .radius = 10};
    show(world, "the far rock", (hg_vec2){300, 0}, rock);
    show(world, "the near rock", (hg_vec2){100, 0}, rock);
    show(world, "the high rock", (hg_vec2){0, -200}, rock);

    puts("A shot that passes two rocks in one tick meets the nearer");
    hg_entity shot =
        show(world, "shot", (hg_vec2){0, 0}, (hg_collider){.layer = SHOT, .radius = 2});
    hg_add(world, shot, VELOCITY, &(hg_vec2){1000, 0});
    hg_world_step(world);

    puts("A span makes a capsule. It is told of a touch in every tick that it lasts");
    hg_entity beam = show(world, "beam", (hg_vec2){0, 0},
                          (hg_collider){.layer = BEAM, .radius = 4, .span = {0, -500}});
    hg_world_step(world);
    hg_world_step(world);

    puts("It turns with its entity");
    hg_add(world, beam, HG_ROTATION, &(float){90});
    hg_world_step(world);

    puts("A search needs no entity: what would a bomb reach?");
    hg_contact found[8];
    size_t count = hg_collision_find(world, hg_circle((hg_vec2){0, 0}, 250), ROCK, found, 8);
    for (size_t i = 0; i < count; i++) {
        printf("  %s\n", hg_name(world, found[i].target));
    }

    hg_world_destroy(world);
    return 0;
}

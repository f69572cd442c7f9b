/* Lesson 13: systems.
 *
 * Logic belongs to a type and is called for each entity. A system belongs to the world: it names
 * some components, and does one job for every entity that has them, whatever its type. It gets
 * them in runs, as plain arrays, so ten thousand bullets cost a loop and not ten thousand calls.
 */
#include <hangar/component.h>
#include <hangar/entity.h>
#include <hangar/system.h>
#include <hangar/tree.h>

#include <stdio.h>

enum {
    SPEED = HG_FIRST_COMPONENT,
    FROZEN
};

/* There is one array for each required kind, in the order in which the system named them. */
static void move(const hg_run *run)
{
    hg_vec2 *position = run->columns[0];
    const float *speed = run->columns[1];
    for (size_t i = 0; i < run->count; i++) {
        position[i].y += speed[i] * run->seconds;
    }
}

/* The systems below only say whom they were given. */
static void report(const hg_run *run)
{
    const hg_vec2 *position = run->columns[0];
    for (size_t i = 0; i < run->count; i++) {
        printf("  %s: the %s at y = %.0f\n", (const char *)run->user,
               hg_name(run->world, hg_run_entity(run, i)), position[i].y);
    }
}

static bool is_near_ground(const hg_world *world, hg_entity entity, void *user)
{
    (void)user;
    return ((const hg_vec2 *)hg_get(world, entity, HG_POSITION))->y >= 20;
}

static void add_reporter(hg_world *world, char *name, hg_system_desc desc)
{
    desc.name = name;
    desc.user = name;
    desc.required[0] = HG_POSITION;
    desc.process = report;
    hg_system_add(world, &desc);
}

static void add_systems(hg_world *world)
{
    hg_system_add(world, &(hg_system_desc){.name = "move",
                                           .required = {HG_POSITION, SPEED},
                                           .excluded = {FROZEN},
                                           .process = move});

    /* Within a phase, a higher priority runs first; equals run in the order of adding. So "aim"
     * sees positions before they move, and "radar", on every second tick, after. */
    add_reporter(world, "radar", (hg_system_desc){.every = 2, .excluded = {FROZEN}});
    add_reporter(world, "aim", (hg_system_desc){.priority = 1, .excluded = {FROZEN}});

    /* The late phase comes when everything has moved, children too. A predicate is asked at the
     * start of each frame, so it sees the positions that the last frame left. */
    add_reporter(world, "collide",
                 (hg_system_desc){.phase = HG_PHASE_LATE, .predicate = is_near_ground});

    /* The draw phase runs when you draw, which may be more or less often than the world ticks. */
    add_reporter(world, "draw", (hg_system_desc){.phase = HG_PHASE_DRAW});
}

int main(void)
{
    hg_world *world = hg_world_create(&(hg_world_desc){.tick_rate = 10});
    hg_component_register(world, &(hg_component_desc){.name = "speed", .size = sizeof(float)});
    hg_component_register(world, &(hg_component_desc){.name = "frozen"});
    hg_type_desc desc = {.name = "rock"};
    desc.group = hg_group_add(world, &(hg_group_desc){.name = "rocks"});
    desc.components = HG_VALUES({HG_POSITION, NULL}, {SPEED, &(float){100}});
    hg_type rock = hg_type_add(world, &desc);
    add_systems(world);

    hg_show(world, rock, &(hg_show_desc){.name = "falling rock"});
    hg_show(world, rock,
            &(hg_show_desc){.name = "frozen rock", .values = HG_VALUES({FROZEN, NULL})});

    for (int tick = 1; tick <= 4; tick++) {
        printf("Tick %d\n", tick);
        hg_world_step(world);
    }
    puts("Draw");
    hg_world_draw(world, 0);

    hg_world_destroy(world);
    return 0;
}

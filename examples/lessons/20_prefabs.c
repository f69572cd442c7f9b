/* Lesson 20: prefabs.
 *
 * Lesson 17 wrote a struct for its rows. Most games need none: describe the components, name the
 * logic, and one call makes groups and types of two tables. A type may list children, so showing a
 * ship shows its guns.
 *
 * The tables are in 20_prefabs/game/data.
 */
#include <hangar/prefab.h>
#include <hangar/preload.h>
#include <hangar/tree.h>

#include <stdio.h>

#ifndef LESSONS_FOLDER /* meson.build sets it, so that its build runs from anywhere */
#define LESSONS_FOLDER "."
#endif
#define FOLDER LESSONS_FOLDER "/20_prefabs/"

typedef struct weapon {
    int period; /* ticks between shots */
    const hg_row *shot;
} weapon;

static const hg_field weapon_fields[] = {
    {HG_MEMBER(weapon, period), .min = 1, .initial = "2"},
    {HG_MEMBER(weapon, shot), .target = "types", .required = true},
    {0}};

enum {
    WEAPON = HG_FIRST_COMPONENT
};

static void fire(const hg_call *call)
{
    const weapon *own = hg_get(call->world, call->self, WEAPON);
    hg_vec2 muzzle = hg_world_transform(call->world, call->self).position;
    if (own && (int)hg_world_tick(call->world) % own->period == 0) {
        hg_prefab_show(call->world, own->shot->id, muzzle);
        printf("  tick %d: the %s gun fires a %s from x = %.0f\n", (int)hg_world_tick(call->world),
               hg_name(call->world, call->self), own->shot->id, muzzle.x);
    }
}

/* A loader, as in lesson 3, that gets half way each time that it is asked. */
static hg_ticket request(void *context, const char *name, int priority)
{
    (void)context, (void)name, (void)priority;
    return 1;
}

static hg_load poll_load(void *context, hg_ticket ticket)
{
    (void)ticket;
    float progress = *(float *)context += 0.5f;
    return (hg_load){progress < 1 ? HG_LOAD_PENDING : HG_LOAD_READY, .progress = progress};
}

static void release(void *context, hg_ticket ticket)
{
    (void)context, (void)ticket;
}

static void print_slip(void *context, const char *line)
{
    (void)context;
    printf("  %s\n", line);
}

int main(void)
{
    hg_world *world = hg_world_create(
        &(hg_world_desc){.loader = {request, poll_load, release, &(float){0}}, .log = print_slip});
    hg_component_register(world,
                          &(hg_component_desc){HG_COMPONENT(weapon), .fields = weapon_fields});
    hg_named_logic logic[] = {{"gun", {.on_update = fire}}, {0}};
    hg_tables_desc files = {.folders = (const char *[]){FOLDER "game"}, .folder_count = 1};
    if (!hg_prefabs_load(world, &files, logic, NULL)) { /* it prints what is wrong */
        hg_world_destroy(world);
        return 1;
    }

    puts("Preloading fetches the assets ahead of any show");
    for (hg_load all = {0}; all.state == HG_LOAD_PENDING;) {
        all = hg_preload(world, &(hg_preload_desc){.shows_at_once = true});
        printf("  %.0f%%\n", 100 * all.progress);
    }

    puts("No line of C attaches a gun");
    hg_prefab_show(world, "ship", (hg_vec2){300, 700});
    for (int tick = 0; tick < 4; tick++) {
        hg_world_step(world);
    }
    hg_pool_stats shots = hg_group_get_stats(world, hg_group_find(world, "shots")).pool;
    printf("  %d of the bolts were prewarmed ones\n", (int)shots.reused);

    puts("A slip is named once: on standard error, unless the world has a log");
    hg_prefab_show(world, "shpi", (hg_vec2){0, 0});
    hg_prefab_show(world, "shpi", (hg_vec2){0, 0});

    hg_world_destroy(world); /* and with it the tables */
    return 0;
}

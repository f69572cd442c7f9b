/* Lesson 2: pools and expiry.
 *
 * Each group has a pool, where instances wait between lives. An instance is busy while an entity
 * uses it, and idle otherwise. Idle ones make the next show cheap but take up memory, so from time
 * to time a sweep releases those that have expired, and any that exceed the group's capacity.
 */
#include <hangar/entity.h>

#include <stdio.h>

static void say_released(const hg_call *call)
{
    printf("  released: a %s\n", (const char *)call->type_data);
}

static const hg_logic effect_logic = {.on_release = say_released};

static void print_pool(const hg_world *world, hg_group group)
{
    hg_pool_stats pool = hg_group_get_stats(world, group).pool;
    printf("  %zu busy, %zu idle; so far %d created, %d reused, %d released\n", pool.busy,
           pool.idle, (int)pool.created, (int)pool.reused, (int)pool.released);
}

static void show_several(hg_world *world, hg_type type, int count)
{
    for (int i = 0; i < count; i++) {
        hg_show(world, type, NULL);
    }
}

static void run_frames(hg_world *world, int count)
{
    for (int i = 0; i < count; i++) {
        hg_world_step(world);
    }
}

/* Fills in what the three types have in common. `data` is any pointer of yours. */
static hg_type add_effect(hg_world *world, hg_group group, hg_type_desc desc)
{
    desc.group = group;
    desc.logic = &effect_logic;
    desc.data = desc.name;
    return hg_type_add(world, &desc);
}

int main(void)
{
    hg_world *world = hg_world_create(NULL); /* 60 frames make a second */
    hg_group effects = hg_group_add(
        world, &(hg_group_desc){
                   .name = "effects", .capacity = 4, .expire_time = 3, .release_interval = 1});

    puts("Prewarming makes instances before they are needed: two sparks");
    hg_type spark = add_effect(world, effects, (hg_type_desc){.name = "spark", .prewarm = 2});
    hg_type puff = add_effect(world, effects, (hg_type_desc){.name = "puff", .pool_priority = 1});
    hg_type blast = add_effect(world, effects, (hg_type_desc){.name = "blast", .locked = true});
    print_pool(world, effects);

    puts("Show three sparks, two puffs and a blast. The capacity of 4 never stops a show");
    show_several(world, spark, 3);
    show_several(world, puff, 2);
    show_several(world, blast, 1);
    print_pool(world, effects);

    puts("Hide them all. A frame later every instance is idle");
    hg_hide_all(world, effects);
    run_frames(world, 1);
    print_pool(world, effects);

    puts("Within a second a sweep trims the pool to its capacity, lowest priority first");
    run_frames(world, 60);
    print_pool(world, effects);

    puts("Show a puff again. Three seconds on, the idle ones have expired, but for the locked one");
    show_several(world, puff, 1);
    run_frames(world, 180);
    print_pool(world, effects);

    puts("Destroying the world releases the rest, busy and locked too");
    hg_world_destroy(world);
    return 0;
}

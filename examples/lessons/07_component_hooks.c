/* Lesson 7: component hooks.
 *
 * Some data stands for something outside the world: a sound that is playing, a light, a body in a
 * physics engine. Hooks keep the two in step. They always come in pairs, add with remove and enable
 * with disable, however the component arrives or goes.
 */
#include <hangar/component.h>
#include <hangar/entity.h>
#include <hangar/tree.h>

#include <stdio.h>

typedef struct mixer {
    int channels_in_use;
} mixer;

typedef struct siren {
    int pitch;
} siren;

/* Each hook gets the component concerned, and the `user` pointer that the kind was given. */
static void take_channel(hg_world *world, hg_entity entity, void *component, void *user)
{
    (void)component;
    mixer *sound = user;
    printf("  on_add: the %s takes a channel; %d in use\n", hg_name(world, entity),
           ++sound->channels_in_use);
}

static void free_channel(hg_world *world, hg_entity entity, void *component, void *user)
{
    (void)component;
    mixer *sound = user;
    printf("  on_remove: the %s frees its channel; %d in use\n", hg_name(world, entity),
           --sound->channels_in_use);
}

static void start(hg_world *world, hg_entity entity, void *component, void *user)
{
    (void)user;
    printf("  on_enable: the %s wails at %d\n", hg_name(world, entity),
           ((const siren *)component)->pitch);
}

static void stop(hg_world *world, hg_entity entity, void *component, void *user)
{
    (void)component;
    (void)user;
    printf("  on_disable: the %s falls silent\n", hg_name(world, entity));
}

/* Shorthand for a system (lesson 13) that needs only this kind. */
static void rise(hg_world *world, hg_entity entity, void *component, void *user)
{
    (void)user;
    siren *own = component;
    own->pitch += 20;
    printf("  on_update: the %s rises to %d\n", hg_name(world, entity), own->pitch);
}

int main(void)
{
    mixer sound = {0};
    hg_world *world = hg_world_create(NULL);
    hg_component kind = hg_component_register(world, &(hg_component_desc){.name = "siren",
                                                                          .size = sizeof(siren),
                                                                          .on_add = take_channel,
                                                                          .on_enable = start,
                                                                          .on_update = rise,
                                                                          .on_disable = stop,
                                                                          .on_remove = free_channel,
                                                                          .user = &sound});
    hg_group group = hg_group_add(world, &(hg_group_desc){.name = "ships"});
    hg_type ship = hg_type_add(world, &(hg_type_desc){.name = "ship", .group = group});
    hg_entity patrol = hg_show(world, ship, &(hg_show_desc){.name = "patrol"});

    puts("Add a siren, and run a frame");
    hg_add(world, patrol, kind, &(siren){440});
    hg_world_step(world);

    puts("Disable it, and run a frame");
    hg_enable(world, patrol, kind, false);
    hg_world_step(world);

    puts("Enable it, and run a frame");
    hg_enable(world, patrol, kind, true);
    hg_world_step(world);

    puts("A show runs the same hooks as adding");
    hg_entity rescuer =
        hg_show(world, ship,
                &(hg_show_desc){.name = "rescuer", .values = HG_VALUES({kind, &(siren){880}})});

    puts("Remove the first siren");
    hg_remove(world, patrol, kind);

    puts("A hide runs the same hooks as removing, so no channel can leak");
    hg_hide(world, rescuer);

    hg_world_destroy(world);
    return 0;
}

/* Lesson 14: systems that join and leave.
 *
 * A system may keep records of its own, as this radar keeps a count of its blips. Hooks tell it
 * when it joins and leaves the world, and when an entity starts and ceases to match. They come in
 * pairs, so the records are right even if the system arrives late or leaves early.
 */
#include <hangar/component.h>
#include <hangar/entity.h>
#include <hangar/event.h>
#include <hangar/system.h>
#include <hangar/tree.h>

#include <stdio.h>

enum {
    METAL = HG_FIRST_COMPONENT,
    JAMMED = HG_FIRST_EVENT
};

typedef struct radar {
    int blips, swept;
} radar;

static void hear_jamming(hg_world *world, const hg_event *event, void *user)
{
    (void)event;
    (void)user;
    puts("  jammed: the radar asks to leave");
    hg_system_remove(world, "radar"); /* from a callback, this waits for the next frame */
}

static void join(hg_world *world, void *user)
{
    (void)user;
    puts("  on_join");
    /* Naming the system ties the subscription to it: they will end together. */
    hg_subscribe(world, &(hg_subscriber){.event = JAMMED, .hear = hear_jamming, .system = "radar"});
}

static void leave(hg_world *world, void *user)
{
    (void)world;
    printf("  on_leave, with %d blips\n", ((const radar *)user)->blips);
}

static void match(hg_world *world, hg_entity entity, void *user)
{
    printf("  on_match: %s; blips: %d\n", hg_name(world, entity), ++((radar *)user)->blips);
}

static void unmatch(hg_world *world, hg_entity entity, void *user)
{
    printf("  on_unmatch: %s; blips: %d\n", hg_name(world, entity), --((radar *)user)->blips);
}

/* `process` is called once for each run, so what is done once a frame goes before or after. */
static void begin_sweep(hg_world *world, void *user)
{
    (void)world;
    ((radar *)user)->swept = 0;
}

static void sweep(const hg_run *run)
{
    ((radar *)run->user)->swept += (int)run->count;
}

static void end_sweep(hg_world *world, void *user)
{
    printf("  tick %d: swept %d\n", (int)hg_world_tick(world), ((const radar *)user)->swept);
}

int main(void)
{
    hg_world *world = hg_world_create(NULL);
    hg_component_register(world, &(hg_component_desc){.name = "metal"});
    hg_type_desc desc = {.name = "ship", .components = HG_VALUES({METAL, NULL})};
    desc.group = hg_group_add(world, &(hg_group_desc){.name = "ships"});
    hg_type ship = hg_type_add(world, &desc);
    hg_entity scout = hg_show(world, ship, &(hg_show_desc){.name = "scout"});

    puts("A joining system is told of what already matches. A world has one of each name");
    radar screen = {0};
    hg_system_desc system = {.name = "radar",
                             .required = {METAL},
                             .user = &screen,
                             .on_join = join,
                             .on_leave = leave,
                             .on_match = match,
                             .on_unmatch = unmatch,
                             .before = begin_sweep,
                             .process = sweep,
                             .after = end_sweep};
    hg_system_add(world, &system);
    printf("  a second radar: %s\n", hg_result_text(hg_system_add(world, &system)));

    puts("A new entity matches from the next frame");
    hg_show(world, ship, &(hg_show_desc){.name = "tanker"});
    hg_world_step(world);

    puts("One that stops matching leaves at once");
    hg_remove(world, scout, METAL);

    puts("A disabled system does not run, but is still told what matches");
    hg_system_enable(world, "radar", false);
    hg_add(world, scout, METAL, NULL);
    hg_world_step(world);
    hg_system_enable(world, "radar", true);

    puts("Remove it in the middle of a frame");
    hg_post_event(world, JAMMED, scout, (hg_data){0});
    hg_world_step(world);
    puts("It leaves in the next, and is told of each entity that it loses");
    hg_world_step(world);

    puts("Its subscription has gone with it, so nobody hears this jamming");
    hg_emit(world, JAMMED, scout, (hg_data){0});
    printf("  is there a radar? %s\n", hg_system_describe(world, "radar") ? "yes" : "no");

    hg_world_destroy(world);
    return 0;
}

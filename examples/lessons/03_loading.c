/* Lesson 3: asynchronous loading, and cancelling.
 *
 * A type may need an asset, such as a picture, and a game cannot stop to wait for the disk. So the
 * first show of such a type returns a handle that is loading, and the world completes the show in a
 * later frame. The types of the earlier lessons had no asset, so their shows never waited.
 *
 * The world gets assets from a loader: three functions. This one only pretends to read files.
 */
#include <hangar/entity.h>
#include <hangar/event.h>

#include <stdio.h>
#include <string.h>

typedef struct slow_disk {
    const char *files[8]; /* by ticket */
    int asked_at[8];
    hg_ticket last_ticket;
    int now;
} slow_disk;

static hg_ticket request(void *context, const char *name, int priority)
{
    slow_disk *disk = context;
    hg_ticket ticket = ++disk->last_ticket;
    disk->files[ticket] = name;
    disk->asked_at[ticket] = disk->now;
    printf("  loader: asked for %s, priority %d\n", name, priority);
    return ticket;
}

/* Every file takes two frames. */
static hg_load poll(void *context, hg_ticket ticket)
{
    static char pixels[] = "some pixels";
    const slow_disk *disk = context;
    float progress = (float)(disk->now - disk->asked_at[ticket]) / 2;
    if (progress < 1) {
        return (hg_load){.state = HG_LOAD_PENDING, .progress = progress};
    }
    if (strcmp(disk->files[ticket], "missing.png") == 0) {
        return (hg_load){.state = HG_LOAD_FAILED, .reason = "no such file"};
    }
    return (hg_load){.state = HG_LOAD_READY, .asset = pixels};
}

static void release(void *context, hg_ticket ticket)
{
    printf("  loader: %s is no longer wanted\n", ((const slow_disk *)context)->files[ticket]);
}

/* The world announces how each show is going. Lesson 12 is about events. */
static void hear(hg_world *world, const hg_event *event, void *user)
{
    (void)user;
    const char *name = hg_type_describe(world, event->type)->name;
    if (event->event == HG_EVENT_PROGRESS) {
        printf("  %s: %.0f%% loaded\n", name, event->progress * 100);
    } else if (event->event == HG_EVENT_SHOW_FAILED) {
        printf("  %s: failed: %s\n", name, event->reason);
    } else {
        printf("  %s: shown after %.0f frames, with %s\n", name, event->load_seconds * 60,
               (const char *)hg_type_asset(world, event->type));
    }
}

static void run_two_frames(hg_world *world, slow_disk *disk)
{
    for (int i = 0; i < 2; i++) {
        disk->now++;
        hg_world_step(world);
    }
}

static hg_type add_type(hg_world *world, const char *name, const char *asset, int priority)
{
    return hg_type_add(world, &(hg_type_desc){.name = name,
                                              .group = hg_group_find(world, "things"),
                                              .asset = asset,
                                              .load_priority = priority});
}

int main(void)
{
    slow_disk disk = {0};
    hg_world *world = hg_world_create(&(hg_world_desc){.loader = {request, poll, release, &disk}});
    hg_group_add(world, &(hg_group_desc){.name = "things"});
    hg_subscribe(world, &(hg_subscriber){.event = HG_EVENT_PROGRESS, .hear = hear});
    hg_subscribe(world, &(hg_subscriber){.event = HG_EVENT_SHOW_FAILED, .hear = hear});
    hg_subscribe(world, &(hg_subscriber){.event = HG_EVENT_SHOWN, .hear = hear});

    puts("Show a rock, then a ship. Both wait, and the higher priority completes first");
    hg_type rock = add_type(world, "rock", "rock.png", 0);
    hg_entity first_rock = hg_show(world, rock, NULL);
    hg_show(world, add_type(world, "ship", "ship.png", 9), NULL);
    printf("  is the rock loading? %s\n",
           hg_entity_state(world, first_rock) == HG_STATE_LOADING ? "yes" : "no");
    run_two_frames(world, &disk);

    puts("The world holds the rock's asset now, so a second rock does not wait");
    hg_show(world, rock, NULL);

    puts("Hiding a loading entity cancels it: it is never shown");
    hg_hide(world, hg_show(world, add_type(world, "boss", "boss.png", 0), NULL));
    run_two_frames(world, &disk);

    puts("When a load fails there is an event, and the handle goes stale");
    hg_entity ghost = hg_show(world, add_type(world, "ghost", "missing.png", 0), NULL);
    run_two_frames(world, &disk);
    printf("  is it stale? %s\n", hg_entity_state(world, ghost) == HG_STATE_STALE ? "yes" : "no");

    puts("Destroying the world gives the assets back");
    hg_world_destroy(world);
    return 0;
}

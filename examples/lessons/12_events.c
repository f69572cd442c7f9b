/* Lesson 12: events.
 *
 * A message goes to one entity and asks for something. An event goes to whoever has subscribed and
 * says that something happened. So the code that destroys a rock needs to know nothing of the
 * score, the sound or the achievements. An event with no subscriber costs next to nothing.
 */
#include <hangar/entity.h>
#include <hangar/event.h>

#include <stdio.h>

enum {
    ROCK_DESTROYED = HG_FIRST_EVENT, /* carries an int: the points */
    LEVEL_CLEARED
};

/* The world announces each step of every entity's life. */
static void log_life(hg_world *world, const hg_event *event, void *user)
{
    (void)user;
    printf("  log: a %s was %s%s\n", hg_type_describe(world, event->type)->name,
           event->event == HG_EVENT_SHOWN ? "shown" : "hidden",
           event->reused ? ", from the pool" : "");
}

static void add_points(hg_world *world, const hg_event *event, void *user)
{
    (void)world;
    int *score = user;
    *score += *(const int *)event->data.bytes;
    printf("  score: %d\n", *score);
}

static void cheer(hg_world *world, const hg_event *event, void *user)
{
    (void)world;
    (void)event;
    printf("  sound: %s\n", (const char *)user);
}

/* Subscribing and unsubscribing are safe during a delivery. A newcomer hears the next event. */
static void first_kill(hg_world *world, const hg_event *event, void *user)
{
    (void)event;
    puts("  achievement: first rock! I unsubscribe, and subscribe a sound in my place");
    hg_unsubscribe(world, *(const hg_subscription *)user);
    hg_subscribe(world, &(hg_subscriber){.event = ROCK_DESTROYED, .hear = cheer, .user = "ping"});
}

static void destroy_rock(hg_world *world, hg_entity rock, int points)
{
    hg_emit(world, ROCK_DESTROYED, rock, HG_DATA(points));
    hg_hide(world, rock);
    hg_world_step(world);
}

int main(void)
{
    hg_world *world = hg_world_create(NULL);
    hg_group group = hg_group_add(world, &(hg_group_desc){.name = "rocks"});
    hg_type rock = hg_type_add(world, &(hg_type_desc){.name = "rock", .group = group});

    puts("Hear the world's own events");
    hg_subscription shows =
        hg_subscribe(world, &(hg_subscriber){.event = HG_EVENT_SHOWN, .hear = log_life});
    hg_subscription hides =
        hg_subscribe(world, &(hg_subscriber){.event = HG_EVENT_HIDDEN, .hear = log_life});
    destroy_rock(world, hg_show(world, rock, NULL), 10);
    hg_entity second = hg_show(world, rock, NULL);
    hg_unsubscribe(world, shows);
    hg_unsubscribe(world, hides);

    puts("Hear an event of our own. Subscribers hear in the order of subscribing");
    int score = 0;
    hg_subscription once = 0;
    hg_subscribe(world,
                 &(hg_subscriber){.event = ROCK_DESTROYED, .hear = add_points, .user = &score});
    once = hg_subscribe(
        world, &(hg_subscriber){.event = ROCK_DESTROYED, .hear = first_kill, .user = &once});
    destroy_rock(world, second, 50);

    puts("Destroy another rock");
    destroy_rock(world, hg_show(world, rock, NULL), 25);

    puts("Post an event");
    hg_subscribe(world, &(hg_subscriber){.event = LEVEL_CLEARED, .hear = cheer, .user = "fanfare"});
    hg_post_event(world, LEVEL_CLEARED, (hg_entity){0}, (hg_data){0});
    puts("It waits for the end of the frame");
    hg_world_step(world);

    hg_world_destroy(world);
    return 0;
}

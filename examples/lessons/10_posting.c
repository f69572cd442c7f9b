/* Lesson 10: posting, delays and broadcasts.
 *
 * hg_send runs the handler at once, in the middle of whatever you were doing. Post a message
 * instead and it arrives at the end of the frame, when everything has moved. Delay it and you have
 * a timer that needs no cancelling. Broadcast it and a whole subtree or group hears.
 */
#include <hangar/entity.h>
#include <hangar/message.h>
#include <hangar/tree.h>

#include <stdio.h>

enum {
    NOTE = 1, /* carries a short text */
    EXPLODE
};

static hg_message note(const char *text, size_t size)
{
    return (hg_message){.type = NOTE, .data = {text, size}};
}

static bool hear(const hg_call *call, const hg_message *message)
{
    printf("  tick %d: the %s ", (int)hg_world_tick(call->world), hg_name(call->world, call->self));
    if (message->type == NOTE) {
        printf("hears \"%s\"\n", (const char *)message->data.bytes);
    } else {
        puts("explodes");
        hg_hide(call->world, call->self);
    }
    return true;
}

static hg_type add_group_and_type(hg_world *world, const char *group, const char *type)
{
    hg_type_desc desc = {.name = type, .logic = &(hg_logic){.on_message = hear}};
    desc.group = hg_group_add(world, &(hg_group_desc){.name = group});
    return hg_type_add(world, &desc);
}

static hg_entity show_under(hg_world *world, hg_entity parent, hg_type type, const char *name)
{
    return hg_show(world, type, &(hg_show_desc){.parent = parent, .name = name});
}

static void post_two_notes(hg_world *world, hg_entity to)
{
    /* The bytes are copied, so they may be changed or go out of scope before they arrive. */
    char text[] = "wave 1";
    hg_message message = note(text, sizeof text);
    hg_post(world, to, &message);
    text[5] = '2';
    hg_post(world, to, &message);
}

int main(void)
{
    hg_world *world = hg_world_create(NULL);
    hg_type part = add_group_and_type(world, "parts", "part");
    hg_type mine = add_group_and_type(world, "mines", "mine");
    const hg_entity nobody = {0};

    hg_entity boss = show_under(world, nobody, part, "boss");
    hg_entity arm = show_under(world, boss, part, "arm");
    show_under(world, arm, part, "claw");
    show_under(world, boss, part, "eye");
    hg_entity red = show_under(world, nobody, mine, "red mine");
    hg_entity green = show_under(world, nobody, mine, "green mine");
    hg_entity blue = show_under(world, nobody, mine, "blue mine");

    puts("Post two notes");
    post_two_notes(world, boss);
    puts("Nothing has happened yet. They arrive, in order, at the end of the next frame");
    hg_world_step(world);

    puts("Broadcast to the boss and all under it, parents first");
    hg_message order = note("attack", sizeof "attack");
    hg_broadcast_tree(world, boss, &order);

    puts("Broadcast to a group, in the order of showing");
    order = note("arm", sizeof "arm");
    hg_broadcast_group(world, hg_group_find(world, "mines"), &order);

    puts("Set fuses of 30, 10 and 20 ticks, then shoot the blue mine: its message is dropped");
    hg_post_after(world, red, &(hg_message){.type = EXPLODE}, 30);
    hg_post_after(world, green, &(hg_message){.type = EXPLODE}, 10);
    hg_post_after(world, blue, &(hg_message){.type = EXPLODE}, 20);
    hg_hide(world, blue);
    for (int i = 0; i < 60; i++) {
        hg_world_step(world);
    }

    hg_world_destroy(world);
    return 0;
}

/* Lesson 9: messages.
 *
 * A bolt should not need to know every sort of thing that it might hit. It sends a message, "take
 * this much damage", and each sort of entity decides what that means. A message is a number of your
 * choosing and a few bytes. One that nobody understands is dropped, and nothing breaks.
 */
#include <hangar/component.h>
#include <hangar/entity.h>
#include <hangar/message.h>
#include <hangar/tree.h>

#include <stdio.h>

enum {
    HEALTH = HG_FIRST_COMPONENT
};

enum {
    DAMAGE = 1, /* carries an int; the reply is the health that is left */
    REPAIR
};

/* A handler returns whether it understood. */
static bool ship_hears(const hg_call *call, const hg_message *message)
{
    if (message->type != DAMAGE) {
        return false;
    }
    int amount = *(const int *)message->data.bytes;
    int *health = hg_get(call->world, call->self, HEALTH);
    *health = amount < *health ? *health - amount : 0;
    printf("  ship: the %s hit me for %d\n", hg_name(call->world, message->from), amount);
    hg_reply(message, HG_DATA(*health));
    if (*health == 0) {
        hg_hide(call->world, call->self);
    }
    return true;
}

/* Swapping handlers changes how an entity behaves, with no flag to test in the usual one. */
static bool shielded_ship_hears(const hg_call *call, const hg_message *message)
{
    if (message->type != DAMAGE) {
        return ship_hears(call, message);
    }
    puts("  ship: my shield took that, and is gone");
    hg_set_handler(call->world, call->self, NULL); /* back to the type's own */
    return true;
}

static void hit(hg_world *world, hg_entity bolt, hg_entity target, int amount)
{
    int left = -1;
    hg_message message = {.type = DAMAGE,
                          .from = bolt,
                          .data = HG_DATA(amount),
                          .reply = &left,
                          .reply_size = sizeof left};
    hg_result result = hg_send(world, target, &message); /* the handler runs now */
    if (result != HG_OK) {
        printf("  dropped: %s\n", hg_result_text(result));
    } else if (left >= 0) {
        printf("  bolt: it says that it has %d left\n", left);
    }
}

int main(void)
{
    hg_world *world = hg_world_create(NULL);
    hg_component_register(world, &(hg_component_desc){.name = "health", .size = sizeof(int)});
    hg_group group = hg_group_add(world, &(hg_group_desc){.name = "things"});
    hg_type plain = hg_type_add(world, &(hg_type_desc){.name = "plain", .group = group});
    hg_type_desc desc = {.name = "ship", .group = group};
    desc.logic = &(hg_logic){.on_message = ship_hears};
    desc.components = HG_VALUES({HEALTH, &(int){100}});

    hg_entity ship = hg_show(world, hg_type_add(world, &desc), NULL);
    hg_entity cloud = hg_show(world, plain, NULL);
    hg_entity bolt = hg_show(world, plain, &(hg_show_desc){.name = "bolt"});

    puts("Hit the ship, which replies");
    hit(world, bolt, ship, 30);

    puts("Hit a cloud, which has no handler");
    hit(world, bolt, cloud, 30);

    puts("Send the ship a message that it does not know");
    printf("  dropped: %s\n", hg_result_text(hg_send(world, ship, &(hg_message){.type = REPAIR})));

    puts("Replace its handler, and hit it twice");
    hg_set_handler(world, ship, shielded_ship_hears);
    hit(world, bolt, ship, 500);
    hit(world, bolt, ship, 500);

    puts("Hit it once it has gone");
    hg_world_step(world);
    hit(world, bolt, ship, 30);

    hg_world_destroy(world);
    return 0;
}

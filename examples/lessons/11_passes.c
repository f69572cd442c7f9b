/* Lesson 11: input and draw passes as messages.
 *
 * A whole main loop can be made of messages. It broadcasts each key to the world, and then one
 * message for each layer of the picture. Every entity answers the ones that it cares about, so all
 * shadows lie under all bodies, and the loop need not know what is in the world.
 *
 * That costs a call for each entity in each pass. For thousands of bullets use a system instead.
 */
#include <hangar/component.h>
#include <hangar/entity.h>
#include <hangar/message.h>
#include <hangar/tree.h>

#include <stdio.h>

enum {
    KEY = 1, /* carries a char */
    DRAW_SHADOW,
    DRAW_BODY,
    DRAW_OVERLAY,
    DRAW_DEBUG
};

/* Stands in for a renderer. */
static bool draw(const hg_call *call, const char *what)
{
    printf("  draw %s at x = %.0f\n", what, hg_world_transform(call->world, call->self).position.x);
    return true;
}

static bool steer(const hg_call *call, char key)
{
    hg_vec2 *position = hg_get(call->world, call->self, HG_POSITION);
    position->x += key == '<' ? -10.0f : 10.0f;
    return true;
}

static bool ship_hears(const hg_call *call, const hg_message *message)
{
    switch (message->type) {
    case KEY:
        return steer(call, *(const char *)message->data.bytes);
    case DRAW_SHADOW:
        return draw(call, "the ship's shadow");
    case DRAW_BODY:
        return draw(call, "the ship");
    case DRAW_DEBUG:
        return draw(call, "the ship's hit circle");
    default:
        return false;
    }
}

static bool rock_hears(const hg_call *call, const hg_message *message)
{
    switch (message->type) {
    case DRAW_SHADOW:
        return draw(call, "the rock's shadow");
    case DRAW_BODY:
        return draw(call, "the rock");
    default:
        return false;
    }
}

static bool bar_hears(const hg_call *call, const hg_message *message)
{
    return message->type == DRAW_OVERLAY && draw(call, "the health bar");
}

static hg_entity show_one(hg_world *world, hg_entity parent, const char *name, hg_handler handler,
                          float x)
{
    hg_type_desc desc = {.name = name, .group = hg_group_find(world, "things")};
    desc.logic = &(hg_logic){.on_message = handler};
    desc.components = HG_VALUES({HG_POSITION, &(hg_vec2){x, 0}});
    return hg_show(world, hg_type_add(world, &desc), &(hg_show_desc){.parent = parent});
}

static void run_frame(hg_world *world, char key, bool is_debugging)
{
    const hg_group everyone = 0;
    printf("A frame with the key %c%s\n", key, is_debugging ? " and the debug pass" : "");
    hg_broadcast_group(world, everyone, &(hg_message){.type = KEY, .data = HG_DATA(key)});
    hg_world_step(world);
    uint32_t last_pass = is_debugging ? DRAW_DEBUG : DRAW_OVERLAY;
    for (uint32_t pass = DRAW_SHADOW; pass <= last_pass; pass++) {
        hg_broadcast_group(world, everyone, &(hg_message){.type = pass});
    }
}

int main(void)
{
    hg_world *world = hg_world_create(NULL);
    hg_group_add(world, &(hg_group_desc){.name = "things"});
    const hg_entity nobody = {0};
    hg_entity ship = show_one(world, nobody, "ship", ship_hears, 300);
    show_one(world, ship, "bar", bar_hears, -20);
    show_one(world, nobody, "rock", rock_hears, 100);

    run_frame(world, '>', false);
    run_frame(world, '<', true);

    hg_world_destroy(world);
    return 0;
}

/* Lesson 4: attachment.
 *
 * A ship is not one entity but several: a hull, a gun, an engine. Attach the gun to the hull and
 * it moves and turns with it, and is hidden with it. A type can name points where children fit.
 *
 * As on a screen, y points down. Angles are in degrees: 0 is up and 90 is right.
 */
#include <hangar/component.h>
#include <hangar/entity.h>
#include <hangar/tree.h>

#include <stdio.h>

static void say(const hg_call *call, const char *what)
{
    printf("  %s: %s %s\n", hg_name(call->world, call->self), what,
           hg_name(call->world, call->other));
}

static void gained_child(const hg_call *call)
{
    say(call, "I now carry the");
}

static void gained_parent(const hg_call *call)
{
    say(call, "I now ride on the");
}

static void lost_child(const hg_call *call)
{
    say(call, "I no longer carry the");
}

static void say_hidden(const hg_call *call)
{
    printf("  %s: hidden\n", hg_name(call->world, call->self));
}

static const hg_logic talkative = {.on_attached = gained_child,
                                   .on_attach_to = gained_parent,
                                   .on_detached = lost_child,
                                   .on_hide = say_hidden};

static void step_and_print(hg_world *world, hg_entity entity)
{
    hg_world_step(world); /* each frame places every child from its parent */
    hg_transform now = hg_world_transform(world, entity);
    printf("  the %s is at (%.0f, %.0f), facing %.0f\n", hg_name(world, entity), now.position.x,
           now.position.y, now.rotation);
}

int main(void)
{
    hg_world *world = hg_world_create(NULL);
    hg_type_desc desc = {.name = "part", .logic = &talkative};
    desc.group = hg_group_add(world, &(hg_group_desc){.name = "parts"});
    desc.components = HG_VALUES({HG_POSITION, NULL}, {HG_ROTATION, NULL});
    hg_type part = hg_type_add(world, &desc);
    desc.name = "hull";
    desc.points = &(hg_point){.name = "nose", .position = {0, -50}};
    desc.point_count = 1;
    hg_type hull = hg_type_add(world, &desc);

    hg_values start = HG_VALUES({HG_POSITION, &(hg_vec2){300, 400}});
    hg_entity ship = hg_show(world, hull, &(hg_show_desc){.name = "ship", .values = start});

    puts("Show a gun on the nose of a ship that is at (300, 400)");
    hg_entity gun =
        hg_show(world, part, &(hg_show_desc){.name = "gun", .parent = ship, .point = "nose"});
    step_and_print(world, gun);

    puts("Turn the ship to the right, and the gun swings round with it");
    *(float *)hg_get(world, ship, HG_ROTATION) = 90;
    step_and_print(world, gun);

    puts("To move a child, change its local transform, which is relative to its point");
    hg_local(world, gun)->rotation = 15;
    step_and_print(world, gun);

    puts("Detach it, and it stays behind when the ship moves");
    hg_detach(world, gun);
    ((hg_vec2 *)hg_get(world, ship, HG_POSITION))->x += 100;
    step_and_print(world, gun);

    puts("Attach it again where it lies, and tow it 20 down");
    hg_attach(world, gun, ship, &(hg_attach_desc){.keep_world = true});
    ((hg_vec2 *)hg_get(world, ship, HG_POSITION))->y += 20;
    step_and_print(world, gun);

    puts("Try to attach the ship to its own gun");
    printf("  refused: %s\n", hg_result_text(hg_attach(world, ship, gun, NULL)));

    puts("Hide the ship. Its children go first");
    hg_hide(world, ship);

    hg_world_destroy(world);
    return 0;
}

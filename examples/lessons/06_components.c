/* Lesson 6: components.
 *
 * One struct for every sort of entity soon has fields that most do not use. Instead, cut the data
 * into small plain pieces, components, and give each entity only those that it needs. A type lists
 * the ones that its entities start with, and a live entity can gain and lose them.
 */
#include <hangar/component.h>
#include <hangar/entity.h>

#include <stdio.h>

/* A world numbers your kinds in the order of registering, so an enum can name them. */
enum {
    HEALTH = HG_FIRST_COMPONENT,
    SHIELD,
    HIT_SHAPE
};

typedef struct hit_shape {
    hg_vec2 centre;
    float radius;
} hit_shape;

static void register_kinds(hg_world *world)
{
    hg_component_register(
        world, &(hg_component_desc){.name = "health", .size = sizeof(int), .initial = &(int){100}});
    hg_component_register(world, &(hg_component_desc){.name = "shield", .size = sizeof(int)});
    hg_component_register(
        world, &(hg_component_desc){.name = "hit_shape", .size = sizeof(hit_shape), .most = 4});
}

static void describe(const hg_world *world, const char *name, hg_entity entity)
{
    printf("  %s:", name);
    const int *health = hg_get(world, entity, HEALTH); /* NULL if it has none */
    if (health) {
        printf(" health %d;", *health);
    }
    if (hg_has(world, entity, SHIELD)) {
        printf(" shield %d, %s;", *(const int *)hg_get(world, entity, SHIELD),
               hg_is_enabled(world, entity, SHIELD) ? "on" : "off");
    }
    const hit_shape *shapes = hg_get(world, entity, HIT_SHAPE); /* several make an array */
    size_t count = hg_count(world, entity, HIT_SHAPE);
    printf(" %zu hit shapes", count);
    for (size_t i = 0; i < count; i++) {
        printf(", radius %.0f", shapes[i].radius);
    }
    printf("\n");
}

int main(void)
{
    hg_world *world = hg_world_create(NULL);
    register_kinds(world);
    hg_type_desc desc = {.name = "boss", .components = HG_VALUES({HEALTH, NULL})};
    desc.group = hg_group_add(world, &(hg_group_desc){.name = "enemies"});
    hg_type type = hg_type_add(world, &desc);

    puts("A value comes from the show, or else from the type, or else from the kind");
    hg_entity boss = hg_show(world, type, NULL);
    hg_entity giant =
        hg_show(world, type, &(hg_show_desc){.values = HG_VALUES({HEALTH, &(int){900}})});
    describe(world, "boss", boss);
    describe(world, "giant", giant);

    puts("Change one through its pointer, and add another");
    *(int *)hg_get(world, boss, HEALTH) -= 30;
    hg_add(world, boss, SHIELD, &(int){50});
    describe(world, "boss", boss);

    puts("An entity has one of a kind, unless the kind allows several");
    printf("  a second shield: %s\n", hg_result_text(hg_add(world, boss, SHIELD, NULL)));
    hg_add(world, boss, HIT_SHAPE, &(hit_shape){{-60, 0}, 20});
    hg_add(world, boss, HIT_SHAPE, &(hit_shape){{0, 0}, 45});
    describe(world, "boss", boss);

    puts("A disabled component keeps its data, but queries and systems do not see it");
    hg_enable(world, boss, SHIELD, false);
    describe(world, "boss", boss);

    puts("A clone starts with copies, which are then its own");
    hg_entity twin = hg_clone(world, boss);
    hg_enable(world, twin, SHIELD, true);
    describe(world, "twin", twin);
    describe(world, "boss", boss);

    puts("Remove one of several, then a kind, then everything");
    hg_remove_at(world, boss, HIT_SHAPE, 0);
    describe(world, "boss", boss);
    hg_remove(world, boss, SHIELD);
    describe(world, "boss", boss);
    hg_remove_all(world, boss);
    describe(world, "boss", boss);

    hg_world_destroy(world);
    return 0;
}

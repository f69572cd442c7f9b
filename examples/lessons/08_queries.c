/* Lesson 8: queries.
 *
 * The world knows every entity, so you need no lists of your own. Describe what you want in a
 * filter: a type, a group, components, a test of your own, or any mixture. Queries work from any
 * code, callbacks included.
 */
#include <hangar/component.h>
#include <hangar/entity.h>
#include <hangar/query.h>
#include <hangar/tree.h>

#include <stdio.h>

enum {
    HEALTH = HG_FIRST_COMPONENT,
    CLOAK /* a tag: a component with no data, which an entity simply has or lacks */
};

static hg_entity show_at(hg_world *world, hg_type type, const char *name, float y)
{
    hg_values values = HG_VALUES({HG_POSITION, &(hg_vec2){300, y}});
    return hg_show(world, type, &(hg_show_desc){.name = name, .values = values});
}

static hg_type add_type(hg_world *world, const char *name, hg_group group, int health)
{
    hg_values components = health ? HG_VALUES({HEALTH, &health}) : (hg_values){0};
    return hg_type_add(world,
                       &(hg_type_desc){.name = name, .group = group, .components = components});
}

static void print_name(hg_world *world, hg_entity entity, void *user)
{
    (void)user;
    printf(" %s", hg_name(world, entity));
}

/* hg_query_each visits in the order of showing. */
static void list(hg_world *world, const char *title, hg_filter filter)
{
    printf("%s (%zu):", title, hg_query_count(world, &filter));
    hg_query_each(world, &filter, print_name, NULL);
    printf("\n");
}

static bool is_below(const hg_world *world, hg_entity entity, void *line)
{
    const hg_vec2 *position = hg_get(world, entity, HG_POSITION);
    return position->y > *(const float *)line;
}

/* Where the order does not matter, a plain loop is quicker and needs no callback. */
static int total_health(const hg_world *world)
{
    int total = 0;
    hg_query query = {.filter = {.required = {HEALTH}}};
    while (hg_query_next(world, &query)) {
        total += *(const int *)hg_get(world, query.entity, HEALTH);
    }
    return total;
}

static void destroy(hg_world *world, hg_entity entity, void *user)
{
    (void)user;
    hg_hide(world, entity); /* it is safe to change the world during a query */
}

int main(void)
{
    hg_world *world = hg_world_create(NULL);
    hg_component_register(world, &(hg_component_desc){.name = "health", .size = sizeof(int)});
    hg_component_register(world, &(hg_component_desc){.name = "cloak"});
    hg_group enemies = hg_group_add(world, &(hg_group_desc){.name = "enemies"});
    hg_group scenery = hg_group_add(world, &(hg_group_desc){.name = "scenery"});
    hg_type dart = add_type(world, "dart", enemies, 10);
    hg_type tank = add_type(world, "tank", enemies, 80);
    hg_type cloud = add_type(world, "cloud", scenery, 0);

    show_at(world, dart, "high_dart", 100);
    show_at(world, cloud, "cloud", 700);
    show_at(world, tank, "tank", 500);
    hg_entity low_dart = show_at(world, dart, "low_dart", 600);
    hg_add(world, low_dart, CLOAK, NULL);

    list(world, "Everything", (hg_filter){0});
    list(world, "Of a type", (hg_filter){.type = dart});
    list(world, "Of a group", (hg_filter){.group = enemies});

    hg_filter targets = {.required = {HEALTH}, .excluded = {CLOAK}};
    list(world, "With health and no cloak", targets);
    hg_enable(world, low_dart, CLOAK, false);
    list(world, "The same, with the cloak disabled", targets);

    float line = 400;
    hg_filter near = {.group = enemies, .predicate = is_below, .user = &line};
    list(world, "Enemies below the line", near);
    printf("Total health: %d\n", total_health(world));

    hg_query_each(world, &near, destroy, NULL);
    list(world, "After a bomb hits those below the line", (hg_filter){0});
    list(world, "Waiting to be recycled", (hg_filter){.states = HG_STATE_HIDDEN});

    hg_world_destroy(world);
    return 0;
}

/* Lesson 21: saving.
 *
 * Once components describe their fields, a world can be written as JSON. The text holds names and
 * no addresses, so a later build of the game can open it. Restoring has two steps: reading finds
 * every mistake and changes nothing, and only then are the entities replaced.
 */
#include <hangar/component.h>
#include <hangar/query.h>
#include <hangar/save.h>
#include <hangar/tree.h>

#include <stdio.h>
#include <string.h>

typedef struct hull {
    int health;
    hg_entity target;
} hull;

enum {
    HULL = HG_FIRST_COMPONENT
};

/* It runs for a restored ship too. The gun that it makes then stands in for the saved one. */
static void arm(const hg_call *call)
{
    hg_show(call->world, hg_type_find(call->world, "gun"), &(hg_show_desc){.parent = call->self});
}

static hg_world *create_world(void)
{
    hg_world *world = hg_world_create(NULL);
    hg_component_register(
        world, &(hg_component_desc){
                   HG_COMPONENT(hull), .initial = &(hull){.health = 100},
                   .fields = HG_FIELDS({HG_MEMBER(hull, health)}, {HG_MEMBER(hull, target)})});
    hg_group all = hg_group_add(world, &(hg_group_desc){.name = "all"});
    hg_type_add(world, &(hg_type_desc){.name = "gun", .group = all});
    hg_type_add(world, &(hg_type_desc){.name = "ship",
                                       .group = all,
                                       .logic = &(hg_logic){.on_show = arm},
                                       .components = HG_VALUES({HULL, NULL})});
    return world;
}

static void print_ship(hg_world *world, hg_entity ship, void *user)
{
    (void)user;
    const hull *own = hg_get(world, ship, HULL);
    const char *target = hg_name(world, own->target);
    printf("  %s has health %d and %zu gun, and aims at %s\n", hg_name(world, ship), own->health,
           hg_child_count(world, ship), target ? target : "nobody");
}

static void restore(hg_world *world, const char *text)
{
    hg_diagnostics problems = {0};
    hg_save *save =
        hg_save_read(world, &(hg_save_desc){text, strlen(text), .name = "slot1.json"}, &problems);
    hg_diagnostics_print(&problems, stdout);
    hg_diagnostics_free(&problems);
    if (save) {
        hg_save_restore(save); /* with a loader, again in each frame while HG_STILL_LOADING */
    }
    hg_save_destroy(save);
    hg_query_each(world, &(hg_filter){.required = {HULL}}, print_ship, NULL);
}

int main(void)
{
    hg_world *world = create_world();
    hg_entity kite = hg_show(world, hg_type_find(world, "ship"), &(hg_show_desc){.name = "Kite"});
    hg_entity wasp = hg_show(world, hg_type_find(world, "ship"), &(hg_show_desc){.name = "Wasp"});
    *(hull *)hg_get(world, kite, HULL) = (hull){.health = 35, .target = wasp};

    puts("Two ships, as text. A handle has become a place in the list");
    hg_buffer text = {0};
    hg_save_write(world, &text); /* hg_file_write would put it on the disk */
    fputs(hg_buffer_text(&text), stdout);
    hg_world_destroy(world);

    puts("Restored in a new world");
    world = create_world();
    restore(world, hg_buffer_text(&text));
    hg_buffer_free(&text);

    puts("A bad file leaves the world as it was");
    restore(world, "{\"version\": 1, \"entities\": [{\"type\": \"shpi\"}]}");

    puts("A file from before ships had health, when they had fuel");
    restore(world, "{\"version\": 1, \"entities\": [{\"type\": \"gun\"},\n"
                   "{\"type\": \"ship\", \"name\": \"Moth\", \"children\": [0],\n"
                   " \"components\": {\"hull\": {\"fuel\": 3}}}]}");
    hg_world_destroy(world);
    return 0;
}

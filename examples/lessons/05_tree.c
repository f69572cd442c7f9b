/* Lesson 5: the tree.
 *
 * Attachment makes a tree, and the tree is useful even for things that have no position. Put a
 * level's spawners and scripts under one invisible scene entity, and one hide clears the level.
 * Names and paths then let you find any part without having kept its handle.
 */
#include <hangar/component.h>
#include <hangar/entity.h>
#include <hangar/query.h>
#include <hangar/tree.h>

#include <stdio.h>

static hg_entity show_under(hg_world *world, hg_entity parent, hg_type type, const char *name)
{
    return hg_show(world, type, &(hg_show_desc){.parent = parent, .name = name});
}

static void print_tree(hg_world *world, hg_entity top, void *user)
{
    (void)user;
    for (hg_entity at = top; !hg_entity_is_none(at); at = hg_next_descendant(world, top, at)) {
        for (hg_entity above = at; !hg_entity_is_none(above); above = hg_parent(world, above)) {
            printf("  ");
        }
        puts(hg_name(world, at));
    }
}

/* A root is an entity with no parent. Lesson 8 is about queries. */
static void print_roots(hg_world *world)
{
    hg_query_each(world, &(hg_filter){.roots_only = true}, print_tree, NULL);
}

static void print_children(const hg_world *world, hg_entity parent)
{
    printf("  %s has %zu children:", hg_name(world, parent), hg_child_count(world, parent));
    for (hg_entity child = hg_first_child(world, parent); !hg_entity_is_none(child);
         child = hg_next_sibling(world, child)) {
        printf(" %s", hg_name(world, child));
    }
    printf("\n");
}

/* A search that finds nothing returns the zero handle. */
static void print_found(const hg_world *world, const char *question, hg_entity found)
{
    printf("  %s: %s\n", question, hg_entity_is_none(found) ? "none" : hg_name(world, found));
}

int main(void)
{
    hg_world *world = hg_world_create(NULL);
    hg_group group = hg_group_add(world, &(hg_group_desc){.name = "things"});
    hg_type plain = hg_type_add(world, &(hg_type_desc){.name = "plain", .group = group});
    hg_type gun = hg_type_add(world, &(hg_type_desc){.name = "gun", .group = group});
    const hg_entity nobody = {0};

    puts("Build a scene, and walk the world's roots and their descendants");
    hg_entity scene = show_under(world, nobody, plain, "scene");
    show_under(world, scene, plain, "spawner");
    hg_entity ship = show_under(world, scene, plain, "ship");
    hg_entity wing = show_under(world, ship, plain, "wing");
    hg_entity left_gun = show_under(world, wing, gun, "left_gun");
    show_under(world, wing, gun, "right_gun");
    hg_entity bolt = show_under(world, nobody, plain, "bolt");
    print_roots(world);

    puts("Children keep their order. Insert one first, one at index 2 and one last");
    hg_attach(world, show_under(world, nobody, plain, "lamp"), wing,
              &(hg_attach_desc){.insert = HG_INSERT_FIRST});
    hg_attach(world, show_under(world, nobody, plain, "tank"), wing,
              &(hg_attach_desc){.insert = HG_INSERT_AT_INDEX, .index = 2});
    hg_attach(world, show_under(world, nobody, plain, "flap"), wing, NULL);
    print_children(world, wing);

    puts("Find relatives");
    print_found(world, "the scene's child named ship", hg_find_child(world, scene, "ship"));
    print_found(world, "the ship's wing/left_gun", hg_find_child(world, ship, "wing/left_gun"));
    print_found(world, "the ship's wing/laser", hg_find_child(world, ship, "wing/laser"));
    print_found(world, "the wing's second gun", hg_find_child_of_type(world, wing, gun, 1));
    print_found(world, "the wing's child at index 2", hg_child_at(world, wing, 2));
    print_found(world, "the wing's last child", hg_last_child(world, wing));
    print_found(world, "the sibling before left_gun", hg_previous_sibling(world, left_gun));
    print_found(world, "the root of left_gun", hg_root(world, left_gun));

    /* A bolt must not follow the ship or vanish with it, but the ship should get its points. */
    puts("An owner is not a parent");
    hg_set_owner(world, bolt, ship);
    print_found(world, "the bolt's parent", hg_parent(world, bolt));
    print_found(world, "the bolt's owner", hg_owner(world, bolt));

    puts("Hide the scene, and only the bolt is left");
    hg_hide(world, scene);
    print_roots(world);

    hg_world_destroy(world);
    return 0;
}

/* Lesson 15: several worlds.
 *
 * Worlds share nothing, so the game, its menu and a slow-motion replay can each have one. A set of
 * worlds steps them together, and gives each its own pause and its own pace. A faster world gets
 * more ticks, never longer ones, so its rules work out exactly the same.
 */
#include <hangar/entity.h>
#include <hangar/worlds.h>

#include <stdio.h>

static void print_ticks(const hg_worlds *worlds)
{
    const hg_world *world;
    for (size_t i = 0; (world = hg_worlds_at(worlds, i)); i++) {
        printf("  %s is at tick %d\n", hg_world_name(world), (int)hg_world_tick(world));
    }
}

static void step_four_times(hg_worlds *worlds)
{
    for (int i = 0; i < 4; i++) {
        hg_worlds_step(worlds);
    }
    print_ticks(worlds);
}

/* Each world's `user` pointer is the set, so that its callbacks can reach the others. */
static hg_world *add_world(hg_worlds *worlds, const char *name)
{
    return hg_worlds_add(worlds, &(hg_world_desc){.name = name, .user = worlds});
}

/* A world may end itself. It is destroyed when the set's step is over. */
static void choose_quit(const hg_call *call)
{
    hg_worlds *worlds = hg_world_user(call->world);
    puts("  the menu's button removes the menu and the game, and adds the credits");
    hg_worlds_remove(worlds, "menu");
    hg_worlds_remove(worlds, "game");
    add_world(worlds, "credits");
}

static void say_goodbye(const hg_call *call)
{
    printf("  the button is hidden as the %s is destroyed\n", hg_world_name(call->world));
}

static void show_quit_button(hg_world *menu)
{
    hg_type_desc desc = {.name = "button"};
    desc.group = hg_group_add(menu, &(hg_group_desc){.name = "buttons"});
    desc.logic = &(hg_logic){.on_update = choose_quit, .on_hide = say_goodbye};
    hg_show(menu, hg_type_add(menu, &desc), NULL);
}

int main(void)
{
    hg_worlds *worlds = hg_worlds_create(NULL);
    add_world(worlds, "game");
    add_world(worlds, "stars");

    puts("Names are unique");
    printf("  a second game: %s\n", add_world(worlds, "game") ? "added" : "refused");

    puts("Four steps");
    step_four_times(worlds);

    puts("Four more, with the game at half speed and the stars at triple");
    hg_worlds_set_time_scale(worlds, "game", 0.5f);
    hg_worlds_set_time_scale(worlds, "stars", 3);
    step_four_times(worlds);

    puts("Four more, with the game paused and a menu open");
    hg_worlds_pause(worlds, "game", true);
    add_world(worlds, "menu");
    step_four_times(worlds);

    puts("Four more. Worlds come and go during the first, and a new one starts with the second");
    show_quit_button(hg_worlds_find(worlds, "menu"));
    step_four_times(worlds);

    hg_worlds_destroy(worlds);
    return 0;
}

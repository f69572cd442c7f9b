/* A program as someone might have written it against release 1.1. Its argument is program_data,
 * where saved.json is what that release's hg_save_write made of the range before the shot. */
#include <hangar/hangar.h>
#include <hangar/sdl/draw_list.h>
#include <hangar/sdl/game.h>
#include <hangar/sdl/platform.h>
#include <hangar/sdl/sprites.h>

#include <stdio.h>

typedef struct hull {
    int health;
    float speed;
    const hg_row *wreck;
    hg_entity target;
} hull;

static const hg_field hull_fields[] = {{HG_MEMBER(hull, health), .min = 1, .initial = "3"},
                                       {HG_MEMBER(hull, speed)},
                                       {HG_MEMBER(hull, wreck), .target = "types"},
                                       {HG_MEMBER(hull, target)},
                                       {0}};

enum {
    SHOT,
    ROCK
};

static hg_component hull_kind;

static void fly(const hg_call *call)
{
    const hull *own = hg_get(call->world, call->self, hull_kind);
    hg_vec2 *position = hg_get(call->world, call->self, HG_POSITION);
    position->x += own->speed;
}

static const hg_named_logic logic[] = {{"fly", {.on_update = fly}}, {0}};

static void strike(hg_world *world, const hg_contact *contact, void *user)
{
    (void)user;
    const hull *struck = hg_get(world, contact->target, hull_kind);
    printf("%s, with health %d, is struck in tick %d and leaves %s\n",
           hg_name(world, contact->target), struck->health, (int)hg_world_tick(world),
           struck->wreck->id);
    hg_hide(world, contact->striker);
    hg_hide(world, contact->target);
}

static void add_rules(hg_world *world)
{
    hull_kind = hg_component_register(
        world, &(hg_component_desc){HG_COMPONENT(hull), .fields = hull_fields});
    hg_collision_add(world, &(hg_collision_desc){.layers = {"shot", "rock"}});
    hg_collision_watch(world, SHOT, ROCK, strike, NULL);
}

static hg_world *add_world(hg_worlds *worlds, const char *name, const char *folder)
{
    hg_world *world = hg_worlds_add(worlds, &(hg_world_desc){.name = name});
    add_rules(world);
    hg_prefabs_load(world, &(hg_tables_desc){.folders = &folder, .folder_count = 1}, logic, NULL);
    return world;
}

static void describe(hg_world *world, hg_entity entity, void *user)
{
    (void)user;
    const hull *own = hg_get(world, entity, hull_kind);
    if (hg_has(world, own->target, hull_kind)) {
        printf("%s has %d child, and aims at %s\n", hg_name(world, entity),
               (int)hg_child_count(world, entity), hg_name(world, own->target));
    }
}

static void restore(hg_world *world, const char *text, size_t size)
{
    hg_diagnostics problems = {0};
    hg_save *save = hg_save_read(world, &(hg_save_desc){text, size, .name = "save"}, &problems);
    hg_diagnostics_print(&problems, stdout);
    hg_diagnostics_free(&problems);
    printf("restored: %d\n", save && hg_save_restore(save) == HG_OK);
    hg_save_destroy(save);
    hg_query_each(world, &(hg_filter){.required = {hull_kind}}, describe, NULL);
}

static void shoot_in_three_worlds(const char *folder)
{
    hg_worlds *worlds = hg_worlds_create(NULL);
    hg_world *range = add_world(worlds, "range", folder);
    hg_entity rock = hg_show(range, hg_type_find(range, "rock"), &(hg_show_desc){.name = "Flint"});
    hg_entity dart = hg_show(range, hg_type_find(range, "dart"), &(hg_show_desc){.name = "Swift"});
    *(hull *)hg_get(range, dart, hull_kind) = (hull){.health = 1, .speed = 40, .target = rock};
    ((hull *)hg_get(range, rock, hull_kind))->health = 7;

    hg_buffer text = {0};
    hg_save_write(range, &text);
    restore(add_world(worlds, "copy", folder), hg_buffer_text(&text), text.length);
    hg_buffer_free(&text);

    char *path = hg_path_join(NULL, folder, "saved.json");
    hg_file file;
    if (hg_file_read(NULL, path, 1 << 16, &file) == HG_FILE_OK) {
        restore(add_world(worlds, "kept", folder), file.bytes, file.size);
    }
    hg_free(NULL, file.bytes);
    hg_free(NULL, path);

    hg_worlds_pause(worlds, "copy", true);
    hg_worlds_set_time_scale(worlds, "kept", 0.5f);
    for (int step = 0; step < 8; step++) {
        hg_worlds_step(worlds);
    }
    for (size_t i = 0; hg_worlds_at(worlds, i); i++) {
        hg_world *world = hg_worlds_at(worlds, i);
        hg_contact found[4];
        printf("after %d ticks, rocks: %d\n", (int)hg_world_tick(world),
               (int)hg_collision_find(world, hg_circle((hg_vec2){0, 0}, 500), ROCK, found, 4));
    }
    hg_worlds_destroy(worlds);
}

static void setup(hg_game *game)
{
    add_rules(game->world);
}

static void start(hg_game *game)
{
    hg_entity lamp = hg_prefab_show(game->world, "lamp", (hg_vec2){10, 20});
    hg_add(game->world, lamp, HG_GAME_VELOCITY, &(hg_vec2){60, 0});
    hg_add(game->world, lamp, HG_GAME_SPRITE, NULL);
}

static void tick(hg_game *game)
{
    if (hg_world_tick(game->world) == 30) {
        hg_draw_list list = {0};
        hg_sprites_gather(game->world, &list);
        for (size_t i = 0; i < list.count; i++) {
            printf("a sprite at %.0f, %.0f\n", (double)list.sprites[i].centre.x,
                   (double)list.sprites[i].centre.y);
        }
        hg_draw_list_free(&list);
        hg_game_quit(game);
    }
}

static bool frame(void *game)
{
    return hg_game_frame(game);
}

static int finish(void *game)
{
    hg_game_destroy(game);
    printf("can quit: %d\n", hg_platform_can(HG_ABILITY_QUIT));
    return 0;
}

int main(int argc, char **argv)
{
    shoot_in_three_worlds(argv[argc - 1]);
    char *mod = hg_path_join(NULL, argv[argc - 1], "lamps");
    hg_game_desc desc = {.folder = argv[argc - 1],
                         .mods = (const char *[]){mod},
                         .mod_count = 1,
                         .logic = logic,
                         .setup = setup,
                         .start = start,
                         .tick = tick,
                         .no_display = true};
    hg_game *game = hg_game_create(&desc, NULL);
    hg_free(NULL, mod);
    return game ? hg_platform_run(frame, finish, game) : 1;
}

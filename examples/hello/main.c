#include <hangar/sdl/game.h>

static void fire(const hg_call *gun)
{
    if (hg_world_tick(gun->world) % 12 == 0) {
        hg_prefab_show(gun->world, "bolt", hg_world_transform(gun->world, gun->self).position);
    }
}

static void start(hg_game *game)
{
    hg_prefab_show(game->world, "ship", (hg_vec2){400, 480});
}

int main(int argc, char **argv)
{
    hg_named_logic logic[] = {{"gun", {.on_update = fire}}, {0}};
    return hg_game_run(&(hg_game_desc){.logic = logic, .start = start}, argc, argv);
}

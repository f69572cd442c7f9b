/* The files that a game holds for as long as it lasts. */
#include "state.h"

#include <string.h>

/* Zero when out of memory. */
static hg_ticket hold(hg_game_state *state, const hg_mod_asset *file)
{
    hg_held_file *files =
        hg_grow(NULL, state->files, &state->file_capacity, state->file_count + 1, sizeof *files);
    if (!files) {
        return 0;
    }
    state->files = files;
    hg_ticket ticket = hg_assets_request(state->game.assets, file->path, HG_ASSET_BY_NAME, 0);
    files[state->file_count++] = (hg_held_file){file, ticket};
    return ticket;
}

/* A program's own tables may name other kinds of file, such as fonts. */
static bool is_for_store(const char *kind)
{
    return kind &&
           (strcmp(kind, "image") == 0 || strcmp(kind, "sound") == 0 || strcmp(kind, "music") == 0);
}

bool hg_game_request_files(hg_game_state *state)
{
    const hg_mod_asset *file;
    for (size_t i = 0; (file = hg_tables_asset(hg_prefabs_tables(state->game.world), i)); i++) {
        if (is_for_store(file->kind) && !hold(state, file)) {
            return false;
        }
    }
    return true;
}

const hg_asset *hg_game_asset(hg_game *game, const char *path)
{
    hg_game_state *state = hg_game_state_of(game);
    const hg_tables *tables = hg_prefabs_tables(game->world);
    const hg_mod_asset *file = tables ? hg_tables_find_asset(tables, path) : NULL;
    if (!file) {
        hg_world_log(game->world, "there is no asset \"%s\"%s", path ? path : "",
                     tables ? " in any mod" : " yet: ask in `start`, not in `setup`");
        return NULL;
    }
    for (size_t i = 0; i < state->file_count; i++) {
        if (state->files[i].file == file) {
            return hg_assets_get(game->assets, state->files[i].ticket);
        }
    }
    hg_ticket ticket = hold(state, file);
    hg_assets_wait(game->assets);
    return hg_assets_get(game->assets, ticket);
}

/* Making a game's parts, and ending them. */
#include "state.h"

#include "hangar/sdl/common/reason.h"

static bool open_display(hg_game_state *state, hg_reason *reason)
{
    hg_game *game = &state->game;
    hg_window_desc window = state->desc.window;
    window.width = window.width ? window.width : (int)game->field.width;
    window.height = window.height ? window.height : (int)game->field.height;
    if (state->desc.no_display) {
        game->canvas = hg_canvas_create(window.width, window.height, reason);
        return game->canvas != NULL;
    }
    game->window = hg_window_create(&window, reason);
    if (!game->window) {
        return false;
    }
    game->canvas = hg_window_canvas(game->window);
    state->devices = hg_input_create(game->window, reason);
    return state->devices && hg_game_bind(state->devices, &state->desc, reason);
}

static bool open_world(hg_game_state *state, hg_reason *reason)
{
    hg_game *game = &state->game;
    game->audio = hg_audio_create(&(hg_audio_desc){.silent = state->desc.no_display}, reason);
    hg_assets_desc store = {.audio = game->audio, .placeholders = true};
    game->assets = game->audio ? hg_assets_create(&store, reason) : NULL;
    if (!game->assets) {
        return false;
    }
    hg_world_desc world = state->desc.world;
    world.loader = hg_assets_loader(game->assets);
    state->inspected.worlds[0] = game->world = hg_world_create(&world);
    state->inspector = hg_inspector_create(NULL);
    return (game->world && state->inspector && hg_game_add_components(game)) ||
           hg_refuse(reason, "out of memory");
}

/* Where a game that has been shipped keeps its files. NULL if they are not there. */
static char *find_files_beside_program(void)
{
    char *folder = hg_path_of_program(NULL);
    char *manifest = folder ? hg_path_join(NULL, folder, "mod.json") : NULL;
    if (!manifest || hg_file_inspect(manifest).kind != HG_FILE_REGULAR) {
        hg_free(NULL, folder);
        folder = NULL;
    }
    hg_free(NULL, manifest);
    return folder;
}

static bool load_tables(hg_game_state *state, hg_reason *reason)
{
    const hg_game_desc *desc = &state->desc;
    const char **folders = hg_allocate(NULL, desc->mod_count + 1, sizeof *folders);
    if (!folders) {
        return hg_refuse(reason, "out of memory");
    }
    char *beside = desc->folder ? NULL : find_files_beside_program();
    folders[0] = beside ? beside : ".";
    folders[0] = desc->folder ? desc->folder : folders[0];
    for (size_t i = 0; i < desc->mod_count; i++) {
        folders[i + 1] = desc->mods[i];
    }
    hg_tables_desc sources = {
        .tables = desc->tables, .folders = folders, .folder_count = desc->mod_count + 1};
    const hg_tables *tables = hg_prefabs_load(state->game.world, &sources, desc->logic, NULL);
    hg_free(NULL, beside);
    hg_free(NULL, folders);
    if (!tables) {
        return hg_refuse(reason, "the game's tables cannot be loaded");
    }
    hg_assets_set_resolver(state->game.assets, hg_tables_resolver(tables));
    if (state->game.window && !desc->window.title) {
        hg_window_set_title(state->game.window, hg_tables_mod(tables, 0)->name);
    }
    return hg_game_request_files(state) || hg_refuse(reason, "out of memory");
}

static bool open_fonts(hg_game_state *state, hg_reason *reason)
{
    /* The inspector starts from the first, and the game from the first that is not fixed-width. */
    const char *common[] = {
        "DejaVuSansMono.ttf",         "consola.ttf",          "Menlo.ttc", "DejaVuSans.ttf",
        "LiberationSans-Regular.ttf", "NotoSans-Regular.ttf", "Arial.ttf", "Play-Regular.ttf"};
    const size_t fixed_count = 3;
    hg_font_desc desc = {common, SDL_arraysize(common),
                         hg_tables_resolver(hg_prefabs_tables(state->game.world))};
    state->inspected.font = hg_font_create(&desc, NULL);
    desc.files = state->desc.font ? &state->desc.font : common + fixed_count;
    desc.file_count = state->desc.font ? 1 : desc.file_count - fixed_count;
    state->game.font = hg_font_create(&desc, reason);
    if (!state->inspected.font) {
        state->inspected.font = state->game.font;
    }
    if (!state->game.font) {
        return false;
    }
    hg_font_set_assets(state->game.font, state->game.assets);
    hg_font_set_assets(state->inspected.font, state->game.assets);
    return true;
}

static bool open_parts(hg_game_state *state, hg_reason *reason)
{
    if (state->desc.width < 0 || state->desc.height < 0) {
        return hg_refuse(reason, "the field's width and height must not be negative");
    }
    if (!open_display(state, reason) || !open_world(state, reason)) {
        return false;
    }
    if (state->desc.setup) {
        state->desc.setup(&state->game);
    }
    if (state->desc.inspect) {
        hg_inspector_do(state->inspector, HG_INSPECTOR_OPEN_OR_CLOSE);
    }
    return load_tables(state, reason) && open_fonts(state, reason);
}

hg_game *hg_game_create(const hg_game_desc *desc, hg_reason *reason)
{
    hg_game_state *state = hg_allocate(NULL, 1, sizeof *state);
    if (!state) {
        hg_refuse(reason, "out of memory");
        return NULL;
    }
    state->desc = *desc;
    state->game.field.width = (float)(desc->width ? desc->width : 800);
    state->game.field.height = (float)(desc->height ? desc->height : 600);
    if (!open_parts(state, reason)) {
        hg_game_destroy(&state->game);
        return NULL;
    }
    return &state->game;
}

void hg_game_destroy(hg_game *game)
{
    if (!game) {
        return;
    }
    hg_game_state *state = hg_game_state_of(game);
    hg_inspector_destroy(state->inspector);
    hg_world_destroy(game->world); /* before the store, which is its loader */
    if (state->inspected.font != game->font) {
        hg_font_destroy(state->inspected.font);
    }
    hg_font_destroy(game->font);
    hg_assets_destroy(game->assets);
    hg_audio_destroy(game->audio);
    hg_input_destroy(state->devices);
    if (game->window) {
        hg_window_destroy(game->window);
    } else {
        hg_canvas_destroy(game->canvas);
    }
    hg_draw_list_free(&state->sprites);
    hg_free(NULL, state->files);
    hg_free(NULL, state);
}

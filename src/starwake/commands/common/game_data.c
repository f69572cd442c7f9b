#include "game_data.h"

#include "build_info.h"
#include "output.h"

#include <hangar/files.h>

#include <SDL_filesystem.h>

#include <stdlib.h>
#include <string.h>

static bool holds(const char *folder, const char *name, hg_file_kind kind)
{
    char *path = hg_path_join(NULL, folder, name);
    bool is_there = path && hg_file_inspect(path).kind == kind;
    hg_free(NULL, path);
    return is_there;
}

/* The folder's real path if the game is in it, else NULL. */
static char *try_folder(const char *folder)
{
    char *real = NULL;
    if (holds(folder, "mod.json", HG_FILE_REGULAR) && holds(folder, "data", HG_FILE_FOLDER) &&
        holds(folder, "assets", HG_FILE_FOLDER)) {
        hg_path_real(NULL, folder, &real);
    }
    return real;
}

static char *try_near_program(void)
{
    static const char *const places[] = {".", "..", STARWAKE_INSTALLED_FOLDER, NULL};
    char *program = hg_path_of_program(NULL);
    char *found = NULL;
    for (const char *const *place = places; program && *place && !found; place++) {
        char *folder = hg_path_join(NULL, program, *place);
        found = folder ? try_folder(folder) : NULL;
        hg_free(NULL, folder);
    }
    hg_free(NULL, program);
    return found;
}

/* The folder with the base game's mod.json, data/ and assets/: STARWAKE_DATA if that is set, else
 * near the program, else where it was built from. NULL, having said why, if there is none. */
static char *find_base_folder(void)
{
    const char *chosen = getenv("STARWAKE_DATA");
    if (chosen && chosen[0]) {
        char *found = try_folder(chosen);
        if (!found) {
            print_error(
                "STARWAKE_DATA is \"%s\", which does not hold the game's mod.json, data/ and "
                "assets/",
                chosen);
        }
        return found;
    }
    char *found = try_near_program();
    const char *source = STARWAKE_SOURCE_FOLDER; /* empty in a package */
    if (!found && source[0]) {
        found = try_folder(source);
    }
    if (!found) {
        print_error(
            "cannot find the game's mod.json, data/ and assets/ beside or above the program, "
            "or in %s%s%s; set STARWAKE_DATA to their folder",
            STARWAKE_INSTALLED_FOLDER, source[0] ? ", or in " : "", source);
    }
    return found;
}

char *find_user_folder(const arguments *given)
{
    if (given->values[OPTION_USER_DIR]) {
        return hg_copy_text(NULL, given->values[OPTION_USER_DIR]);
    }
    char *preferred = SDL_GetPrefPath("", "starwake");
    char *folder = preferred ? hg_copy_text(NULL, preferred) : NULL;
    SDL_free(preferred);
    hg_path_normalise(folder);
    return folder;
}

bool game_data_find(game_data *data, const arguments *given)
{
    *data = (game_data){.base_folder = find_base_folder()};
    if (!data->base_folder) {
        return false;
    }
    data->folders = hg_allocate(NULL, given->mod_count + 1, sizeof *data->folders);
    if (!data->folders) {
        print_out_of_memory();
        return false;
    }
    data->folders[data->folder_count++] = data->base_folder;
    for (size_t i = 0; i < given->mod_count; i++) {
        data->folders[data->folder_count++] = given->mods[i];
    }
    return true;
}

bool game_data_load(game_data *data, const arguments *given)
{
    if (!game_data_find(data, given)) {
        return false;
    }
    hg_tables_desc desc = {.tables = all_tables(),
                           .folders = data->folders,
                           .folder_count = data->folder_count,
                           .used_table = &patterns_table,
                           .used_id = given->values[OPTION_PATTERN]};
    hg_diagnostics diagnostics = {0};
    data->tables = hg_tables_load(&desc, &diagnostics);
    hg_diagnostics_print(&diagnostics, stderr);
    hg_diagnostics_free(&diagnostics);
    return data->tables != NULL;
}

static void print_each_error(const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "\n");
        print_error("%.*s", (int)length, text);
        text += length + (text[length] == '\n');
    }
}

int game_data_load_run(game_data *data, const arguments *given, run_options *options)
{
    if (!game_data_load(data, given)) {
        return STATUS_FAILED;
    }
    hg_buffer problem = {0};
    run_request request = request_of(given);
    bool resolved = request_resolve(&request, data->tables, options, &problem);
    print_each_error(hg_buffer_text(&problem));
    hg_buffer_free(&problem);
    return resolved ? STATUS_OK : STATUS_USAGE;
}

void game_data_free(game_data *data)
{
    hg_tables_destroy(data->tables);
    hg_free(NULL, data->folders);
    hg_free(NULL, data->base_folder);
}

bool load_replay(const char *path, replay *recorded, replay_tables *loaded)
{
    *loaded = (replay_tables){0};
    replay_problem problem;
    if (!replay_read(recorded, path, REPLAY_WHOLE, &problem)) {
        print_error("%s: %s", path, problem.text);
        return false;
    }
    hg_buffer errors = {0};
    bool is_loaded = replay_tables_load(loaded, recorded, path, NULL, &errors);
    fputs(hg_buffer_text(&errors), stderr);
    hg_buffer_free(&errors);
    return is_loaded;
}

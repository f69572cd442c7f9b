#include "folders.h"

#include "build_info.h"
#include "output.h"

#include <hangar/files.h>

#include <SDL_filesystem.h>

#include <stdlib.h>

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

char *find_base_folder(void)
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
    if (given->user_folder) {
        return hg_copy_text(NULL, given->user_folder);
    }
    char *preferred = SDL_GetPrefPath("", "starwake");
    char *folder = preferred ? hg_copy_text(NULL, preferred) : NULL;
    SDL_free(preferred);
    hg_path_normalise(folder);
    return folder;
}

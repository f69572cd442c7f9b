/* Finding the installed fonts by their file names. */
#include "font.h"

#include <hangar/files.h>

enum {
    DEPTH_LIMIT = 4 /* also ends a loop of links */
};

/* The folders of every system, since looking in one that is not there costs nothing. */
static const struct {
    const char *variable; /* the environment variable that the path is under, if any */
    const char *path;
} folders[] = {{"XDG_DATA_HOME", "fonts"},
               {"HOME", ".local/share/fonts"},
               {"HOME", ".fonts"},
               {"HOME", "Library/Fonts"},
               {"LOCALAPPDATA", "Microsoft/Windows/Fonts"},
               {"WINDIR", "Fonts"},
               {NULL, "/usr/local/share/fonts"},
               {NULL, "/usr/share/fonts"},
               {NULL, "/run/host/fonts"},
               {NULL, "/Library/Fonts"},
               {NULL, "/System/Library/Fonts"}};

typedef struct wanted {
    const char *const *names;
    char **paths;
    size_t count;
} wanted;

static void offer(const wanted *fonts, const char *name, const char *path)
{
    for (size_t i = 0; i < fonts->count; i++) {
        if (!fonts->paths[i] && SDL_strcasecmp(fonts->names[i], name) == 0) {
            fonts->paths[i] = hg_copy_text(NULL, path);
        }
    }
}

static void search(const wanted *fonts, const char *folder, int depth)
{
    hg_folder listing;
    if (depth > DEPTH_LIMIT || hg_folder_list(NULL, folder, &listing) != HG_FILE_OK) {
        return;
    }
    for (size_t i = 0; i < listing.count; i++) {
        char *path = hg_path_join(NULL, folder, listing.names[i]);
        hg_file_kind kind = path ? hg_file_inspect(path).kind : HG_FILE_MISSING;
        if (kind == HG_FILE_REGULAR) {
            offer(fonts, listing.names[i], path);
        } else if (kind == HG_FILE_FOLDER) {
            search(fonts, path, depth + 1);
        }
        hg_free(NULL, path);
    }
    hg_folder_free(NULL, &listing);
}

char **hg_find_system_fonts(const char *const *names, size_t count)
{
    wanted fonts = {names, hg_allocate(NULL, count, sizeof(char *)), count};
    for (size_t i = 0; fonts.paths && i < SDL_arraysize(folders); i++) {
        const char *base = folders[i].variable ? SDL_getenv(folders[i].variable) : "";
        char *folder = base ? hg_path_join(NULL, base, folders[i].path) : NULL;
        if (folder) {
            search(&fonts, folder, 0);
        }
        hg_free(NULL, folder);
    }
    return fonts.paths;
}

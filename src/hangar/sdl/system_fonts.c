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

static char *search(const char *folder, const char *name, int depth)
{
    hg_folder listing;
    if (depth > DEPTH_LIMIT || hg_folder_list(NULL, folder, &listing) != HG_FILE_OK) {
        return NULL;
    }
    char *found = NULL;
    for (size_t i = 0; !found && i < listing.count; i++) {
        char *path = hg_path_join(NULL, folder, listing.names[i]);
        hg_file_kind kind = path ? hg_file_inspect(path).kind : HG_FILE_MISSING;
        if (kind == HG_FILE_REGULAR && SDL_strcasecmp(listing.names[i], name) == 0) {
            found = path;
        } else {
            found = kind == HG_FILE_FOLDER ? search(path, name, depth + 1) : NULL;
            hg_free(NULL, path);
        }
    }
    hg_folder_free(NULL, &listing);
    return found;
}

char *hg_find_system_font(const char *name)
{
    char *found = NULL;
    for (size_t i = 0; !found && i < SDL_arraysize(folders); i++) {
        const char *base = folders[i].variable ? SDL_getenv(folders[i].variable) : "";
        char *folder = base ? hg_path_join(NULL, base, folders[i].path) : NULL;
        if (folder) {
            found = search(folder, name, 0);
        }
        hg_free(NULL, folder);
    }
    return found;
}

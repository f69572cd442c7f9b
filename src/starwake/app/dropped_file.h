/* A mod or a replay on its way into the user folder. */
#ifndef STARWAKE_APP_DROPPED_FILE_H
#define STARWAKE_APP_DROPPED_FILE_H

#include "starwake/ui/ui.h"

#include <hangar/files.h>
#include <hangar/mods.h>

typedef struct dropped_file {
    char *path;     /* the real one */
    hg_mod *mod;    /* NULL for a replay */
    hg_buffer name; /* in mods/ or replays/ */
    phrase kept_at; /* the path with that name */
    bool was_there; /* already, so nothing has been copied */
    hg_diagnostics diagnostics;
    hg_file_error error;
} dropped_file;

/* Copies what is at `path` into the folder, and replaces nothing. False with an `error`, or else
 * with `diagnostics`. */
bool dropped_file_install(dropped_file *dropped, const char *folder);

void dropped_file_free(dropped_file *dropped);

#endif

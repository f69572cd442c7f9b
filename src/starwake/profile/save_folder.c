#include "save_folder.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_SET_ASIDE = 1000
};

static const double lock_seconds = 3; /* a copy of the game that holds it for longer has hung */

hg_file_error save_folder_lock(const char *folder, hg_file_lock *lock)
{
    char *path = hg_path_join(NULL, folder, "saves.lock");
    hg_file_error error =
        path ? hg_file_lock_take(path, lock_seconds, lock) : HG_FILE_OUT_OF_MEMORY;
    hg_free(NULL, path);
    return error;
}

hg_file_error save_folder_set_aside(const char *folder, const char *damaged, const char *stem,
                                    const char *why, save_report *report)
{
    char *path = hg_path_join(NULL, folder, damaged);
    hg_file_error error = HG_FILE_FAILED;
    bool is_taken = true;
    for (int number = 1; is_taken && number <= MAX_SET_ASIDE; number++) {
        char name[sizeof report->set_aside];
        snprintf(name, sizeof name, "%.220s.%.16s-%d", stem, why, number);
        char *target = hg_path_join(NULL, folder, name);
        is_taken = target && hg_file_inspect(target).kind != HG_FILE_MISSING;
        if (!is_taken) {
            error = path && target ? hg_file_rename(path, target) : HG_FILE_OUT_OF_MEMORY;
        }
        if (!error) {
            snprintf(report->set_aside, sizeof report->set_aside, "%s", name);
        }
        hg_free(NULL, target);
    }
    hg_free(NULL, path);
    return error;
}

void save_folder_set_aside_unfinished(const char *folder, const char *which, save_report *report)
{
    bool is_suffix = which[0] == '.';
    char marker[sizeof report->set_aside];
    snprintf(marker, sizeof marker, "%s.", which);
    hg_folder listing;
    hg_folder_list(NULL, folder, &listing);
    for (size_t i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        const char *found = strstr(name, marker);
        if (found && (is_suffix || found == name) && strcmp(strrchr(name, '.'), ".tmp") == 0) {
            const char *stem = is_suffix ? name : which;
            report->was_cut_short |=
                !save_folder_set_aside(folder, name, stem, "unfinished", report);
        }
    }
    hg_folder_free(NULL, &listing);
}

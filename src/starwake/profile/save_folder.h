/* What every folder of saved files needs: taking turns, and keeping what cannot be read. */
#ifndef STARWAKE_PROFILE_SAVE_FOLDER_H
#define STARWAKE_PROFILE_SAVE_FOLDER_H

#include <hangar/files.h>

/* What the player should be told. Zeroed, all went well. */
typedef struct save_report {
    hg_file_error error;
    const char *file;    /* its name; NULL for a replay */
    char set_aside[256]; /* the new name of a file that could not be read */
    bool was_cut_short;  /* that file is only what a killed save left; the real one is whole */
} save_report;

/* Waits a few seconds at most for other copies of the game. The folder must exist. */
hg_file_error save_folder_lock(const char *folder, hg_file_lock *lock);

/* Renames the file `damaged` to STEM.WHY-N, with a number that no earlier one has. On success, that
 * name goes in the report. */
hg_file_error save_folder_set_aside(const char *folder, const char *damaged, const char *stem,
                                    const char *why, save_report *report);

/* For the holder of the lock: nobody is writing, so a temporary file is what a killed save left.
 * `which` is one file's name, or the suffix of many, with its dot. */
void save_folder_set_aside_unfinished(const char *folder, const char *which, save_report *report);

#endif

/* What every folder of saved files needs: taking turns, and keeping what cannot be read. */
#ifndef STARWAKE_PROFILE_SAVE_FOLDER_H
#define STARWAKE_PROFILE_SAVE_FOLDER_H

#include <hangar/buffer.h>
#include <hangar/files.h>

/* What the player should be told. Zeroed, all went well. */
typedef struct save_report {
    hg_file_error error;
    const char *file;    /* its name; NULL for a replay */
    char set_aside[256]; /* the new name of a file that could not be read */
    bool was_cut_short;  /* that file is only what a killed save left; the real one is whole */
    bool was_copied;     /* that file is a copy from before the save, which dropped part of it */
    char remarks[1024];  /* lines of "FILE:LINE: what could not be used", as many as fit */
    int remark_count;
} save_report;

/* The report must have a `file`. What is added is safe for a terminal. */
void save_report_remark(save_report *report, int line, const char *format, ...) HG_PRINTF(3);

/* Waits a few seconds at most for other copies of the game. The folder must exist. */
hg_file_error save_folder_lock(const char *folder, hg_file_lock *lock);

/* FOLDER/START-N and the ending, with the first N that no file has; NULL if there is none. */
char *save_folder_free_path(const char *folder, const char *start, const char *ending);

/* Renames the file `damaged` to STEM.WHY-N, with a number that no earlier one has. On success, that
 * name goes in the report. Of a link, it is the file that moves, so that the link outlasts it. */
hg_file_error save_folder_set_aside(const char *folder, const char *damaged, const char *stem,
                                    const char *why, save_report *report);

/* The same, but the file stays, and a copy gets the name. */
hg_file_error save_folder_copy_aside(const char *folder, const char *name, const char *why,
                                     hg_file content, save_report *report);

/* For the holder of the lock: nobody is writing, so a temporary file is what a killed save left.
 * `which` is one file's name, or the suffix of many, with its dot. */
void save_folder_set_aside_unfinished(const char *folder, const char *which, save_report *report);

#endif

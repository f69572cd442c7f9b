/* The folder replays/ in the user folder: the latest run, the best for each mode, difficulty and
 * data hash, and whatever the player has put there. */
#ifndef STARWAKE_PROFILE_REPLAY_SHELF_H
#define STARWAKE_PROFILE_REPLAY_SHELF_H

#include "replay.h"

/* What the player should be told. Zeroed, all went well. */
typedef struct shelf_report {
    hg_file_error error;
    char set_aside[REPLAY_NAME_SIZE]; /* the new name of a file that could not be read */
    bool was_cut_short; /* that file is only what a killed save left; the real one is whole */
} shelf_report;

/* Keeps it as the latest and, if it `may_be_best` and its top score is higher, as the best. The
 * user folder may not exist yet, or be NULL. */
shelf_report shelf_keep(const char *user_folder, const replay *tape, bool may_be_best);

typedef enum shelf_role {
    SHELF_LATEST,
    SHELF_BEST,
    SHELF_OTHER
} shelf_role;

typedef struct shelf_entry {
    char *path;
    const char *name; /* the end of the path */
    shelf_role role;
    replay label; /* zeroed if there is a problem */
    replay_problem problem;
} shelf_entry;

typedef struct shelf {
    char *folder;         /* NULL if there is no user folder */
    shelf_entry *entries; /* by role, then by name */
    size_t count;
} shelf;

/* A folder that cannot be listed is an empty shelf. */
shelf shelf_list(const char *user_folder);
void shelf_free(shelf *listed);

#endif

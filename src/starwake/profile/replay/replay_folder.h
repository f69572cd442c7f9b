/* The folder replays/ in the user folder: the latest run, the best for each mode, difficulty,
 * data hash and rules level, and whatever the player has put there. */
#ifndef STARWAKE_PROFILE_REPLAY_REPLAY_FOLDER_H
#define STARWAKE_PROFILE_REPLAY_REPLAY_FOLDER_H

#include "replay.h"

#include "starwake/profile/save_folder.h"

/* For the caller to free. NULL if the user folder is. */
char *replay_folder_path(const char *user_folder);

/* Keeps it as the latest and, if it `may_be_best` and its top score is higher, as the best. The
 * user folder may not exist yet, or be NULL. */
save_report replay_folder_save(const char *user_folder, const replay *recorded, bool may_be_best);

/* The same for a run that was cut short at that time, as in hg_file_info. If another has been saved
 * since, that stays the latest, and this one is kept as interrupted-N.replay. */
save_report replay_folder_rescue(const char *user_folder, const replay *recorded, bool may_be_best,
                                 int64_t ended);

typedef enum replay_role {
    REPLAY_LATEST,
    REPLAY_BEST,
    REPLAY_OTHER
} replay_role;

replay_role replay_folder_role(const char *name);

typedef struct replay_entry {
    char *path;
    const char *name; /* the end of the path */
    replay_role role;
    replay label; /* zeroed if there is a problem */
    replay_problem problem;
} replay_entry;

typedef struct replay_list {
    char *folder;          /* NULL if there is no user folder */
    replay_entry *entries; /* by role, then by name */
    size_t count;
} replay_list;

/* A folder that cannot be listed is an empty list. */
replay_list replay_folder_list(const char *user_folder);
void replay_list_free(replay_list *listed);

#endif

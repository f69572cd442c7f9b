/* The run that the player has put by for another day: a replay with a posting, in the user folder.
 * A game that opens it holds its lock until it has been played on, so no other can continue it too.
 * The user folder may not exist yet, or be NULL. */
#ifndef STARWAKE_PROFILE_REPLAY_SUSPENDED_H
#define STARWAKE_PROFILE_REPLAY_SUSPENDED_H

#include "replay.h"

#include "starwake/profile/save_folder.h"

/* Where it is, for the caller to free; NULL if there is none. */
char *suspended_find(const char *user_folder);

/* Replaces any that is there. */
save_report suspended_save(const char *user_folder, const replay *recorded);

/* For undoing a save that a browser then refuses. With no bytes, there is or was none. */
hg_file suspended_copy(const char *user_folder);
void suspended_put_back(const char *user_folder, hg_file copy);

/* HG_FILE_BUSY if another game has it open. */
hg_file_error suspended_lock(const char *user_folder, hg_file_lock *lock);

/* For the holder of the lock, which it releases. */
save_report suspended_remove(const char *user_folder, hg_file_lock *lock);

#endif

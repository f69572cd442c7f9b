/* What every folder of saved files needs: taking turns, and keeping what cannot be read. */
#ifndef STARWAKE_PROFILE_SAVE_FOLDER_H
#define STARWAKE_PROFILE_SAVE_FOLDER_H

#include <hangar/files.h>

/* Waits a few seconds at most for other copies of the game. The folder must exist. */
hg_file_error save_folder_lock(const char *folder, hg_file_lock *lock);

/* Renames the file `casualty` to STEM.WHY-N, with a number that no earlier one has. Only on success
 * does it write that name to `new_name`, which has room for `size` bytes. */
hg_file_error save_folder_set_aside(const char *folder, const char *casualty, const char *stem,
                                    const char *why, char *new_name, size_t size);

#endif

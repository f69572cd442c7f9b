/* Where the game's own files are, and the player's. Give what these return to hg_free. */
#ifndef STARWAKE_COMMANDS_COMMON_FOLDERS_H
#define STARWAKE_COMMANDS_COMMON_FOLDERS_H

#include "arguments.h"

/* The folder with the base game's mod.json, data/ and assets/: STARWAKE_DATA if that is set, else
 * near the program, else where it was built from. NULL, having said why, if there is none. */
char *find_base_folder(void);

/* --user-dir, which may not exist yet, or the system's place for it. NULL if it has none. */
char *find_user_folder(const arguments *given);

#endif

#ifndef STARWAKE_SCREENS_EDITOR_DOCUMENT_NEW_MOD_H
#define STARWAKE_SCREENS_EDITOR_DOCUMENT_NEW_MOD_H

#include <hangar/sdl/common.h>

/* Writes a mod that is named after its folder, with the schemas. `weapons` is the text of a first
 * table, or NULL. False, with a reason, on failure. */
bool new_mod_write(const char *folder, const char *weapons, hg_reason *reason);

#endif

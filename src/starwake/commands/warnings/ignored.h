/* Warnings of a field that has no effect where it stands. */
#ifndef STARWAKE_COMMANDS_WARNINGS_IGNORED_H
#define STARWAKE_COMMANDS_WARNINGS_IGNORED_H

#include <hangar/tables.h>

/* Warns if the condition holds and a file gave the field. `why` ends "this has no effect". */
void warn_if_ignored(const hg_check *check, bool is_ignored, hg_place field, const char *why);

/* The same for a field of the row itself. What a row inherits was written for another. */
void warn_if_own_is_ignored(const hg_check *check, const hg_row *row, bool is_ignored,
                            hg_place field, const char *why);

#endif

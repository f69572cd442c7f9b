#ifndef STARWAKE_COMMANDS_CHECK_STRINGS_H
#define STARWAKE_COMMANDS_CHECK_STRINGS_H

#include <hangar/tables.h>

/* Warns of missing words and of placeholders that do not match. The game runs with either. */
void check_strings(const hg_tables *tables, hg_diagnostics *diagnostics);

#endif

#ifndef STARWAKE_COMMANDS_CHECK_H
#define STARWAKE_COMMANDS_CHECK_H

#include "starwake/commands/common/arguments.h"

/* The `check` command: reports on the game with the given mods, and returns the exit status. */
int check_game_data(const arguments *given);

/* Adds its warnings about tables that load. */
void check_intent(const hg_tables *tables, hg_diagnostics *diagnostics);

#endif

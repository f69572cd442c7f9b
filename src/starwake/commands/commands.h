/* The commands. To add one, define its `command`, declare it here, and list it in main.c. */
#ifndef STARWAKE_COMMANDS_COMMANDS_H
#define STARWAKE_COMMANDS_COMMANDS_H

#include "starwake/commands/common/command.h"

extern const command play_command, simulate_command, check_command, dump_command, explain_command,
    schema_command, reference_command, new_mod_command, pack_command, replay_command,
    resume_command, edit_command, verify_command, bench_command; /* in bench/starwake */

#endif

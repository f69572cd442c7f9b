/* The commands, one to a file. To add one, define its `command`, declare it here, and list it in
 * command.c and meson.build; its help and its usage errors follow from the description. */
#ifndef STARWAKE_COMMANDS_COMMAND_H
#define STARWAKE_COMMANDS_COMMAND_H

#include "starwake/commands/common/arguments.h"

struct command {
    const char *name;     /* "" for the one that runs when none is named */
    const char *operands; /* as the help shows them; may be NULL */
    size_t min_operands, max_operands;
    option_set options; /* besides COMMON_OPTIONS */
    const char *summary;
    const char *example;                /* what follows the program's name */
    int (*run)(const arguments *given); /* returns the exit status */
};

extern const command play_command, simulate_command, check_command, dump_command, explain_command,
    schema_command, reference_command, new_mod_command, replay_command, verify_command,
    bench_command;

/* In the order of the help, ending with NULL. The first is the one with no name. */
extern const command *const all_commands[];

#endif

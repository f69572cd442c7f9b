/* A command describes itself; its help and its usage errors follow from that. Options may come
 * before or after the command's name, as `--name value` or `--name=value`. */
#ifndef STARWAKE_COMMANDS_COMMON_COMMAND_H
#define STARWAKE_COMMANDS_COMMON_COMMAND_H

#include "arguments.h"
#include "output.h"

typedef struct command {
    const char *name;     /* "" for the one that runs when none is named */
    const char *operands; /* as the help shows them; may be NULL */
    size_t min_operands, max_operands;
    option_set options; /* besides COMMON_OPTIONS */
    const char *summary;
    const char *example;                /* what follows the program's name */
    int (*run)(const arguments *given); /* returns the exit status */
} command;

/* Runs the command that the words name, or prints its help, and returns the exit status. `commands`
 * is in the order of the help, and ends with NULL. Its first is the one with no name. */
int command_line_run(const command *const *commands, int argc, char **argv);

#endif

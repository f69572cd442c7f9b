/* The command line, parsed. Options may come before or after the command, as `--name value` or
 * `--name=value`. Every string points into argv. */
#ifndef STARWAKE_COMMANDS_COMMON_ARGUMENTS_H
#define STARWAKE_COMMANDS_COMMON_ARGUMENTS_H

#include "options.h"

#include "starwake/rules/request.h"

typedef struct command command;

enum {
    MAX_OPERANDS = 2
};

struct arguments {
    const char *program;
    const command *command;
    const char *operands[MAX_OPERANDS]; /* NULL past the last */
    size_t operand_count;
    option_set options; /* those that were given */

    const char **mods;
    size_t mod_count;
    const char *user_folder;

    run_request request;
    pilot_kind pilot;
    uint64_t ticks;
    const char *record, *trace, *screenshot;
    int width, height;
    double load_delay; /* seconds */
};

/* Returns the exit status so far, having said what is wrong. Free the arguments either way. */
int arguments_parse(arguments *given, int argc, char **argv);
void arguments_free(arguments *given);

bool has_option(const arguments *given, option_id id);

#endif

#ifndef STARWAKE_COMMANDS_HELP_H
#define STARWAKE_COMMANDS_HELP_H

#include "command.h"

/* Each returns the exit status. The help of the command with no name lists the others. */
int print_help(const command *chosen);
int print_version(void);

#endif

#ifndef STARWAKE_COMMANDS_COMMON_SUMMARY_H
#define STARWAKE_COMMANDS_COMMON_SUMMARY_H

#include "starwake/rules/run/run.h"

/* Adds one line of JSON that is the same whenever the run's inputs are. */
void add_summary(hg_buffer *out, const run *game, const hg_tables *tables);

#endif

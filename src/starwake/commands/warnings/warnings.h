/* What `check` warns of in tables that load: things that are allowed, but can hardly be meant. Many
 * depend on who uses a row, so they are not among the tables' own checks, which see one row. */
#ifndef STARWAKE_COMMANDS_WARNINGS_WARNINGS_H
#define STARWAKE_COMMANDS_WARNINGS_WARNINGS_H

#include "usage.h"

void warn_of_steps(const hg_check *check, const usage *uses);
void warn_of_rows(const hg_check *check, const usage *uses);
void warn_of_stages(const hg_check *check);

#endif

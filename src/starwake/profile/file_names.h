/* The parts of a path, which has '/' between them on every system. */
#ifndef STARWAKE_PROFILE_FILE_NAMES_H
#define STARWAKE_PROFILE_FILE_NAMES_H

#include <stdbool.h>

/* What follows the last '/', or all of it. */
const char *path_last(const char *path);

/* `ending` is in lower case, with its dot. The path's may be in any: "WASP.ZIP" is a zip. */
bool path_has_ending(const char *path, const char *ending);

#endif

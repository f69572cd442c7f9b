#include "file_names.h"

#include <ctype.h>
#include <string.h>

const char *path_last(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_has_ending(const char *path, const char *ending)
{
    const char *rest = strrchr(path, '.');
    while (rest && *rest && tolower((unsigned char)*rest) == *ending) {
        rest++;
        ending++;
    }
    return rest && !*rest && !*ending;
}

/* A temporary folder to write mods into. Entering makes it the working directory, so that paths in
 * diagnostics are short. Any failure aborts. */
#ifndef TESTS_TABLE_SCRATCH_H
#define TESTS_TABLE_SCRATCH_H

#include <stddef.h>

typedef struct scratch {
    char path[4096];
} scratch;

void scratch_enter(scratch *folder);

/* Removes the folder and all that it holds. */
void scratch_leave(const scratch *folder);

/* Each makes the folders above the path. */
void scratch_write(const char *path, const char *bytes, size_t size);
void scratch_link(const char *path, const char *target);
void scratch_pipe(const char *path);

#endif

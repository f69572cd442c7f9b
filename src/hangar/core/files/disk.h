/* Reading what the operating system itself can open, which leaves out the files inside a zip. */
#ifndef HANGAR_CORE_FILES_DISK_H
#define HANGAR_CORE_FILES_DISK_H

#include <hangar/files.h>

#include <stdio.h>

/* As hg_file_read. */
hg_file_error hg_disk_read(const hg_allocator *allocator, const char *path, size_t limit,
                           hg_file *file);

/* Opens a regular file for reading, for the caller to close. */
hg_file_error hg_disk_open(const char *path, FILE **stream);

#endif

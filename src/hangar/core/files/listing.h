/* The steps of hg_folder_list that are the same on every system. */
#ifndef HANGAR_CORE_FILES_LISTING_H
#define HANGAR_CORE_FILES_LISTING_H

#include <hangar/files.h>

/* Takes over `name`, which is NULL if making it failed. False when out of memory. */
bool hg_listing_add(const hg_allocator *allocator, hg_folder *folder, size_t *capacity, char *name);

/* Sorts the names or, after an error, frees them. Returns the error. */
hg_file_error hg_listing_end(const hg_allocator *allocator, hg_folder *folder, hg_file_error error);

#endif

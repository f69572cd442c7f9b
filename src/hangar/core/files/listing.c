#include "listing.h"

#include <hangar/sort.h>

#include <string.h>

bool hg_listing_add(const hg_allocator *allocator, hg_folder *folder, size_t *capacity, char *name)
{
    char **names =
        name ? hg_grow(allocator, folder->names, capacity, folder->count + 1, sizeof *names) : NULL;
    if (!names) {
        hg_free(allocator, name);
        return false;
    }
    folder->names = names;
    names[folder->count++] = name;
    return true;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

hg_file_error hg_listing_end(const hg_allocator *allocator, hg_folder *folder, hg_file_error error)
{
    if (error) {
        hg_folder_free(allocator, folder);
    }
    hg_sort(folder->names, folder->count, sizeof *folder->names, compare_names);
    return error;
}

/* The part of <hangar/files.h> that is the same on every system. */
#include <hangar/files.h>

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#define SYSTEM_SEPARATOR '\\'
#else
#define SYSTEM_SEPARATOR '/'
#endif

const char *hg_file_error_text(hg_file_error error)
{
    switch (error) {
    case HG_FILE_OK:
        return "no error";
    case HG_FILE_NOT_FOUND:
        return "there is no such file or folder";
    case HG_FILE_DENIED:
        return "permission is denied";
    case HG_FILE_NOT_A_FILE:
        return "it is not a regular file";
    case HG_FILE_NOT_A_FOLDER:
        return "a file is where a folder should be";
    case HG_FILE_TOO_LARGE:
        return "the file is too large";
    case HG_FILE_DISK_FULL:
        return "the disk is full";
    case HG_FILE_BAD_PATH:
        return "the path is too long or its links form a loop";
    case HG_FILE_OUT_OF_MEMORY:
        return "out of memory";
    case HG_FILE_BUSY:
        return "another program is using it";
    case HG_FILE_DAMAGED:
        return "it is damaged inside the zip";
    case HG_FILE_FAILED:
        break;
    }
    return "the system reported a failure";
}

void hg_folder_free(const hg_allocator *allocator, hg_folder *folder)
{
    for (size_t i = 0; i < folder->count; i++) {
        hg_free(allocator, folder->names[i]);
    }
    hg_free(allocator, folder->names);
    *folder = (hg_folder){0};
}

char *hg_path_join(const hg_allocator *allocator, const char *folder, const char *name)
{
    size_t length = strlen(folder);
    bool needs_slash = length > 0 && folder[length - 1] != '/';
    size_t size = length + strlen(name) + 2;
    char *path = hg_allocate(allocator, size, 1);
    if (path) {
        snprintf(path, size, "%s%s%s", folder, needs_slash ? "/" : "", name);
    }
    return path;
}

void hg_path_normalise(char *path)
{
    for (; path && *path; path++) {
        if (*path == SYSTEM_SEPARATOR) {
            *path = '/';
        }
    }
}

#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): POSIX names it

#include "scratch.h"

#include <hangar/files.h>

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void require(bool condition, const char *path)
{
    if (!condition) {
        perror(path);
        abort();
    }
}

void scratch_enter(scratch *folder)
{
    const char *parent = getenv("TMPDIR");
    snprintf(folder->path, sizeof folder->path, "%s/hangar-XXXXXX",
             parent && *parent == '/' ? parent : "/tmp");
    require(mkdtemp(folder->path) && chdir(folder->path) == 0, folder->path);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *position)
{
    (void)status;
    (void)kind;
    (void)position;
    return remove(path);
}

void scratch_leave(const scratch *folder)
{
    require(chdir("..") == 0 && nftw(folder->path, remove_one, 16, FTW_DEPTH | FTW_PHYS) == 0,
            folder->path);
}

static void make_parent(const char *path)
{
    const char *slash = strrchr(path, '/');
    if (slash) {
        char parent[4096];
        snprintf(parent, sizeof parent, "%.*s", (int)(slash - path), path);
        require(hg_folder_make(parent) == HG_FILE_OK, parent);
    }
}

void scratch_write(const char *path, const char *bytes, size_t size)
{
    make_parent(path);
    remove(path); /* some file systems flush a file that is overwritten, which is slow */
    FILE *file = fopen(path, "wb");
    require(file != NULL, path);
    require(fwrite(bytes, 1, size, file) == size, path);
    require(fclose(file) == 0, path);
}

void scratch_link(const char *path, const char *target)
{
    make_parent(path);
    require(symlink(target, path) == 0, path);
}

void scratch_pipe(const char *path)
{
    make_parent(path);
    require(mkfifo(path, 0600) == 0, path);
}

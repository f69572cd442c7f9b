/* <hangar/files.h> for POSIX. files_windows.c is the same for Windows. */
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): POSIX names it
#define _DEFAULT_SOURCE   // NOLINT(bugprone-reserved-identifier): for flock, which POSIX lacks
#define _DARWIN_C_SOURCE  // NOLINT(bugprone-reserved-identifier): macOS names it

#include "disk.h"
#include "listing.h"

#include <hangar/files.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    MAX_LINKS = 40, /* in a row; more are taken for a loop */
    LOCK_PAUSE_NANOSECONDS = 2000000
};

#ifdef __APPLE__
#include <mach-o/dyld.h>
#define st_mtim st_mtimespec
#endif

static hg_file_error last_error(void)
{
    switch (errno) {
    case ENOENT:
        return HG_FILE_NOT_FOUND;
    case EACCES:
    case EPERM:
    case EROFS:
        return HG_FILE_DENIED;
    case EISDIR:
        return HG_FILE_NOT_A_FILE;
    case ENOTDIR:
        return HG_FILE_NOT_A_FOLDER;
    case EFBIG:
        return HG_FILE_TOO_LARGE;
    case ENOSPC:
    case EDQUOT:
        return HG_FILE_DISK_FULL;
    case ENAMETOOLONG:
    case ELOOP:
        return HG_FILE_BAD_PATH;
    case ENOMEM:
        return HG_FILE_OUT_OF_MEMORY;
    default:
        return HG_FILE_FAILED;
    }
}

static hg_file_error read_open_file(const hg_allocator *allocator, int descriptor, size_t limit,
                                    hg_file *file)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0) {
        return last_error();
    }
    if (!S_ISREG(status.st_mode)) {
        return HG_FILE_NOT_A_FILE;
    }
    if ((uint64_t)status.st_size > limit) {
        return HG_FILE_TOO_LARGE;
    }
    size_t size = (size_t)status.st_size;
    file->bytes = hg_allocate(allocator, size + 1, 1);
    if (!file->bytes) {
        return HG_FILE_OUT_OF_MEMORY;
    }
    while (file->size < size) {
        ssize_t count = read(descriptor, file->bytes + file->size, size - file->size);
        if (count > 0) {
            file->size += (size_t)count;
        } else if (count == 0) {
            break;
        } else if (errno != EINTR) {
            return last_error();
        }
    }
    return HG_FILE_OK;
}

hg_file_error hg_disk_open(const char *path, FILE **stream)
{
    *stream = fopen(path, "rb");
    return *stream ? HG_FILE_OK : last_error();
}

hg_file_error hg_disk_read(const hg_allocator *allocator, const char *path, size_t limit,
                           hg_file *file)
{
    *file = (hg_file){0};
    /* Without O_NONBLOCK, opening a pipe would wait for a writer. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return last_error();
    }
    hg_file_error error = read_open_file(allocator, descriptor, limit, file);
    close(descriptor);
    if (error) {
        hg_free(allocator, file->bytes);
        *file = (hg_file){0};
    }
    return error;
}

static hg_file_error write_all(int descriptor, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = write(descriptor, bytes + done, size - done);
        if (count >= 0) {
            done += (size_t)count;
        } else if (errno != EINTR) {
            return last_error();
        }
    }
    return HG_FILE_OK;
}

/* Unlike realpath, it also follows a link to a file that does not exist yet. */
static bool follow_links(const char *path, char end[PATH_MAX])
{
    bool fits = snprintf(end, PATH_MAX, "%s", path) < PATH_MAX;
    for (int links = 0; fits && links < MAX_LINKS; links++) {
        char target[PATH_MAX] = {0};
        if (readlink(end, target, sizeof target - 1) < 0) {
            return true;
        }
        const char *slash = target[0] == '/' ? NULL : strrchr(end, '/');
        int kept = slash ? (int)(slash - end) + 1 : 0;
        fits = snprintf(end + kept, (size_t)(PATH_MAX - kept), "%s", target) < PATH_MAX - kept;
    }
    return false;
}

hg_file_error hg_file_write(const char *path, const void *bytes, size_t size)
{
    hg_file_kind kind = hg_file_inspect(path).kind;
    if (kind == HG_FILE_FOLDER || kind == HG_FILE_OTHER) {
        return HG_FILE_NOT_A_FILE; /* renaming would replace a device or a pipe */
    }
    char end[PATH_MAX];
    if (!follow_links(path, end)) {
        return HG_FILE_BAD_PATH;
    }
    char temporary[PATH_MAX];
    int length = snprintf(temporary, sizeof temporary, "%s.%ld-%llx.tmp", end, (long)getpid(),
                          (unsigned long long)hg_nanoseconds());
    if (length < 0 || (size_t)length >= sizeof temporary) {
        return HG_FILE_BAD_PATH;
    }
    int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return last_error();
    }
    hg_file_error error = write_all(descriptor, bytes, size);
    if (!error && fsync(descriptor) != 0) {
        error = last_error();
    }
    if (close(descriptor) != 0 && !error) {
        error = last_error();
    }
    error = error ? error : hg_file_rename(temporary, end);
    if (error) {
        unlink(temporary);
    }
    return error;
}

hg_file_error hg_file_append(const char *path, const void *bytes, size_t size)
{
    int descriptor = open(path, O_WRONLY | O_APPEND | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return last_error();
    }
    hg_file_error error = write_all(descriptor, bytes, size);
    return close(descriptor) != 0 && !error ? last_error() : error;
}

/* So that a new name outlasts a power cut. Not every file system can, and the name is there anyway.
 */
static void flush_folder_of(const char *path)
{
    char folder[PATH_MAX] = ".";
    const char *slash = strrchr(path, '/');
    if (slash) {
        snprintf(folder, sizeof folder, "%.*s/", (int)(slash - path), path);
    }
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

hg_file_error hg_file_rename(const char *from, const char *to)
{
    if (rename(from, to) != 0) {
        return last_error();
    }
    flush_folder_of(to);
    return HG_FILE_OK;
}

hg_file_error hg_file_remove(const char *path)
{
    return unlink(path) == 0 ? HG_FILE_OK : last_error();
}

hg_file_error hg_file_lock_take(const char *path, double seconds, hg_file_lock *lock)
{
    *lock = (hg_file_lock){0};
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    hg_file_error error = descriptor < 0 ? last_error() : HG_FILE_OK;
    if (error == HG_FILE_DENIED) {
        descriptor = open(path, O_RDONLY | O_CLOEXEC); /* left by another user, as through sudo */
    }
    if (descriptor < 0) {
        return error;
    }
    uint64_t start = hg_nanoseconds();
    /* Any other failure means a file system with no locks, where work must still go on. */
    while (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && (errno == EWOULDBLOCK || errno == EINTR)) {
        if ((double)(hg_nanoseconds() - start) >= seconds * 1e9) {
            close(descriptor);
            return HG_FILE_BUSY;
        }
        nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_NANOSECONDS}, NULL);
    }
    *lock = (hg_file_lock){.handle = descriptor, .is_held = true};
    return HG_FILE_OK;
}

void hg_file_lock_release(hg_file_lock *lock)
{
    if (lock->is_held) {
        close((int)lock->handle);
    }
    *lock = (hg_file_lock){0};
}

hg_file_info hg_file_inspect(const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0) {
        return (hg_file_info){0};
    }
    bool is_link = S_ISLNK(status.st_mode);
    if (is_link && stat(path, &status) != 0) {
        return (hg_file_info){.is_link = true};
    }
    hg_file_kind kind = S_ISDIR(status.st_mode) ? HG_FILE_FOLDER : HG_FILE_OTHER;
    /* Unsigned, so that an absurd date wraps. */
    uint64_t modified =
        (uint64_t)status.st_mtim.tv_sec * 1000000000U + (uint64_t)status.st_mtim.tv_nsec;
    return (hg_file_info){.kind = S_ISREG(status.st_mode) ? HG_FILE_REGULAR : kind,
                          .size = (uint64_t)status.st_size,
                          .modified = (int64_t)modified,
                          .is_link = is_link};
}

static hg_file_error read_names(const hg_allocator *allocator, DIR *stream, hg_folder *folder)
{
    size_t capacity = 0;
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(stream);
        if (!entry) {
            return errno ? last_error() : HG_FILE_OK;
        }
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0) {
            continue;
        }
        if (!hg_listing_add(allocator, folder, &capacity, hg_copy_text(allocator, entry->d_name))) {
            return HG_FILE_OUT_OF_MEMORY;
        }
    }
}

hg_file_error hg_folder_list(const hg_allocator *allocator, const char *path, hg_folder *folder)
{
    *folder = (hg_folder){0};
    DIR *stream = opendir(path);
    if (!stream) {
        return last_error();
    }
    hg_file_error error = read_names(allocator, stream, folder);
    closedir(stream);
    return hg_listing_end(allocator, folder, error);
}

static hg_file_error make_one_folder(const char *path)
{
    if (mkdir(path, 0777) == 0) {
        return HG_FILE_OK;
    }
    hg_file_error error = errno == EEXIST ? HG_FILE_NOT_A_FOLDER : last_error();
    return hg_file_inspect(path).kind == HG_FILE_FOLDER ? HG_FILE_OK : error;
}

hg_file_error hg_folder_make(const char *path)
{
    char above[PATH_MAX] = {0};
    if (strlen(path) >= sizeof above) {
        return HG_FILE_BAD_PATH;
    }
    for (size_t i = 0; path[i]; i++) {
        hg_file_error error = i > 0 && path[i] == '/' ? make_one_folder(above) : HG_FILE_OK;
        if (error) {
            return error;
        }
        above[i] = path[i];
    }
    return make_one_folder(path);
}

hg_file_error hg_path_real(const hg_allocator *allocator, const char *path, char **real)
{
    char resolved[PATH_MAX];
    *real = NULL;
    if (!realpath(path, resolved)) {
        return last_error();
    }
    *real = hg_copy_text(allocator, resolved);
    return *real ? HG_FILE_OK : HG_FILE_OUT_OF_MEMORY;
}

char *hg_path_of_program(const hg_allocator *allocator)
{
    char program[PATH_MAX] = "/proc/self/exe";
#ifdef __APPLE__
    _NSGetExecutablePath(program, &(uint32_t){sizeof program});
#endif
    char *path = NULL;
    if (hg_path_real(allocator, program, &path) != HG_FILE_OK) {
        return NULL;
    }
    char *slash = strrchr(path, '/');
    slash[slash == path] = '\0';
    return path;
}

uint64_t hg_nanoseconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

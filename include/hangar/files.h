/* Files, folders and the clock: the one place where the framework calls the operating system.
 * Paths are UTF-8 with '/' between their parts. Any thread may call any of these, given an
 * allocator that allows it. What they return through an allocator is the caller's to free.
 *
 *     hg_file file;
 *     hg_file_error error = hg_file_read(NULL, path, 1 << 20, &file);
 *     if (error) { printf("%s: %s\n", path, hg_file_error_text(error)); }
 *     hg_free(NULL, file.bytes);
 */
#ifndef HANGAR_FILES_H
#define HANGAR_FILES_H

#include <hangar/allocator.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum hg_file_error {
    HG_FILE_OK,
    HG_FILE_NOT_FOUND,
    HG_FILE_DENIED,
    HG_FILE_NOT_A_FILE, /* a folder, a pipe or a device */
    HG_FILE_NOT_A_FOLDER,
    HG_FILE_TOO_LARGE,
    HG_FILE_DISK_FULL,
    HG_FILE_BAD_PATH, /* too long, or a loop of links */
    HG_FILE_OUT_OF_MEMORY,
    HG_FILE_BUSY, /* another program holds the lock */
    HG_FILE_FAILED,
    HG_FILE_DAMAGED /* only of a file in a zip */
} hg_file_error;

/* A constant phrase for a message, such as "there is no such file or folder". */
const char *hg_file_error_text(hg_file_error error);

typedef struct hg_file {
    char *bytes; /* followed by a zero that `size` does not count */
    size_t size;
} hg_file;

/* Reads a whole regular file of at most `limit` bytes. On failure `*file` is zeroed. Here, and in
 * no other call, a path may lead into a zip: "mods/wasp.zip/assets/wasp.png". */
hg_file_error hg_file_read(const hg_allocator *allocator, const char *path, size_t limit,
                           hg_file *file);

/* Writes a temporary file beside `path`, flushes it to the disk and renames it, so that `path`
 * holds either all of the old bytes or all of the new. Only a program that dies meanwhile leaves
 * the temporary file behind, as PATH.SOMETHING.tmp. A link stays, and what it leads to is written.
 */
hg_file_error hg_file_write(const char *path, const void *bytes, size_t size);

/* Adds to the end of a file that exists, without waiting for the disk: the bytes outlast the
 * program's death, but maybe not a power cut. On failure some of them may have been added. */
hg_file_error hg_file_append(const char *path, const void *bytes, size_t size);

/* In one step, replacing any file at `to`. */
hg_file_error hg_file_rename(const char *from, const char *to);

/* Removes a file, or a link itself; never a folder. */
hg_file_error hg_file_remove(const char *path);

/* Zeroed, it is not held. */
typedef struct hg_file_lock {
    intptr_t handle;
    bool is_held;
} hg_file_lock;

/* Waits up to `seconds` to be the only holder, among all programs and threads, of the lock at
 * `path`: an empty file that is made if need be, and stays. A program that dies lets go. */
hg_file_error hg_file_lock_take(const char *path, double seconds, hg_file_lock *lock);

/* Accepts a lock that is not held. */
void hg_file_lock_release(hg_file_lock *lock);

typedef enum hg_file_kind {
    HG_FILE_MISSING,
    HG_FILE_REGULAR,
    HG_FILE_FOLDER,
    HG_FILE_OTHER
} hg_file_kind;

typedef struct hg_file_info {
    hg_file_kind kind;
    uint64_t size;
    int64_t modified; /* nanoseconds since 1970 */
    bool is_link;     /* the other members then tell of what it leads to */
} hg_file_info;

/* Follows links. What cannot be reached is HG_FILE_MISSING. */
hg_file_info hg_file_inspect(const char *path);

typedef struct hg_folder {
    char **names; /* in byte order, without "." and ".." */
    size_t count;
} hg_folder;

/* Lists a folder, to give to hg_folder_free. On failure `*folder` is empty. */
hg_file_error hg_folder_list(const hg_allocator *allocator, const char *path, hg_folder *folder);
void hg_folder_free(const hg_allocator *allocator, hg_folder *folder);

/* Makes a folder and any missing folders above it. One that exists is fine. */
hg_file_error hg_folder_make(const char *path);

/* The absolute path of something that exists, with no link, "." or ".." in it. On failure
 * `*real` is NULL. */
hg_file_error hg_path_real(const hg_allocator *allocator, const char *path, char **real);

/* `folder` and `name` with one '/' between them, or `name` if `folder` is empty. NULL when out
 * of memory. */
char *hg_path_join(const hg_allocator *allocator, const char *folder, const char *name);

/* For a path from a user or the system: on Windows, turns each '\' into '/'. Accepts NULL. */
void hg_path_normalise(char *path);

/* The folder that holds the running program; NULL if it cannot be told or memory runs out. */
char *hg_path_of_program(const hg_allocator *allocator);

/* Nanoseconds from some fixed moment; never goes back. */
uint64_t hg_nanoseconds(void);

#ifdef __cplusplus
}
#endif

#endif

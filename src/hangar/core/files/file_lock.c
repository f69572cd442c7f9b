/* Locks between processes. The system lets go of one when its holder dies, however it dies. */
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for flock, which POSIX lacks

#include <hangar/files.h>

enum {
    RETRY_MILLISECONDS = 2
};

#ifdef _WIN32

#include <windows.h>

static hg_file_error last_error(void)
{
    switch (GetLastError()) {
    case ERROR_SHARING_VIOLATION:
        return HG_FILE_BUSY;
    case ERROR_PATH_NOT_FOUND:
        return HG_FILE_NOT_FOUND;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return HG_FILE_DENIED;
    case ERROR_DISK_FULL:
        return HG_FILE_DISK_FULL;
    default:
        return HG_FILE_FAILED;
    }
}

/* A file that is open and shared with nobody is a lock. */
static hg_file_error try_lock(const char *path, hg_file_lock *lock)
{
    wchar_t wide[4096];
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, ARRAYSIZE(wide))) {
        return HG_FILE_BAD_PATH;
    }
    HANDLE file =
        CreateFileW(wide, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return last_error();
    }
    *lock = (hg_file_lock){.handle = (intptr_t)file, .is_held = true};
    return HG_FILE_OK;
}

static void let_go(intptr_t handle)
{
    CloseHandle((HANDLE)handle);
}

static void rest(void)
{
    Sleep(RETRY_MILLISECONDS);
}

#else

#include "system_error.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

static hg_file_error try_lock(const char *path, hg_file_lock *lock)
{
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    hg_file_error error = descriptor < 0 ? hg_last_file_error() : HG_FILE_OK;
    if (error == HG_FILE_DENIED) {
        descriptor = open(path, O_RDONLY | O_CLOEXEC); /* left by another user, as through sudo */
    }
    if (descriptor < 0) {
        return error;
    }
    /* Any other failure means a file system with no locks, where work must still go on. */
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && (errno == EWOULDBLOCK || errno == EINTR)) {
        close(descriptor);
        return HG_FILE_BUSY;
    }
    *lock = (hg_file_lock){.handle = descriptor, .is_held = true};
    return HG_FILE_OK;
}

static void let_go(intptr_t handle)
{
    close((int)handle);
}

static void rest(void)
{
    nanosleep(&(struct timespec){.tv_nsec = RETRY_MILLISECONDS * 1000000L}, NULL);
}

#endif

hg_file_error hg_file_lock_take(const char *path, double seconds, hg_file_lock *lock)
{
    *lock = (hg_file_lock){0};
    uint64_t start = hg_nanoseconds();
    hg_file_error error = try_lock(path, lock);
    while (error == HG_FILE_BUSY && (double)(hg_nanoseconds() - start) < seconds * 1e9) {
        rest();
        error = try_lock(path, lock);
    }
    return error;
}

void hg_file_lock_release(hg_file_lock *lock)
{
    if (lock->is_held) {
        let_go(lock->handle);
    }
    *lock = (hg_file_lock){0};
}

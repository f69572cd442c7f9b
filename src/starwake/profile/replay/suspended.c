#include "suspended.h"

#include "replay_format.h"

#define NAME "suspended" REPLAY_SUFFIX

char *suspended_find(const char *user_folder)
{
    char *path = user_folder ? hg_path_join(NULL, user_folder, NAME) : NULL;
    if (path && hg_file_inspect(path).kind == HG_FILE_MISSING) {
        hg_free(NULL, path);
        return NULL;
    }
    return path;
}

hg_file_error suspended_lock(const char *user_folder, hg_file_lock *lock)
{
    char *path = hg_path_join(NULL, user_folder, "suspended.lock");
    hg_file_error error = path ? hg_file_lock_take(path, 0, lock) : HG_FILE_OUT_OF_MEMORY;
    hg_free(NULL, path);
    return error;
}

save_report suspended_save(const char *user_folder, const replay *recorded)
{
    hg_file_lock lock = {0};
    save_report report = {.file = NAME};
    report.error = user_folder ? hg_folder_make(user_folder) : HG_FILE_NOT_FOUND;
    report.error = report.error ? report.error : suspended_lock(user_folder, &lock);
    if (!report.error) {
        char *path = hg_path_join(NULL, user_folder, NAME);
        save_folder_set_aside_unfinished(user_folder, NAME, &report);
        report.error = path ? replay_write(recorded, path) : HG_FILE_OUT_OF_MEMORY;
        hg_free(NULL, path);
    }
    hg_file_lock_release(&lock);
    return report;
}

hg_file suspended_copy(const char *user_folder)
{
    hg_file copy = {0};
    char *path = suspended_find(user_folder);
    if (path) {
        hg_file_read(NULL, path, MAX_REPLAY_SIZE, &copy);
    }
    hg_free(NULL, path);
    return copy;
}

void suspended_put_back(const char *user_folder, hg_file copy)
{
    char *path = suspended_find(user_folder);
    if (path && copy.bytes) {
        hg_file_write(path, copy.bytes, copy.size);
    } else if (path) {
        hg_file_remove(path);
    }
    hg_free(NULL, path);
}

save_report suspended_remove(const char *user_folder, hg_file_lock *lock)
{
    char *path = suspended_find(user_folder);
    save_report report = {.error = path ? hg_file_remove(path) : HG_FILE_OK, .file = NAME};
    hg_free(NULL, path);
    hg_file_lock_release(lock);
    return report;
}

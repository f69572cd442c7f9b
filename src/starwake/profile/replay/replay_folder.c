#include "replay_folder.h"

#include "starwake/profile/file_names.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define LATEST_NAME "latest" REPLAY_SUFFIX

char *replay_folder_path(const char *user_folder)
{
    return user_folder ? hg_path_join(NULL, user_folder, "replays") : NULL;
}

/* The ids are cut so that the name, and a temporary file's, fits any file system. */
static void name_best(const replay *recorded, char name[REPLAY_NAME_SIZE])
{
    char level[16] = "";
    if (recorded->options.rules_level > FIRST_RULES_LEVEL) {
        snprintf(level, sizeof level, "-%d", recorded->options.rules_level);
    }
    snprintf(name, REPLAY_NAME_SIZE, "best-%.80s-%.80s-%016" PRIx64 "%s%s" REPLAY_SUFFIX,
             recorded->options.mode, recorded->options.difficulty, recorded->result.data_hash,
             level, replay_players(recorded) > 1 ? "-two" : "");
}

/* ---- Saving ---- */

static hg_file_error put(const char *folder, const char *name, const replay *recorded,
                         bool must_be_better, save_report *report)
{
    char *path = hg_path_join(NULL, folder, name);
    hg_file_error error = path ? HG_FILE_OK : HG_FILE_OUT_OF_MEMORY;
    bool is_wanted = true;
    if (path && hg_file_inspect(path).kind != HG_FILE_MISSING) {
        replay old;
        replay_problem problem;
        if (replay_read(&old, path, REPLAY_LABEL, &problem)) {
            is_wanted = !must_be_better || recorded->result.top_score > old.result.top_score;
        } else if (problem.fault == REPLAY_OUT_OF_MEMORY) {
            error = HG_FILE_OUT_OF_MEMORY;
        } else {
            report->was_cut_short = false;
            error = save_folder_set_aside(folder, name, name, "unreadable", report);
        }
        replay_free(&old);
    }
    if (!error && is_wanted) {
        error = replay_write(recorded, path);
    }
    hg_free(NULL, path);
    return error;
}

static hg_file_error put_latest(const char *folder, const replay *recorded, int64_t ended,
                                save_report *report)
{
    char *path = hg_path_join(NULL, folder, LATEST_NAME);
    bool is_overtaken = path && hg_file_inspect(path).modified > ended;
    hg_free(NULL, path);
    if (!is_overtaken) {
        return put(folder, LATEST_NAME, recorded, false, report);
    }
    path = save_folder_free_path(folder, "interrupted", REPLAY_SUFFIX);
    hg_file_error error = path ? replay_write(recorded, path) : HG_FILE_FAILED;
    hg_free(NULL, path);
    return error;
}

save_report replay_folder_save(const char *user_folder, const replay *recorded, bool may_be_best)
{
    return replay_folder_rescue(user_folder, recorded, may_be_best, INT64_MAX);
}

save_report replay_folder_rescue(const char *user_folder, const replay *recorded, bool may_be_best,
                                 int64_t ended)
{
    char *folder = replay_folder_path(user_folder);
    hg_file_lock lock = {0};
    save_report report = {.error = folder ? hg_folder_make(folder) : HG_FILE_NOT_FOUND};
    report.error = report.error ? report.error : save_folder_lock(folder, &lock);
    if (folder && !report.error) {
        char best_name[REPLAY_NAME_SIZE];
        name_best(recorded, best_name);
        save_folder_set_aside_unfinished(folder, REPLAY_SUFFIX, &report);
        /* The best goes first, in case the disk has room for only one. */
        hg_file_error best =
            may_be_best ? put(folder, best_name, recorded, true, &report) : HG_FILE_OK;
        hg_file_error latest = put_latest(folder, recorded, ended, &report);
        report.error = best ? best : latest;
    }
    hg_file_lock_release(&lock);
    hg_free(NULL, folder);
    return report;
}

/* ---- Listing ---- */

replay_role replay_folder_role(const char *name)
{
    if (strcmp(name, LATEST_NAME) == 0) {
        return REPLAY_LATEST;
    }
    return strncmp(name, "best-", strlen("best-")) == 0 ? REPLAY_BEST : REPLAY_OTHER;
}

static void add_entry(replay_list *listed, const char *name)
{
    char *path = hg_path_join(NULL, listed->folder, name);
    if (path) {
        replay_entry *entry = &listed->entries[listed->count++];
        *entry = (replay_entry){.path = path,
                                .name = path + strlen(path) - strlen(name),
                                .role = replay_folder_role(name)};
        replay_read(&entry->label, path, REPLAY_LABEL, &entry->problem);
    }
}

replay_list replay_folder_list(const char *user_folder)
{
    replay_list listed = {.folder = replay_folder_path(user_folder)};
    hg_folder listing;
    if (!listed.folder || hg_folder_list(NULL, listed.folder, &listing)) {
        return listed;
    }
    listed.entries = hg_allocate(NULL, listing.count, sizeof *listed.entries);
    for (replay_role role = REPLAY_LATEST; listed.entries && role <= REPLAY_OTHER; role++) {
        for (size_t i = 0; i < listing.count; i++) {
            if (path_has_ending(listing.names[i], REPLAY_SUFFIX) &&
                replay_folder_role(listing.names[i]) == role) {
                add_entry(&listed, listing.names[i]);
            }
        }
    }
    hg_folder_free(NULL, &listing);
    return listed;
}

void replay_list_free(replay_list *listed)
{
    for (size_t i = 0; i < listed->count; i++) {
        hg_free(NULL, listed->entries[i].path);
    }
    hg_free(NULL, listed->entries);
    hg_free(NULL, listed->folder);
    *listed = (replay_list){0};
}

#include "save_file.h"

#include <cjson/cJSON.h>

enum {
    MAX_FILE_SIZE = 16 << 20
};

/* A file that is missing is no error, and gives NULL. */
static cJSON *read_as_it_is(const save_file *file, bool will_write, save_report *report)
{
    char *path = hg_path_join(NULL, file->folder, file->name);
    hg_file text = {0};
    report->error = path ? HG_FILE_OK : HG_FILE_OUT_OF_MEMORY;
    if (path && hg_file_inspect(path).kind != HG_FILE_MISSING) {
        report->error = hg_file_read(NULL, path, MAX_FILE_SIZE, &text);
    }
    if (report->error == HG_FILE_TOO_LARGE) {
        save_report_remark(report, 1, "the file is over the limit of %d MB", MAX_FILE_SIZE >> 20);
    } else if (report->error) {
        save_report_remark(report, 1, "%s", hg_file_error_text(report->error));
    }
    bool has_comments = false;
    cJSON *root = text.bytes ? json_parse(text, &has_comments, report) : NULL;
    if (root && will_write && (has_comments || !file->fits(root))) {
        report->error = save_folder_copy_aside(file->folder, file->name, "typed", text, report);
    }
    hg_free(NULL, text.bytes);
    hg_free(NULL, path);
    return root;
}

/* Only for the holder of the lock: otherwise it might move what another copy has just written. */
static cJSON *read_and_tidy(const save_file *file, bool will_write, save_report *report)
{
    save_folder_set_aside_unfinished(file->folder, file->name, report);
    cJSON *root = read_as_it_is(file, will_write, report);
    if (!root && report->error && report->error != HG_FILE_OUT_OF_MEMORY) {
        report->was_cut_short = false;
        report->error =
            save_folder_set_aside(file->folder, file->name, file->name, "unreadable", report);
    }
    return root;
}

/* Takes `root`, which may be NULL. */
static cJSON *with_format(const save_file *file, cJSON *root, save_report *report)
{
    if (report->error) {
        cJSON_Delete(root);
        return NULL;
    }
    root = root ? root : cJSON_CreateObject();
    if (!json_get(root, "format") && !cJSON_AddNumberToObject(root, "format", file->format)) {
        cJSON_Delete(root);
        report->error = HG_FILE_OUT_OF_MEMORY;
        return NULL;
    }
    return root;
}

cJSON *save_file_read(const save_file *file, save_report *report)
{
    *report = (save_report){.file = file->name};
    cJSON *root = NULL;
    hg_file_lock lock = {0};
    hg_file_error refusal =
        file->folder ? save_folder_lock(file->folder, &lock) : HG_FILE_NOT_FOUND;
    if (!refusal) {
        root = read_and_tidy(file, false, report);
    } else if (file->folder) {
        root = read_as_it_is(file, false, report);
        report->error = report->error ? refusal : HG_FILE_OK;
    }
    hg_file_lock_release(&lock);
    return with_format(file, root, report);
}

static hg_file_error write_whole(const save_file *file, const cJSON *root)
{
    char *path = hg_path_join(NULL, file->folder, file->name);
    char *printed = cJSON_Print(root);
    hg_buffer text = {0};
    hg_buffer_format(&text, "%s\n", printed ? printed : "");
    hg_file_error error = path && printed && !text.failed ? HG_FILE_OK : HG_FILE_OUT_OF_MEMORY;
    if (!error) {
        /* What could not be read back would be set aside at the next start. */
        error = text.length > MAX_FILE_SIZE ? HG_FILE_TOO_LARGE
                                            : hg_file_write(path, text.bytes, text.length);
    }
    hg_buffer_free(&text);
    cJSON_free(printed);
    hg_free(NULL, path);
    return error;
}

save_report save_file_change(const save_file *file, save_change change, const void *user)
{
    save_report report = {.file = file->name};
    hg_file_lock lock = {0};
    report.error = file->folder ? hg_folder_make(file->folder) : HG_FILE_NOT_FOUND;
    report.error = report.error ? report.error : save_folder_lock(file->folder, &lock);
    cJSON *root =
        report.error ? NULL : with_format(file, read_and_tidy(file, true, &report), &report);
    if (root) {
        report.error = change(root, user) ? write_whole(file, root) : HG_FILE_OUT_OF_MEMORY;
    }
    cJSON_Delete(root);
    hg_file_lock_release(&lock);
    return report;
}

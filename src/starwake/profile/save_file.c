#include "save_file.h"

#include "save_folder.h"

#include <hangar/buffer.h>

#include <cjson/cJSON.h>

#include <math.h>
#include <string.h>

enum {
    MAX_FILE_SIZE = 16 << 20,
    EXACT_DIGITS = 15 /* that cJSON prints as it read them */
};

cJSON *json_get(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

bool json_put(cJSON *object, const char *key, cJSON *value)
{
    bool worked =
        value && (json_get(object, key) ? cJSON_ReplaceItemInObjectCaseSensitive(object, key, value)
                                        : cJSON_AddItemToObject(object, key, value));
    if (!worked) {
        cJSON_Delete(value);
    }
    return worked;
}

/* In text that has parsed, and has such a number. */
static const char *next_number(const char *text)
{
    bool in_string = false;
    for (; in_string || !strchr("-0123456789", *text); text++) {
        if (*text == '\\') {
            text++;
        } else if (*text == '"') {
            in_string = !in_string;
        }
    }
    return text;
}

/* Turns each number that cJSON would round into raw text. Returns how far into the text it got, or
 * NULL when out of memory. */
static const char *keep_long_numbers(cJSON *value, const char *text)
{
    for (cJSON *child = value->child; child && text; child = child->next) {
        text = keep_long_numbers(child, text);
    }
    if (!text || !cJSON_IsNumber(value)) {
        return text;
    }
    text = next_number(text);
    size_t length = strspn(text, "+-.0123456789eE");
    if (length > EXACT_DIGITS || !isfinite(value->valuedouble)) {
        value->valuestring = cJSON_malloc(length + 1);
        if (!value->valuestring) {
            return NULL;
        }
        memcpy(value->valuestring, text, length);
        value->valuestring[length] = '\0';
        value->type = cJSON_Raw;
    }
    return text + length;
}

static cJSON *parse(const save_file *file, hg_file text)
{
    if (strlen(text.bytes) != text.size) {
        return NULL;
    }
    cJSON *root = cJSON_ParseWithLengthOpts(text.bytes, text.size + 1, NULL, true);
    if (cJSON_IsObject(root) && keep_long_numbers(root, text.bytes) && file->is_valid(root)) {
        return root;
    }
    cJSON_Delete(root);
    return NULL;
}

/* A file that is missing is no error, and leaves `*root` NULL. */
static hg_file_error read_as_it_is(const save_file *file, cJSON **root)
{
    char *path = hg_path_join(NULL, file->folder, file->name);
    hg_file_error error = path ? HG_FILE_OK : HG_FILE_OUT_OF_MEMORY;
    if (path && hg_file_inspect(path).kind != HG_FILE_MISSING) {
        hg_file text;
        error = hg_file_read(NULL, path, MAX_FILE_SIZE, &text);
        *root = error ? NULL : parse(file, text);
        error = error || *root ? error : HG_FILE_FAILED;
        hg_free(NULL, text.bytes);
    }
    hg_free(NULL, path);
    return error;
}

/* Only for the holder of the lock: otherwise it might move what another copy has just written. */
static cJSON *read_and_tidy(const save_file *file, save_report *report)
{
    cJSON *root = NULL;
    save_folder_set_aside_unfinished(file->folder, file->name, report);
    report->error = read_as_it_is(file, &root);
    if (report->error && report->error != HG_FILE_OUT_OF_MEMORY) {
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
        root = read_and_tidy(file, report);
    } else if (file->folder && read_as_it_is(file, &root)) {
        report->error = refusal;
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
    cJSON *root = report.error ? NULL : with_format(file, read_and_tidy(file, &report), &report);
    if (root) {
        report.error = change(root, user) ? write_whole(file, root) : HG_FILE_OUT_OF_MEMORY;
    }
    cJSON_Delete(root);
    hg_file_lock_release(&lock);
    return report;
}

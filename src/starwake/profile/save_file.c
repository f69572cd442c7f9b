#include "save_file.h"

#include <hangar/buffer.h>

#include <cjson/cJSON.h>

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    LARGEST_FILE = 16 << 20,
    MOST_SET_ASIDE = 1000,
    EXACT_DIGITS = 15 /* that cJSON prints as it read them */
};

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
    if (cJSON_IsObject(root) && keep_long_numbers(root, text.bytes) && file->is_sound(root)) {
        return root;
    }
    cJSON_Delete(root);
    return NULL;
}

/* Under a name that no earlier casualty has. */
static hg_file_error set_aside(const save_file *file, const char *path, save_report *report)
{
    for (int number = 1; number <= MOST_SET_ASIDE; number++) {
        char name[sizeof report->set_aside];
        snprintf(name, sizeof name, "%s.unreadable-%d", file->name, number);
        char *target = hg_path_join(NULL, file->folder, name);
        if (!target) {
            return HG_FILE_OUT_OF_MEMORY;
        }
        bool is_free = hg_file_inspect(target).kind == HG_FILE_MISSING;
        int failure = is_free && rename(path, target) != 0 ? errno : 0;
        hg_free(NULL, target);
        if (failure) {
            return failure == EACCES || failure == EROFS ? HG_FILE_DENIED : HG_FILE_FAILED;
        }
        if (is_free) {
            memcpy(report->set_aside, name, sizeof name);
            return HG_FILE_OK;
        }
    }
    return HG_FILE_FAILED;
}

/* Leaves `*root` NULL if there is nothing to start from. */
static hg_file_error read_or_set_aside(const save_file *file, cJSON **root, save_report *report)
{
    char *path = hg_path_join(NULL, file->folder, file->name);
    hg_file_error error = path ? HG_FILE_OK : HG_FILE_OUT_OF_MEMORY;
    if (path && hg_file_inspect(path).kind != HG_FILE_MISSING) {
        hg_file text;
        error = hg_file_read(NULL, path, LARGEST_FILE, &text);
        *root = error ? NULL : parse(file, text);
        if (!*root && error != HG_FILE_OUT_OF_MEMORY) {
            error = set_aside(file, path, report);
        }
        hg_free(NULL, text.bytes);
    }
    hg_free(NULL, path);
    return error;
}

cJSON *save_file_read(const save_file *file, save_report *report)
{
    cJSON *root = NULL;
    report->error = file->folder ? read_or_set_aside(file, &root, report) : HG_FILE_OK;
    if (report->error) {
        return NULL;
    }
    root = root ? root : cJSON_CreateObject();
    if (!cJSON_GetObjectItemCaseSensitive(root, "format") &&
        !cJSON_AddNumberToObject(root, "format", file->format)) {
        cJSON_Delete(root);
        report->error = HG_FILE_OUT_OF_MEMORY;
        return NULL;
    }
    return root;
}

void save_file_write(const save_file *file, const cJSON *root, save_report *report)
{
    report->error = file->folder ? hg_folder_make(file->folder) : HG_FILE_NOT_FOUND;
    if (report->error) {
        return;
    }
    char *path = hg_path_join(NULL, file->folder, file->name);
    char *printed = cJSON_Print(root);
    hg_buffer text = {0};
    hg_buffer_format(&text, "%s\n", printed ? printed : "");
    report->error = path && printed && !text.failed ? hg_file_write(path, text.bytes, text.length)
                                                    : HG_FILE_OUT_OF_MEMORY;
    hg_buffer_free(&text);
    cJSON_free(printed);
    hg_free(NULL, path);
}

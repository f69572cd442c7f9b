#include "save_folder.h"

#include "file_names.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_SET_ASIDE = 1000
};

static const double lock_seconds = 3; /* a copy of the game that holds it for longer has hung */

hg_file_error save_folder_lock(const char *folder, hg_file_lock *lock)
{
    char *path = hg_path_join(NULL, folder, "saves.lock");
    hg_file_error error =
        path ? hg_file_lock_take(path, lock_seconds, lock) : HG_FILE_OUT_OF_MEMORY;
    hg_free(NULL, path);
    return error;
}

void save_report_remark(save_report *report, int line, const char *format, ...)
{
    char text[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    hg_buffer remark = {0};
    hg_buffer_format(&remark, "%s:%d: ", report->file, line);
    hg_buffer_add_printable(&remark, text);
    size_t used = strlen(report->remarks);
    if (used + remark.length + 1 < sizeof report->remarks) {
        snprintf(report->remarks + used, sizeof report->remarks - used, "%s\n",
                 hg_buffer_text(&remark));
    }
    report->remark_count++;
    hg_buffer_free(&remark);
}

char *save_folder_free_path(const char *folder, const char *start, const char *ending)
{
    for (int number = 1; number <= MAX_SET_ASIDE; number++) {
        char name[256];
        snprintf(name, sizeof name, "%.232s-%d%.16s", start, number, ending);
        char *path = hg_path_join(NULL, folder, name);
        if (!path || hg_file_inspect(path).kind == HG_FILE_MISSING) {
            return path;
        }
        hg_free(NULL, path);
    }
    return NULL;
}

/* Puts `content`, or else the file at `from`, under a new name. */
static hg_file_error keep(const char *folder, const char *stem, const char *why, const char *from,
                          hg_file content, save_report *report)
{
    char start[sizeof report->set_aside];
    snprintf(start, sizeof start, "%.220s.%.16s", stem, why);
    char *path = save_folder_free_path(folder, start, "");
    hg_file_error error = HG_FILE_FAILED;
    if (path) {
        error =
            from ? hg_file_rename(from, path) : hg_file_write(path, content.bytes, content.size);
    }
    if (!error) {
        snprintf(report->set_aside, sizeof report->set_aside, "%s", path_last(path));
        report->was_copied = !from;
    }
    hg_free(NULL, path);
    return error;
}

hg_file_error save_folder_set_aside(const char *folder, const char *damaged, const char *stem,
                                    const char *why, save_report *report)
{
    char *path = hg_path_join(NULL, folder, damaged);
    char *real = NULL;
    hg_file_error error = path ? hg_path_real(NULL, path, &real) : HG_FILE_OUT_OF_MEMORY;
    if (!error) {
        bool is_file = hg_file_inspect(real).kind == HG_FILE_REGULAR;
        error = keep(folder, stem, why, is_file ? real : path, (hg_file){0}, report);
    }
    hg_free(NULL, real);
    hg_free(NULL, path);
    return error;
}

hg_file_error save_folder_copy_aside(const char *folder, const char *name, const char *why,
                                     hg_file content, save_report *report)
{
    return keep(folder, name, why, NULL, content, report);
}

void save_folder_set_aside_unfinished(const char *folder, const char *which, save_report *report)
{
    bool is_suffix = which[0] == '.';
    char marker[sizeof report->set_aside];
    snprintf(marker, sizeof marker, "%s.", which);
    hg_folder listing;
    hg_folder_list(NULL, folder, &listing);
    for (size_t i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        const char *found = strstr(name, marker);
        if (found && (is_suffix || found == name) && strcmp(strrchr(name, '.'), ".tmp") == 0) {
            const char *stem = is_suffix ? name : which;
            report->was_cut_short |=
                !save_folder_set_aside(folder, name, stem, "unfinished", report);
        }
    }
    hg_folder_free(NULL, &listing);
}

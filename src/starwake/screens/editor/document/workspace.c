#include "workspace.h"

#include "json_text.h"

#include <hangar/mods.h>

#include <string.h>

bool workspace_open(workspace *work, const char *const *folders, size_t count, const char *mod,
                    hg_reason *reason)
{
    *work = (workspace){0};
    hg_file_error error = document_open(&work->doc, mod);
    if (error) {
        const char *file = work->doc.failed_file;
        snprintf(reason->text, sizeof reason->text, "%s%s%s: %s", mod, file ? "/data/" : "",
                 file ? file : "",
                 work->doc.is_linked_out ? "a link leads out of the mod; put a copy in its place"
                                         : hg_file_error_text(error));
        return false;
    }
    for (size_t i = 0; i < count && i + 1 < MAX_WORKSPACE_FOLDERS; i++) {
        work->folders[work->folder_count++] = folders[i];
    }
    work->below = work->tables = hg_tables_load(
        &(hg_tables_desc){.tables = all_tables(), .folders = folders, .folder_count = count},
        &work->problems);
    work->folders[work->folder_count++] = work->doc.folder;
    if (!work->below) {
        snprintf(reason->text, sizeof reason->text, "%s",
                 work->problems.count ? work->problems.items[0].text : "out of memory");
    }
    return work->below != NULL;
}

void workspace_use(workspace *work, hg_tables *tables)
{
    if (work->tables != work->below) {
        hg_tables_destroy(work->tables);
    }
    work->tables = tables;
}

void workspace_close(workspace *work)
{
    workspace_use(work, NULL);
    hg_tables_destroy(work->below);
    hg_diagnostics_free(&work->problems);
    document_free(&work->doc);
    *work = (workspace){0};
}

hg_tables *workspace_load(workspace *work)
{
    hg_diagnostics_free(&work->problems);
    hg_table_text *texts = hg_allocate(NULL, work->doc.file_count, sizeof *texts);
    if (!texts) {
        return NULL;
    }
    size_t count = 0;
    for (size_t i = 0; i < work->doc.file_count; i++) {
        const document_file *file = &work->doc.files[i];
        texts[count] = (hg_table_text){file->path, file->text, strlen(file->text)};
        count += file->text[0] != '\0';
    }
    hg_tables *tables = hg_tables_load(&(hg_tables_desc){.tables = all_tables(),
                                                         .folders = work->folders,
                                                         .folder_count = work->folder_count,
                                                         .texts = texts,
                                                         .text_count = count},
                                       &work->problems);
    hg_free(NULL, texts);
    return tables;
}

/* ---- Where a path is written ---- */

/* A file is of one table, so its paths begin with the row. */
static const char *in_file(const char *path)
{
    return path + strcspn(path, "/") + (strchr(path, '/') != NULL);
}

static document_file *file_with(const workspace *work, const char *path)
{
    for (size_t i = 0; i < work->doc.file_count; i++) {
        document_file *file = &work->doc.files[i];
        if (table_named(file->path) == table_named(path) &&
            json_text_find(file->text, in_file(path)).end) {
            return file;
        }
    }
    return NULL;
}

/* The one that has most of the path already, or else the table's own. */
static document_file *file_for(workspace *work, const char *path)
{
    phrase part = phrase_of("%s", path);
    for (; strchr(part.text, '/'); part = path_parent(part.text)) {
        document_file *file = file_with(work, part.text);
        if (file) {
            return file;
        }
    }
    return document_file_at(&work->doc, phrase_of("%s.json", part.text).text);
}

const char *workspace_written(const workspace *work, const char *path, size_t *length)
{
    const document_file *file = file_with(work, path);
    json_span span = file ? json_text_find(file->text, in_file(path)) : (json_span){0};
    *length = span.end - span.start;
    return file ? file->text + span.start : NULL;
}

static bool is_written(const workspace *work, const char *path)
{
    return file_with(work, path) != NULL;
}

/* ---- Edits ---- */

static void change(workspace *work, document_file *file, char *text)
{
    work->has_refused |= !document_change_text(&work->doc, file, text);
}

/* The outermost list that the path leads into, or "". */
static phrase list_around(const workspace *work, const char *path)
{
    phrase list = {""};
    for (phrase part = path_parent(path); part.text[0]; part = path_parent(part.text)) {
        list = value_at(work->tables, part.text).shape == VALUE_LIST ? part : list;
    }
    return list;
}

/* The file in which the path can be edited. NULL when out of memory. */
static document_file *prepare(workspace *work, const char *path)
{
    document_file *file = file_for(work, path);
    phrase list = list_around(work, path);
    size_t length;
    const char *written = list.text[0] ? workspace_written(work, list.text, &length) : "[";
    if (file && (!written || written[0] != '[')) {
        hg_buffer json = {0};
        value_write(work->tables, value_at(work->tables, list.text), &json);
        change(work, file,
               json.failed ? NULL : json_text_set(file->text, in_file(list.text), json.bytes));
        hg_buffer_free(&json);
    }
    work->has_refused |= !file;
    return file;
}

static bool is_empty_object(const char *text, json_span span)
{
    return span.end && text[span.start] == '{' &&
           text[span.start + 1 + strspn(text + span.start + 1, " \t\r\n")] == '}';
}

/* With it go the objects that were there only to patch it. */
static void remove_patch(workspace *work, document_file *file, const char *path)
{
    change(work, file, json_text_remove(file->text, in_file(path)));
    phrase above = path_parent(path);
    if (!is_empty_object(file->text, json_text_find(file->text, in_file(above.text))) ||
        is_empty_object(file->saved, json_text_find(file->saved, in_file(above.text))) ||
        list_around(work, path).text[0]) {
        return;
    }
    if (value_at(work->below, above.text).shape) {
        remove_patch(work, file, above.text);
    } else if (!strchr(above.text, '/') && !file->saved[0]) {
        change(work, file, hg_copy_text(NULL, ""));
    }
}

/* Whether the game has this value anyway. What a person has saved is theirs to remove. */
static bool is_needless(const workspace *work, const document_file *file, const char *path,
                        const char *json)
{
    table_value below = value_at(work->below, path);
    const char *row = in_file(path);
    if (below.shape != VALUE_SINGLE || list_around(work, path).text[0] ||
        json_text_find(file->saved, row).end ||
        json_text_find(file->text, phrase_of("%.*s/extends", (int)strcspn(row, "/"), row).text)
            .end) {
        return false;
    }
    hg_buffer known = {0};
    value_write(work->below, below, &known);
    bool is_same = strcmp(hg_buffer_text(&known), json) == 0;
    hg_buffer_free(&known);
    return is_same;
}

void workspace_set(workspace *work, const char *path, const char *json)
{
    document_file *file = prepare(work, path);
    phrase list = path_parent(path);
    if (file && strcmp(path_last(path), "+") == 0 && !is_written(work, list.text)) {
        change(work, file, json_text_set(file->text, in_file(list.text), "[]"));
    }
    if (file && !is_needless(work, file, path, json)) {
        change(work, file, json_text_set(file->text, in_file(path), json));
    } else if (file && is_written(work, path)) {
        remove_patch(work, file, path);
    }
}

static phrase number_for(const hg_field *field, double number)
{
    if (field && (field->min != 0 || field->max != 0)) {
        number = fmax(field->max < field->min ? number : fmin(number, field->max), field->min);
    }
    bool is_whole = field && field->type == HG_FIELD_INT;
    return is_whole ? phrase_of("%.0f", round(number) + 0.0) : phrase_of("%.7g", number + 0.0);
}

void workspace_set_number(workspace *work, const char *path, const char *name, double number)
{
    phrase whole = phrase_of("%s/%s", path, name);
    workspace_set(work, whole.text,
                  number_for(value_at(work->tables, whole.text).field, number).text);
}

void workspace_set_point(workspace *work, const char *path, const char *name, hg_vec2 point)
{
    phrase whole = phrase_of("%s/%s", path, name);
    const hg_field *field = value_at(work->tables, whole.text).field;
    phrase x = number_for(field, point.x);
    phrase y = number_for(field, point.y);
    const document_file *file = file_with(work, phrase_of("%s/1", whole.text).text);
    if (file && json_text_find(file->saved, in_file(whole.text)).end) { /* keep its layout */
        workspace_set(work, phrase_of("%s/0", whole.text).text, x.text);
        workspace_set(work, phrase_of("%s/1", whole.text).text, y.text);
    } else {
        workspace_set(work, whole.text, phrase_of("[%s, %s]", x.text, y.text).text);
    }
}

void workspace_reset(workspace *work, const char *path)
{
    document_file *file = prepare(work, path);
    if (file && is_written(work, path)) {
        remove_patch(work, file, path);
    }
}

void workspace_delete(workspace *work, const char *path)
{
    bool is_inherited = !list_around(work, path).text[0];
    bool was_written = is_written(work, path);
    workspace_reset(work, path);
    if (is_inherited && was_written && !value_at(work->below, path).shape) {
        hg_tables *trial = workspace_load(work); /* a row that it extends may have it */
        is_inherited = trial && value_at(trial, path).shape;
        hg_tables_destroy(trial);
    }
    if (is_inherited) {
        workspace_set(work, path, "null");
    }
}

void workspace_swap(workspace *work, const char *path, const char *other)
{
    document_file *file = prepare(work, path);
    if (file) {
        change(work, file, json_text_swap(file->text, in_file(path), in_file(other)));
    }
}

bool workspace_undo_if_broken(workspace *work)
{
    bool was_sound = work->problems.errors == 0;
    hg_tables *trial = workspace_load(work);
    bool is_undone = was_sound && !trial && work->doc.is_in_step;
    hg_tables_destroy(trial);
    if (is_undone) {
        document_undo(&work->doc);
    }
    return is_undone;
}

phrase workspace_free_path(const workspace *work, const char *holder, const char *stem)
{
    phrase path = phrase_of("%s/%.90s", holder, stem);
    for (int i = 2; value_at(work->tables, path.text).shape || is_written(work, path.text); i++) {
        path = phrase_of("%s/%.90s_%d", holder, stem, i);
    }
    return path;
}

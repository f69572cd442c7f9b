#include "document.h"

#include <string.h>

static void forget_changes_from(document *doc, size_t first)
{
    while (doc->change_count > first) {
        hg_free(NULL, doc->changes[--doc->change_count].other);
    }
}

static void free_file(document_file *file)
{
    hg_free(NULL, file->path);
    hg_free(NULL, file->text);
    hg_free(NULL, file->saved);
    hg_free(NULL, file->theirs);
}

void document_free(document *doc)
{
    forget_changes_from(doc, 0);
    for (size_t i = 0; i < doc->file_count; i++) {
        free_file(&doc->files[i]);
    }
    hg_free(NULL, doc->files);
    hg_free(NULL, doc->changes);
    hg_free(NULL, doc->folder);
    *doc = (document){0};
}

document_file *document_file_at(document *doc, const char *path)
{
    for (size_t i = 0; i < doc->file_count; i++) {
        if (strcmp(doc->files[i].path, path) == 0) {
            return &doc->files[i];
        }
    }
    document_file fresh = {.path = hg_copy_text(NULL, path),
                           .text = hg_copy_text(NULL, ""),
                           .saved = hg_copy_text(NULL, "")};
    document_file *files =
        hg_grow(NULL, doc->files, &doc->file_capacity, doc->file_count + 1, sizeof *files);
    doc->files = files ? files : doc->files;
    if (!files || !fresh.path || !fresh.text || !fresh.saved) {
        free_file(&fresh);
        return NULL;
    }
    files[doc->file_count] = fresh;
    return &files[doc->file_count++];
}

static void exchange(document *doc, document_change *change)
{
    char *text = doc->files[change->file].text;
    doc->files[change->file].text = change->other;
    change->other = text;
    doc->version++;
}

bool document_change_text(document *doc, document_file *file, char *text)
{
    if (!text || strcmp(text, file->text) == 0) {
        bool is_same = text != NULL;
        hg_free(NULL, text);
        return is_same;
    }
    size_t index = (size_t)(file - doc->files);
    if (doc->is_in_step && doc->changes[doc->done - 1].file == index) {
        hg_free(NULL, file->text);
        file->text = text;
        doc->version++;
        return true;
    }
    forget_changes_from(doc, doc->done);
    document_change *changes =
        hg_grow(NULL, doc->changes, &doc->change_capacity, doc->done + 1, sizeof *changes);
    if (!changes) {
        hg_free(NULL, text);
        return false;
    }
    doc->changes = changes;
    changes[doc->change_count++] = (document_change){index, text, !doc->is_in_step};
    exchange(doc, &changes[doc->done++]);
    doc->is_in_step = true;
    return true;
}

void document_end_step(document *doc)
{
    doc->is_in_step = false;
}

void document_undo(document *doc)
{
    document_end_step(doc);
    for (bool is_whole = doc->done == 0; !is_whole;
         is_whole = doc->changes[doc->done].begins_step) {
        exchange(doc, &doc->changes[--doc->done]);
    }
}

void document_redo(document *doc)
{
    document_end_step(doc);
    for (size_t first = doc->done; doc->done < doc->change_count &&
                                   (doc->done == first || !doc->changes[doc->done].begins_step);) {
        exchange(doc, &doc->changes[doc->done++]);
    }
}

bool document_is_unsaved(const document *doc)
{
    for (size_t i = 0; i < doc->file_count; i++) {
        if (strcmp(doc->files[i].text, doc->files[i].saved) != 0) {
            return true;
        }
    }
    return false;
}

document_file *document_clash(const document *doc)
{
    for (size_t i = 0; i < doc->file_count; i++) {
        if (doc->files[i].theirs) {
            return &doc->files[i];
        }
    }
    return NULL;
}

void document_settle_clash(document *doc, document_file *file, bool keeps_mine)
{
    hg_free(NULL, file->saved);
    file->saved = file->theirs;
    file->theirs = NULL;
    if (!keeps_mine) {
        document_change_text(doc, file, hg_copy_text(NULL, file->saved));
    }
}

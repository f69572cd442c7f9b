/* What the editor edits: the text of each table file of one mod. Undo is a stack of earlier texts.
 * document.c keeps the texts, and disk.c reads and writes them. */
#ifndef STARWAKE_SCREENS_EDITOR_DOCUMENT_DOCUMENT_H
#define STARWAKE_SCREENS_EDITOR_DOCUMENT_DOCUMENT_H

#include <hangar/files.h>

/* Each text is UTF-8, and "" for no file. */
typedef struct document_file {
    char *path; /* under data/ */
    char *text;
    char *saved;          /* what was last read or written */
    char *theirs;         /* what another program has saved over unsaved work; or NULL */
    const char *encoding; /* on the disk; NULL for UTF-8 */
} document_file;

typedef struct document_change {
    size_t file;
    char *other; /* the text before it or, once it is undone, after it */
    bool begins_step;
} document_change;

typedef struct document {
    char *folder; /* its real path */
    document_file *files;
    size_t file_count, file_capacity;
    document_change *changes;
    size_t done, change_count, change_capacity;
    bool is_in_step;
    uint64_t version; /* grows with every change of a text */
    /* Of the last look or save: the path of the file that stopped it, or NULL. */
    const char *failed_file;
    bool is_linked_out; /* that was why */
} document;

/* ---- document.c ---- */

void document_free(document *doc);

/* The file at that path, new and empty if need be; NULL when out of memory. Others may move. */
document_file *document_file_at(document *doc, const char *path);

/* Takes the text, and returns false for NULL. Changes are one step until document_end_step. */
bool document_change_text(document *doc, document_file *file, char *text);
void document_end_step(document *doc);

void document_undo(document *doc);
void document_redo(document *doc);

bool document_is_unsaved(const document *doc);

/* A file with `theirs`, or NULL; and the answer to it. Undo brings back work that gave way. */
document_file *document_clash(const document *doc);
void document_settle_clash(document *doc, document_file *file, bool keeps_mine);

/* ---- disk.c ---- */

/* Free it either way. */
hg_file_error document_open(document *doc, const char *folder);

/* Takes up what other programs have saved. */
hg_file_error document_look(document *doc);

/* Writes each file that has changed, whole or not at all. After a look that finds a clash, it
 * writes nothing and gives HG_FILE_BUSY. */
hg_file_error document_save(document *doc);

/* The rescue file is a hidden copy of the unsaved work, which outlasts a kill. With no such work,
 * keeping it removes it. */
hg_file_error document_keep_rescue(const document *doc);
bool document_has_rescue(const document *doc);
void document_take_rescue(document *doc);
void document_drop_rescue(const document *doc);

#endif

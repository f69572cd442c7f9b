/* What is wrong with a set of tables, gathered so that one run reports every problem. A zeroed
 * hg_diagnostics is empty and uses the C library's allocator. It owns its text, which outlives the
 * tables and holds no control character but the newlines of `text`.
 *
 *     hg_diagnostics diagnostics = {0};
 *     hg_tables *tables = hg_tables_load(&desc, &diagnostics);
 *     hg_diagnostics_print(&diagnostics, stderr);
 *     hg_diagnostics_free(&diagnostics);
 */
#ifndef HANGAR_DIAGNOSTICS_H
#define HANGAR_DIAGNOSTICS_H

#include <hangar/allocator.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

/* So many errors, and so many warnings, are kept; the rest are only counted. */
#define HG_DIAGNOSTIC_MOST 500

typedef enum hg_severity {
    HG_WARNING,
    HG_ERROR
} hg_severity;

typedef struct hg_diagnostic {
    hg_severity severity;
    const char *folder;  /* of the mod at fault, as it was given; "" if none is */
    const char *file;    /* "" if the problem is in no file */
    int line, column;    /* from 1; a column counts characters */
    const char *message; /* "weapons.bolt_gun.attack: expected a whole number, found 1.5" */
    const char *text;    /* "FILE:LINE:COLUMN: error: MESSAGE", the line and a caret */
} hg_diagnostic;

typedef struct hg_diagnostics {
    hg_allocator allocator;
    hg_diagnostic *items; /* those of one load are in order of file, line and column */
    size_t count, capacity;
    size_t errors, warnings; /* kept or not */
    bool out_of_memory;      /* counts as an error, though there may be no item for it */
} hg_diagnostics;

/* Prints each item's text, then how many were left out. Prints nothing if all is well. */
void hg_diagnostics_print(const hg_diagnostics *diagnostics, FILE *stream);

/* Leaves it empty and ready for use again. */
void hg_diagnostics_free(hg_diagnostics *diagnostics);

/* Finds the name that a misspelt word was most likely meant to be.
 *
 *     hg_suggestion guess = {.word = "nsoe"};
 *     hg_suggestion_offer(&guess, "nose");
 *     printf("no such point%s\n", guess.text);
 */
typedef struct hg_suggestion {
    const char *word;
    size_t distance; /* the edits between the word and the best name so far */
    char text[128];  /* `; did you mean "nose"?`, or "" while no name is close */
} hg_suggestion;

/* Of names that are equally close, the first offered wins. */
void hg_suggestion_offer(hg_suggestion *suggestion, const char *name);

#ifdef __cplusplus
}
#endif

#endif

/* The list of problems as a whole. site.c adds to it. */
#include "site.h"

#include <hangar/sort.h>

#include <string.h>

void hg_diagnostics_note_out_of_memory(hg_diagnostics *diagnostics)
{
    diagnostics->out_of_memory = true;
    diagnostics->errors++;
}

static int compare_items(const void *left, const void *right)
{
    const hg_diagnostic *a = left;
    const hg_diagnostic *b = right;
    int order = strcmp(a->file, b->file);
    if (order == 0) {
        order = a->line != b->line ? a->line - b->line : a->column - b->column;
    }
    return order ? order : strcmp(a->message, b->message);
}

void hg_diagnostics_sort(hg_diagnostics *diagnostics, size_t first)
{
    if (first < diagnostics->count) {
        hg_sort(diagnostics->items + first, diagnostics->count - first, sizeof(hg_diagnostic),
                compare_items);
    }
}

void hg_diagnostics_print(const hg_diagnostics *diagnostics, FILE *stream)
{
    for (size_t i = 0; i < diagnostics->count; i++) {
        fputs(diagnostics->items[i].text, stream);
    }
    size_t left_out = diagnostics->errors + diagnostics->warnings - diagnostics->count;
    if (diagnostics->out_of_memory) {
        fputs("error: out of memory\n", stream);
    } else if (left_out > 0) {
        fprintf(stream, "%zu more problems are not shown\n", left_out);
    }
}

void hg_diagnostics_free(hg_diagnostics *diagnostics)
{
    for (size_t i = 0; i < diagnostics->count; i++) {
        hg_free(&diagnostics->allocator, (void *)diagnostics->items[i].folder);
    }
    hg_free(&diagnostics->allocator, diagnostics->items);
    *diagnostics = (hg_diagnostics){.allocator = diagnostics->allocator};
}

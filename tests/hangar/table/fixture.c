#include "fixture.h"

#include <stdlib.h>
#include <string.h>

int fixture_set_up(void **state)
{
    fixture *f = malloc(sizeof *f);
    assert_non_null(f);
    *f = (fixture){.folders = {"base", "one", "two"}};
    f->desc = (hg_tables_desc){.tables = sample_tables,
                               .folders = f->folders,
                               .folder_count = 3,
                               .allocator = test_allocator(&f->heap)};
    f->diagnostics.allocator = f->desc.allocator;
    f->out.allocator = f->desc.allocator;
    scratch_enter(&f->folder);
    put("base/mod.json", "{'id': 'base'}");
    put("one/mod.json", "{'id': 'one'}");
    put("two/mod.json", "{'id': 'two'}");
    *state = f;
    return 0;
}

int fixture_tear_down(void **state)
{
    fixture *f = *state;
    hg_tables_destroy(f->tables);
    hg_diagnostics_free(&f->diagnostics);
    hg_buffer_free(&f->out);
    scratch_leave(&f->folder);
    size_t live = f->heap.live;
    free(f);
    assert_int_equal(live, 0);
    return 0;
}

static char *requote(const char *text)
{
    char *copy = hg_copy_text(NULL, text);
    assert_non_null(copy);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return copy;
}

/* Where `part` is in `text` when both kinds of quote count as one, or -1. */
static ptrdiff_t find(const char *text, const char *part)
{
    char *haystack = requote(text);
    char *needle = requote(part);
    const char *found = strstr(haystack, needle);
    ptrdiff_t offset = found ? found - haystack : -1;
    hg_free(NULL, haystack);
    hg_free(NULL, needle);
    return offset;
}

void put(const char *path, const char *text)
{
    char *json = requote(text);
    scratch_write(path, json, strlen(json));
    hg_free(NULL, json);
}

void load(fixture *f)
{
    hg_tables_destroy(f->tables);
    hg_diagnostics_free(&f->diagnostics);
    f->tables = hg_tables_load(&f->desc, &f->diagnostics);
}

void load_expecting(fixture *f, size_t errors, size_t warnings)
{
    load(f);
    if (f->diagnostics.errors != errors || f->diagnostics.warnings != warnings) {
        hg_diagnostics_print(&f->diagnostics, stderr);
    }
    assert_int_equal(f->diagnostics.errors, errors);
    assert_int_equal(f->diagnostics.warnings, warnings);
    assert_int_equal(f->tables == NULL, errors > 0);
}

void expect_told(const fixture *f, const char *start, const char *part)
{
    for (size_t i = 0; i < f->diagnostics.count; i++) {
        const char *text = f->diagnostics.items[i].text;
        if (find(text, start) == 0 && find(text, part) >= 0) {
            return;
        }
    }
    hg_diagnostics_print(&f->diagnostics, stderr);
    fail_msg("no diagnostic starts with <%s> and holds <%s>", start, part);
}

void expect_output(const fixture *f, const char *part)
{
    if (find(hg_buffer_text(&f->out), part) < 0) {
        fail_msg("<%s> is not in:\n%s", part, hg_buffer_text(&f->out));
    }
}

void expect_whole_output(const fixture *f, const char *text)
{
    expect_output(f, text);
    assert_int_equal(f->out.length, strlen(text));
}

const void *row_of(const fixture *f, const hg_table *table, const char *id)
{
    assert_non_null(f->tables);
    const void *row = hg_tables_find(f->tables, table, id);
    assert_non_null(row);
    return row;
}

const weapon *gun(const fixture *f, const char *id)
{
    return row_of(f, &weapons, id);
}

/* A table's row in words that fit the inspector's panel. */
#include <hangar/sdl/inspector.h>

#include <hangar/table_export.h>

#include <string.h>

/* The end of a path, from the last place where `start` is found in it. */
static const char *tail_from(const char *path, const char *start)
{
    const char *tail = path;
    for (const char *found = strstr(path, start); found; found = strstr(found + 1, start)) {
        tail = found;
    }
    return tail;
}

/* A line of hg_export_explain is "  FIELD = VALUE  (MOD, PATH:LINE)" or "...  (default)". There is
 * room here only for the first sort, and for the file's name. */
static void add_explained_field(hg_buffer *out, const char *line)
{
    line += strspn(line, " ");
    const char *origin = tail_from(line, "  (");
    const char *file = tail_from(tail_from(origin, " "), "/");
    if (origin != line && strcmp(origin, "  (default)") != 0) {
        hg_buffer_format(out, "%.*s\t%.*s\n", (int)(origin - line), line, (int)strlen(file) - 2,
                         file + 1);
    }
}

void hg_inspector_describe_row(const hg_tables *tables, const hg_row *row, hg_buffer *out)
{
    hg_origin origin = hg_tables_origin(tables, hg_place_at(row, row->table->size));
    hg_buffer_add_printable(out, tail_from(origin.file, "data/"));
    hg_buffer_format(out, ":%d (%s)\n", origin.line, origin.mod);

    hg_buffer fields = {0};
    hg_diagnostics unused = {0};
    hg_export_explain(tables, row->table->name, row->id, &fields, &unused);
    char *end = fields.length > 0 ? strchr(fields.bytes, '\n') : NULL; /* of the row's own line */
    for (char *line; end && (line = end + 1, end = strchr(line, '\n'));) {
        *end = '\0';
        add_explained_field(out, line);
    }
    hg_buffer_add(out, "\nThe other fields have their defaults.");
    hg_diagnostics_free(&unused);
    hg_buffer_free(&fields);
}

/* Tables and their descriptions, written out as text. Each function adds to the caller's buffer,
 * whose `failed` tells of running out of memory. Those that take a name from a user return false,
 * and add an error with the nearest name, if there is no such table or row.
 *
 *     hg_buffer out = {0};
 *     if (hg_export_dump(tables, "weapons", &out, &diagnostics)) {
 *         fputs(hg_buffer_text(&out), stdout);
 *     }
 *     hg_buffer_free(&out);
 */
#ifndef HANGAR_TABLE_EXPORT_H
#define HANGAR_TABLE_EXPORT_H

#include <hangar/tables.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The rows as indented JSON, with inheritance and defaults resolved: {ID: ROW} for one table, or
 * {TABLE: {ID: ROW}} if `table` is NULL. What is absent is null. */
bool hg_export_dump(const hg_tables *tables, const char *table, hg_buffer *out,
                    hg_diagnostics *diagnostics);

/* A whole dump with no spaces and no field that was left to its default, for hg_tables_desc.dump.
 * `left_out` is NULL, or a list, ending with NULL, of cosmetic tables that no other refers to. */
void hg_export_pack(const hg_tables *tables, const hg_table *const *left_out, hg_buffer *out);

/* Each field of one row: its value, and the mod, file and line that set it. */
bool hg_export_explain(const hg_tables *tables, const char *table, const char *id, hg_buffer *out,
                       hg_diagnostics *diagnostics);

/* The JSON Schema (draft 7) of one table's files, patches included. `all` ends with NULL. */
bool hg_export_schema(const hg_table *const *all, const char *table, hg_buffer *out,
                      hg_diagnostics *diagnostics);

/* Every table and field in Markdown, one second-level heading a table. `all` ends with NULL. */
void hg_export_reference(const hg_table *const *all, hg_buffer *out);

#ifdef __cplusplus
}
#endif

#endif

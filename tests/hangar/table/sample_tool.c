/* Prints what the sample tables export, for checks that are easier to write in another language.
 *
 *     table-sample schema TABLE | reference | dump FOLDER...
 */
#include "sample.h"

#include <locale.h>
#include <string.h>

int main(int argc, const char **argv)
{
    setlocale(LC_ALL, "");
    hg_diagnostics diagnostics = {0};
    hg_buffer out = {0};
    if (argc == 3 && strcmp(argv[1], "schema") == 0) {
        hg_export_schema(sample_tables, argv[2], &out, &diagnostics);
    } else if (argc == 2 && strcmp(argv[1], "reference") == 0) {
        hg_export_reference(sample_tables, &out);
    } else if (argc >= 3 && strcmp(argv[1], "dump") == 0) {
        hg_tables_desc desc = {
            .tables = sample_tables, .folders = argv + 2, .folder_count = (size_t)argc - 2};
        hg_tables *tables = hg_tables_load(&desc, &diagnostics);
        if (tables) {
            hg_export_dump(tables, NULL, &out, &diagnostics);
        }
        hg_tables_destroy(tables);
    }
    int status = out.length > 0 ? 0 : 1;
    fputs(hg_buffer_text(&out), stdout);
    hg_diagnostics_print(&diagnostics, stderr);
    hg_diagnostics_free(&diagnostics);
    hg_buffer_free(&out);
    return status;
}

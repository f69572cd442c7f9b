/* All rows as JSON: a dump for people, or a pack for hg_tables_desc.dump. */
#include <hangar/table_export.h>

#include "hangar/table/bind/write.h"

static void write_sheet(hg_writer *writer, const hg_sheet *sheet)
{
    hg_write_open(writer, "{");
    for (size_t i = 0; i < sheet->row_count; i++) {
        const hg_draft *draft = writer->tables->rows[sheet->first_number + i];
        hg_write_item(writer, draft->id, i);
        hg_write(writer, &sheet->layout->whole, draft->value, NULL);
    }
    hg_write_close(writer, "}", sheet->row_count);
}

static void write_sheets(hg_writer *writer, const hg_table *const *left_out)
{
    size_t count = 0;
    hg_write_open(writer, "{");
    for (size_t i = 0; i < writer->tables->sheet_count; i++) {
        const hg_sheet *sheet = &writer->tables->sheets[i];
        if (!left_out || !left_out[hg_table_index(left_out, sheet->table->name)]) {
            hg_write_item(writer, sheet->table->name, count++);
            write_sheet(writer, sheet);
        }
    }
    hg_write_close(writer, "}", count);
}

bool hg_export_dump(const hg_tables *tables, const char *table, hg_buffer *out,
                    hg_diagnostics *diagnostics)
{
    hg_writer writer = {tables, out, HG_WRITE_INDENTED, 0};
    if (table) {
        hg_site site = {.diagnostics = diagnostics};
        size_t index = hg_table_index_or_report(tables->layouts.tables, table, &site);
        if (index == tables->sheet_count) {
            return false;
        }
        write_sheet(&writer, &tables->sheets[index]);
    } else {
        write_sheets(&writer, NULL);
    }
    hg_buffer_add(out, "\n");
    return true;
}

void hg_export_pack(const hg_tables *tables, const hg_table *const *left_out, hg_buffer *out)
{
    write_sheets(&(hg_writer){tables, out, HG_WRITE_PACKED, 0}, left_out);
}

#include "command.h"

#include "starwake/commands/common/output.h"

#include <hangar/table_export.h>

static const char preface[] =
    "# Tables\n"
    "\n"
    "Every table and field, as `starwake reference` prints them. To change this page, change the\n"
    "descriptions in `src/starwake/tables/` and run `tools/update-docs`.\n"
    "\n"
    "[modding.md](modding.md) is the guide, and [table-format.md](table-format.md) describes the\n"
    "files. The playing field is 600 by 800 units, with its origin at the top left and y pointing\n"
    "down. A cosmetic field cannot change a run, and is left out of `data_hash`.\n"
    "\n";

static int reference(const arguments *given)
{
    (void)given;
    hg_buffer out = {0};
    hg_buffer_add(&out, preface);
    for (const hg_table *const *table = game_tables; *table; table++) {
        hg_buffer_format(&out, "[%s](#%s)%s\n", (*table)->name, (*table)->name,
                         table[1] ? "," : "\n");
    }
    hg_export_reference(game_tables, &out);
    return print_result(&out);
}

const command reference_command = {.name = "reference",
                                   .summary = "Prints every table's fields as Markdown.",
                                   .example = "reference > tables.md",
                                   .run = reference};

/* The commands that print the tables: their rows, or the description of their fields. */
#include "commands.h"

#include "starwake/commands/common/game_data.h"

#include <hangar/table_export.h>

/* Prints and frees the diagnostics, and the text too if the command line's name was `found`. */
static int print_lookup(bool found, hg_buffer *text, hg_diagnostics *diagnostics)
{
    hg_diagnostics_print(diagnostics, stderr);
    hg_diagnostics_free(diagnostics);
    if (!found) {
        hg_buffer_free(text);
        return STATUS_USAGE;
    }
    return print_result(text);
}

/* A second operand, which only `explain` takes, names one row. */
static int print_rows(const arguments *given)
{
    const char *table = given->operands[0];
    const char *id = given->operands[1];
    game_data data;
    int status = STATUS_FAILED;
    if (game_data_load(&data, given)) {
        hg_buffer out = {0};
        hg_diagnostics diagnostics = {0};
        bool found = id ? hg_export_explain(data.tables, table, id, &out, &diagnostics)
                        : hg_export_dump(data.tables, table, &out, &diagnostics);
        status = print_lookup(found, &out, &diagnostics);
    }
    game_data_free(&data);
    return status;
}

const command dump_command = {.name = "dump",
                              .operands = "[TABLE]",
                              .max_operands = 1,
                              .summary = "Prints the merged tables, or one of them, as JSON.",
                              .example = "dump weapons --mod my_mod",
                              .run = print_rows};

const command explain_command = {.name = "explain",
                                 .operands = "TABLE ID",
                                 .min_operands = 2,
                                 .max_operands = 2,
                                 .summary = "Prints a row's fields, and which line set each.",
                                 .example = "explain weapons bolt_gun",
                                 .run = print_rows};

static int schema(const arguments *given)
{
    hg_buffer out = {0};
    hg_diagnostics diagnostics = {0};
    bool found = hg_export_schema(all_tables(), given->operands[0], &out, &diagnostics);
    return print_lookup(found, &out, &diagnostics);
}

const command schema_command = {.name = "schema",
                                .operands = "TABLE",
                                .min_operands = 1,
                                .max_operands = 1,
                                .summary = "Prints the JSON Schema of a table's files.",
                                .example = "schema weapons",
                                .run = schema};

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
    for (const hg_table *const *table = all_tables(); *table; table++) {
        hg_buffer_format(&out, "[%s](#%s)%s\n", (*table)->name, (*table)->name,
                         table[1] ? "," : "\n");
    }
    hg_export_reference(all_tables(), &out);
    return print_result(&out);
}

const command reference_command = {.name = "reference",
                                   .summary = "Prints every table's fields as Markdown.",
                                   .example = "reference > tables.md",
                                   .run = reference};

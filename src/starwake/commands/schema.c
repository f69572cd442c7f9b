#include "command.h"

#include "starwake/commands/common/output.h"

#include <hangar/table_export.h>

static int schema(const arguments *given)
{
    hg_buffer out = {0};
    hg_diagnostics diagnostics = {0};
    bool found = hg_export_schema(game_tables, given->operands[0], &out, &diagnostics);
    return print_lookup(found, &out, &diagnostics);
}

const command schema_command = {.name = "schema",
                                .operands = "TABLE",
                                .min_operands = 1,
                                .max_operands = 1,
                                .summary = "Prints the JSON Schema of a table's files.",
                                .example = "schema weapons",
                                .run = schema};

#include "command.h"

#include "starwake/commands/common/game_data.h"
#include "starwake/commands/common/output.h"

#include <hangar/table_export.h>

static int dump(const arguments *given)
{
    game_data data;
    int status = STATUS_FAILED;
    if (game_data_load(&data, given)) {
        hg_buffer out = {0};
        hg_diagnostics diagnostics = {0};
        bool found = hg_export_dump(data.tables, given->operands[0], &out, &diagnostics);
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
                              .run = dump};

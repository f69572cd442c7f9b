#include "command.h"

#include "starwake/commands/common/game_data.h"
#include "starwake/commands/common/output.h"

#include <hangar/table_export.h>

static int explain(const arguments *given)
{
    game_data data;
    int status = STATUS_FAILED;
    if (game_data_load(&data, given)) {
        hg_buffer out = {0};
        hg_diagnostics diagnostics = {0};
        bool found = hg_export_explain(data.tables, given->operands[0], given->operands[1], &out,
                                       &diagnostics);
        status = print_lookup(found, &out, &diagnostics);
    }
    game_data_free(&data);
    return status;
}

const command explain_command = {.name = "explain",
                                 .operands = "TABLE ID",
                                 .min_operands = 2,
                                 .max_operands = 2,
                                 .summary = "Prints a row's fields, and which line set each.",
                                 .example = "explain weapons bolt_gun",
                                 .run = explain};

#include "starwake/commands/commands.h"

#include <hangar/files.h>

static const command *const commands[] = {
    &play_command,   &simulate_command,  &check_command,   &dump_command,  &explain_command,
    &schema_command, &reference_command, &new_mod_command, &edit_command,  &pack_command,
    &replay_command, &resume_command,    &verify_command,  &bench_command, NULL};

int main(int argc, char **argv)
{
    for (int i = 0; i < argc; i++) {
        hg_path_normalise(argv[i]); /* only a path has a backslash in it */
    }
    return command_line_run(commands, argc, argv);
}

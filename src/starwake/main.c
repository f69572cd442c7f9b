#include "starwake/commands/commands.h"

#include <hangar/files.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

static const command *const commands[] = {
    &play_command,   &simulate_command,  &check_command,   &dump_command,  &explain_command,
    &schema_command, &reference_command, &new_mod_command, &edit_command,  &pack_command,
    &replay_command, &resume_command,    &verify_command,  &bench_command, NULL};

int main(int argc, char **argv)
{
#ifdef __GLIBC__
    /* Left alone this threshold rises, and a past stage's pictures never go back to the system. */
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
    for (int i = 0; i < argc; i++) {
        hg_path_normalise(argv[i]); /* only a path has a backslash in it */
    }
    return command_line_run(commands, argc, argv);
}

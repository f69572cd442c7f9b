#include "command.h"

const command *const all_commands[] = {&play_command,      &simulate_command, &check_command,
                                       &dump_command,      &explain_command,  &schema_command,
                                       &reference_command, &new_mod_command,  &replay_command,
                                       &verify_command,    &bench_command,    NULL};

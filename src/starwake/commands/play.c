#include "command.h"
#include "help.h"

static int play(const arguments *given)
{
    return print_help(given->command);
}

const command play_command = {
    .name = "", .summary = "A vertical space shooter.", .example = "check", .run = play};

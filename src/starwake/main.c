#include "commands/command.h"
#include "commands/common/output.h"
#include "commands/help.h"

#include <hangar/files.h>

static int obey(const arguments *given)
{
    if (has_option(given, OPTION_HELP)) {
        return print_help(given->command);
    }
    if (has_option(given, OPTION_VERSION)) {
        return print_version();
    }
    return given->command->run(given);
}

int main(int argc, char **argv)
{
    for (int i = 0; i < argc; i++) {
        hg_path_normalise(argv[i]); /* only a path has a backslash in it */
    }
    arguments given;
    int status = arguments_parse(&given, argc, argv);
    if (status == STATUS_OK) {
        status = obey(&given);
    }
    arguments_free(&given);
    return status;
}

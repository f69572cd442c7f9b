#include "help.h"

#include "build_info.h"

#include "starwake/commands/common/output.h"

enum {
    HELP_COLUMN = 24
};

static void add_entry(hg_buffer *out, const char *name, const char *follower, const char *help)
{
    size_t start = out->length;
    hg_buffer_format(out, "  %s %s", name, follower ? follower : "");
    hg_buffer_format(out, "%*s%s\n", HELP_COLUMN - (int)(out->length - start), "", help);
}

static void add_commands(hg_buffer *out)
{
    hg_buffer_add(out, "\nCommands, each with a --help of its own:\n");
    for (const command *const *each = all_commands + 1; *each; each++) {
        add_entry(out, (*each)->name, (*each)->operands, (*each)->summary);
    }
}

static void add_options(hg_buffer *out, option_set options)
{
    hg_buffer_add(out, "\nOptions:\n");
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if (options & OPTION_BIT(id)) {
            add_entry(out, all_options[id].name, all_options[id].value, all_options[id].help);
        }
    }
}

int print_help(const command *chosen)
{
    hg_buffer out = {0};
    hg_buffer_format(&out, "Usage: starwake %s %s%s[OPTIONS]\n\n%s\n",
                     chosen->name[0] ? chosen->name : "[COMMAND]",
                     chosen->operands ? chosen->operands : "", chosen->operands ? " " : "",
                     chosen->summary);
    if (chosen == all_commands[0]) {
        add_commands(&out);
    }
    add_options(&out, chosen->options | COMMON_OPTIONS);
    hg_buffer_format(&out, "\nExample: starwake %s\n", chosen->example);
    return print_result(&out);
}

int print_version(void)
{
    hg_buffer out = {0};
    hg_buffer_add(&out, "starwake " STARWAKE_VERSION "\n");
    return print_result(&out);
}

#include "check.h"
#include "commands.h"

#include "starwake/profile/file_names.h"

#include <hangar/mods.h>

#include <string.h>

/* Any --mod is one that it requires, or should work with. */
static int check_with(const arguments *given, const char *folder)
{
    arguments with = *given;
    with.mods = hg_allocate(NULL, given->mod_count + 1, sizeof *with.mods);
    if (!with.mods) {
        return print_out_of_memory();
    }
    memcpy(with.mods, given->mods, given->mod_count * sizeof *with.mods);
    with.mods[with.mod_count++] = folder;
    int status = check_game_data(&with);
    hg_free(NULL, with.mods);
    return status;
}

static int write_zip(const char *folder, const char *path)
{
    hg_diagnostics diagnostics = {0};
    hg_buffer out = {0};
    bool is_written = hg_mod_pack(NULL, folder, path, &diagnostics);
    if (is_written) { /* the check has given the warnings */
        hg_buffer_add(&out, "Wrote ");
        hg_buffer_add_printable(&out, path);
        hg_buffer_add(&out, "\n");
    } else {
        hg_diagnostics_print(&diagnostics, stderr);
    }
    hg_diagnostics_free(&diagnostics);
    return is_written ? print_result(&out) : STATUS_FAILED;
}

static int pack(const arguments *given)
{
    const char *folder = given->operands[0];
    const char *path = given->operands[1];
    if (!path_has_ending(path, ".zip")) { /* or a slip could replace any file */
        print_error("the file to write comes last and ends in .zip, which \"%s\" does not", path);
        return STATUS_USAGE;
    }
    if (check_with(given, folder) != STATUS_OK) {
        print_error("%s is not written", path);
        return STATUS_FAILED;
    }
    return write_zip(folder, path);
}

const command pack_command = {.name = "pack",
                              .operands = "DIR FILE.zip",
                              .min_operands = 2,
                              .max_operands = 2,
                              .summary = "Checks a mod, and writes it as a zip to share.",
                              .example = "pack my_mod my_mod.zip",
                              .run = pack};

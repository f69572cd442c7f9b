#include "commands.h"

#include "starwake/commands/common/game_data.h"
#include "starwake/screens/editor/document/new_mod.h"

#include <hangar/files.h>

#include <string.h>

static const char sample_table[] =
    "{\n"
    "  \"$schema\": \"../schemas/weapons.json\",\n"
    "  \"$comment\": \"The scout's gun fires a fan of five, twice as often. Change a number and "
    "save.\",\n"
    "  \"bolt_gun\": {\n"
    "    \"interval\": {\"$multiply\": 0.5},\n"
    "    \"levels\": [{\"count\": 5, \"spread\": 40}]\n"
    "  }\n"
    "}\n";

static bool succeeded(const char *path, hg_file_error error)
{
    if (error) {
        print_error("cannot write %s: %s", path, hg_file_error_text(error));
    }
    return !error;
}

static bool write_mod(const char *folder)
{
    hg_reason reason;
    bool written = new_mod_write(folder, sample_table, &reason);
    if (!written) {
        print_error("%s", reason.text);
    }
    return written;
}

/* As one word for the system's shell. */
static void add_quoted(hg_buffer *out, const char *word)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./:";
    if (!word[strspn(word, plain)]) {
        hg_buffer_add(out, word);
        return;
    }
#ifdef _WIN32
    hg_buffer_format(out, "\"%s\"", word); /* no path there can hold this quote */
#else
    hg_buffer_add(out, "'");
    for (; *word; word++) {
        if (*word == '\'') {
            hg_buffer_add(out, "'\\'");
        }
        hg_buffer_add_bytes(out, word, 1);
    }
    hg_buffer_add(out, "'");
#endif
}

static int print_next_step(const char *program, const char *folder)
{
    hg_buffer out = {0};
    hg_buffer_add(&out, "Wrote a mod that gives the scout a fan of five shots. Edit\n\n  ");
    hg_buffer_add_printable(&out, folder);
    hg_buffer_add(&out,
                  "/data/weapons.json\n\nwhile you play it, and each save takes effect:\n\n  ");
    add_quoted(&out, program);
    hg_buffer_add(&out, " --mod ");
    add_quoted(&out, folder);
    hg_buffer_add(&out, " --mode survival --watch\n");
    return print_result(&out);
}

static bool is_empty_folder(const char *folder)
{
    hg_folder listing;
    bool is_empty = hg_folder_list(NULL, folder, &listing) == HG_FILE_OK && listing.count == 0;
    hg_folder_free(NULL, &listing);
    if (!is_empty) {
        print_error("%s exists already; choose another name, or an empty folder", folder);
    }
    return is_empty;
}

/* NULL, having said why, on failure. */
static char *choose_folder(const arguments *given)
{
    const char *name = given->operands[0];
    bool is_path = strchr(name, '/') || strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
    char *user_folder = is_path ? NULL : find_user_folder(given);
    if (!is_path && !user_folder) {
        print_error("this system has no user folder; give --user-dir DIR, or a path: ./%s", name);
        return NULL;
    }
    char *mods = hg_path_join(NULL, is_path ? "" : user_folder, is_path ? "" : "mods");
    char *folder = mods ? hg_path_join(NULL, mods, name) : NULL;
    if (!folder) {
        print_out_of_memory();
    }
    hg_free(NULL, mods);
    hg_free(NULL, user_folder);
    return folder;
}

static int new_mod(const arguments *given)
{
    if (!given->operands[0][0]) {
        print_error("a mod's name cannot be empty");
        return STATUS_USAGE;
    }
    char *folder = choose_folder(given);
    char *real = NULL;
    bool written = folder && succeeded(folder, hg_folder_make(folder)) &&
                   succeeded(folder, hg_path_real(NULL, folder, &real)) && is_empty_folder(real) &&
                   write_mod(real);
    int status = written ? print_next_step(given->program, real) : STATUS_FAILED;
    hg_free(NULL, real);
    hg_free(NULL, folder);
    return status;
}

const command new_mod_command = {.name = "new-mod",
                                 .operands = "NAME_OR_DIR",
                                 .min_operands = 1,
                                 .max_operands = 1,
                                 .summary =
                                     "Writes a small working mod; a bare name goes in mods/.",
                                 .example = "new-mod my_mod",
                                 .run = new_mod};

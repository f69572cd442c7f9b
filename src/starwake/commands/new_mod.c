#include "commands.h"

#include "starwake/commands/common/game_data.h"

#include <hangar/files.h>
#include <hangar/hash.h>
#include <hangar/table_export.h>

#include <string.h>

enum {
    MAX_ID_LENGTH = 40
};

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

/* An id is of a-z, 0-9 and _, while a folder's name may be anything. */
static void add_id(hg_buffer *out, const char *name)
{
    size_t length = 0;
    bool is_lossy = strlen(name) > MAX_ID_LENGTH;
    bool has_gap = false;
    for (const char *next = name; *next && length < MAX_ID_LENGTH; next++) {
        int character = *next >= 'A' && *next <= 'Z' ? *next - 'A' + 'a' : (unsigned char)*next;
        if ((character >= 'a' && character <= 'z') || (character >= '0' && character <= '9')) {
            hg_buffer_format(out, "%s%c", has_gap && length ? "_" : "", character);
            length++;
            has_gap = false;
        } else {
            is_lossy |= character > 127;
            has_gap = true;
        }
    }
    /* Two mods cannot share an id, nor can a mod have the game's. */
    if (is_lossy || length == 0 || strcmp(hg_buffer_text(out), "starwake") == 0) {
        hg_buffer_format(out, "%s_%06x", length ? "" : "mod",
                         (unsigned)(hg_hash_text(HG_HASH_START, name) & 0xffffff));
    }
}

static void add_manifest(hg_buffer *out, const char *name)
{
    hg_buffer id = {0};
    hg_buffer shown = {0};
    add_id(&id, name);
    hg_buffer_add_printable(&shown, name);
    hg_buffer_format(out, "{\n  \"id\": \"%s\",\n  \"name\": ", hg_buffer_text(&id));
    hg_buffer_add_json(out, hg_buffer_text(&shown));
    hg_buffer_add(out, ",\n  \"version\": \"0.1.0\",\n  \"format\": 1\n}\n");
    out->failed |= id.failed || shown.failed;
    hg_buffer_free(&id);
    hg_buffer_free(&shown);
}

static bool succeeded(const char *path, hg_file_error error)
{
    if (error) {
        print_error("cannot write %s: %s", path, hg_file_error_text(error));
    }
    return !error;
}

static bool make_folder(const char *folder, const char *name)
{
    char *path = hg_path_join(NULL, folder, name);
    bool made = succeeded(path ? path : name, path ? hg_folder_make(path) : HG_FILE_OUT_OF_MEMORY);
    hg_free(NULL, path);
    return made;
}

/* Writes FOLDER/PARTNAME.json, and frees the text. */
static bool write_json(const char *folder, const char *part, const char *name, hg_buffer *text)
{
    hg_buffer path = {0};
    hg_buffer_format(&path, "%s/%s%s.json", folder, part, name);
    hg_file_error error = path.failed || text->failed
                              ? HG_FILE_OUT_OF_MEMORY
                              : hg_file_write(path.bytes, hg_buffer_text(text), text->length);
    bool written = succeeded(hg_buffer_text(&path), error);
    hg_buffer_free(&path);
    hg_buffer_free(text);
    return written;
}

static bool write_schemas(const char *folder)
{
    bool written = make_folder(folder, "schemas");
    for (const hg_table *const *table = game_tables; written && *table; table++) {
        hg_buffer text = {0};
        hg_diagnostics diagnostics = {0};
        hg_export_schema(game_tables, (*table)->name, &text, &diagnostics);
        hg_diagnostics_free(&diagnostics);
        written = write_json(folder, "schemas/", (*table)->name, &text);
    }
    return written;
}

/* The manifest comes last, so that a folder left by a failure is not taken for a mod. */
static bool write_mod(const char *folder)
{
    if (!write_schemas(folder) || !make_folder(folder, "assets") || !make_folder(folder, "data")) {
        return false;
    }
    hg_buffer text = {0};
    hg_buffer_add(&text, sample_table);
    if (!write_json(folder, "data/", "weapons", &text)) {
        return false;
    }
    const char *slash = strrchr(folder, '/');
    add_manifest(&text, slash ? slash + 1 : folder);
    return write_json(folder, "", "mod", &text);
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

#include "new_mod.h"

#include "starwake/profile/file_names.h"
#include "starwake/rules/kinds.h"

#include <hangar/files.h>
#include <hangar/hash.h>
#include <hangar/table_export.h>

#include <string.h>

enum {
    MAX_ID_LENGTH = 40
};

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

static bool succeeded(const char *path, hg_file_error error, hg_reason *reason)
{
    if (error) {
        snprintf(reason->text, sizeof reason->text, "cannot write %s: %s", path,
                 hg_file_error_text(error));
    }
    return !error;
}

static bool make_folder(const char *folder, const char *name, hg_reason *reason)
{
    char *path = hg_path_join(NULL, folder, name);
    bool made =
        succeeded(path ? path : name, path ? hg_folder_make(path) : HG_FILE_OUT_OF_MEMORY, reason);
    hg_free(NULL, path);
    return made;
}

/* Writes FOLDER/PARTNAME.json, and frees the text. */
static bool write_json(const char *folder, const char *part, const char *name, hg_buffer *text,
                       hg_reason *reason)
{
    hg_buffer path = {0};
    hg_buffer_format(&path, "%s/%s%s.json", folder, part, name);
    hg_file_error error = path.failed || text->failed
                              ? HG_FILE_OUT_OF_MEMORY
                              : hg_file_write(path.bytes, hg_buffer_text(text), text->length);
    bool written = succeeded(hg_buffer_text(&path), error, reason);
    hg_buffer_free(&path);
    hg_buffer_free(text);
    return written;
}

static bool write_schemas(const char *folder, hg_reason *reason)
{
    bool written = make_folder(folder, "schemas", reason);
    for (const hg_table *const *table = all_tables(); written && *table; table++) {
        hg_buffer text = {0};
        hg_diagnostics diagnostics = {0};
        hg_export_schema(all_tables(), (*table)->name, &text, &diagnostics);
        hg_diagnostics_free(&diagnostics);
        written = write_json(folder, "schemas/", (*table)->name, &text, reason);
    }
    return written;
}

/* The manifest comes last, so that a folder left by a failure is not taken for a mod. */
bool new_mod_write(const char *folder, const char *weapons, hg_reason *reason)
{
    if (!write_schemas(folder, reason) || !make_folder(folder, "assets", reason) ||
        !make_folder(folder, "data", reason)) {
        return false;
    }
    hg_buffer text = {0};
    if (weapons) {
        hg_buffer_add(&text, weapons);
    }
    if (weapons && !write_json(folder, "data/", "weapons", &text, reason)) {
        return false;
    }
    add_manifest(&text, path_last(folder));
    return write_json(folder, "", "mod", &text, reason);
}

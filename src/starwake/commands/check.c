#include "check.h"

#include "check_strings.h"
#include "commands.h"

#include "starwake/commands/common/game_data.h"
#include "starwake/commands/warnings/warnings.h"
#include "starwake/profile/file_names.h"

#include <hangar/mods.h>
#include <hangar/sdl/assets.h>

#include <string.h>

typedef struct checker {
    hg_assets *assets; /* for the files that rows name, which share the game's budget */
    hg_assets *strays;
    hg_reason reason;
    size_t files;
    size_t stray_warnings, file_warnings;
} checker;

static void warn_of_file(void *context, const char *name, const char *reason)
{
    (void)name;
    checker *state = context;
    if (state->file_warnings++ < HG_DIAGNOSTIC_MOST) {
        print_warning("%s", reason);
    }
}

/* Returns NULL, or what is wrong with the file. */
static const char *decode(checker *state, hg_assets *store, const char *file, hg_asset_kind kind)
{
    state->files++;
    if (hg_assets_check_file(store, file, kind, NULL, &state->reason)) {
        return NULL;
    }
    /* The reason starts with the file, which the diagnostic names already. */
    const char *fault = state->reason.text;
    size_t length = strlen(file);
    bool names_file = strncmp(fault, file, length) == 0 && strncmp(fault + length, ": ", 2) == 0;
    return names_file ? fault + length + 2 : fault;
}

static const char *check_asset(void *context, const char *kind, const char *file)
{
    checker *state = context;
    if (strcmp(kind, "image") == 0) {
        return decode(state, state->assets, file, HG_ASSET_IMAGE);
    }
    if (strcmp(kind, "sound") == 0) {
        return decode(state, state->assets, file, HG_ASSET_SOUND);
    }
    return strcmp(kind, "music") == 0 ? decode(state, state->assets, file, HG_ASSET_MUSIC) : NULL;
}

static void check_sprite(const hg_check *check, const void *row)
{
    if (sprites_table.check) {
        sprites_table.check(check, row);
    }
    const sprite_row *sprite = row;
    const hg_mod_asset *image = hg_tables_find_asset(check->tables, sprite->image);
    int width;
    int height;
    if (image && sprite->frames > 1 && hg_image_file_size(image->file, &width, &height, NULL) &&
        width % sprite->frames != 0) {
        hg_check_error(check, HG_AT(sprite->frames),
                       "%s is %d pixels wide, which does not divide into %d frames", image->file,
                       width, sprite->frames);
    }
}

/* The tables cannot read images, so a copy of the sprites' description brings the check of strips
 * into the load. Made afterwards, it would have to wait until every other error was mended. */
static hg_tables *load(checker *state, const game_data *data, hg_table *sprites,
                       hg_diagnostics *diagnostics)
{
    *sprites = sprites_table;
    sprites->check = check_sprite;
    const hg_table *all[MAX_TABLES + 1] = {0};
    for (size_t i = 0; all_tables()[i]; i++) {
        all[i] = all_tables()[i] == &sprites_table ? sprites : all_tables()[i];
    }
    hg_tables_desc desc = {.tables = all,
                           .folders = data->folders,
                           .folder_count = data->folder_count,
                           .check_asset = check_asset,
                           .context = state};
    return hg_tables_load(&desc, diagnostics);
}

static bool has_any_ending(const char *path, const char *const *endings)
{
    while (*endings && !path_has_ending(path, *endings)) {
        endings++;
    }
    return *endings != NULL;
}

/* A mod's file that no row names was most likely meant to replace one of the game's. */
static void suggest_intended_name(checker *state, const hg_tables *tables,
                                  const hg_mod_asset *stray)
{
    hg_suggestion guess = {.word = stray->path};
    const hg_mod_asset *other;
    for (size_t i = 0; (other = hg_tables_asset(tables, i)); i++) {
        if (other->kind && other->mod != stray->mod) {
            hg_suggestion_offer(&guess, other->path);
        }
    }
    print_warning("no row names %s, so it is never used%s", stray->file, guess.text);
    state->stray_warnings++;
}

static void check_stray(checker *state, const hg_tables *tables, const hg_mod_asset *stray)
{
    const char *images[] = {".png", ".jpg", ".jpeg", ".bmp", ".tga", ".gif", ".webp", NULL};
    const char *sounds[] = {".wav", ".ogg", ".oga",  ".opus", ".flac",
                            ".mp3", ".aif", ".aiff", ".aifc", NULL};
    bool is_image = has_any_ending(stray->path, images);
    if (!is_image && !has_any_ending(stray->path, sounds)) {
        return;
    }
    const char *fault =
        decode(state, state->strays, stray->file, is_image ? HG_ASSET_IMAGE : HG_ASSET_MUSIC);
    if (fault) {
        print_warning("%s, which no row names, is not usable: %s", stray->file, fault);
        state->stray_warnings++;
    } else if (stray->mod != hg_tables_mod(tables, 0)) {
        suggest_intended_name(state, tables, stray);
    }
}

static void check_strays(checker *state, const hg_tables *tables)
{
    const hg_mod_asset *asset;
    for (size_t i = 0; (asset = hg_tables_asset(tables, i)); i++) {
        if (!asset->kind && state->stray_warnings < HG_DIAGNOSTIC_MOST) {
            check_stray(state, tables, asset);
        }
    }
}

void check_intent(const hg_tables *tables, hg_diagnostics *diagnostics)
{
    check_strings(tables, diagnostics);
    hg_check check = {.tables = tables, .diagnostics = diagnostics};
    usage uses;
    if (usage_find(&uses, tables)) {
        warn_of_steps(&check, &uses);
        warn_of_rows(&check, &uses);
        warn_of_stages(&check);
    } else {
        print_out_of_memory();
    }
    usage_free(&uses);
}

static void add_count(hg_buffer *out, size_t count, const char *noun, const char *follower)
{
    hg_buffer_format(out, "%zu %s%s%s", count, noun, count == 1 ? "" : "s", follower);
}

static int check_all(checker *state, const game_data *data)
{
    hg_table sprites;
    hg_diagnostics diagnostics = {0};
    hg_tables *tables = load(state, data, &sprites, &diagnostics);
    if (tables) {
        check_intent(tables, &diagnostics);
    }
    hg_diagnostics_print(&diagnostics, stderr);
    if (tables) {
        check_strays(state, tables);
    }
    hg_buffer out = {0};
    add_count(&out, diagnostics.errors, "error", ", ");
    size_t warnings = diagnostics.warnings + state->stray_warnings + state->file_warnings;
    add_count(&out, warnings, "warning", tables ? " in " : "");
    if (tables) {
        add_count(&out, hg_tables_total(tables), "row", " and ");
        add_count(&out, state->files, "asset", "");
    }
    hg_buffer_add(&out, "\n");
    int status = print_result(&out);
    status = tables ? status : STATUS_FAILED;
    hg_diagnostics_free(&diagnostics);
    hg_tables_destroy(tables);
    return status;
}

int check_game_data(const arguments *given)
{
    game_data data;
    checker state = {0};
    int status = STATUS_FAILED;
    if (game_data_find(&data, given)) {
        hg_assets_desc named = {.no_threads = true,
                                .warn = warn_of_file,
                                .log_context = &state,
                                .counts_checked_files = true};
        state.assets = hg_assets_create(&named, &state.reason);
        state.strays = hg_assets_create(&(hg_assets_desc){.no_threads = true}, &state.reason);
        if (state.assets && state.strays) {
            status = check_all(&state, &data);
        } else {
            print_error("%s", state.reason.text);
        }
    }
    hg_assets_destroy(state.assets);
    hg_assets_destroy(state.strays);
    game_data_free(&data);
    return status;
}

const command check_command = {.name = "check",
                               .summary = "Checks the tables, pictures, sounds and music.",
                               .example = "check --mod my_mod",
                               .run = check_game_data};

#include "dropped.h"

#include "navigation.h"

#include "hangar/core/utf8.h"

#include <string.h>

static const double notice_seconds = 6;

typedef struct arrival {
    char *path; /* the real one */
    hg_mod *mod;
    hg_buffer name; /* in mods/ */
    bool was_there;
    hg_diagnostics diagnostics;
    hg_file_error error;
} arrival;

static const char *last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool lies_in(const char *path, const char *folder)
{
    char *beside = hg_path_join(NULL, folder, last_part(path));
    char *real = NULL;
    bool is_same = beside && !hg_path_real(NULL, beside, &real) && strcmp(real, path) == 0;
    hg_free(NULL, real);
    hg_free(NULL, beside);
    return is_same;
}

static hg_file_error read_whole(const char *path, hg_file *file)
{
    return hg_file_read(NULL, path, (size_t)hg_file_inspect(path).size, file);
}

/* A folder is packed, so that it arrives whole or not at all. */
static bool read_as_zip(arrival *dropped, const char *mods_folder, hg_file *zip)
{
    if (hg_file_inspect(dropped->path).kind != HG_FILE_FOLDER) {
        dropped->error = read_whole(dropped->path, zip);
        return !dropped->error;
    }
    hg_buffer packed = {0};
    hg_buffer_format(&packed, "%s/.%llx.tmp", mods_folder, (unsigned long long)hg_nanoseconds());
    if (packed.failed) {
        dropped->error = HG_FILE_OUT_OF_MEMORY;
    } else if (hg_mod_pack(NULL, dropped->path, packed.bytes, &dropped->diagnostics)) {
        dropped->error = read_whole(packed.bytes, zip);
        hg_file_remove(packed.bytes);
    }
    hg_buffer_free(&packed);
    return zip->bytes != NULL;
}

static bool file_holds(const char *path, const hg_file *wanted)
{
    hg_file found;
    bool is_same = !hg_file_read(NULL, path, wanted->size, &found) && found.size == wanted->size &&
                   memcmp(found.bytes, wanted->bytes, found.size) == 0;
    hg_free(NULL, found.bytes);
    return is_same;
}

/* "wasp.zip", then "wasp-2.zip". The id stands in for a name that mods/ would hide or garble. */
static void choose_name(arrival *dropped, int number)
{
    const char *stem = last_part(dropped->path);
    stem = stem[0] && stem[0] != '.' && hg_utf8_is_valid(stem) ? stem : dropped->mod->id;
    const char *dot = strrchr(stem, '.');
    bool has_ending = dot && SDL_strcasecmp(dot, ".zip") == 0;
    hg_buffer_free(&dropped->name);
    hg_buffer_add_bytes(&dropped->name, stem, has_ending ? (size_t)(dot - stem) : strlen(stem));
    if (number > 1) {
        hg_buffer_format(&dropped->name, "-%d", number);
    }
    hg_buffer_add(&dropped->name, ".zip");
}

/* Under the first name that is free, unless one before it has these very bytes. */
static hg_file_error store(arrival *dropped, const char *mods_folder, const hg_file *zip)
{
    hg_file_error error = HG_FILE_OK;
    bool is_taken = true;
    for (int number = 1; is_taken && !dropped->was_there; number++) {
        choose_name(dropped, number);
        char *path =
            dropped->name.failed ? NULL : hg_path_join(NULL, mods_folder, dropped->name.bytes);
        if (!path) {
            return HG_FILE_OUT_OF_MEMORY;
        }
        hg_file_info there = hg_file_inspect(path);
        is_taken = there.kind != HG_FILE_MISSING || there.is_link;
        dropped->was_there = is_taken && file_holds(path, zip);
        error = is_taken ? HG_FILE_OK : hg_file_write(path, zip->bytes, zip->size);
        hg_free(NULL, path);
    }
    return error;
}

/* False with an `error`, or else with `diagnostics`. */
static bool install(arrival *dropped, const char *path, const char *mods_folder)
{
    dropped->error = hg_path_real(NULL, path, &dropped->path);
    dropped->mod = dropped->error ? NULL : hg_mod_read(NULL, dropped->path, &dropped->diagnostics);
    if (!dropped->mod) {
        return false;
    }
    if (lies_in(dropped->path, mods_folder)) {
        dropped->was_there = true;
        hg_buffer_add(&dropped->name, last_part(dropped->path));
        return true;
    }
    hg_file zip = {0};
    dropped->error = hg_folder_make(mods_folder);
    if (dropped->error || !read_as_zip(dropped, mods_folder, &zip)) {
        return false;
    }
    dropped->error = store(dropped, mods_folder, &zip);
    hg_free(NULL, zip.bytes);
    return !dropped->error;
}

static void refuse(const ui *page, const char *path, const arrival *dropped)
{
    const char *reason =
        notice_file_error(page, dropped->error ? dropped->error : HG_FILE_OUT_OF_MEMORY);
    for (size_t i = dropped->diagnostics.count; i-- > 0;) {
        const hg_diagnostic *item = &dropped->diagnostics.items[i];
        reason = item->severity == HG_ERROR ? item->message : reason;
    }
    hg_diagnostics_print(&dropped->diagnostics, stderr);
    hg_buffer name = {0};
    hg_buffer_add_printable(&name, last_part(dropped->path ? dropped->path : path));
    notice_warn(page,
                media_fill(page->media, "drop_refused",
                           PLACEHOLDERS({"name", hg_buffer_text(&name)}, {"reason", reason})));
    hg_buffer_free(&name);
}

static bool is_id_in_use(const hg_tables *tables, const char *id)
{
    size_t index = 0;
    while (hg_tables_mod(tables, index) && strcmp(hg_tables_mod(tables, index)->id, id) != 0) {
        index++;
    }
    return hg_tables_mod(tables, index) != NULL;
}

/* Between two versions of one mod, the choice is the player's. */
static void show_in_mods_screen(app *self, const arrival *dropped)
{
    const char *name = hg_buffer_text(&dropped->name);
    if (!is_id_in_use(self->loaded.tables, dropped->mod->id) &&
        settings_switch_mod(&self->config.settings, name, true)) {
        notice_save_report(&self->page, settings_save(&self->config.settings));
    }
    reload_mods(&self->reloader);
    if (stack_top(&self->stack)->id == SCREEN_MODS || app_open_screen(self, SCREEN_MODS)) {
        for (size_t i = 0; i < self->loaded.mod_count; i++) {
            if (strcmp(self->loaded.mods[i].name, name) == 0) {
                stack_top(&self->stack)->list.selected = i;
            }
        }
    }
}

static void take(app *self, const char *path)
{
    const ui *page = &self->page;
    arrival dropped = {0};
    if (!self->mods_folder) {
        notice_warn(page, ui_words(page, "mods_no_folder"));
    } else if (!install(&dropped, path, self->mods_folder)) {
        refuse(page, path, &dropped);
    } else {
        /* Anywhere else, new tables would disturb what the player is doing. */
        screen_id shown = stack_top(&self->stack)->id;
        bool is_idle = shown == SCREEN_TITLE || shown == SCREEN_MODS;
        const char *key = !is_idle            ? "drop_for_later"
                          : dropped.was_there ? "drop_known"
                                              : "drop_added";
        notice_show(page, ui_fill(page, key, "name", hg_buffer_text(&dropped.name)),
                    notice_seconds);
        if (is_idle) {
            show_in_mods_screen(self, &dropped);
        }
    }
    hg_diagnostics_free(&dropped.diagnostics);
    hg_buffer_free(&dropped.name);
    hg_mod_free(dropped.mod);
    hg_free(NULL, dropped.path);
}

void app_take_dropped(app *self)
{
    const hg_input_frame *frame = self->page.frame;
    for (size_t i = 0; i < frame->dropped_count; i++) {
        take(self, frame->dropped[i]);
    }
}

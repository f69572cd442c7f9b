#include "dropped.h"

#include "navigation.h"

#include "hangar/core/utf8.h"
#include "starwake/profile/file_names.h"
#include "starwake/profile/replay/replay_folder.h"
#include "starwake/screens/replay/replay_faults.h"
#include "starwake/ui/file_tools.h"

#include <string.h>

static const double notice_seconds = 6;

typedef struct arrival {
    char *path;     /* the real one */
    hg_mod *mod;    /* NULL for a replay */
    hg_buffer name; /* in mods/ or replays/ */
    phrase kept_at; /* the path with that name */
    bool was_there;
    hg_diagnostics diagnostics;
    hg_file_error error;
} arrival;

static bool lies_in(const char *path, const char *folder)
{
    char *beside = hg_path_join(NULL, folder, path_last(path));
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
static bool read_as_one_file(arrival *dropped, const char *mods_folder, hg_file *zip)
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
    const char *ending = dropped->mod ? ".zip" : REPLAY_SUFFIX;
    const char *stem = path_last(dropped->path);
    if (!stem[0] || stem[0] == '.' || !hg_utf8_is_valid(stem)) {
        stem = dropped->mod ? dropped->mod->id : "replay";
    }
    hg_buffer_free(&dropped->name);
    int length = (int)(strlen(stem) - (path_has_ending(stem, ending) ? strlen(ending) : 0));
    char plain[REPLAY_NAME_SIZE];
    snprintf(plain, sizeof plain, "%.*s%s", length, stem, ending);
    /* Under a name that the game gives, the player's next run might replace it. */
    bool is_reserved = !dropped->mod && replay_folder_role(plain) != REPLAY_OTHER;
    hg_buffer_format(&dropped->name, "%s%.*s", is_reserved ? "shared-" : "", length, stem);
    if (number > 1) {
        hg_buffer_format(&dropped->name, "-%d", number);
    }
    hg_buffer_add(&dropped->name, ending);
}

/* Under the first name that is free, unless one before it has these very bytes. */
static hg_file_error store(arrival *dropped, const char *folder, const hg_file *file)
{
    hg_file_error error = HG_FILE_OK;
    bool is_taken = true;
    for (int number = 1; is_taken && !dropped->was_there; number++) {
        choose_name(dropped, number);
        char *path = dropped->name.failed ? NULL : hg_path_join(NULL, folder, dropped->name.bytes);
        if (!path) {
            return HG_FILE_OUT_OF_MEMORY;
        }
        hg_file_info there = hg_file_inspect(path);
        is_taken = there.kind != HG_FILE_MISSING || there.is_link;
        dropped->kept_at = ui_phrase(path);
        dropped->was_there = is_taken && file_holds(path, file);
        error = is_taken ? HG_FILE_OK : hg_file_write(path, file->bytes, file->size);
        hg_free(NULL, path);
    }
    return error;
}

/* False with an `error`, or else with `diagnostics`. */
static bool install(arrival *dropped, const char *folder)
{
    if (lies_in(dropped->path, folder)) {
        dropped->was_there = true;
        dropped->kept_at = ui_phrase(dropped->path);
        hg_buffer_add(&dropped->name, path_last(dropped->path));
        return true;
    }
    hg_file file = {0};
    dropped->error = hg_folder_make(folder);
    if (dropped->error || !read_as_one_file(dropped, folder, &file)) {
        return false;
    }
    dropped->error = store(dropped, folder, &file);
    hg_free(NULL, file.bytes);
    return !dropped->error;
}

static const char *why_not(const ui *page, const arrival *dropped)
{
    const char *reason =
        notice_file_error(page, dropped->error ? dropped->error : HG_FILE_OUT_OF_MEMORY);
    for (size_t i = dropped->diagnostics.count; i-- > 0;) {
        const hg_diagnostic *item = &dropped->diagnostics.items[i];
        reason = item->severity == HG_ERROR ? item->message : reason;
    }
    hg_diagnostics_print(&dropped->diagnostics, stderr);
    return reason;
}

static void refuse(const ui *page, const char *key, const char *path, const char *reason)
{
    hg_buffer name = {0};
    hg_buffer_add_printable(&name, path_last(path));
    notice_warn(page, media_fill(page->media, key,
                                 PLACEHOLDERS(
                                     {"name", hg_buffer_text(&name)}, {"reason", reason},
                                     {"limit", ui_number(page, HG_DROPPED_SIZE_MOST >> 20).text})));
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
    if (app_open_screen(self, SCREEN_MODS)) {
        for (size_t i = 0; i < self->loaded.mod_count; i++) {
            if (strcmp(self->loaded.mods[i].name, name) == 0) {
                stack_top(&self->stack)->list.selected = i;
            }
        }
    }
}

/* Anywhere else, another screen or new tables would disturb what the player is doing. */
static bool is_idle(app *self)
{
    screen_id shown = stack_top(&self->stack)->id;
    return shown == SCREEN_TITLE || shown == SCREEN_MODS || shown == SCREEN_REPLAYS;
}

/* These two return a key in the strings for what became of it, or NULL once they have refused. */

static const char *take_mod(app *self, arrival *dropped)
{
    dropped->mod = hg_mod_read(NULL, dropped->path, &dropped->diagnostics);
    if (!dropped->mod || !install(dropped, self->mods_folder)) {
        refuse(&self->page, "drop_refused", dropped->path, why_not(&self->page, dropped));
        return NULL;
    }
    if (!is_idle(self)) {
        return "drop_for_later";
    }
    app_return_to_title(self);
    show_in_mods_screen(self, dropped);
    return dropped->was_there ? "drop_known" : "drop_added";
}

static const char *take_replay(app *self, arrival *dropped, replay_fault fault)
{
    const ui *page = &self->page;
    char *folder = replay_folder_path(self->desc.user_folder);
    bool is_installed = !fault && folder && install(dropped, folder);
    hg_free(NULL, folder);
    if (!is_installed) {
        refuse(page, "drop_replay_refused", dropped->path,
               fault ? replay_fault_words(page, fault) : why_not(page, dropped));
        return NULL;
    }
    self->replays.arrived = ui_phrase(hg_buffer_text(&dropped->name));
    if (is_idle(self)) {
        app_return_to_title(self);
        app_open_screen(self, SCREEN_REPLAYS);
    }
    return dropped->was_there ? "drop_replay_known" : "drop_replay_added";
}

/* A replay is known by its bytes; a file that is only named as one is refused as one. */
static const char *take_either(app *self, arrival *dropped)
{
    replay recorded;
    replay_problem problem = {0};
    replay_read(&recorded, dropped->path, REPLAY_WHOLE, &problem);
    replay_free(&recorded);
    bool is_replay = (problem.fault != REPLAY_FOREIGN && problem.fault != REPLAY_UNREADABLE) ||
                     path_has_ending(dropped->path, REPLAY_SUFFIX);
    return is_replay ? take_replay(self, dropped, problem.fault) : take_mod(self, dropped);
}

/* What has been taken in this frame. It is all saved together, so one file tells of the rest. */
typedef struct news {
    phrase lines, last_path;
} news;

static void take(app *self, const char *path, news *taken)
{
    const ui *page = &self->page;
    arrival dropped = {0};
    const char *key = NULL;
    dropped.error = hg_path_real(NULL, path, &dropped.path);
    if (!self->mods_folder) {
        notice_warn(page, ui_words(page, "mods_no_folder"));
    } else if (dropped.error) {
        refuse(page, "drop_refused", path, why_not(page, &dropped));
    } else if (file_tools_are_needed() && hg_file_inspect(path).size > HG_DROPPED_SIZE_MOST) {
        refuse(page, "drop_too_large", path, "");
    } else {
        key = take_either(self, &dropped);
    }
    if (key) {
        const char *name = hg_buffer_text(&dropped.name);
        taken->lines = notice_add_line(taken->lines, ui_fill(page, key, "name", name));
        taken->last_path = dropped.kept_at;
    }
    hg_diagnostics_free(&dropped.diagnostics);
    hg_buffer_free(&dropped.name);
    hg_mod_free(dropped.mod);
    hg_free(NULL, dropped.path);
}

void app_take_dropped(app *self)
{
    const hg_input_frame *frame = self->page.frame;
    news taken = {0};
    for (size_t i = 0; i < frame->dropped_count; i++) {
        take(self, frame->dropped[i], &taken);
    }
    if (taken.lines.text[0]) {
        notice_when_saved(&self->page, taken.last_path.text, taken.lines, notice_seconds);
    }
}

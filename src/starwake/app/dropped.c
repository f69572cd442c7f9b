#include "dropped.h"

#include "dropped_file.h"
#include "navigation.h"

#include "starwake/profile/file_names.h"
#include "starwake/profile/replay/replay_folder.h"
#include "starwake/screens/replay/replay_faults.h"
#include "starwake/ui/file_tools.h"

#include <string.h>

static const double notice_seconds = 6;

static const char *why_not(const ui *page, const dropped_file *dropped)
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
static void show_in_mods_screen(app *self, const dropped_file *dropped)
{
    const char *name = hg_buffer_text(&dropped->name);
    if (!is_id_in_use(self->loaded.tables, dropped->mod->id) &&
        settings_switch_mod(&self->config.settings, name, true)) {
        notice_save_report(&self->page, settings_save(&self->config.settings));
    }
    reload_mods(&self->reloader);
    const installed_mod *mod = content_find_mod(&self->loaded, name);
    if (app_open_screen(self, SCREEN_MODS) && mod) {
        stack_top(&self->stack)->list.selected = (size_t)(mod - self->loaded.mods);
    }
}

/* Anywhere else, another screen or new tables would disturb what the player is doing. */
static bool is_idle(app *self)
{
    screen_id shown = stack_top(&self->stack)->id;
    return shown == SCREEN_TITLE || shown == SCREEN_MODS || shown == SCREEN_REPLAYS;
}

/* These two return a key in the strings for what became of it, or NULL once they have refused. */

static const char *take_mod(app *self, dropped_file *dropped)
{
    dropped->mod = hg_mod_read(NULL, dropped->path, &dropped->diagnostics);
    if (!dropped->mod || !dropped_file_install(dropped, self->mods_folder)) {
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

static const char *take_replay(app *self, dropped_file *dropped, replay_fault fault)
{
    const ui *page = &self->page;
    char *folder = replay_folder_path(self->desc.user_folder);
    bool is_installed = !fault && folder && dropped_file_install(dropped, folder);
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
static const char *take_either(app *self, dropped_file *dropped)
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
typedef struct taken_files {
    phrase lines, last_path;
} taken_files;

static void take(app *self, const char *path, taken_files *taken)
{
    const ui *page = &self->page;
    dropped_file dropped = {0};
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
    dropped_file_free(&dropped);
}

void app_take_dropped(app *self)
{
    const hg_input_frame *frame = self->page.frame;
    taken_files taken = {0};
    for (size_t i = 0; i < frame->dropped_count; i++) {
        take(self, frame->dropped[i], &taken);
    }
    if (taken.lines.text[0]) {
        notice_when_saved(&self->page, taken.last_path.text, taken.lines, notice_seconds);
    }
}

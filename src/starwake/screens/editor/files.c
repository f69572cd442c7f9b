#include "files.h"

#include "starwake/ui/file_tools.h"

#include <hangar/sdl/platform.h>

#include <string.h>

typedef struct folder_list {
    const char *items[MAX_WORKSPACE_FOLDERS];
    size_t count;
} folder_list;

/* Adds a mod, unless one with its id is there or it is the one that is being edited. */
static bool add_folder(folder_list *list, const char *folder, const char *id, const hg_mod *edited)
{
    bool is_known =
        list->count + 1 >= MAX_WORKSPACE_FOLDERS || (edited && strcmp(id, edited->id) == 0);
    for (size_t i = 0; i < list->count; i++) {
        is_known |= strcmp(list->items[i], folder) == 0;
    }
    list->items[list->count] = folder;
    list->count += !is_known;
    return !is_known;
}

static const char *folder_of(const content *loaded, const char *id, const hg_mod **manifest)
{
    for (size_t i = 0; (*manifest = hg_tables_mod(loaded->tables, i)); i++) {
        if (strcmp((*manifest)->id, id) == 0) {
            return (*manifest)->folder;
        }
    }
    for (size_t i = 0; i < loaded->mod_count; i++) {
        *manifest = loaded->mods[i].manifest;
        if (*manifest && strcmp((*manifest)->id, id) == 0) {
            return loaded->mods[i].folder;
        }
    }
    return NULL;
}

static void add_required(folder_list *list, const content *loaded, const hg_mod *mod,
                         const hg_mod *edited)
{
    for (size_t i = 0; i < mod->required.count; i++) {
        const hg_mod *needed;
        const char *folder = folder_of(loaded, mod->required.items[i], &needed);
        if (folder && add_folder(list, folder, needed->id, edited)) {
            add_required(list, loaded, needed, edited);
        }
    }
}

bool files_open(editor *self, const editor_context *context, hg_reason *reason)
{
    hg_diagnostics faults = {0};
    hg_mod *edited = hg_mod_read(NULL, context->mod, &faults);
    snprintf(reason->text, sizeof reason->text, "%s", faults.count ? faults.items[0].text : "");
    hg_diagnostics_free(&faults);
    /* To its players, the mods that a page was published with are part of the game. */
    bool is_over_given = context->is_from_command_line || hg_platform_page_name();
    folder_list below = {0};
    for (size_t i = 0; i < (is_over_given ? context->folder_count : 1); i++) {
        add_folder(&below, context->folders[i], "", NULL);
    }
    if (edited) {
        add_required(&below, context->loaded, edited, edited);
    }
    bool is_open =
        edited && workspace_open(&self->work, below.items, below.count, context->mod, reason);
    hg_mod_free(edited);
    return is_open;
}

void files_report(const editor *self, const char *key, hg_file_error error)
{
    const ui *page = self->gui.page;
    notice_warn(page, ui_fill(page, key, "reason", notice_file_error(page, error)));
}

void files_report_table(const editor *self, const char *key, hg_file_error error)
{
    const ui *page = self->gui.page;
    const document *doc = &self->work.doc;
    if (!doc->failed_file) {
        files_report(self, key, error);
        return;
    }
    const char *why =
        doc->is_linked_out ? ui_text(page, "editor_linked_out") : notice_file_error(page, error);
    notice_warn(page,
                ui_fill(page, key, "reason", phrase_of("data/%s: %s", doc->failed_file, why).text));
}

bool files_save(editor *self)
{
    hg_file_error error = document_save(&self->work.doc);
    if (!error) {
        notice_when_saved(self->gui.page, self->work.doc.folder,
                          ui_words(self->gui.page, "editor_saved"), 1.5);
    } else if (!document_clash(&self->work.doc)) {
        files_report_table(self, "editor_not_saved", error);
    }
    return !error;
}

void files_pack(editor *self)
{
    const ui *page = self->gui.page;
    if (self->work.problems.errors) {
        self->asked = (dialog){.kind = DIALOG_PROBLEMS};
        return;
    }
    if (!files_save(self)) {
        return;
    }
    const char *folder = self->work.doc.folder;
    hg_buffer path = {0};
    hg_diagnostics faults = {0};
    hg_buffer_format(&path, "%s/%s.zip", folder, path_last(folder));
    /* It would be written through a link, to anywhere. */
    if (path.failed || hg_file_inspect(path.bytes).is_link) {
        files_report(self, "editor_not_saved", HG_FILE_DENIED);
    } else if (!hg_mod_pack(NULL, folder, path.bytes, &faults)) {
        notice_warn(page, ui_fill(page, "editor_not_saved", "reason",
                                  faults.count ? faults.items[0].message : ""));
    } else if (file_tools_are_needed()) {
        file_tools_download_file(page, path.bytes, path_last(path.bytes));
        hg_file_remove(path.bytes);
    } else {
        notice_show(page, ui_fill(page, "editor_packed", "file", path.bytes), 6);
    }
    hg_diagnostics_free(&faults);
    hg_buffer_free(&path);
}

static void answer_leaving(editor *self, const char *path, const char *answer)
{
    (void)path;
    if (strcmp(answer, "discard") == 0) {
        document_drop_rescue(&self->work.doc);
        self->is_leaving = true;
    } else if (strcmp(answer, "save") == 0) {
        self->is_leaving = files_save(self);
    }
}

void files_leave(editor *self)
{
    self->is_leaving = !document_is_unsaved(&self->work.doc);
    if (!self->is_leaving) {
        self->asked = (dialog){DIALOG_QUESTION, ui_words(self->gui.page, "editor_ask_leave"),
                               .buttons = {"save", "discard", "cancel"}, .answer = answer_leaving};
    }
}

/* Esc takes it too: that loses nothing, and can be undone. */
static void answer_rescue(editor *self, const char *path, const char *answer)
{
    (void)path;
    if (strcmp(answer, "discard") == 0) {
        document_drop_rescue(&self->work.doc);
    } else {
        document_take_rescue(&self->work.doc);
    }
}

void files_offer_rescue(editor *self)
{
    if (document_has_rescue(&self->work.doc)) {
        self->asked = (dialog){DIALOG_QUESTION, ui_words(self->gui.page, "editor_ask_rescue"),
                               .buttons = {"restore", "discard"}, .answer = answer_rescue};
    }
}

static void answer_clash(editor *self, const char *path, const char *answer)
{
    (void)path;
    document_file *file = document_clash(&self->work.doc);
    if (file && answer[0]) {
        document_settle_clash(&self->work.doc, file, strcmp(answer, "keep_mine") == 0);
    }
}

void files_ask_about_clash(editor *self)
{
    const document_file *file = document_clash(&self->work.doc);
    if (file && !self->asked.kind) {
        self->asked = (dialog){DIALOG_QUESTION,
                               ui_fill(self->gui.page, "editor_ask_clash", "file", file->path),
                               .buttons = {"take_theirs", "keep_mine"}, .answer = answer_clash};
    }
}

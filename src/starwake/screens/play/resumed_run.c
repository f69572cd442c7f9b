#include "resumed_run.h"

#include "starwake/screens/replay/replay_faults.h"
#include "starwake/ui/notices.h"

#include <string.h>

static bool refuse(const ui *page, const char *why)
{
    notice_warn(page, ui_fill(page, "resume_failed", "reason", why));
    return false;
}

/* The names have ", " between them. */
static bool is_among(const char *name, const char *names)
{
    size_t length = strlen(name);
    for (const char *at = names; length > 0 && (at = strstr(at, name)); at++) {
        bool starts = at == names || (at - names >= 2 && strncmp(at - 2, ", ", 2) == 0);
        if (starts && (!at[length] || at[length] == ',')) {
            return true;
        }
    }
    return false;
}

/* The present tables with those of the run's mods that have been switched off since, for their
 * pictures and words. NULL if there are none, or they do not load. */
static hg_tables *load_with_its_mods(const content *installed, const char *names)
{
    size_t on = 0;
    while (hg_tables_mod(installed->tables, on)) {
        on++;
    }
    const char **folders = hg_allocate(NULL, on + installed->mod_count, sizeof *folders);
    size_t count = 0;
    for (; folders && count < on; count++) {
        folders[count] = hg_tables_mod(installed->tables, count)->folder;
    }
    for (size_t i = 0; folders && i < installed->mod_count; i++) {
        const installed_mod *mod = &installed->mods[i];
        if (mod->state == MOD_OFF && is_among(mod->title, names)) {
            folders[count++] = mod->folder;
        }
    }
    hg_diagnostics unheard = {0};
    hg_tables_desc desc = {.tables = all_tables(), .folders = folders, .folder_count = count};
    hg_tables *tables = count > on ? hg_tables_load(&desc, &unheard) : NULL;
    hg_diagnostics_free(&unheard);
    hg_free(NULL, folders);
    return tables;
}

static bool load_tables(resumed_run *resumed, const ui *page, const char *path,
                        const content *installed)
{
    const replay *recorded = &resumed->recorded;
    hg_tables *fuller = load_with_its_mods(installed, recorded->posting.mods);
    hg_buffer errors = {0};
    bool is_loaded = replay_tables_load(&resumed->loaded, recorded, path,
                                        fuller ? fuller : installed->tables, &errors);
    fputs(hg_buffer_text(&errors), stderr);
    hg_buffer_free(&errors);
    if (is_loaded && recorded->result.data_hash != hg_tables_hash(installed->tables)) {
        notice_show(page, ui_words(page, "resume_other_rules"), 8);
    }
    if (is_loaded) {
        replay_tell_of_lost_mod(page, &resumed->loaded);
    }
    hg_tables_destroy(fuller);
    return is_loaded || refuse(page, replay_fault_words(page, resumed->loaded.fault));
}

static bool load(resumed_run *resumed, const ui *page, const char *path, const content *installed)
{
    replay_problem problem;
    if (!replay_read(&resumed->recorded, path, REPLAY_WHOLE, &problem)) {
        fprintf(stderr, "starwake: %s\n", problem.text);
        return refuse(page, replay_fault_words(page, problem.fault));
    }
    if (!load_tables(resumed, page, path, installed)) {
        return false;
    }
    hg_reason reason;
    if (!media_set_tables(page->media, resumed->loaded.tables, &reason)) {
        return refuse(page, reason.text);
    }
    resumed->usual_tables = installed->tables;
    return true;
}

bool resumed_run_open(resumed_run *resumed, const ui *page, const char *user_folder,
                      const content *installed)
{
    hg_file_error error = suspended_lock(user_folder, &resumed->lock);
    char *path = suspended_find(user_folder);
    error = path ? error : HG_FILE_NOT_FOUND;
    bool is_open =
        error ? refuse(page, notice_file_error(page, error)) : load(resumed, page, path, installed);
    if (!is_open) {
        resumed_run_close(resumed, page);
    }
    hg_free(NULL, path);
    return is_open;
}

bool resumed_run_has_arrived(const resumed_run *resumed, const ui *page, const run *game)
{
    const replay_result *result = &resumed->recorded.result;
    return (run_status_of(game)->ticks == result->ticks &&
            run_summarise(game).state_hash == result->state_hash) ||
           refuse(page, ui_text(page, "resume_differs"));
}

void resumed_run_close(resumed_run *resumed, const ui *page)
{
    hg_file_lock_release(&resumed->lock);
    hg_reason reason;
    if (resumed->usual_tables && !media_set_tables(page->media, resumed->usual_tables, &reason)) {
        notice_fail(page, reason.text);
        return;
    }
    resumed_run_free(resumed);
}

void resumed_run_free(resumed_run *resumed)
{
    hg_tables_destroy(resumed->loaded.tables);
    replay_free(&resumed->recorded);
    *resumed = (resumed_run){0};
}

#include "resumed_run.h"

#include "starwake/screens/replay/replay_faults.h"
#include "starwake/ui/notices.h"

static bool refuse(const ui *page, const char *why)
{
    notice_warn(page, ui_fill(page, "resume_failed", "reason", why));
    return false;
}

static bool load(resumed_run *resumed, const ui *page, const char *path)
{
    replay_problem problem;
    if (!replay_read(&resumed->recorded, path, REPLAY_WHOLE, &problem)) {
        fprintf(stderr, "starwake: %s\n", problem.text);
        return refuse(page, replay_fault_words(page, problem.fault));
    }
    const hg_tables *usual = ui_tables(page);
    hg_buffer errors = {0};
    bool is_loaded = replay_tables_load(&resumed->loaded, &resumed->recorded, path, usual, &errors);
    fputs(hg_buffer_text(&errors), stderr);
    hg_buffer_free(&errors);
    if (!is_loaded) {
        return refuse(page, replay_fault_words(page, resumed->loaded.fault));
    }
    hg_reason reason;
    if (!media_set_tables(page->media, resumed->loaded.tables, &reason)) {
        return refuse(page, reason.text);
    }
    resumed->usual_tables = usual;
    if (resumed->recorded.result.data_hash != hg_tables_hash(usual)) {
        notice_show(page, ui_words(page, "resume_other_rules"), 8);
    }
    replay_tell_of_lost_mod(page, &resumed->loaded);
    return true;
}

bool resumed_run_open(resumed_run *resumed, const ui *page, const char *user_folder)
{
    hg_file_error error = suspended_lock(user_folder, &resumed->lock);
    char *path = suspended_find(user_folder);
    error = path ? error : HG_FILE_NOT_FOUND;
    bool is_open = error ? refuse(page, notice_file_error(page, error)) : load(resumed, page, path);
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

#include "current_run.h"

#include "starwake/profile/replay/replay_folder.h"

#include <hangar/sdl/platform.h>

static void report_replay(const ui *page, save_report report)
{
    notice_report(page, report,
                  (report_keys){"replay_not_saved", "replay_cut_short", "replay_set_aside"});
}

void current_run_recover(const current_run *current, const ui *page)
{
    int count = 0;
    save_report report = journal_recover(current->user_folder, &count);
    if (count > 0) {
        notice_warn(page, ui_words(page, "replay_recovered"));
    }
    report_replay(page, report);
}

bool current_run_begin(current_run *current, const ui *page, run_options options)
{
    live_run_desc desc = {.library = page->media,
                          .audio = page->audio,
                          .options = options,
                          .trace = current->trace,
                          .inspector = current->inspector};
    if (!live_run_begin(&current->live, &desc)) {
        notice_fail(page, "out of memory");
        return false;
    }
    config_join_everyone(current->config);
    const char *by_pilot = current->pilot != PILOT_HUMAN ? "results_no_score_pilot" : NULL;
    records_begin(current->records, &current->live,
                  current->is_watching_files ? "results_no_score" : by_pilot);
    return true;
}

bool current_run_resume(current_run *current, const ui *page, const content *installed)
{
    resumed_run *resumed = &current->resumed;
    const replay *recorded = &resumed->recorded;
    if (!resumed_run_open(resumed, page, current->user_folder, installed) ||
        !current_run_begin(current, page, resumed->loaded.options)) {
        return false;
    }
    records_resume(current->records, recorded);
    current->has_just_resumed = true;
    if (!live_run_set_past(&current->live, recorded->inputs, recorded->result.ticks)) {
        notice_fail(page, "out of memory");
        return false;
    }
    return true;
}

bool current_run_is_still_suspended(const current_run *current)
{
    return current->resumed.lock.is_held;
}

static bool record_with_posting(const current_run *current, replay *recorded)
{
    bool is_made = live_run_record(&current->live, recorded);
    recorded->posting = records_posting(current->records);
    return is_made;
}

static void stop_suspending(current_run *current)
{
    hg_free(NULL, current->replaced.bytes);
    current->replaced = (hg_file){0};
    current->is_suspending = false;
}

void current_run_suspend(current_run *current, const ui *page)
{
    save_report report = {0};
    replay so_far = {0};
    if (current_run_is_still_suspended(current)) {
        /* It has not been played on, so the file is as it should be. */
    } else if (record_with_posting(current, &so_far)) {
        current->replaced = suspended_copy(current->user_folder);
        report = suspended_save(current->user_folder, &so_far);
    } else {
        report.error = HG_FILE_OUT_OF_MEMORY;
    }
    replay_free(&so_far);
    current->is_suspending = true;
    if (report.error) {
        stop_suspending(current);
    }
    notice_report(page, report,
                  (report_keys){"suspend_failed", "save_cut_short", "save_set_aside"});
}

bool current_run_finish_suspending(current_run *current, const ui *page)
{
    char *path = suspended_find(current->user_folder);
    hg_file_error error = path ? hg_platform_check_saved(path) : HG_FILE_OK;
    if (path && !error) {
        const char *key = hg_platform_can(HG_ABILITY_QUIT) ? "suspend_done" : "suspend_done_page";
        notice_when_saved(page, path, ui_words(page, key), 6);
    }
    hg_free(NULL, path);
    if (error == HG_FILE_BUSY) {
        return false;
    }
    if (error && !current_run_is_still_suspended(current)) {
        suspended_put_back(current->user_folder, current->replaced);
    }
    if (error) {
        notice_warn(page,
                    ui_fill(page, "suspend_failed", "reason", notice_storage_error(page, error)));
    }
    stop_suspending(current);
    return !error;
}

/* From here on the run is in a journal, and is no longer the suspended one. */
static void commit(current_run *current, const ui *page)
{
    if (!current->live.is_fresh || !current->user_folder) {
        return;
    }
    current->live.is_fresh = false;
    replay so_far;
    save_report report = {.error = HG_FILE_OUT_OF_MEMORY};
    if (record_with_posting(current, &so_far)) {
        report.error = journal_begin(&current->log, current->user_folder, &so_far);
    }
    replay_free(&so_far);
    current->log.is_going = !report.error;
    report_replay(page, report);
    /* Only now, so that at every moment the run is in one file or the other. */
    if (current_run_is_still_suspended(current)) {
        notice_save_report(page, suspended_remove(current->user_folder, &current->resumed.lock));
    }
}

void current_run_unsuspend(current_run *current, const ui *page)
{
    if (current_run_is_still_suspended(current)) {
        commit(current, page);
    }
}

void current_run_tick(current_run *current, const ui *page, const player_input *inputs)
{
    live_run *live = &current->live;
    commit(current, page);
    live_run_tick(live, inputs);
    if (journal_is_due(&current->log, live->game)) {
        replay piece = recording_since(&live->recorder, live->game, current->log.ticks);
        piece.posting = records_posting(current->records);
        report_replay(page, (save_report){.error = journal_add(&current->log, &piece)});
    }
}

/* Returns whether it is in the user folder. */
static bool save_replay(const current_run *current, const ui *page)
{
    bool may_be_best = !current->records->no_score_reason;
    save_report report = {.error = HG_FILE_OUT_OF_MEMORY};
    replay recorded;
    bool is_made = live_run_record(&current->live, &recorded);
    report = is_made ? replay_folder_save(current->user_folder, &recorded, may_be_best) : report;
    report_replay(page, report);
    if (current->record_path) {
        save_report copy = {.file = current->record_path};
        copy.error = is_made ? replay_write(&recorded, copy.file) : HG_FILE_OUT_OF_MEMORY;
        /* The game goes on, so that the run can still be rescued from the user folder. */
        page->notice->ends_badly = copy.error != HG_FILE_OK;
        notice_save_report(page, copy);
    }
    replay_free(&recorded);
    return !report.error;
}

void current_run_end(current_run *current, const ui *page)
{
    const live_run *live = &current->live;
    bool has_run = live->game && (live->past || run_status_of(live->game)->ticks > 0);
    journal_end(&current->log,
                has_run && !current_run_is_still_suspended(current) && save_replay(current, page));
    live_run_end(&current->live);
    resumed_run_close(&current->resumed, page);
    current->has_just_resumed = false;
}

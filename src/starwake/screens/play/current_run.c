#include "current_run.h"

#include "starwake/profile/replay/replay_folder.h"

static void save_replay(const current_run *current, const ui *page)
{
    const live_run *live = &current->live;
    bool may_be_best = !current->records->no_score_reason;
    save_report report = {.error = HG_FILE_OUT_OF_MEMORY};
    replay recorded;
    bool is_made = recording_finish(&live->recorder, live->game, ui_tables(page), &recorded);
    notice_report(
        page, is_made ? replay_folder_save(current->user_folder, &recorded, may_be_best) : report,
        (report_keys){"replay_not_saved", "replay_cut_short", "replay_set_aside"});
    if (current->record_path) {
        report.file = current->record_path;
        report.error = is_made ? replay_write(&recorded, report.file) : report.error;
        /* The game goes on, so that the run can still be rescued from the user folder. */
        page->notice->ends_badly = report.error != HG_FILE_OK;
        notice_save_report(page, report);
    }
    replay_free(&recorded);
}

bool current_run_begin(current_run *current, const ui *page, run_options options)
{
    live_run_desc desc = {
        .library = page->media, .audio = page->audio, .options = options, .trace = current->trace};
    if (!live_run_begin(&current->live, &desc)) {
        notice_fail(page, "out of memory");
        return false;
    }
    const char *by_pilot = current->pilot != PILOT_HUMAN ? "results_no_score_pilot" : NULL;
    records_begin(current->records, &current->live,
                  current->is_watching_files ? "results_no_score" : by_pilot);
    return true;
}

void current_run_end(current_run *current, const ui *page)
{
    if (current->live.game && run_status_of(current->live.game)->ticks > 0) {
        save_replay(current, page);
    }
    live_run_end(&current->live);
}

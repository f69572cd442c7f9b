#include "current_run.h"

#include "starwake/profile/replay/replay_folder.h"

static void report_saving(const ui *page, save_report report)
{
    if (!report.error && !report.set_aside[0]) {
        return;
    }
    const char *aside = report.was_cut_short ? "replay_cut_short" : "replay_set_aside";
    hg_buffer name = {0};
    hg_buffer_add_printable(&name, report.set_aside);
    notice_warn(page, media_fill(page->media, report.error ? "replay_not_saved" : aside,
                                 PLACEHOLDERS({"reason", notice_file_error(page, report.error)},
                                              {"name", hg_buffer_text(&name)})));
    hg_buffer_free(&name);
}

/* The game goes on, so that the run can still be rescued from the user folder. */
static void note_record_error(const ui *page, current_run *current, hg_file_error error)
{
    current->record_failed = error != HG_FILE_OK;
    if (error) {
        hg_buffer path = {0};
        hg_buffer_add_printable(&path, current->record_path);
        notice_warn(page, media_fill(page->media, "save_failed",
                                     PLACEHOLDERS({"file", hg_buffer_text(&path)},
                                                  {"reason", notice_file_error(page, error)})));
        hg_buffer_free(&path);
    }
}

static void save_replay(const ui *page, current_run *current, const live_run *live)
{
    bool may_be_best = !current->records->no_score_reason;
    replay recorded;
    bool is_made =
        recording_finish(&live->recorder, live->game, media_tables(page->media), &recorded);
    report_saving(page, is_made ? replay_folder_save(current->user_folder, &recorded, may_be_best)
                                : (save_report){.error = HG_FILE_OUT_OF_MEMORY});
    if (current->record_path) {
        note_record_error(page, current,
                          is_made ? replay_write(&recorded, current->record_path)
                                  : HG_FILE_OUT_OF_MEMORY);
    }
    replay_free(&recorded);
}

bool current_run_begin(current_run *current, const ui *page, run_options options)
{
    live_run_desc desc = {
        .all = page->media, .audio = current->audio, .options = options, .trace = current->trace};
    if (!live_run_begin(&current->live, &desc)) {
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
        save_replay(page, current, &current->live);
    }
    live_run_end(&current->live);
}

/* Writes the replay of each run that the player has flown, however it ended. */
#include "starwake/screens/screen.h"

#include "starwake/profile/replay/replay_folder.h"

static void tell(app *self, save_report report)
{
    if (!report.error && !report.set_aside[0]) {
        return;
    }
    const char *aside = report.was_cut_short ? "replay_cut_short" : "replay_set_aside";
    hg_buffer name = {0};
    hg_buffer_add_printable(&name, report.set_aside);
    notice_warn(self, media_fill(self->all, report.error ? "replay_not_saved" : aside,
                                 PLACEHOLDERS({"reason", app_file_error(self, report.error)},
                                              {"name", hg_buffer_text(&name)})));
    hg_buffer_free(&name);
}

/* The game goes on, so that the run can still be rescued from the user folder. */
static void note_record_error(app *self, hg_file_error error)
{
    self->ends_badly = error != HG_FILE_OK;
    if (error) {
        hg_buffer path = {0};
        hg_buffer_add_printable(&path, self->desc.record);
        notice_warn(self, media_fill(self->all, "save_failed",
                                     PLACEHOLDERS({"file", hg_buffer_text(&path)},
                                                  {"reason", app_file_error(self, error)})));
        hg_buffer_free(&path);
    }
}

void replay_keep(const flight *flown, void *user)
{
    app *self = user;
    const run_status *status = run_status_of(flown->game);
    if (status->ticks == 0) {
        return;
    }
    bool may_be_best = flown->desc.posts_score && !self->kept.excuse;
    replay tape;
    bool is_made = recording_finish(&flown->notes, flown->game, media_tables(self->all), &tape);
    tell(self, is_made ? replay_folder_save(self->desc.user_folder, &tape, may_be_best)
                       : (save_report){.error = HG_FILE_OUT_OF_MEMORY});
    if (self->desc.record) {
        note_record_error(self,
                          is_made ? replay_write(&tape, self->desc.record) : HG_FILE_OUT_OF_MEMORY);
    }
    replay_free(&tape);
}

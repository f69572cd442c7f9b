/* The run that the player is playing, and the screens from its loading to its score. */
#ifndef STARWAKE_SCREENS_PLAY_CURRENT_RUN_H
#define STARWAKE_SCREENS_PLAY_CURRENT_RUN_H

#include "resumed_run.h"

#include "starwake/profile/replay/journal.h"
#include "starwake/screens/config.h"
#include "starwake/screens/live_run.h"
#include "starwake/screens/records.h"
#include "starwake/screens/screen.h"

/* By ids, since it outlives the run and maybe the tables. */
typedef struct earned_ending {
    phrase mode, entry, ships[MAX_PLAYERS];
} earned_ending;

typedef struct current_run {
    /* The same for every run. */
    score_records *records;
    configuration *config;
    hg_inspector *inspector;
    const char *user_folder, *record_path; /* where its replay goes; either may be NULL */
    pilot_kind pilot;
    uint64_t last_tick; /* to quit after; 0 for none */
    run_observer trace;
    bool is_watching_files;

    live_run live; /* it has no game between runs */
    journal log;
    resumed_run resumed;   /* closed, unless this run was once suspended */
    bool wants_retry;      /* the pause screen opens with that question */
    bool has_just_resumed; /* until the pause screen has opened on it */
    bool is_suspending;
    hg_file replaced;     /* meanwhile, the run that was suspended before, if any */
    earned_ending ending; /* of the last run */
} current_run;

/* At the start: saves the replays of runs that were cut short. */
void current_run_recover(const current_run *current, const ui *page);

/* False when out of memory, and then the game is ending. */
bool current_run_begin(current_run *current, const ui *page, run_options options);

/* Begins the suspended run, which has then to catch up. On failure the player is told why. */
bool current_run_resume(current_run *current, const ui *page, const content *installed);

/* Begins to keep it for another day. On failure the player is told why. */
void current_run_suspend(current_run *current, const ui *page);

/* While it `is_suspending`, as a browser takes a few frames to save. True once it is kept; it has
 * then still to be ended. */
bool current_run_finish_suspending(current_run *current, const ui *page);

/* Whether it has been resumed and not played on, so that its file still holds it. */
bool current_run_is_still_suspended(const current_run *current);

/* Ends that, as a tick does too: it goes into a journal, and the file is removed. */
void current_run_unsuspend(current_run *current, const ui *page);

void current_run_tick(current_run *current, const ui *page, const player_input *inputs);

/* Writes its replay, however it ended. Between runs it does nothing. */
void current_run_end(current_run *current, const ui *page);

/* Their context is the current_run. The results end it when they open. */
extern const screen_kind loading_screen, play_screen, pause_screen, results_screen, ending_screen,
    name_screen;

/* Opens the pause screen if the player asks for it, asks to retry or has gone away. `is_tapped`:
 * a finger has asked, on the screen's own button. */
bool pause_if_needed(screen *self, const ui *page, current_run *current, bool is_tapped);

#endif

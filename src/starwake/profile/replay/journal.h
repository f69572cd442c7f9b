/* A run's replay, written as the run goes, so that a killed game loses a second of it at most.
 *
 * A journal is replay files laid end to end. The first is the run as it stood when the journal
 * began. Each of the others has no tables, only the input up to the next whole second, and the
 * result so far. Every running game has a journal of its own, in running/ in the user folder, and
 * holds its lock: so one that is not locked was left by a game that died.
 *
 *     journal_begin(&log, user_folder, &so_far);
 *     after each run_tick:  if (journal_is_due(&log, game)) { journal_add(&log, &piece); }
 *     journal_end(&log, was_saved);
 */
#ifndef STARWAKE_PROFILE_REPLAY_JOURNAL_H
#define STARWAKE_PROFILE_REPLAY_JOURNAL_H

#include "replay.h"

#include "starwake/profile/save_folder.h"

/* Zeroed, it has not begun. */
typedef struct journal {
    char *path;
    hg_file_lock lock;
    uint32_t ticks; /* that it holds */
    bool is_going;  /* false after a failure, since what follows a torn piece cannot be read */
} journal;

/* Begins it, or begins it again. */
hg_file_error journal_begin(journal *log, const char *user_folder, const replay *so_far);

bool journal_is_due(const journal *log, const run *game);

/* The piece is recording_since the journal's `ticks`. */
hg_file_error journal_add(journal *log, const replay *piece);

/* Unless the replay `was_saved` whole, the journal stays for the next start. */
void journal_end(journal *log, bool was_saved);

/* Makes a replay, in replays/, of each journal that a dead game left, and counts them. The user
 * folder may not exist, or be NULL. */
save_report journal_recover(const char *user_folder, int *count);

#endif

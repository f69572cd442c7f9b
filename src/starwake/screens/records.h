/* What a run leaves in the player's scores, and when. It is posted each time that a stage is
 * cleared or the last ship is lost, under the last name that was used: so it is on the disk before
 * a name is asked for, and before a continue sets the score back to zero. */
#ifndef STARWAKE_SCREENS_RECORDS_H
#define STARWAKE_SCREENS_RECORDS_H

#include "live_run.h"

#include "starwake/profile/scores/practice.h"
#include "starwake/profile/scores/scores.h"
#include "starwake/ui/ui.h"

typedef struct score_records {
    const ui *page;
    scores board;
    practice_log practice;
    const phase_entry *phase; /* of the stage's boss, if one was being fought at the last look */
    bool has_just_resumed;
    score_entry latest;          /* the run that is being played, or else the last one */
    const char *no_score_reason; /* a key in the strings, if that run posts no score: why not */
    bool was_resting;            /* between stages or ships, at the last look */
    bool is_unposted;
    uint64_t posted_at; /* in the run's ticks */
    bool unlocks_stages;
    char resumed_reason[REPLAY_NAME_SIZE]; /* what `no_score_reason` may point to */
} score_records;

void records_open(score_records *records, const char *user_folder);

/* Tries once more to save what could not be saved before. */
void records_close(score_records *records);

/* For the run that has just begun. It also gives the HUD the score to beat. With a
 * `no_score_reason` the run posts nothing, and unlocks no stage. */
void records_begin(score_records *records, const live_run *live, const char *no_score_reason);

/* What has to be kept with the latest run, if it is to go on another day. */
replay_posting records_posting(const score_records *records);

/* After records_begin, for a run that was suspended: it goes on with the entry that it had. */
void records_resume(score_records *records, const replay *recorded);

/* The run posts nothing from now on. Unless that was so already, the player is told the reason,
 * which is a key in the strings. */
void records_give_up_score(score_records *records, const char *reason);

/* After each frame's ticks. */
void records_follow(score_records *records, const run_status *status);

/* The latest run's place in its table, from 1; 0 if it has none. */
int records_rank(const score_records *records);

/* Puts a name to that player of the latest run, and remembers it for the next. */
void records_sign(score_records *records, size_t index, const char *name);

/* Its player's name, or both its players'. */
phrase records_names(const ui *page, const score_entry *entry);

/* The table in which such a run would compete, but for its rules. `stage` may be NULL. */
score_table records_table(const mode_row *mode, const stage_row *stage,
                          const difficulty_row *difficulty);

/* Fills in those of a new run: the hash of the tables now loaded, and the latest level. */
void records_put_rules(const score_records *records, score_table *table);

bool records_has_unlocked(const score_records *records, const stage_row *stage);

#endif

/* How often each phase of each boss has been tried and won, in practice.json in the user folder. */
#ifndef STARWAKE_PROFILE_SCORES_PRACTICE_H
#define STARWAKE_PROFILE_SCORES_PRACTICE_H

#include "starwake/profile/save_file.h"

typedef struct phase_record {
    int tries, wins;
} phase_record;

typedef struct practice_log {
    const char *folder;
    struct cJSON *root; /* NULL if the file could not be read */
} practice_log;

/* Always leaves a log to use and to free. `user_folder` must outlive it, and may be NULL. */
save_report practice_load(practice_log *log, const char *user_folder);
void practice_free(practice_log *log);

phase_record practice_record(const practice_log *log, const char *boss, const char *phase);

/* Adds to the log, and to the file as it now is. */
save_report practice_add(practice_log *log, const char *boss, const char *phase, phase_record more);

#endif

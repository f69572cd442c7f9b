/* What a run leaves in the player's scores, and when. It is posted each time that a stage is
 * cleared or the last ship is lost, under the last name that was used: so it is on the disk before
 * a name is asked for, and before a continue sets the score back to zero. */
#ifndef STARWAKE_SCREENS_RECORDS_H
#define STARWAKE_SCREENS_RECORDS_H

#include "starwake/app/app.h"

#include "starwake/profile/scores/scores.h"
#include "starwake/tables/tables.h"

typedef struct records {
    scores board;
    score_entry latest; /* the run that is being played, or else the last one */
    const char *excuse; /* a key in the strings, if that run posts no score: why not */
    bool was_resting;   /* between stages or ships, at the last look */
} records;

void records_open(app *self);

/* Tries once more to save what could not be saved before. */
void records_close(app *self);

/* For the flight that has just begun. It also gives the HUD the score to beat. */
void records_begin(app *self);

/* After each frame's ticks. */
void records_follow(app *self);

/* The latest run's place in its table, from 1; 0 if it has none. */
int records_rank(const app *self);

/* Puts a name to the latest run, and remembers it for the next. */
void records_sign(app *self, const char *name);

/* The table in which such a run would compete, but for its data hash. `stage` may be NULL. */
score_table records_table(const mode_row *mode, const stage_row *stage,
                          const difficulty_row *difficulty);

/* Fills in that of the tables now loaded. */
void records_put_data_hash(const app *self, score_table *table);

bool records_has_unlocked(const app *self, const stage_row *stage);

#endif

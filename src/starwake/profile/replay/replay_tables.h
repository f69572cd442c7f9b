/* The tables that a replay carries, loaded through the same checks as a mod's. */
#ifndef STARWAKE_PROFILE_REPLAY_REPLAY_TABLES_H
#define STARWAKE_PROFILE_REPLAY_REPLAY_TABLES_H

#include "replay.h"

#include "starwake/rules/run/request.h"

/* The words, the interface and the fonts: a replay is shown with the present game's. */
extern const hg_table *const tables_left_out_of_replays[];

bool replay_carries(const hg_table *table);

typedef struct replay_tables {
    hg_tables *tables; /* the caller's, to destroy */
    run_options options;
    replay_fault fault; /* if there are no tables: why not */
    /* The name, in `present`, of a mod that no longer loads, so that all were left out; or NULL. */
    const char *lost_mod;
} replay_tables;

/* With no `present` game, the tables are enough to play the run but not to show it. With one, they
 * also have its files and cosmetic rows, to which the replay adds only those that it lacks.
 * On failure, adds lines to `errors` that start with `name` and are safe for a terminal. */
bool replay_tables_load(replay_tables *loaded, const replay *recorded, const char *name,
                        const hg_tables *present, hg_buffer *errors);

/* The ids of its options, which point into it. */
run_request replay_request(const replay *recorded);

/* Adds a line that names both versions, if another version of the game recorded it. */
void replay_mention_version(const replay *recorded, hg_buffer *out);

#endif

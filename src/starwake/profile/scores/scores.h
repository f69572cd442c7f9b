/* High scores and the stages that have been reached, in scores.json in the user folder. A change is
 * made in memory, and stays there until a save succeeds. No entry is ever taken out of the file.
 *
 *     scores_load(&board, user_folder);
 *     if (scores_rank(&board, &entry) > 0 && scores_post(&board, &entry)) {
 *         save_report report = scores_save(&board);
 *     }
 */
#ifndef STARWAKE_PROFILE_SCORES_SCORES_H
#define STARWAKE_PROFILE_SCORES_SCORES_H

#include "starwake/profile/save_file.h"

enum {
    SCORES_IN_A_TABLE = 10,
    SCORE_ID_SIZE = 256, /* holds any row's id */
    SCORE_NAME_SIZE = 64
};

/* Scores compete only if all of this is the same. */
typedef struct score_table {
    char data_hash[24];
    char mode[SCORE_ID_SIZE];
    char stage[SCORE_ID_SIZE]; /* empty unless the player chose it */
    bool from_boss, is_for_two;
    char difficulty[SCORE_ID_SIZE];
    int64_t rules_level;
} score_table;

typedef struct score_entry {
    char id[24]; /* of the run: posting it again replaces it */
    score_table table;
    char name[SCORE_NAME_SIZE];
    int64_t score;                                     /* of two players, their sum */
    char name2[SCORE_NAME_SIZE], ship2[SCORE_ID_SIZE]; /* the second player's */
    char ship[SCORE_ID_SIZE], seed[24], date[16];
    int64_t stage_reached; /* from 1 in a campaign, and otherwise 0 */
    int64_t seconds, continues;
    bool is_cleared;
    char version[32], mods[128]; /* to tell the player what the data hash stands for */
    bool is_unsaved;
} score_entry;

typedef struct reached_stage {
    char id[SCORE_ID_SIZE];
} reached_stage;

typedef struct scores {
    const char *folder;
    score_entry *entries; /* oldest first */
    size_t count, capacity;
    reached_stage *reached;
    size_t reached_count, reached_capacity;
    char last_name[SCORE_NAME_SIZE];
    bool is_name_unsaved;
    bool is_unsaved; /* anything at all */
} scores;

/* Always leaves scores to use and to free. `user_folder` must outlive them; it may be NULL, or not
 * exist yet. The report has a remark on each thing in the file that could not be used. */
save_report scores_load(scores *board, const char *user_folder);
void scores_free(scores *board);

/* Takes in what other copies of the game have saved. */
save_report scores_refresh(scores *board);

/* Adds what is unsaved to the file as it now is, and refreshes. */
save_report scores_save(scores *board);

/* These two are false when out of memory. */
bool scores_post(scores *board, const score_entry *entry);
bool scores_reach(scores *board, const char *stage);

bool scores_has_reached(const scores *board, const char *stage);
void scores_remember_name(scores *board, const char *name);

/* Whether they were played with the same tables, at the same level of the rules. */
bool score_tables_share_rules(const score_table *a, const score_table *b);
bool score_tables_match(const score_table *a, const score_table *b);

/* Finds a table's best, highest and then oldest first, and returns how many there are. They are
 * good until the scores next change. */
size_t scores_top(const scores *board, const score_table *table,
                  const score_entry *top[SCORES_IN_A_TABLE]);

/* The place, from 1, that the entry has or would have; 0 if it is off the table. */
int scores_rank(const scores *board, const score_entry *entry);

#endif

/* A replay: all that decides a run (its tables, options and input), and what the run came to.
 * docs/replays.md describes the file. recording.h makes one, and playback.h plays it.
 *
 *     replay recorded;
 *     replay_problem problem;
 *     if (!replay_read(&recorded, path, REPLAY_WHOLE, &problem)) { puts(problem.text); }
 *     replay_free(&recorded);
 */
#ifndef STARWAKE_PROFILE_REPLAY_REPLAY_H
#define STARWAKE_PROFILE_REPLAY_REPLAY_H

#include "starwake/rules/run/run.h"

#include <hangar/files.h>

#define REPLAY_SUFFIX ".replay"

enum {
    REPLAY_FORMAT = 1,
    MAX_REPLAY_TICKS = 10 * 3600 * TICKS_A_SECOND,
    REPLAY_NAME_SIZE = 256
};

/* Ids and not rows, since the tables are still text. A stage, pattern or phase may be "". */
typedef struct replay_options {
    char mode[REPLAY_NAME_SIZE], ship[REPLAY_NAME_SIZE], difficulty[REPLAY_NAME_SIZE];
    char stage[REPLAY_NAME_SIZE], pattern[REPLAY_NAME_SIZE], phase[REPLAY_NAME_SIZE];
    uint64_t seed;
    float from;
    int power, lives;
    int rules_level;
    char ship2[REPLAY_NAME_SIZE]; /* "" unless there are two players */
} replay_options;

typedef struct replay_result {
    uint32_t ticks;
    run_outcome outcome;
    int64_t score, top_score; /* at the end, and at its highest: a continue sets it back */
    uint64_t state_hash, data_hash;
} replay_result;

/* What a run that is to go on has in the scores. Its input cannot tell any of this. */
typedef struct replay_posting {
    char id[REPLAY_NAME_SIZE]; /* of its entry; "" if the replay has no posting */
    char date[REPLAY_NAME_SIZE], mods[REPLAY_NAME_SIZE];
    char no_score_reason[REPLAY_NAME_SIZE]; /* a key in the strings, or "" */
    int64_t score;                          /* its best on one credit */
    bool unlocks_stages;
} replay_posting;

/* It owns its arrays. Its ids and version hold nothing that could harm a terminal. */
typedef struct replay {
    char version[REPLAY_NAME_SIZE]; /* of the game that recorded it; may be "" */
    replay_options options;
    replay_result result;
    replay_posting posting;
    player_input *inputs; /* for each tick, one for each player */
    uint64_t *hashes;     /* the state at the end of each whole second */
    char *tables;         /* as hg_export_pack wrote them; not yet checked */
    size_t tables_size;
} replay;

static inline size_t replay_players(const replay *recorded)
{
    return recorded->options.ship2[0] ? 2 : 1;
}

static inline size_t replay_input_count(const replay *recorded)
{
    return recorded->result.ticks * replay_players(recorded);
}

typedef enum replay_fault {
    REPLAY_OK,
    REPLAY_UNREADABLE, /* no fault of the bytes */
    REPLAY_OUT_OF_MEMORY,
    REPLAY_FOREIGN, /* some other kind of file */
    REPLAY_DAMAGED,
    REPLAY_NEWER,
    REPLAY_BAD_TABLES, /* these two come only from loading its tables */
    REPLAY_LACKS_FILES /* it is sound, but the game's files do not load with it */
} replay_fault;

typedef struct replay_problem {
    replay_fault fault;
    char text[256];
} replay_problem;

typedef enum replay_extent {
    REPLAY_WHOLE,
    REPLAY_LABEL /* enough for a list: the arrays are left NULL */
} replay_extent;

/* Both are safe on any input. On failure `recorded` is left with nothing to free. */
bool replay_read(replay *recorded, const char *path, replay_extent extent, replay_problem *problem);
bool replay_decode(replay *recorded, const uint8_t *bytes, size_t size, replay_extent extent,
                   replay_problem *problem);

/* How many of the bytes belong to the replay that they begin with; all, if it cannot be told. */
size_t replay_stated_size(const uint8_t *bytes, size_t size);

/* The file ends up wholly new, or stays as it was. */
hg_file_error replay_write(const replay *recorded, const char *path);

/* Adds the file's bytes to an empty buffer. */
void replay_encode(const replay *recorded, hg_buffer *out);

void replay_free(replay *recorded);

#endif

#ifndef STARWAKE_RULES_RUN_REQUEST_H
#define STARWAKE_RULES_RUN_REQUEST_H

#include "run.h"

/* A run as the command line asks for it. Ids and not rows, since tables may be loaded again. */
typedef struct run_request {
    const char *mode, *ship, *difficulty, *stage, *pattern, *phase; /* each may be NULL */
    bool is_practice; /* with no mode, take one that plays any single stage */
    bool has_seed;
    uint64_t seed;
    float from;
    int power, lives;  /* 0: the mode's */
    int rules_level;   /* 0: the latest */
    int players;       /* 0: one */
    const char *ship2; /* may be NULL */
} run_request;

typedef enum pilot_kind {
    PILOT_HUMAN,
    PILOT_AUTO,
    PILOT_IDLE,
    PILOT_NOVICE,
    PILOT_PACIFIST
} pilot_kind;

/* Looks the ids up; with no mode it is the first by `order`, and with no seed the seed is 1. On
 * failure, adds to `problem` a line that says what is wrong and what there is to choose from. */
bool request_resolve(const run_request *request, const hg_tables *tables, run_options *options,
                     hg_buffer *problem);

#endif

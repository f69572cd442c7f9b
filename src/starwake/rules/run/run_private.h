/* Shared by run.c and run_snapshots.c. */
#ifndef STARWAKE_RULES_RUN_RUN_PRIVATE_H
#define STARWAKE_RULES_RUN_RUN_PRIVATE_H

#include "asset_claims.h"
#include "run.h"
#include "run_memory.h"

#include "starwake/rules/scene/scene.h"

struct run {
    run_desc desc;
    run_status status;
    hg_random random;
    scene scenes[2];
    scene *scene; /* the one in use */
    player_input *inputs;
    size_t input_capacity;
    uint64_t created, reused; /* instances, in the worlds that have ended */
    int64_t top_score;

    /* NULL unless it takes snapshots. Then it lives in `memory`, and these two do not. */
    run_memory *memory;
    asset_claims *claims;
};

#endif

#ifndef STARWAKE_TABLES_PATHS_H
#define STARWAKE_TABLES_PATHS_H

#include "entity_row.h"

typedef enum path_move {
    MOVE_FLY,
    MOVE_AIM,
    MOVE_STEER,
    MOVE_TO,
    MOVE_BY,
    MOVE_HOLD
} path_move;

typedef enum path_ease {
    EASE_NONE,
    EASE_IN,
    EASE_OUT,
    EASE_BOTH
} path_ease;

typedef struct path_step {
    path_move move;
    float time;
    float direction, speed, accelerate, turn, home;
    float weave, weave_period;
    hg_vec2 point;
    float bend;
    path_ease ease;
} path_step;

typedef struct path_row {
    hg_row row;
    HG_LIST(path_step) steps;
    int loop;
} path_row;

extern const hg_table paths_table;

#endif

#ifndef STARWAKE_TABLES_PATTERNS_H
#define STARWAKE_TABLES_PATTERNS_H

#include "ships.h"

#include "starwake/tables/formula/formula.h"

typedef struct foe_row foe_row;

/* What stops a runaway pattern that `check` could not refuse. */
enum {
    PATTERN_DEPTH = 10,           /* calls and nested steps, one inside another */
    PATTERN_STEPS_A_TICK = 20000, /* of all patterns together; a bullet counts as a step */
    PATTERN_LIVE_BULLETS = 10000, /* in the bullet's group */
    PATTERN_LIVE_ENEMIES = 500,   /* in the enemy's group */
    PATTERN_LIVE_TRACKS = 5000    /* in the pattern's group */
};

typedef enum pattern_aim {
    AIM_PLAYER,
    AIM_ABSOLUTE,
    AIM_RELATIVE,
    AIM_SEQUENCE,
    AIM_PLAYER_THEN_SEQUENCE
} pattern_aim;

typedef enum speed_origin {
    SPEED_ABSOLUTE,
    SPEED_RELATIVE,
    SPEED_SEQUENCE
} speed_origin;

typedef struct axis_formulas {
    const char *x, *y;
} axis_formulas;

/* Every text member is a formula. */
typedef struct pattern_step {
    const bullet_row *fire;
    const foe_row *launch;
    const pattern_row *call;
    HG_LIST(struct pattern_step) steps;
    bool steer, vanish;
    const char *turn_to, *speed_to;
    axis_formulas accelerate;

    const char *when, *repeat, *wait;
    bool forever, parallel;

    pattern_aim aim;
    speed_origin speed_from;
    const char *direction, *speed, *first_speed;
    const char *count, *spread, *distance;
    hg_vec2 offset;
    const char *turn, *final_speed, *time;
    const pattern_row *pattern;
    HG_LIST(hg_text_entry) arguments;
} pattern_step;

/* Whether it has turn_to, speed_to or accelerate. Together they are one action. */
static inline bool step_drives(const pattern_step *step)
{
    return step->turn_to[0] || step->speed_to[0] || step->accelerate.x[0] || step->accelerate.y[0];
}

struct pattern_row {
    entity_row entity;
    HG_LIST(formula_parameter) parameters;
    HG_LIST(pattern_step) steps;
    bool forever;
};

extern const hg_table patterns_table;

/* The table's check. */
void check_pattern(const hg_check *check, const void *row);

#endif

#ifndef STARWAKE_TABLES_PATTERNS_H
#define STARWAKE_TABLES_PATTERNS_H

#include "formula_checks.h"
#include "paths.h"
#include "ships.h"

typedef struct foe_row foe_row;

/* What stops a runaway pattern that `check` could not refuse. */
enum {
    PATTERN_DEPTH = 10,           /* calls and nested steps, one inside another */
    PATTERN_STEPS_A_TICK = 20000, /* of all patterns together; a bullet counts as a step */
    PATTERN_LIVE_BULLETS = 10000, /* in the bullet's group */
    PATTERN_LIVE_BEAMS = 128,     /* in all */
    PATTERN_LIVE_ENEMIES = 500,   /* in the enemy's group */
    PATTERN_LIVE_TRACKS = 5000    /* in the pattern's group */
};

enum {
    MAX_ASSIGNMENTS = 16 /* in one `set` */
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

/* Several foes, sent by a stage's timeline or by a step. */
typedef struct wave_entry {
    const char *id; /* NULL in a step */
    float at;
    const entity_row *enemy; /* of one of the WAVE_TABLES */
    const struct formation_row *formation;
    const path_row *path;
    hg_vec2 position;
    bool mirror;
    float min_rank;
    const pickup_row *drop;
    const char *when;
    bool hold;
    float hold_limit;
} wave_entry;

/* Every text member is a formula, but for `signal`, `say` and `speaker`. */
typedef struct pattern_step {
    const entity_row *fire; /* a bullet_row or a beam_row */
    const foe_row *launch;
    const pattern_row *call;
    HG_LIST(struct pattern_step) steps;
    bool steer, vanish;
    const char *turn_to, *speed_to;
    axis_formulas accelerate;

    HG_LIST(hg_text_entry) set;
    const char *until, *score, *hurt, *scroll, *jump;
    const pickup_row *give, *drop;
    const path_row *path;
    const entity_row *become;
    const char *signal;
    const char *say, *speaker;
    const sprite_row *portrait;
    const effect_row *effect;
    bool clear;
    wave_entry wave; /* if it has an `enemy` */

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

/* A wave's first field is `at`, which a step's wave goes without. */
extern const hg_field step_fields[], wave_fields[];

/* The table's check. */
void check_pattern(const hg_check *check, const void *row);

/* For the steps of a reaction. `self` is the row that will run them, if that is known. */
void check_steps(const formula_site *site, const entity_row *self, const pattern_step *steps,
                 size_t count);

void check_wave(const formula_site *site, const wave_entry *wave);

/* What can be told of one of a pattern's formulas without playing. For a reaction's, give NULL. */
formula_result pattern_try_formula(const pattern_row *pattern, const char *text);
bool pattern_always_holds(const pattern_row *pattern, const char *formula);

#endif

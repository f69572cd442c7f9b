/* Starting and stopping bullet patterns. Each track of a pattern is an invisible entity, a child of
 * whatever is shooting: it is carried to the muzzle by the tree, and stops when the shooter is
 * hidden. What it does in between is in ../script. */
#ifndef STARWAKE_RULES_SHOTS_TRACK_H
#define STARWAKE_RULES_SHOTS_TRACK_H

#include "starwake/rules/scene/scene.h"

typedef struct shooter {
    hg_entity entity; /* nobody, for a pattern that outlives what fired it */
    hg_vec2 place;    /* from the entity or, with none, on the field */
    float rotation;
    bool is_foe; /* so its front is its underside */
    camp camp;
    credit by;
    bool mirror;
} shooter;

typedef enum step_progress {
    STEP_NEW,
    STEP_ACTING,
    STEP_WAITING
} step_progress;

/* A list of steps that is being run, and how far it has got. */
typedef struct step_list {
    const pattern_row *pattern; /* whose parameters the formulas name */
    float arguments[MAX_PARAMETERS];
    const pattern_step *steps;
    uint32_t count, index;
    step_progress progress;
    uint32_t done, repeats; /* of the present step */
    float outer_i;          /* `i`, for a step that does not repeat */
    bool forever;
    bool is_forked; /* its one step is parallel, and this is the track that it was given */
} step_list;

typedef struct track {
    shooter shooter;
    step_list stack[PATTERN_DEPTH];
    int depth;
    int64_t wakes_at; /* in fine ticks */
    bool has_fired;
    float last_direction, last_speed;
} track;

/* The start of a pattern, with its parameters' own values. */
step_list pattern_steps(const pattern_row *row);

/* These return the track. */
hg_entity pattern_start(const scene *all, const pattern_row *row, const shooter *from);
hg_entity pattern_start_steps(const scene *all, const step_list *steps, const shooter *from);

/* Hides all of a shooter's tracks. */
void pattern_stop(hg_world *world, hg_entity entity);

bool pattern_is_running(const hg_world *world, hg_entity entity);

#endif

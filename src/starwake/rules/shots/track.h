/* Starting and stopping bullet patterns and reactions. Each of their tracks is an invisible entity,
 * a child of whatever is shooting: it is carried to the muzzle by the tree, and stops when the
 * shooter is hidden. What it does in between is in ../script. */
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
    int attack; /* a weapon's, for all that it fires; 0 leaves each shot its own */
} shooter;

/* One of those that an event is about. */
typedef struct party {
    hg_entity entity;
    const entity_row *row;    /* NULL in a pattern */
    float facts[FACT_DAMAGE]; /* as they were at the event, for when it has gone */
} party;

typedef enum track_tie {
    TIE_CHILD, /* of its shooter */
    TIE_LOOSE, /* it follows its shooter, and outlives it */
    TIE_BRIEF  /* its shooter has just gone, so it ends at its first wait */
} track_tie;

/* Whom a track's formulas speak of. A pattern has only `self` and `player`. */
typedef struct cast {
    const reaction *reaction;
    const entity_row *host; /* the row that has the reaction */
    party self, other;
    hg_entity parent; /* at the event */
    int damage;
    uint32_t phase_ticks; /* of a phase that has ended */
    track_tie tie;
    uint8_t player;  /* the one concerned, or zero */
    bool is_players; /* `self` is that player's ship, fitting or shot */
    bool ends_phase;
} cast;

typedef enum step_progress {
    STEP_NEW,
    STEP_ACTING,
    STEP_WAITING
} step_progress;

/* A list of steps that is being run, and how far it has got. */
typedef struct step_list {
    const pattern_row
        *pattern; /* whose parameters the formulas name; NULL for a reaction's steps */
    double arguments[MAX_PARAMETERS];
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
    cast cast;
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

/* For a track of either sort. If it is no child, it takes a copy of the variables of `forebear`. */
hg_entity track_start(const scene *all, const track *own, hg_entity forebear);

/* Brings a track that is no child to its shooter, if that can still be read. */
void track_follow(const hg_world *world, hg_entity self, const shooter *from);

/* As scene_warn does, naming the reaction or else the pattern that is being run. */
void track_warn(const scene *all, const track *own, const char *format, ...) HG_PRINTF(3);

/* These leave reactions out. The first hides all of a shooter's tracks, and the second those that
 * have come to something which repeats for ever. */
void pattern_stop(hg_world *world, hg_entity entity);
void pattern_stop_endless(hg_world *world, hg_entity entity);
bool pattern_is_running(const hg_world *world, hg_entity entity);

#endif

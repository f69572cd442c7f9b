/* How a run stands: what a HUD shows. Times are in ticks. */
#ifndef STARWAKE_RULES_SCENE_STATUS_H
#define STARWAKE_RULES_SCENE_STATUS_H

#include "player.h"
#include "rules_level.h"

enum {
    MAX_ENTITIES = 200000 /* in a stage at once */
};

typedef struct run_options {
    const mode_row *mode;
    const aircraft_row *ship;         /* NULL: the mode's */
    const difficulty_row *difficulty; /* NULL: the mode's */
    const stage_row *stage;           /* to play, or to start a campaign from. NULL: the first */
    uint64_t seed;
    float from;                 /* seconds of the stage to skip; its `length` is the boss */
    const pattern_row *pattern; /* show only this, over and over */
    bool empty_field;           /* show only the aircraft */
    const phase_entry *phase;   /* fight only this one of the stage's boss */
    int power, lives;           /* at the start; 0: the mode's */
    int rules_level;            /* 0: the latest */
    int players;                /* 0: one */
    const aircraft_row *ship2;  /* the second player's. NULL: the mode's */
} run_options;

typedef enum run_outcome {
    OUTCOME_RUNNING,
    OUTCOME_CLEARED,
    OUTCOME_GAME_OVER
} run_outcome;

typedef enum run_phase {
    PHASE_PLAYING,
    PHASE_WARNING, /* of a boss */
    PHASE_BOSS,
    PHASE_TALLY, /* the stage is cleared */
    PHASE_GAME_OVER
} run_phase;

/* How a phase of a boss has ended. */
typedef struct phase_verdict {
    const foe_row *boss;
    const phase_entry *phase; /* NULL until one has */
    uint32_t at;              /* the stage's `ticks` */
    bool is_beaten, is_escape;
    int64_t bonus; /* as paid, to all players together */
} phase_verdict;

/* A backdrop, and when the stage came to it. */
typedef struct backdrop_visit {
    const backdrop_row *backdrop; /* NULL: the one that the stage began with */
    uint32_t tick, fade_ticks;
    double distance;
} backdrop_visit;

/* How far the stage has come. No rule depends on it: it is kept here so that a view which joins
 * late, after `from` or a seek, shows what one that saw it all would. */
typedef struct stage_journey {
    double distance; /* of ground gone by */
    size_t places_reached;
    backdrop_visit here, before;
} stage_journey;

/* Each stage starts it afresh. */
typedef struct stage_status {
    const stage_row *row; /* NULL in Survival and on an empty field */
    int number;           /* in this run, from 1 */
    uint32_t ticks;
    uint32_t clock;   /* `stage.time`: as `ticks`, but waves may hold it and steps may set it */
    bool may_be_held; /* a wave that holds has been sent, and may not be gone */
    float scroll, scroll_goal; /* the ground's speed, and what a step is bringing it to */
    uint32_t scroll_ticks;     /* until it is there */
    stage_journey journey;
    uint32_t time_left; /* if the mode has a limit */
    float pace;         /* of Survival's asteroids; 1 at first */
    run_phase phase;
    uint32_t phase_ticks; /* since the phase began */
    int foes;             /* that have come, and are worth points */
    hg_entity boss;       /* zero, or stale, while there is none */
    int boss_phase;       /* from 0. Its C_BODY has that phase's hit points */
    hg_entity midboss;    /* of the bosses that waves have sent, the first still on the field */

    phase_verdict verdict; /* the latest */
    bool is_overtime;      /* the boss stays past its clock, so nothing scores */
    bool has_boss_escaped;
    uint32_t boss_time_left; /* on the featured boss's clock, as it last ran */
    bool was_full;           /* something could not be shown, for MAX_ENTITIES */
} stage_status;

/* Where a campaign goes from the present stage. */
typedef struct route {
    size_t place;   /* in the mode's list, for mode_next_stage */
    bool is_chosen; /* the stage is cleared, and the rest is set */
    const stage_row *next;
    bool begins_loop;
} route;

/* Whose name and health the HUD shows; zero, or stale, for nobody's. */
static inline hg_entity featured_boss(const stage_status *stage)
{
    return stage->phase == PHASE_BOSS ? stage->boss : stage->midboss;
}

typedef struct run_status {
    run_options options; /* with the ships, difficulty, level and players filled in */
    uint64_t ticks;      /* that have had input */
    run_outcome outcome;
    bool is_skipping; /* towards `from`: show and play nothing */
    int stage_count;  /* as far as is known: a branch or a loop changes it */
    int loop;         /* from 1 */
    route route;
    const ending_entry *ending; /* earned by the last loop that was finished; NULL for none */
    stage_status stage;
    player players[MAX_PLAYERS];
    size_t player_count;
    struct variable *variables; /* by their rows' indices: see variables.h */
    size_t variable_count, entity_variable_count;

    /* The latest thing that a modder should know, such as a pattern that was stopped. Each is said
     * once in a stage; `warnings` counts them. */
    char warning[384];
    int warnings;
} run_status;

/* Whose ship this is, or NULL. */
static inline const player *status_player_of(const run_status *status, hg_entity ship)
{
    for (size_t i = 0; i < status->player_count && !hg_entity_is_none(ship); i++) {
        if (hg_entity_equal(status->players[i].ship, ship)) {
            return &status->players[i];
        }
    }
    return NULL;
}

/* The run's: two players' scores count together. */
static inline int64_t total_score(const run_status *status)
{
    return status->players[0].score + status->players[1].score;
}

static inline bool run_skips_to_bosses(const run_options *options)
{
    return options->phase || options->mode->bosses_only;
}

#endif

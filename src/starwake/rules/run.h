/* A run: one game from launch to results, and all that the rest of the program sees of the rules.
 * It is a pure function of the tables, the options and each tick's input.
 *
 *     run *game = run_create(&(run_desc){.tables = tables, .options = options, .loader = loader});
 *     while (run_status_of(game)->outcome == OUTCOME_RUNNING) {
 *         if (run_get_ready(game)) {
 *             run_tick(game, pilot_fly(game));
 *         }
 *     }
 *     run_destroy(game);
 */
#ifndef STARWAKE_RULES_RUN_H
#define STARWAKE_RULES_RUN_H

#include "input.h"

#include "starwake/tables/tables.h"

#include <hangar/entity.h>

#define TICKS_A_SECOND 60

typedef struct run run;

typedef struct run_options {
    const mode_row *mode;
    const aircraft_row *ship;         /* NULL: the mode's */
    const difficulty_row *difficulty; /* NULL: the mode's */
    const stage_row *stage;           /* to play, or to start a campaign from. NULL: the first */
    uint64_t seed;
    float from;                 /* seconds of the stage to skip; its `length` is the boss */
    const pattern_row *pattern; /* show only this, over and over */
    bool empty_field;           /* show only the aircraft */
} run_options;

/* Each stage is a world of its own. Whoever listens to its events subscribes in `world_began`. */
typedef struct run_observer {
    void (*world_began)(hg_world *world, void *user);
    void (*world_ending)(hg_world *world, void *user); /* just before it is destroyed */
    void *user;
} run_observer;

enum {
    MAX_OBSERVERS = 4
};

typedef struct run_desc {
    const hg_tables *tables; /* must outlive the run, as must the loader */
    run_options options;
    /* Asked for each sprite's image, or for "" by a type with none. It must not fail: give it
     * placeholders. Zeroed, every load arrives at once with no asset. */
    hg_loader loader;
    hg_allocator allocator;
    run_observer observers[MAX_OBSERVERS];
    bool skips_singly; /* towards `from`, run_get_ready returns false after each tick it plays */
    /* For sandbox.h. A type turns cold again with its last instance, so pools change the run. */
    bool is_sandbox;
} run_desc;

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

/* What one stage came to. The bonuses are set, and added to the score, when it is cleared. */
typedef struct stage_tally {
    int foes, kills, formations, secrets, grazes, wounds, best_chain;
    int64_t clear_bonus, destruction_bonus, hull_bonus, no_hit_bonus, secret_bonus;
} stage_tally;

/* What a HUD shows. Times are in ticks. */
typedef struct run_status {
    run_options options; /* with the ship and difficulty filled in */
    uint64_t ticks;      /* that have had input */
    run_outcome outcome;
    run_phase phase;
    uint32_t phase_ticks; /* since the phase began */
    bool is_skipping;     /* towards `from`: show and play nothing */

    const stage_row *stage;        /* NULL in Survival and on an empty field */
    int stage_number, stage_count; /* in this run, from 1 */
    uint32_t stage_ticks;
    uint32_t time_left; /* if the mode has a limit */
    float pace;         /* of Survival's asteroids; 1 at first */

    hg_entity ship; /* zero, or stale, while there is none */
    int hp, max_hp;
    bool is_focusing, is_safe;
    int lives; /* counting the one in play */
    int bombs, power, continues, continues_used;
    uint32_t continue_left;   /* not zero while the offer to continue stands */
    const weapon_row *weapon; /* the first; NULL if it has none */

    int64_t score;
    int chain, multiplier;
    uint32_t chain_left;
    stage_tally tally;
    int total_kills, total_grazes, best_chain;

    hg_entity boss; /* zero, or stale, while there is none */
    int boss_phase; /* from 0. Its C_BODY has that phase's hit points */

    /* The latest thing that a modder should know, such as a pattern that was stopped. Each is said
     * once in a stage; `warnings` counts them. */
    char warning[256];
    int warnings;
} run_status;

typedef struct run_summary {
    uint64_t state_hash; /* of what a player could see, and the random state */
    uint64_t instances_created, instances_reused;
} run_summary;

/* NULL when out of memory. */
run *run_create(const run_desc *desc);
void run_destroy(run *game);

/* Whether a tick may start: false while a load that the world asked for is outstanding. Towards
 * `from` it first plays, with no aircraft, as far as the loads allow. */
bool run_get_ready(run *game);

/* Plays one tick, after run_get_ready has returned true, and logs the input. It does nothing once
 * there is an outcome. The tick that ends a stage leaves the next one's world in place, unstepped:
 * the moment to prefetch for it. */
void run_tick(run *game, player_input input);

/* Good until the run is destroyed, and always current. */
const run_status *run_status_of(const run *game);

/* For a subscriber to one of a run's worlds. While a tick is being played, `ticks` counts it. */
const run_status *run_status_in(const hg_world *world);

/* The present stage's world, to read and to subscribe to. */
hg_world *run_world(const run *game);

/* The input of every tick so far: `ticks` of them, good until the next. */
const player_input *run_inputs(const run *game);

run_summary run_summarise(const run *game);

/* The input that flies the aircraft to a place and stops there, for a mouse. */
player_input run_input_towards(const run *game, hg_vec2 place, unsigned buttons);

#endif

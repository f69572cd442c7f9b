/* A run: one game from launch to results, and all that the rest of the program sees of the rules.
 * It is a pure function of the tables, the options and each tick's input.
 *
 *     run *game = run_create(&(run_desc){.tables = tables, .options = options, .loader = loader});
 *     while (run_status_of(game)->outcome == OUTCOME_RUNNING) {
 *         if (run_get_ready(game)) {
 *             run_tick(game, pilot_fly(game, 0));
 *         }
 *     }
 *     run_destroy(game);
 */
#ifndef STARWAKE_RULES_RUN_RUN_H
#define STARWAKE_RULES_RUN_RUN_H

#include "starwake/rules/kinds.h"
#include "starwake/rules/scene/status.h"

typedef struct run run;

/* Each stage is a world of its own. Whoever listens to its events subscribes in `world_began`. */
typedef struct run_observer {
    void (*world_began)(hg_world *world, void *user);
    void (*world_ending)(hg_world *world, void *user); /* just before it is destroyed */
    void *user;
    /* Subscriptions are part of a world, so a snapshot has them. One who may not be listening when
     * it is restored steps out while snapshots are taken and restored, and in again after. Its
     * world is NULL if the run is now in another stage. */
    void (*step_out)(hg_world *world, void *user);
    void (*step_in)(hg_world *world, void *user);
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
    bool takes_snapshots;
} run_desc;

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
void run_tick_all(run *game, const player_input *inputs); /* one for each player */

/* The same with only the first player's input. */
void run_tick(run *game, player_input input);

/* Good until the run is destroyed, and always current. */
const run_status *run_status_of(const run *game);

/* For a subscriber to one of a run's worlds. While a tick is being played, `ticks` counts it. */
const run_status *run_status_in(const hg_world *world);

/* The present stage's world, to read and to subscribe to. */
hg_world *run_world(const run *game);

/* The input of every tick so far: `ticks` times `player_count`, good until the next. */
const player_input *run_inputs(const run *game);

/* The highest that the total score has been: a continue sets it back. */
int64_t run_top_score(const run *game);

run_summary run_summarise(const run *game);

/* ---- Snapshots, between the ticks of a run that takes them. timeline.h keeps a row of them. ----
 *
 * A snapshot is a copy of the run's memory, and is good only for the run that it was taken of. */

typedef struct run_snapshot run_snapshot;

bool run_takes_snapshots(const run *game);

/* It shares what has not changed with `similar`, which may be NULL. NULL when out of memory. */
run_snapshot *run_take_snapshot(run *game, const run_snapshot *similar);

/* Backwards or forwards, to any stage. No world begins or ends for the observers, whose
 * subscriptions are as they were then; but run_world may differ, and a view needs view_jump. */
void run_restore(run *game, const run_snapshot *snapshot);

/* Each must be freed before its run is destroyed. Accepts NULL. */
void run_free_snapshot(run *game, run_snapshot *snapshot);

/* What all the run's snapshots take together. */
size_t run_snapshot_bytes(const run *game);

#endif

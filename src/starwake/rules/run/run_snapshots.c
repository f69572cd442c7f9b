/* A snapshot is a copy of the run's memory, and of its claims on what lies outside that. */
#include "run_private.h"

struct run_snapshot {
    memory_copy *copy;
    saved_claims claims;
};

static void step_observers(const run *game, hg_world *world, bool is_out)
{
    for (const run_observer *each = game->desc.observers;
         each < game->desc.observers + MAX_OBSERVERS; each++) {
        if (each->step_out) {
            (is_out ? each->step_out : each->step_in)(world, each->user);
        }
    }
}

bool run_takes_snapshots(const run *game)
{
    return game->memory != NULL;
}

run_snapshot *run_take_snapshot(run *game, const run_snapshot *similar)
{
    run_snapshot *snapshot = hg_allocate(NULL, 1, sizeof *snapshot);
    if (!snapshot) {
        return NULL;
    }
    step_observers(game, run_world(game), true);
    snapshot->copy = run_memory_copy(game->memory, similar ? similar->copy : NULL);
    step_observers(game, run_world(game), false);
    if (!snapshot->copy || !asset_claims_save(game->claims, &snapshot->claims)) {
        run_free_snapshot(game, snapshot);
        return NULL;
    }
    return snapshot;
}

void run_restore(run *game, const run_snapshot *snapshot)
{
    stage_status left = game->status.stage;
    step_observers(game, run_world(game), true);
    run_memory_put_back(game->memory, snapshot->copy);
    asset_claims_restore(game->claims, &snapshot->claims);
    step_observers(game, game->status.stage.number == left.number ? run_world(game) : NULL, false);
}

void run_free_snapshot(run *game, run_snapshot *snapshot)
{
    if (snapshot) {
        run_memory_free_copy(game->memory, snapshot->copy);
        asset_claims_drop(game->claims, &snapshot->claims);
        hg_free(NULL, snapshot);
    }
}

size_t run_snapshot_bytes(const run *game)
{
    return run_memory_copied_bytes(game->memory);
}

/* One frame. Each step tells its name to whatever is timing the world. */
#include "steps.h"

#include "hangar/storage/placement.h"

hg_result hg_world_step(hg_world *world)
{
    if (hg_world_is_busy(world)) {
        return hg_log_refusal(world, HG_BUSY, __func__, NULL);
    }
    /* What is shown, or asked for, from here on waits for the next frame. */
    uint64_t last_serial = world->storage.serial;
    size_t earlier_requests = world->request_count;
    float seconds = hg_world_tick_seconds(world);
    world->is_in_frame = true;
    world->tick++;
    hg_systems_begin_frame(world);

    hg_begin_part(world, "recycle", false);
    hg_recycle_hidden(world);
    hg_begin_part(world, "sweep pools", false);
    hg_groups_sweep(world);
    hg_begin_part(world, "complete loads", false);
    hg_loading_complete(world, earlier_requests);
    hg_begin_part(world, "settle systems", false);
    hg_systems_settle(world, false);
    hg_begin_part(world, "on_update", false);
    hg_groups_update(world, last_serial);
    hg_systems_run(world, HG_PHASE_UPDATE, seconds);
    hg_begin_part(world, "place children", false);
    hg_place_children(&world->storage);
    hg_systems_run(world, HG_PHASE_LATE, seconds);
    hg_begin_part(world, "deliver messages", false);
    hg_result result = hg_mailbox_deliver(world);
    hg_begin_part(world, NULL, false);

    world->is_in_frame = false;
    return result;
}

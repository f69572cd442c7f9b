/* Making and destroying a world, and the order of a frame. */
#include "components.h"
#include "entity_group.h"
#include "entity_manager.h"
#include "entity_type.h"
#include "loading.h"
#include "mailbox.h"
#include "probe.h"
#include "systems.h"
#include "transforms.h"

#include <assert.h>

static void admit_block(hg_world *world, hg_block *block)
{
    hg_page *pages = hg_page_at(world, block->first_index);
    uint64_t in_all = UINT64_MAX;
    for (size_t i = 0; i < block->rows / HG_PAGE_ROWS; i++) {
        pages[i].admitted = pages[i].shown;
        in_all &= pages[i].shown;
    }
    block->was_full = in_all == UINT64_MAX;
}

/* Whatever was shown before now takes part in this frame. */
static void admit_shown(hg_world *world)
{
    uint64_t since = world->admitted_at;
    world->admitted_at = ++world->era;
    for (hg_block *block = hg_first_block(world); block; block = hg_next_block(world, block)) {
        if (block->changed_at >= since) {
            admit_block(world, block);
        }
    }
}

hg_result hg_world_step(hg_world *world)
{
    if (hg_world_is_busy(world)) {
        return HG_BUSY;
    }
    float seconds = hg_world_tick_seconds(world);
    size_t earlier_requests = world->request_count;
    world->is_in_frame = true;
    world->tick++;
    admit_shown(world);
    hg_systems_take_wishes(world);

    hg_begin_part(world, "recycle", false);
    hg_recycle_hidden(world);
    hg_begin_part(world, "sweep pools", false);
    hg_groups_sweep(world);
    hg_begin_part(world, "complete loads", false);
    hg_loading_complete(world, earlier_requests);
    hg_begin_part(world, "settle systems", false);
    hg_systems_settle(world, false);
    hg_begin_part(world, "on_update", false);
    hg_groups_update(world);
    hg_systems_run(world, HG_PHASE_UPDATE, seconds);
    hg_begin_part(world, "place children", false);
    hg_transforms_place_all(world);
    hg_systems_run(world, HG_PHASE_LATE, seconds);
    hg_begin_part(world, "deliver messages", false);
    hg_result result = hg_mailbox_deliver(world);
    hg_begin_part(world, NULL, false);

    world->is_in_frame = false;
    return result;
}

hg_result hg_world_draw(hg_world *world, float seconds)
{
    if (hg_world_is_busy(world)) {
        return HG_BUSY;
    }
    world->is_in_frame = true;
    hg_systems_take_wishes(world);
    hg_systems_settle(world, true);
    hg_systems_run(world, HG_PHASE_DRAW, seconds);
    hg_begin_part(world, NULL, false);
    world->is_in_frame = false;
    return HG_OK;
}

static uint32_t or_default(uint32_t value, uint32_t otherwise)
{
    return value ? value : otherwise;
}

hg_world *hg_world_create(const hg_world_desc *desc)
{
    hg_world_desc own = desc ? *desc : (hg_world_desc){0};
    hg_world *world = hg_allocate(&own.allocator, 1, sizeof *world);
    if (!world) {
        return NULL;
    }
    own.name = hg_copy_text(&own.allocator, own.name ? own.name : "");
    own.tick_rate = or_default(own.tick_rate, 60);
    own.entity_limit = or_default(own.entity_limit, 1 << 20);
    own.depth_limit = or_default(own.depth_limit, 1024);
    own.delivery_budget = or_default(own.delivery_budget, 1 << 16);
    own.send_depth = or_default(own.send_depth, 64);
    world->desc = own;
    world->nodes.item_size = sizeof(hg_node);
    world->extras.item_size = sizeof(hg_extras);
    world->parcels.item_size = sizeof(hg_parcel);
    if (!own.name || !hg_components_init(world)) {
        hg_world_destroy(world);
        return NULL;
    }
    return world;
}

static void hide_everything(hg_world *world)
{
    if (hg_hide_all(world, 0) == HG_OK) {
        return;
    }
    /* With no memory to sort them, any order will do. */
    hg_query query = {.filter.states = HG_STATE_LOADING | HG_STATE_SHOWN};
    while (hg_query_next(world, &query)) {
        hg_hide(world, query.entity);
    }
}

void hg_world_destroy(hg_world *world)
{
    if (!world) {
        return;
    }
    assert(!hg_world_is_busy(world) && "a world cannot be destroyed from its own callback");
    if (world->probe.on_destroy) {
        world->probe.on_destroy(world, world->probe.user);
    }
    world->is_shutting_down = true;
    world->is_in_frame = true;
    hide_everything(world);
    hg_systems_destroy(world);
    hg_groups_destroy(world);

    hg_allocator allocator = world->desc.allocator;
    hg_storage_destroy(world);
    hg_types_destroy(world);
    hg_components_destroy(world);
    hg_stock_destroy(&world->nodes, &allocator);
    hg_stock_destroy(&world->extras, &allocator);
    hg_stock_destroy(&world->parcels, &allocator);
    hg_free(&allocator, world->requests);
    hg_free(&allocator, world->letters);
    hg_free(&allocator, world->listeners);
    hg_free(&allocator, world->snapshots);
    hg_free(&allocator, (char *)world->desc.name);
    hg_free(&allocator, world);
}

void hg_world_set_probe(hg_world *world, const hg_probe *probe)
{
    world->probe = probe ? *probe : (hg_probe){0};
}

size_t hg_list_hidden(const hg_world *world, hg_entity *out, size_t most)
{
    size_t count = 0;
    for (const hg_slot *slot = world->recycle_queue.first; slot; count++) {
        if (count < most) {
            out[count] = slot->handle;
        }
        slot = (const hg_slot *)slot->pooled.next;
    }
    return count;
}

hg_result hg_world_error(const hg_world *world)
{
    return world->error;
}

uint64_t hg_world_tick(const hg_world *world)
{
    return world->tick;
}

float hg_world_tick_seconds(const hg_world *world)
{
    return 1 / (float)world->desc.tick_rate;
}

const char *hg_world_name(const hg_world *world)
{
    return world->desc.name;
}

void *hg_world_user(const hg_world *world)
{
    return world->desc.user;
}

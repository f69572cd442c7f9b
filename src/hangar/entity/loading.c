/* A loading entity already has its slot, its components and its place in the tree. It lacks only an
 * instance, which needs the asset. All of a type's entities share one ticket from the loader. */
#include "loading.h"

#include "callbacks.h"
#include "entity_group.h"
#include "entity_manager.h"
#include "nodes.h"

#include <hangar/sort.h>

/* A cancelled request stays in the list until the next frame finds its handle stale. */
typedef struct hg_request {
    hg_entity entity;
    int priority;
    uint64_t serial;
    uint64_t tick;
} hg_request;

static hg_slot *slot_of(const hg_world *world, const hg_request *request)
{
    hg_slot *slot = hg_slot_find(world, request->entity);
    return slot && slot->state == HG_STATE_LOADING ? slot : NULL;
}

/* If the loader has no memory the type stays cold, and its shows fail in the next frame. */
static void ask_loader(hg_world *world, hg_type_record *type, int priority)
{
    const hg_loader *loader = &world->desc.loader;
    type->ticket = loader->request(loader->context, type->desc.asset, priority);
    type->asset_state = type->ticket ? HG_ASSET_LOADING : HG_ASSET_COLD;
    type->load = (hg_load){0};
    type->polled_at = world->tick; /* so that it cannot arrive in the frame that asked */
}

/* Returns the ticket, which the caller must release. */
static hg_ticket turn_cold(hg_type_record *type)
{
    hg_ticket ticket = type->ticket;
    type->ticket = 0;
    type->asset_state = HG_ASSET_COLD;
    return ticket;
}

void hg_asset_let_go(hg_world *world, hg_type_record *type)
{
    bool is_kept = world->desc.keep_assets && type->asset_state == HG_ASSET_HELD;
    if (--type->holders == 0 && type->ticket && !is_kept) {
        world->desc.loader.release(world->desc.loader.context, turn_cold(type));
    }
}

hg_result hg_loading_prepare(hg_world *world, hg_slot *slot, hg_data data)
{
    hg_request *requests =
        hg_grow(&world->desc.allocator, world->requests, &world->request_capacity,
                world->request_count + 1, sizeof *requests);
    if (!requests) {
        return HG_OUT_OF_MEMORY;
    }
    world->requests = requests;
    if (data.size == 0) {
        return HG_OK;
    }
    hg_extras *extras = hg_extras_reserve(world, slot);
    return extras ? hg_parcel_set(world, &extras->show_data, data) : HG_OUT_OF_MEMORY;
}

static hg_data show_data(const hg_slot *slot)
{
    return hg_parcel_data(hg_extras_of(slot)->show_data);
}

void hg_loading_begin(hg_world *world, hg_slot *slot, int priority)
{
    hg_type_record *type = hg_type_of(world, slot);
    priority = priority ? priority : type->desc.load_priority;
    slot->state = HG_STATE_LOADING;
    slot->serial = ++world->serial;
    type->group->loading++;
    type->holders++;
    world->requests[world->request_count++] =
        (hg_request){slot->handle, priority, slot->serial, world->tick};
    if (type->asset_state == HG_ASSET_COLD) {
        ask_loader(world, type, priority);
    }
    hg_operation_begin(world);
    hg_announce(world, HG_EVENT_LOADING, slot, HG_NO_ENTITY, show_data(slot));
    hg_operation_end(world);
}

void hg_loading_cancel(hg_world *world, hg_slot *slot)
{
    hg_type_record *type = hg_type_of(world, slot);
    hg_slot_end_life(world, slot);
    if (slot->node && slot->node->parent) {
        slot->node->parent->cancelled_children++;
    }
    type->group->loading--;
    hg_asset_let_go(world, type);
}

bool hg_world_is_waiting(const hg_world *world)
{
    const hg_loader *loader = &world->desc.loader;
    for (size_t i = 0; i < world->request_count; i++) {
        const hg_slot *slot = slot_of(world, &world->requests[i]);
        const hg_type_record *type = slot ? hg_type_of(world, slot) : NULL;
        if (type && type->asset_state == HG_ASSET_LOADING &&
            loader->poll(loader->context, type->ticket).state == HG_LOAD_PENDING) {
            return true;
        }
    }
    return false;
}

size_t hg_list_loading(const hg_world *world, hg_waiting *out, size_t most)
{
    size_t count = 0;
    for (size_t i = 0; i < world->request_count; i++) {
        const hg_request *request = &world->requests[i];
        const hg_slot *slot = slot_of(world, request);
        if (slot && count < most) {
            const hg_type_record *type = hg_type_of(world, slot);
            float progress = type->asset_state == HG_ASSET_HELD ? 1 : type->load.progress;
            out[count] = (hg_waiting){request->entity, request->priority, progress, request->tick};
        }
        count += slot != NULL;
    }
    return count;
}

/* ---- Arrivals ---- */

static void fail_show(hg_world *world, hg_slot *slot, const char *reason)
{
    hg_operation_begin(world);
    hg_hide(world, slot->handle);
    hg_announce_event(
        world, slot,
        (hg_event){.event = HG_EVENT_SHOW_FAILED, .data = show_data(slot), .reason = reason});
    hg_operation_end(world);
}

static void fail_type(hg_world *world, hg_type_record *type, size_t count, const char *reason)
{
    /* Cold first, so that a subscriber who tries again starts a new load. */
    hg_ticket ticket = turn_cold(type);
    for (size_t i = 0; i < count; i++) {
        hg_slot *slot = slot_of(world, &world->requests[i]);
        if (slot && hg_type_of(world, slot) == type) {
            fail_show(world, slot, reason);
        }
    }
    if (ticket) {
        world->desc.loader.release(world->desc.loader.context, ticket);
    }
    if (type->holders != 0 && type->asset_state == HG_ASSET_COLD) {
        ask_loader(world, type, type->desc.load_priority); /* for shows made in this frame */
    }
}

static void poll_type(hg_world *world, hg_type_record *type, size_t count)
{
    if (type->asset_state == HG_ASSET_HELD || type->polled_at == world->tick) {
        return;
    }
    type->polled_at = world->tick;
    if (!type->ticket) {
        fail_type(world, type, count, hg_result_text(HG_OUT_OF_MEMORY));
        return;
    }
    type->load = world->desc.loader.poll(world->desc.loader.context, type->ticket);
    if (type->load.state == HG_LOAD_FAILED) {
        fail_type(world, type, count, type->load.reason);
    } else if (type->load.state == HG_LOAD_READY) {
        type->asset_state = HG_ASSET_HELD;
        hg_instances_prewarm(world, type);
    }
}

static bool is_ready(const hg_world *world, const hg_slot *slot)
{
    const hg_node *node = slot->node;
    bool waits = node && node->waits_for_parent && node->parent->slot->state == HG_STATE_LOADING;
    return !waits && hg_type_of(world, slot)->asset_state == HG_ASSET_HELD;
}

static void complete(hg_world *world, hg_slot *slot, uint64_t asked_at)
{
    hg_type_record *type = hg_type_of(world, slot);
    bool reused = hg_instance_adopt(world, slot);
    if (!reused && hg_instance_create(world, slot) != HG_OK) {
        fail_show(world, slot, hg_result_text(HG_OUT_OF_MEMORY));
        return;
    }
    type->holders--; /* the instance holds the asset now */
    type->group->loading--;
    hg_complete_show(world, slot, reused, show_data(slot),
                     (float)(world->tick - asked_at) * hg_world_tick_seconds(world));
}

/* Returns whether any show completed. Callbacks may move the list, so it is read by index. */
static bool complete_ready(hg_world *world, size_t count)
{
    bool any = false;
    for (size_t i = 0; i < count; i++) {
        hg_slot *slot = slot_of(world, &world->requests[i]);
        if (slot && is_ready(world, slot)) {
            complete(world, slot, world->requests[i].tick);
            any = true;
        }
    }
    return any;
}

static void report_progress(hg_world *world, size_t count)
{
    for (size_t i = 0; i < count && hg_may_be_heard(world, HG_EVENT_PROGRESS); i++) {
        const hg_slot *slot = slot_of(world, &world->requests[i]);
        if (slot && hg_type_of(world, slot)->asset_state == HG_ASSET_LOADING) {
            hg_operation_begin(world);
            hg_announce_event(world, slot,
                              (hg_event){.event = HG_EVENT_PROGRESS,
                                         .data = show_data(slot),
                                         .progress = hg_type_of(world, slot)->load.progress});
            hg_operation_end(world);
        }
    }
}

static int by_priority_then_age(const void *left, const void *right)
{
    const hg_request *a = left;
    const hg_request *b = right;
    if (a->priority != b->priority) {
        return a->priority > b->priority ? -1 : 1;
    }
    return (a->serial > b->serial) - (a->serial < b->serial);
}

void hg_loading_complete(hg_world *world, size_t count)
{
    hg_sort(world->requests, count, sizeof *world->requests, by_priority_then_age);
    for (size_t i = 0; i < count; i++) {
        const hg_slot *slot = slot_of(world, &world->requests[i]);
        if (slot) {
            poll_type(world, hg_type_of(world, slot), count);
        }
    }
    while (complete_ready(world, count)) {
        /* Again, for children whose turn came before their parent's. */
    }
    report_progress(world, count);

    size_t kept = 0;
    for (size_t i = 0; i < world->request_count; i++) {
        if (slot_of(world, &world->requests[i])) {
            world->requests[kept++] = world->requests[i];
        }
    }
    world->request_count = kept;
}

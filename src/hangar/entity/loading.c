/* Shows that wait for an asset. A loading entity has a handle, components and a place in the tree,
 * all in a blank. */
#include "callbacks.h"
#include "steps.h"

#include "hangar/storage/extras.h"
#include "hangar/storage/nodes.h"

#include <hangar/sort.h>

/* ---- Asking ---- */

/* If the loader has no memory the type stays cold, and its shows fail in the next frame. */
void hg_type_request_asset(hg_world *world, hg_type_record *type, int priority)
{
    const hg_loader *loader = &world->desc.loader;
    type->ticket = loader->request(loader->context, type->desc.asset, priority);
    type->asset_state = type->ticket ? HG_ASSET_LOADING : HG_ASSET_COLD;
    type->load = (hg_load){0};
    type->prewarmed = 0;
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

void hg_type_release_asset(hg_world *world, hg_type_record *type)
{
    bool is_kept = world->desc.keep_assets && type->asset_state == HG_ASSET_HELD;
    if (--type->holders == 0 && type->ticket && !is_kept) {
        world->desc.loader.release(world->desc.loader.context, turn_cold(type));
    }
}

hg_result hg_loading_reserve(hg_world *world, const hg_instance *blank, hg_data data)
{
    hg_request *requests =
        hg_grow(&world->desc.allocator, world->requests, &world->request_capacity,
                world->request_count + 1, sizeof *requests);
    world->requests = requests ? requests : world->requests;
    if (!requests || (data.size != 0 && !hg_extras_reserve(&world->storage, blank))) {
        return HG_OUT_OF_MEMORY;
    }
    if (data.size != 0) {
        hg_data_keep(&hg_extras_of(blank)->show_data, data);
    }
    return HG_OK;
}

static hg_data show_data(const hg_instance *blank)
{
    const hg_extras *extras = hg_extras_of(blank);
    return extras ? hg_data_of(&extras->show_data) : HG_NO_DATA;
}

static void announce(hg_world *world, const hg_instance *blank, hg_event event)
{
    event.data = show_data(blank);
    hg_operation_begin(world);
    hg_events_announce(world, blank, &event);
    hg_operation_end(world);
}

void hg_loading_begin(hg_world *world, hg_instance *blank, int priority)
{
    hg_type_record *type = hg_type_of(world, blank);
    priority = priority ? priority : type->desc.load_priority;
    hg_set_state(&world->storage, blank, HG_STATE_LOADING);
    type->group->loading++;
    type->holders++;
    world->requests[world->request_count++] =
        (hg_request){blank->entity, priority, blank->serial, world->tick};
    if (type->asset_state == HG_ASSET_COLD) {
        hg_type_request_asset(world, type, priority);
    }
    announce(world, blank, (hg_event){.event = HG_EVENT_LOADING});
}

void hg_loading_cancel(hg_world *world, hg_instance *blank)
{
    const hg_node *node = hg_node_of(blank);
    if (node && node->parent) {
        node->parent->child_count--; /* at once, though it is unlinked later */
    }
    hg_handle_end(&world->storage, blank);
    hg_type_of(world, blank)->group->loading--;
    hg_type_release_asset(world, hg_type_of(world, blank));
}

/* ---- Arriving. Callbacks may move the list of requests, so it is read by index. ---- */

hg_instance *hg_request_instance(const hg_world *world, size_t request)
{
    hg_instance *blank = hg_instance_of(world, world->requests[request].entity);
    return blank && blank->state == HG_STATE_LOADING ? blank : NULL;
}

static void fail_show(hg_world *world, const hg_instance *blank, const char *reason)
{
    hg_log_failed_load(world, blank->type, reason);
    hg_operation_begin(world);
    hg_hide(world, blank->entity);
    announce(world, blank, (hg_event){.event = HG_EVENT_SHOW_FAILED, .reason = reason});
    hg_operation_end(world);
}

static void fail_type(hg_world *world, hg_type_record *type, size_t count, const char *reason)
{
    hg_ticket ticket = turn_cold(type); /* first, so that whoever tries again starts a new load */
    for (size_t i = 0; i < count; i++) {
        const hg_instance *blank = hg_request_instance(world, i);
        if (blank && hg_type_of(world, blank) == type) {
            fail_show(world, blank, reason);
        }
    }
    if (ticket) {
        world->desc.loader.release(world->desc.loader.context, ticket);
    }
    if (type->holders != 0 && type->asset_state == HG_ASSET_COLD) {
        hg_type_request_asset(world, type,
                              type->desc.load_priority); /* for shows made in this frame */
    }
}

static void poll_loader(hg_world *world, hg_type_record *type, size_t count)
{
    if (type->asset_state == HG_ASSET_HELD || type->polled_at == world->tick) {
        return;
    }
    type->polled_at = world->tick;
    type->load = type->ticket
                     ? world->desc.loader.poll(world->desc.loader.context, type->ticket)
                     : (hg_load){HG_LOAD_FAILED, .reason = hg_result_text(HG_OUT_OF_MEMORY)};
    if (type->load.state == HG_LOAD_FAILED) {
        fail_type(world, type, count, type->load.reason);
    } else if (type->load.state == HG_LOAD_READY) {
        type->asset_state = HG_ASSET_HELD;
        hg_instances_prewarm(world, type);
    }
}

/* Returns false if the request has to wait on, or is over already. */
static bool complete(hg_world *world, size_t request)
{
    hg_instance *blank = hg_request_instance(world, request);
    if (!blank || hg_type_of(world, blank)->asset_state != HG_ASSET_HELD) {
        return false;
    }
    const hg_node *node = hg_node_of(blank);
    if (node && node->waits_for_parent && node->parent->instance->state == HG_STATE_LOADING) {
        return false;
    }
    bool reused = hg_instance_adopt(world, blank);
    if (!reused && hg_instance_create(world, blank) != HG_OK) {
        fail_show(world, blank, hg_result_text(HG_OUT_OF_MEMORY));
        return true;
    }
    hg_type_record *type = hg_type_of(world, blank);
    type->holders--; /* it holds the asset as an instance now */
    type->group->loading--;
    float ticks = (float)(world->tick - world->requests[request].tick);
    hg_finish_show(world, type, blank, reused, show_data(blank),
                   ticks * hg_world_tick_seconds(world));
    return true;
}

static int by_priority_then_age(const void *left, const void *right)
{
    const hg_request *a = left;
    const hg_request *b = right;
    bool is_before = a->priority != b->priority ? a->priority > b->priority : a->serial < b->serial;
    return is_before ? -1 : 1;
}

void hg_loading_complete(hg_world *world, size_t count)
{
    hg_sort(world->requests, count, sizeof *world->requests, by_priority_then_age);
    for (size_t i = 0; i < count; i++) {
        const hg_instance *blank = hg_request_instance(world, i);
        if (blank) {
            poll_loader(world, hg_type_of(world, blank), count);
        }
    }
    for (bool any = true; any;) { /* again, for children whose turn came before their parent's */
        any = false;
        for (size_t i = 0; i < count; i++) {
            any |= complete(world, i);
        }
    }
    for (size_t i = 0; i < count; i++) {
        const hg_instance *blank = hg_request_instance(world, i);
        if (blank && hg_type_of(world, blank)->asset_state == HG_ASSET_LOADING) {
            float progress = hg_type_of(world, blank)->load.progress;
            announce(world, blank, (hg_event){.event = HG_EVENT_PROGRESS, .progress = progress});
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < world->request_count; i++) {
        if (hg_request_instance(world, i)) {
            world->requests[kept++] = world->requests[i];
        }
    }
    world->request_count = kept;
}

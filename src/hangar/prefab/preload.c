/* A preload is one more hold on each type's asset, beside those of its instances. */
#include <hangar/preload.h>

#include "prefabs.h"

#include "hangar/entity/steps.h"

typedef struct tally {
    bool shows_at_once;
    size_t count, pending;
    float progress;
    const char *reason;
} tally;

typedef void (*visitor)(hg_world *world, hg_type_record *type, tally *sum);

static void visit_family(hg_world *world, hg_type number, visitor visit, tally *sum)
{
    if (!hg_type_describe(world, number)) {
        sum->reason = hg_result_text(hg_log_refusal(world, HG_UNKNOWN_TYPE, "hg_preload", NULL));
        return;
    }
    visit(world, world->types[number], sum);
    const hg_prefab *prefab = world->types[number]->prefab;
    for (size_t i = 0; prefab && i < prefab->children.count; i++) {
        visit_family(world, hg_prefab_type(world, prefab->children.items[i].type), visit, sum);
    }
}

static tally visit_set(hg_world *world, const hg_preload_desc *desc, visitor visit)
{
    tally sum = {.shows_at_once = desc && desc->shows_at_once};
    bool is_listed = desc && desc->types;
    for (size_t i = 0; is_listed && i < desc->type_count; i++) {
        visit_family(world, desc->types[i], visit, &sum);
    }
    for (size_t number = 1; !is_listed && number <= world->type_count; number++) {
        visit(world, world->types[number], &sum);
    }
    return sum;
}

/* A failed load keeps its ticket, so that it is not tried again in every frame. */
static hg_load poll_type(hg_world *world, hg_type_record *type)
{
    if (type->asset_state == HG_ASSET_COLD) {
        hg_type_request_asset(world, type, type->desc.load_priority);
    }
    if (!type->ticket) {
        return (hg_load){HG_LOAD_FAILED, .reason = hg_result_text(HG_OUT_OF_MEMORY)};
    }
    if (type->load.state == HG_LOAD_PENDING) {
        type->load = world->desc.loader.poll(world->desc.loader.context, type->ticket);
    }
    return type->load;
}

static void fetch(hg_world *world, hg_type_record *type, tally *sum)
{
    if (!type->desc.asset || !world->desc.loader.request || world->is_shutting_down) {
        return;
    }
    type->holders += !type->is_preloaded;
    type->is_preloaded = true;
    hg_load load = poll_type(world, type);
    sum->count++;
    sum->pending += load.state == HG_LOAD_PENDING;
    sum->progress += load.state == HG_LOAD_PENDING ? load.progress : 1;
    if (load.state == HG_LOAD_FAILED) {
        load.reason = load.reason ? load.reason : "its asset did not load";
        hg_log_failed_load(world, type->layout.type, load.reason);
        sum->reason = sum->reason ? sum->reason : load.reason;
    } else if (load.state == HG_LOAD_READY) {
        type->asset_state = sum->shows_at_once ? HG_ASSET_HELD : type->asset_state;
        hg_instances_prewarm(world, type);
    }
}

hg_load hg_preload(hg_world *world, const hg_preload_desc *desc)
{
    tally sum = visit_set(world, desc, fetch);
    if (sum.pending != 0) {
        return (hg_load){HG_LOAD_PENDING, .progress = sum.progress / (float)sum.count};
    }
    return (hg_load){sum.reason ? HG_LOAD_FAILED : HG_LOAD_READY, 1, .reason = sum.reason};
}

static void release(hg_world *world, hg_type_record *type, tally *sum)
{
    (void)sum;
    if (type->is_preloaded) {
        type->is_preloaded = false;
        hg_type_release_asset(world, type);
    }
}

void hg_preload_release(hg_world *world, const hg_preload_desc *desc)
{
    visit_set(world, desc, release);
}

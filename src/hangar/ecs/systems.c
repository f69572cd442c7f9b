/* Systems joining and leaving a world, and which entities each one has, which is settled once a
 * frame. Running them is in system_runs.c. */
#include "systems.h"

#include "hangar/entity/steps.h"
#include "hangar/messaging/messaging.h"
#include "hangar/storage/blocks.h"
#include "hangar/storage/columns.h"

#include <string.h>

/* ---- Members ---- */

static bool is_watching(const hg_system_record *system)
{
    return system->desc.on_match || system->desc.on_unmatch;
}

static bool has_components(const hg_system_record *system, const hg_instance *instance)
{
    return instance->state == HG_STATE_SHOWN &&
           hg_masks_meet(hg_row_masks(instance->block, instance->row), &system->needs);
}

static hg_instance *lowest_of(const hg_world *world, size_t page, uint64_t rows)
{
    return hg_instance_at(&world->storage, (uint32_t)page * HG_PAGE_ROWS + hg_lowest_bit(rows));
}

static void set_member(hg_world *world, hg_system_record *system, const hg_instance *instance,
                       bool is_member)
{
    uint32_t index = instance->entity.index;
    if (is_member == (system->members.words[index / HG_PAGE_ROWS] >> index % HG_PAGE_ROWS & 1)) {
        return;
    }
    hg_row_set_put(&system->members, index, is_member);
    void (*hook)(hg_world *, hg_entity, void *) =
        is_member ? system->desc.on_match : system->desc.on_unmatch;
    if (hook) {
        hg_operation_begin(world);
        hook(world, instance->entity, system->desc.user);
        hg_operation_end(world);
    }
}

void hg_systems_drop(hg_world *world, const hg_instance *instance)
{
    for (hg_system_record *system = world->upper.systems->first; system; system = system->next) {
        if (!has_components(system, instance)) {
            set_member(world, system, instance, false);
        }
    }
}

static void settle_row_by_row(hg_world *world, hg_system_record *system, size_t page, uint64_t rows)
{
    const hg_system_desc *desc = &system->desc;
    for (; rows; rows &= rows - 1) {
        const hg_instance *instance = lowest_of(world, page, rows);
        set_member(world, system, instance,
                   has_components(system, instance) &&
                       (!desc->predicate || desc->predicate(world, instance->entity, desc->user)));
    }
}

static void settle_block(hg_world *world, hg_system_record *system, const hg_block *block)
{
    size_t first = block->first_index / HG_PAGE_ROWS;
    size_t pages = block->rows / HG_PAGE_ROWS;
    bool all_shown_match = !block->columns[HG_MASKS] && !system->desc.predicate;
    if (all_shown_match && !is_watching(system)) {
        memcpy(&system->members.words[first], &world->storage.shown.words[first],
               pages * sizeof(uint64_t));
        return;
    }
    for (size_t page = first; page < first + pages; page++) {
        uint64_t shown = world->storage.shown.words[page];
        uint64_t members = system->members.words[page];
        settle_row_by_row(world, system, page, all_shown_match ? shown ^ members : shown | members);
    }
}

static void settle_members(hg_world *world, hg_system_record *system)
{
    uint64_t since = system->settled_at;
    system->settled_at = ++world->storage.clock;
    for (const hg_block *block = NULL; (block = hg_next_block(&world->storage, block));) {
        if ((block->changed_at >= since || system->desc.predicate) &&
            hg_block_may_meet(block, &system->needs)) {
            settle_block(world, system, block);
        }
    }
}

/* ---- Joining and leaving ---- */

static void call_hook(hg_world *world, const hg_system_record *system,
                      void (*hook)(hg_world *, void *))
{
    if (hook) {
        hg_operation_begin(world);
        hook(world, system->desc.user);
        hg_operation_end(world);
    }
}

static void free_system(hg_world *world, hg_system_record *system)
{
    hg_free(&world->desc.allocator, (char *)system->desc.name);
    hg_free(&world->desc.allocator, system);
}

/* Returns the system that follows it. */
static hg_system_record *leave(hg_world *world, hg_system_record *system)
{
    if (system->has_joined) {
        for (size_t page = 0; is_watching(system) && page < world->storage.page_count; page++) {
            while (system->members.words[page]) {
                set_member(world, system, lowest_of(world, page, system->members.words[page]),
                           false);
            }
        }
        call_hook(world, system, system->desc.on_leave);
    }
    hg_events_forget_system(world, &system->desc);
    hg_row_set_remove(&world->storage, &system->members);
    hg_system_record **place = &world->upper.systems->first;
    while (*place != system) {
        place = &(*place)->next;
    }
    *place = system->next;
    world->upper.watching_systems -= is_watching(system);
    free_system(world, system);
    return *place;
}

/* Carries out the request that is due, and returns the system that follows it. */
static hg_system_record *settle(hg_world *world, hg_system_record *system)
{
    if (system->due == HG_SYSTEM_REMOVED) {
        return leave(world, system);
    }
    system->enabled = system->due == HG_SYSTEM_ENABLED;
    if (system->due != HG_SYSTEM_NEW && !system->has_joined) {
        system->has_joined = true;
        call_hook(world, system, system->desc.on_join);
    }
    if (system->has_joined) {
        settle_members(world, system);
    }
    return system->next;
}

static void take_requests(hg_world *world)
{
    for (hg_system_record *system = world->upper.systems->first; system; system = system->next) {
        system->due = system->requested;
    }
}

void hg_systems_begin_frame(hg_world *world)
{
    take_requests(world);
    memcpy(world->upper.systems->admitted.words, world->storage.shown.words,
           world->storage.page_count * sizeof(uint64_t));
}

void hg_systems_settle(hg_world *world, bool drawing)
{
    for (hg_system_record *system = world->upper.systems->first; system;) {
        if (drawing == (system->desc.phase == HG_PHASE_DRAW)) {
            system = settle(world, system);
        } else {
            system = system->next;
        }
    }
}

hg_result hg_world_draw(hg_world *world, float seconds)
{
    if (hg_world_is_busy(world)) {
        return hg_log_refusal(world, HG_BUSY, __func__, NULL);
    }
    world->is_in_frame = true;
    take_requests(world);
    hg_systems_settle(world, true);
    hg_systems_run(world, HG_PHASE_DRAW, seconds);
    hg_begin_part(world, NULL, false);
    world->is_in_frame = false;
    return HG_OK;
}

/* Between frames a request takes effect at once. Otherwise some loop may be walking the systems. */
static hg_result request(hg_world *world, hg_system_record *system, hg_system_mode wanted)
{
    system->requested = wanted;
    if (!hg_world_is_busy(world)) {
        world->is_in_frame = true;
        system->due = wanted;
        settle(world, system);
        world->is_in_frame = false;
    }
    return HG_OK;
}

static hg_system_record *find_system(const hg_world *world, const char *name)
{
    hg_system_record *system = world->upper.systems->first;
    while (system &&
           (system->requested == HG_SYSTEM_REMOVED || strcmp(system->desc.name, name) != 0)) {
        system = system->next;
    }
    return system;
}

const hg_system_desc *hg_system_describe(const hg_world *world, const char *name)
{
    const hg_system_record *system = find_system(world, name);
    return system ? &system->desc : NULL;
}

hg_result hg_system_add(hg_world *world, const hg_system_desc *desc)
{
    hg_system_record record = {.desc = *desc};
    if (world->is_shutting_down) {
        return HG_BUSY;
    }
    if (!desc->name || hg_system_describe(world, desc->name)) {
        return hg_log_refusal(world, desc->name ? HG_DUPLICATE : HG_INVALID_ARGUMENT, __func__,
                              desc->name);
    }
    if (!hg_needs_init(world, &record.needs, desc->required, desc->excluded)) {
        return hg_log_refusal(world, HG_UNKNOWN_COMPONENT, __func__, desc->name);
    }
    hg_system_record *system = hg_allocate(&world->desc.allocator, 1, sizeof *system);
    if (!system) {
        return hg_log_refusal(world, HG_OUT_OF_MEMORY, __func__, desc->name);
    }
    *system = record;
    system->desc.name = hg_copy_text(&world->desc.allocator, desc->name);
    if (!system->desc.name || !hg_row_set_add(&world->storage, &system->members)) {
        free_system(world, system);
        return hg_log_refusal(world, HG_OUT_OF_MEMORY, __func__, desc->name);
    }
    hg_system_record **place = &world->upper.systems->first;
    while (*place && (*place)->desc.priority >= desc->priority) {
        place = &(*place)->next;
    }
    system->next = *place;
    *place = system;
    world->upper.watching_systems += is_watching(system);
    return request(world, system, HG_SYSTEM_ENABLED);
}

hg_result hg_system_remove(hg_world *world, const char *name)
{
    hg_system_record *system = find_system(world, name);
    return system ? request(world, system, HG_SYSTEM_REMOVED)
                  : hg_log_refusal(world, HG_NOT_FOUND, __func__, name);
}

hg_result hg_system_enable(hg_world *world, const char *name, bool enabled)
{
    hg_system_record *system = find_system(world, name);
    return system ? request(world, system, enabled ? HG_SYSTEM_ENABLED : HG_SYSTEM_DISABLED)
                  : hg_log_refusal(world, HG_NOT_FOUND, __func__, name);
}

void hg_systems_destroy(hg_world *world)
{
    while (world->upper.systems->first) {
        leave(world, world->upper.systems->first);
    }
}

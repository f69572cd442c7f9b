/* Systems joining and leaving a world, and which entities each one has. A system's members are a
 * bit set, one bit for each slot, settled once a frame. Running them is in system_runs.c. */
#include "systems.h"

#include "callbacks.h"
#include "columns.h"
#include "entity_manager.h"
#include "queries.h"

#include <string.h>

/* ---- Members ---- */

static bool is_watching(const hg_system_record *system)
{
    return system->desc.on_match || system->desc.on_unmatch;
}

static bool has_components(const hg_world *world, const hg_system_record *system,
                           const hg_slot *slot)
{
    const hg_block *block = hg_block_of(world, slot);
    const hg_mask *enabled = &hg_row_masks(block, slot->row)->enabled;
    return slot->state == HG_STATE_SHOWN &&
           hg_mask_matches(enabled, &system->required, &system->excluded);
}

static void set_member(hg_world *world, hg_system_record *system, const hg_slot *slot,
                       bool is_member)
{
    uint64_t *word = &system->members[slot->handle.index / HG_PAGE_ROWS];
    if (is_member == ((*word & hg_bit_of(slot)) != 0)) {
        return;
    }
    *word ^= hg_bit_of(slot);
    void (*hook)(hg_world *, hg_entity, void *) =
        is_member ? system->desc.on_match : system->desc.on_unmatch;
    if (hook) {
        hg_operation_begin(world);
        hook(world, slot->handle, system->desc.user);
        hg_operation_end(world);
    }
}

void hg_systems_drop(hg_world *world, const hg_slot *slot)
{
    for (hg_system_record *system = world->first_system; system; system = system->next) {
        if (!has_components(world, system, slot)) {
            set_member(world, system, slot, false);
        }
    }
}

static void settle_row_by_row(hg_world *world, hg_system_record *system, size_t page)
{
    const hg_system_desc *desc = &system->desc;
    for (uint64_t rows = world->pages[page].shown | system->members[page]; rows; rows &= rows - 1) {
        const hg_slot *slot = &world->pages[page].slots[hg_lowest_bit(rows)];
        set_member(world, system, slot,
                   has_components(world, system, slot) &&
                       (!desc->predicate || desc->predicate(world, slot->handle, desc->user)));
    }
}

static void settle_block(hg_world *world, hg_system_record *system, const hg_block *block)
{
    bool type_matches =
        hg_mask_matches(&block->type->masks.enabled, &system->required, &system->excluded);
    if (!block->masks && !type_matches) {
        return;
    }
    bool is_uniform = !block->masks && !system->desc.predicate && !is_watching(system);
    size_t end = (block->first_index + block->rows) / HG_PAGE_ROWS;
    for (size_t page = block->first_index / HG_PAGE_ROWS; page < end; page++) {
        if (is_uniform) {
            system->members[page] = world->pages[page].shown;
        } else {
            settle_row_by_row(world, system, page);
        }
    }
}

static void settle_members(hg_world *world, hg_system_record *system)
{
    uint64_t since = system->settled_at;
    system->settled_at = ++world->era;
    for (hg_block *block = hg_first_block(world); block; block = hg_next_block(world, block)) {
        if (block->changed_at >= since || system->desc.predicate) {
            settle_block(world, system, block);
        }
    }
}

static bool reserve_members(hg_world *world, hg_system_record *system, size_t page_count)
{
    uint64_t *members = hg_grow(&world->desc.allocator, system->members, &system->members_capacity,
                                page_count, sizeof *members);
    if (members) {
        system->members = members;
    }
    return members != NULL;
}

bool hg_systems_reserve(hg_world *world, size_t page_count)
{
    for (hg_system_record *system = world->first_system; system; system = system->next) {
        if (!reserve_members(world, system, page_count)) {
            return false;
        }
    }
    return true;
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
    hg_free(&world->desc.allocator, system->members);
    hg_free(&world->desc.allocator, system);
}

/* Returns the system that follows it. */
static hg_system_record *leave(hg_world *world, hg_system_record *system)
{
    if (system->has_joined) {
        for (size_t page = 0; is_watching(system) && page < world->page_count; page++) {
            while (system->members[page]) {
                set_member(world, system,
                           &world->pages[page].slots[hg_lowest_bit(system->members[page])], false);
            }
        }
        call_hook(world, system, system->desc.on_leave);
    }
    hg_events_forget_system(world, system);
    hg_system_record **place = &world->first_system;
    while (*place != system) {
        place = &(*place)->next;
    }
    *place = system->next;
    world->watching_systems -= is_watching(system);
    free_system(world, system);
    return *place;
}

/* Grants the system's due wish, and returns the system that follows it. */
static hg_system_record *settle(hg_world *world, hg_system_record *system)
{
    if (system->due == HG_WISH_LEAVE) {
        return leave(world, system);
    }
    system->enabled = system->due == HG_WISH_RUN;
    if (system->due != HG_WISH_NONE && !system->has_joined) {
        system->has_joined = true;
        call_hook(world, system, system->desc.on_join);
    }
    if (system->has_joined) {
        settle_members(world, system);
    }
    return system->next;
}

void hg_systems_take_wishes(hg_world *world)
{
    for (hg_system_record *system = world->first_system; system; system = system->next) {
        system->due = system->wish;
    }
}

void hg_systems_settle(hg_world *world, bool drawing)
{
    for (hg_system_record *system = world->first_system; system;) {
        if (drawing == (system->desc.phase == HG_PHASE_DRAW)) {
            system = settle(world, system);
        } else {
            system = system->next;
        }
    }
}

/* Between frames a wish is granted at once. Otherwise some loop may be walking the systems. */
static hg_result wish(hg_world *world, hg_system_record *system, hg_wish wanted)
{
    system->wish = wanted;
    if (!hg_world_is_busy(world)) {
        world->is_in_frame = true;
        system->due = wanted;
        settle(world, system);
        world->is_in_frame = false;
    }
    return HG_OK;
}

hg_system_record *hg_system_record_find(const hg_world *world, const char *name)
{
    hg_system_record *system = world->first_system;
    while (system && (system->wish == HG_WISH_LEAVE || strcmp(system->desc.name, name) != 0)) {
        system = system->next;
    }
    return system;
}

const hg_system_desc *hg_system_describe(const hg_world *world, const char *name)
{
    const hg_system_record *system = hg_system_record_find(world, name);
    return system ? &system->desc : NULL;
}

hg_result hg_system_add(hg_world *world, const hg_system_desc *desc)
{
    hg_system_record record = {.desc = *desc};
    if (world->is_shutting_down) {
        return HG_BUSY;
    }
    if (!desc->name || hg_system_describe(world, desc->name)) {
        return desc->name ? HG_DUPLICATE : HG_INVALID_ARGUMENT;
    }
    if (!hg_mask_from_list(world, desc->required, &record.required) ||
        !hg_mask_from_list(world, desc->excluded, &record.excluded)) {
        return HG_UNKNOWN_COMPONENT;
    }
    hg_system_record *system = hg_allocate(&world->desc.allocator, 1, sizeof *system);
    if (!system) {
        return HG_OUT_OF_MEMORY;
    }
    *system = record;
    system->desc.name = hg_copy_text(&world->desc.allocator, desc->name);
    if (!system->desc.name || !reserve_members(world, system, world->page_count)) {
        free_system(world, system);
        return HG_OUT_OF_MEMORY;
    }
    hg_system_record **place = &world->first_system;
    while (*place && (*place)->desc.priority >= desc->priority) {
        place = &(*place)->next;
    }
    system->next = *place;
    *place = system;
    world->watching_systems += is_watching(system);
    return wish(world, system, HG_WISH_RUN);
}

hg_result hg_system_remove(hg_world *world, const char *name)
{
    hg_system_record *system = hg_system_record_find(world, name);
    return system ? wish(world, system, HG_WISH_LEAVE) : HG_NOT_FOUND;
}

hg_result hg_system_enable(hg_world *world, const char *name, bool enabled)
{
    hg_system_record *system = hg_system_record_find(world, name);
    return system ? wish(world, system, enabled ? HG_WISH_RUN : HG_WISH_REST) : HG_NOT_FOUND;
}

void hg_systems_destroy(hg_world *world)
{
    while (world->first_system) {
        leave(world, world->first_system);
    }
}

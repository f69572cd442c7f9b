/* A group is a family of entity types that share one object pool and one turn in the update order.
 * The pool's objects are instances: a slot, its logic's state block and a hold on the asset. */
#include "entity_group.h"

#include "callbacks.h"
#include "entity_manager.h"
#include "loading.h"
#include "recycle_queue.h"

#include <string.h>

/* ---- Instances ---- */

static void **state_place(const hg_world *world, const hg_slot *slot)
{
    hg_block *block = hg_block_of(world, slot);
    return block->states ? &block->states[slot->row] : NULL;
}

/* The list is pruned once a frame, and in that time an instance can end one life and begin another.
 * With two places for each instance, a show from the pool never has to allocate. */
static bool reserve_updating(hg_world *world, hg_group_record *group)
{
    hg_pool_stats pool = hg_pool_get_stats(group->pool);
    hg_entity *updating =
        hg_grow(&world->desc.allocator, group->updating, &group->updating_capacity,
                2 * (pool.busy + pool.idle + 1), sizeof *updating);
    if (updating) {
        group->updating = updating;
    }
    return updating != NULL;
}

hg_result hg_instance_create(hg_world *world, hg_slot *slot)
{
    hg_type_record *type = hg_type_of(world, slot);
    if (type->logic.on_update && !reserve_updating(world, type->group)) {
        return HG_OUT_OF_MEMORY;
    }
    void **state = state_place(world, slot);
    if (state) {
        *state = hg_allocate(&world->desc.allocator, 1, type->logic.state_size);
        if (!*state) {
            return HG_OUT_OF_MEMORY;
        }
    }
    type->holders++;
    hg_pool_add(type->pool, type->pool_kind->number, &slot->pooled);
    return HG_OK;
}

void hg_instance_init(hg_world *world, hg_slot *slot, hg_data data)
{
    hg_call_back(world, hg_type_of(world, slot)->logic.on_init, slot, HG_NO_ENTITY, data);
    hg_announce(world, HG_EVENT_CREATED, slot, HG_NO_ENTITY, data);
}

bool hg_instance_adopt(hg_world *world, hg_slot *slot)
{
    hg_type_record *type = hg_type_of(world, slot);
    hg_slot *idle = hg_instance_peek(type);
    if (!idle) {
        return false;
    }
    hg_instance_take(type);
    slot->pooled = idle->pooled;
    void **from = state_place(world, idle);
    void **to = state_place(world, slot);
    if (from && to) {
        *to = *from;
        *from = NULL;
    }
    hg_slot_vacate(type, idle);
    return true;
}

void hg_instances_prewarm(hg_world *world, hg_type_record *type)
{
    hg_operation_begin(world);
    for (uint32_t i = 0; i < type->desc.prewarm && type->asset_state == HG_ASSET_HELD; i++) {
        hg_slot *slot = hg_slot_take_vacant(world, type);
        if (!slot) {
            break; /* only a head start is lost */
        }
        if (hg_instance_create(world, slot) != HG_OK) {
            hg_slot_vacate(type, slot);
            break;
        }
        slot->handle.generation++;
        hg_instance_init(world, slot, HG_NO_DATA);
        hg_instance_return(world, type, slot);
    }
    hg_operation_end(world);
}

/* The pool calls this, always inside an operation. */
static void release_instance(hg_pooled *object, void *user)
{
    hg_world *world = user;
    hg_slot *slot = (hg_slot *)object;
    hg_type_record *type = hg_type_of(world, slot);
    hg_call_back(world, type->logic.on_release, slot, HG_NO_ENTITY, HG_NO_DATA);
    hg_announce(world, HG_EVENT_RELEASED, slot, HG_NO_ENTITY, HG_NO_DATA);

    void **state = state_place(world, slot);
    if (state) {
        hg_free(&world->desc.allocator, *state);
        *state = NULL;
    }
    hg_slot_vacate(type, slot);
    hg_asset_let_go(world, type);
}

/* ---- Groups ---- */

static uint32_t to_ticks(const hg_world *world, float seconds)
{
    float ticks = seconds * (float)world->desc.tick_rate + 0.5f;
    if (!(seconds > 0)) {
        return 0;
    }
    if (ticks < 1) {
        return 1; /* zero would mean the default */
    }
    return ticks < (float)INT32_MAX ? (uint32_t)ticks : INT32_MAX;
}

hg_result hg_group_set_pool(hg_world *world, hg_group group, size_t capacity, float expire_time,
                            float release_interval)
{
    hg_group_record *record = hg_group_record_find(world, group);
    if (!record) {
        return HG_UNKNOWN_GROUP;
    }
    record->desc.capacity = capacity;
    record->desc.expire_time = expire_time;
    record->desc.release_interval = release_interval > 0 ? release_interval : 1;
    hg_pool_set_limits(record->pool,
                       (hg_pool_limits){capacity, to_ticks(world, expire_time),
                                        to_ticks(world, record->desc.release_interval)});
    return HG_OK;
}

static void free_group(hg_world *world, hg_group_record *group)
{
    hg_pool_destroy(group->pool);
    hg_free(&world->desc.allocator, (char *)group->desc.name);
    hg_free(&world->desc.allocator, group->updating);
    hg_free(&world->desc.allocator, group);
}

static hg_group_record *make_group(hg_world *world, const hg_group_desc *desc)
{
    const hg_allocator *allocator = &world->desc.allocator;
    hg_group_record *group = hg_allocate(allocator, 1, sizeof *group);
    if (!group) {
        return NULL;
    }
    group->desc = *desc;
    group->desc.name = hg_copy_text(allocator, desc->name);
    group->pool = hg_pool_create(
        &(hg_pool_desc){.release = release_instance, .user = world, .allocator = *allocator});
    if (!group->desc.name || !group->pool) {
        free_group(world, group);
        return NULL;
    }
    return group;
}

hg_group hg_group_add(hg_world *world, const hg_group_desc *desc)
{
    if (!desc->name || hg_group_find(world, desc->name)) {
        return hg_refuse(world, desc->name ? HG_DUPLICATE : HG_INVALID_ARGUMENT);
    }
    hg_group_record **groups =
        hg_grow(&world->desc.allocator, world->groups, &world->group_capacity,
                world->group_count + 2, sizeof *groups);
    if (groups) {
        world->groups = groups;
    }
    hg_group_record *group = groups ? make_group(world, desc) : NULL;
    if (!group) {
        return hg_refuse(world, HG_OUT_OF_MEMORY);
    }
    group->id = (hg_group)++world->group_count;
    groups[group->id] = group;
    hg_group_set_pool(world, group->id, desc->capacity, desc->expire_time, desc->release_interval);

    /* A linked list, so that a callback may add a group while the frame is walking them. */
    hg_group_record **place = &world->first_group;
    while (*place && (*place)->desc.order <= desc->order) {
        place = &(*place)->next;
    }
    group->next = *place;
    *place = group;
    return group->id;
}

hg_group hg_group_find(const hg_world *world, const char *name)
{
    for (const hg_group_record *group = world->first_group; group; group = group->next) {
        if (strcmp(group->desc.name, name) == 0) {
            return group->id;
        }
    }
    return 0;
}

const hg_group_desc *hg_group_describe(const hg_world *world, hg_group group)
{
    const hg_group_record *record = hg_group_record_find(world, group);
    return record ? &record->desc : NULL;
}

hg_group_stats hg_group_get_stats(const hg_world *world, hg_group group)
{
    const hg_group_record *record = hg_group_record_find(world, group);
    if (!record) {
        return (hg_group_stats){0};
    }
    return (hg_group_stats){.loading = record->loading,
                            .shown = (size_t)(record->shows - record->hides),
                            .hidden = (size_t)(record->hides - record->recycles),
                            .pool = hg_pool_get_stats(record->pool)};
}

hg_result hg_group_sweep(hg_world *world, hg_group group)
{
    hg_group_record *record = hg_group_record_find(world, group);
    if (!record) {
        return HG_UNKNOWN_GROUP;
    }
    hg_operation_begin(world);
    hg_pool_sweep(record->pool, (uint32_t)world->tick);
    hg_operation_end(world);
    return HG_OK;
}

void hg_groups_sweep(hg_world *world)
{
    for (hg_group_record *group = world->first_group; group; group = group->next) {
        hg_operation_begin(world);
        hg_pool_update(group->pool, (uint32_t)world->tick);
        hg_operation_end(world);
    }
}

static void update_group(hg_world *world, hg_group_record *group)
{
    size_t kept = 0;
    /* By index, since an update may show entities and so lengthen or move the list. */
    for (size_t i = 0; i < group->updating_count; i++) {
        const hg_slot *slot = hg_slot_find(world, group->updating[i]);
        if (hg_check_shown(slot) != HG_OK) {
            continue;
        }
        group->updating[kept++] = slot->handle;
        if (hg_active_rows(hg_page_of(world, slot)) & hg_bit_of(slot)) {
            hg_operation_begin(world);
            hg_call_back(world, hg_type_of(world, slot)->logic.on_update, slot, HG_NO_ENTITY,
                         HG_NO_DATA);
            hg_operation_end(world);
        }
    }
    group->updating_count = kept;
}

void hg_groups_update(hg_world *world)
{
    for (hg_group_record *group = world->first_group; group; group = group->next) {
        update_group(world, group);
    }
}

void hg_groups_destroy(hg_world *world)
{
    hg_operation_begin(world);
    for (hg_slot *slot; (slot = hg_queue_pop(&world->recycle_queue));) {
        hg_slot_end_life(world, slot);
        hg_pool_discard(hg_type_of(world, slot)->pool, &slot->pooled);
    }
    /* Every pool is emptied before any is freed, since on_release may ask about another group. */
    for (size_t id = 1; id <= world->type_count; id++) {
        for (hg_slot *slot; (slot = hg_instance_peek(world->types[id]));) {
            hg_instance_take(world->types[id]);
            hg_pool_discard(world->types[id]->pool, &slot->pooled);
        }
    }
    hg_operation_end(world);
    for (size_t id = 1; id <= world->group_count; id++) {
        free_group(world, world->groups[id]);
    }
    hg_free(&world->desc.allocator, world->groups);
}

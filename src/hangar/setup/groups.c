/* Adding, finding and adjusting groups. */
#include "setup.h"

#include "hangar/entity/steps.h"

static hg_group_record *record_of(const hg_world *world, hg_group group)
{
    return group != 0 && group <= world->group_count ? world->groups[group] : NULL;
}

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
    hg_group_record *record = record_of(world, group);
    if (!record) {
        return hg_log_refusal(world, HG_UNKNOWN_GROUP, __func__, NULL);
    }
    record->desc.capacity = capacity;
    record->desc.expire_time = expire_time;
    record->desc.release_interval = release_interval > 0 ? release_interval : 1;
    hg_pool_set_limits(record->pool,
                       (hg_pool_limits){capacity, to_ticks(world, expire_time),
                                        to_ticks(world, record->desc.release_interval)});
    return HG_OK;
}

hg_group hg_group_add(hg_world *world, const hg_group_desc *desc)
{
    if (!desc->name || hg_group_find(world, desc->name)) {
        return hg_refuse_call(world, desc->name ? HG_DUPLICATE : HG_INVALID_ARGUMENT, __func__,
                              desc->name);
    }
    hg_pool *pool = hg_pool_create(&(hg_pool_desc){
        .release = hg_instance_release, .user = world, .allocator = world->desc.allocator});
    hg_arena *arena = &world->arena;
    size_t count = world->group_count;
    hg_group_record **groups = hg_arena_extend(arena, world->groups, count + 1, sizeof *groups);
    hg_group_record **in_order =
        hg_arena_extend(arena, world->groups_in_order, count, sizeof *in_order);
    hg_group_record *group = hg_keep(world, NULL, sizeof *group);
    const char *name = hg_arena_copy(arena, desc->name);
    if (pool && name) {
        hg_map_set(&world->group_names, arena, name, group);
    }
    if (hg_keeping_failed(world) || !pool) {
        hg_pool_destroy(pool);
        return hg_refuse_call(world, HG_OUT_OF_MEMORY, __func__, desc->name);
    }
    *group = (hg_group_record){.desc = *desc, .id = (hg_group)++world->group_count, .pool = pool};
    group->desc.name = name;
    groups[group->id] = in_order[count] = group;
    world->groups = groups;
    world->groups_in_order = in_order;
    hg_group_set_pool(world, group->id, desc->capacity, desc->expire_time, desc->release_interval);
    return group->id;
}

hg_group hg_group_find(const hg_world *world, const char *name)
{
    const hg_group_record *group = hg_map_get(&world->group_names, name);
    return group ? group->id : 0;
}

const hg_group_desc *hg_group_describe(const hg_world *world, hg_group group)
{
    const hg_group_record *record = record_of(world, group);
    return record ? &record->desc : NULL;
}

hg_group_stats hg_group_get_stats(const hg_world *world, hg_group group)
{
    const hg_group_record *own = record_of(world, group);
    return own ? (hg_group_stats){own->loading, own->shown, own->hidden,
                                  hg_pool_get_stats(own->pool), own->prewarmed}
               : (hg_group_stats){0};
}

hg_result hg_group_sweep(hg_world *world, hg_group group)
{
    hg_group_record *record = record_of(world, group);
    if (!record) {
        return hg_log_refusal(world, HG_UNKNOWN_GROUP, __func__, NULL);
    }
    hg_operation_begin(world);
    hg_pool_sweep(record->pool, (uint32_t)world->tick);
    hg_operation_end(world);
    return HG_OK;
}

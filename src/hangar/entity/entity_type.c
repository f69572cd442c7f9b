/* Entity types: the world's own copy of each description, and finding one by name. */
#include "entity_type.h"

#include "callbacks.h"
#include "entity_group.h"

#include <hangar/hash.h>

#include <string.h>

static hg_result check_components(const hg_world *world, hg_values values)
{
    size_t counts[HG_COMPONENT_KINDS] = {0};
    for (size_t i = 0; i < values.count; i++) {
        hg_component kind = values.items[i].component;
        if (!hg_kind_exists(world, kind)) {
            return HG_UNKNOWN_COMPONENT;
        }
        if (++counts[kind] > world->kinds[kind].desc.most) {
            return HG_COMPONENT_LIMIT;
        }
    }
    return HG_OK;
}

static hg_result check_type(const hg_world *world, const hg_type_desc *desc)
{
    if (world->is_shutting_down) {
        return HG_BUSY;
    }
    if (!desc->name) {
        return HG_INVALID_ARGUMENT;
    }
    for (size_t i = 0; i < desc->point_count; i++) {
        if (!desc->points[i].name) {
            return HG_INVALID_ARGUMENT;
        }
    }
    if (hg_type_find(world, desc->name)) {
        return HG_DUPLICATE;
    }
    return hg_group_record_find(world, desc->group) ? check_components(world, desc->components)
                                                    : HG_UNKNOWN_GROUP;
}

/* A type and all that its description points to share one allocation. The same code first measures
 * it, with no memory, and then fills it. */
typedef struct packer {
    unsigned char *memory;
    size_t used;
} packer;

static void *pack(packer *into, const void *bytes, size_t size)
{
    void *place = into->memory ? into->memory + into->used : NULL;
    if (place && size != 0) {
        memcpy(place, bytes, size);
    }
    into->used +=
        (size + _Alignof(max_align_t) - 1) / _Alignof(max_align_t) * _Alignof(max_align_t);
    return place;
}

static const char *pack_text(packer *into, const char *text)
{
    return text ? pack(into, text, strlen(text) + 1) : NULL;
}

static hg_type_record *pack_type(packer *into, const hg_world *world, hg_type_desc desc)
{
    hg_type_record *type = pack(into, &(hg_type_record){0}, sizeof *type);
    hg_value *values = pack(into, desc.components.items, desc.components.count * sizeof *values);
    for (size_t i = 0; i < desc.components.count; i++) {
        hg_value value = desc.components.items[i];
        const hg_component_desc *kind = &world->kinds[value.component].desc;
        const void *bytes = pack(into, value.bytes ? value.bytes : kind->initial, kind->size);
        if (values) {
            values[i].bytes = bytes;
        }
    }
    hg_point *points = pack(into, desc.points, desc.point_count * sizeof *points);
    for (size_t i = 0; i < desc.point_count; i++) {
        const char *name = pack_text(into, desc.points[i].name);
        if (points) {
            points[i].name = name;
        }
    }
    desc.components.items = values;
    desc.points = points;
    desc.name = pack_text(into, desc.name);
    desc.asset = pack_text(into, desc.asset);
    if (type) {
        type->desc = desc;
    }
    return type;
}

static hg_type_record *make_type(hg_world *world, const hg_type_desc *desc)
{
    packer measure = {0};
    pack_type(&measure, world, *desc);
    packer into = {hg_allocate(&world->desc.allocator, 1, measure.used), 0};
    hg_type_record *type = into.memory ? pack_type(&into, world, *desc) : NULL;
    if (!type) {
        return NULL;
    }
    if (desc->logic) {
        type->logic = *desc->logic;
        type->has_callbacks = true;
    }
    type->desc.logic = &type->logic;
    type->group = world->groups[desc->group];
    type->pool = type->group->pool;
    type->asset_state = desc->asset && world->desc.loader.request ? HG_ASSET_COLD : HG_ASSET_HELD;
    for (size_t i = 0; i < desc->components.count; i++) {
        hg_component kind = desc->components.items[i].component;
        hg_mask_set(&type->masks.has, kind, true);
        hg_mask_set(&type->masks.enabled, kind, !world->kinds[kind].desc.starts_disabled);
    }
    return type;
}

/* Names are hashed because a mod may bring a hundred thousand types. */
static hg_type_record **bucket_of(const hg_world *world, const char *name)
{
    return &world->type_buckets[hg_hash_text(HG_HASH_START, name) % world->bucket_count];
}

static void enter_name(hg_world *world, hg_type_record *type)
{
    hg_type_record **bucket = bucket_of(world, type->desc.name);
    type->next_in_bucket = *bucket;
    *bucket = type;
}

static bool reserve_type(hg_world *world)
{
    const hg_allocator *allocator = &world->desc.allocator;
    hg_type_record **types = hg_grow(allocator, world->types, &world->type_capacity,
                                     world->type_count + 2, sizeof *types);
    if (!types) {
        return false;
    }
    world->types = types;
    if (world->bucket_count < world->type_capacity) {
        hg_type_record **buckets = hg_allocate(allocator, world->type_capacity, sizeof *buckets);
        if (!buckets) {
            return false;
        }
        hg_free(allocator, world->type_buckets);
        world->type_buckets = buckets;
        world->bucket_count = world->type_capacity;
        for (size_t id = 1; id <= world->type_count; id++) {
            enter_name(world, types[id]);
        }
    }
    return true;
}

hg_type hg_type_add(hg_world *world, const hg_type_desc *desc)
{
    hg_result result = check_type(world, desc);
    if (result != HG_OK) {
        return hg_refuse(world, result);
    }
    hg_type_record *type = reserve_type(world) ? make_type(world, desc) : NULL;
    uint32_t kind = type ? hg_pool_add_kind(type->pool, desc->pool_priority, desc->locked) : 0;
    if (kind == 0) {
        hg_free(&world->desc.allocator, type);
        return hg_refuse(world, HG_OUT_OF_MEMORY);
    }
    type->pool_kind = type->pool->kinds[kind];
    type->id = (hg_type)++world->type_count;
    world->types[type->id] = type;
    enter_name(world, type);
    hg_instances_prewarm(world, type);
    return type->id;
}

hg_type hg_type_find(const hg_world *world, const char *name)
{
    const hg_type_record *type = world->bucket_count ? *bucket_of(world, name) : NULL;
    while (type && strcmp(type->desc.name, name) != 0) {
        type = type->next_in_bucket;
    }
    return type ? type->id : 0;
}

const hg_type_desc *hg_type_describe(const hg_world *world, hg_type type)
{
    const hg_type_record *record = hg_type_record_find(world, type);
    return record ? &record->desc : NULL;
}

void *hg_type_asset(const hg_world *world, hg_type type)
{
    const hg_type_record *record = hg_type_record_find(world, type);
    return record && record->asset_state == HG_ASSET_HELD ? record->load.asset : NULL;
}

void hg_types_destroy(hg_world *world)
{
    for (size_t id = 1; id <= world->type_count; id++) {
        if (world->types[id]->ticket) {
            world->desc.loader.release(world->desc.loader.context, world->types[id]->ticket);
        }
        hg_free(&world->desc.allocator, world->types[id]);
    }
    hg_free(&world->desc.allocator, world->types);
    hg_free(&world->desc.allocator, world->type_buckets);
}

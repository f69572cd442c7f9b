/* Adding, finding and describing entity types. */
#include "setup.h"

#include "hangar/entity/steps.h"
#include "hangar/storage/blocks.h"
#include "hangar/storage/columns.h"

static hg_result check_components(const hg_storage *storage, hg_values values)
{
    size_t counts[HG_COMPONENT_KINDS] = {0};
    for (size_t i = 0; i < values.count; i++) {
        hg_component kind = values.items[i].component;
        if (!hg_kind_exists(storage, kind)) {
            return HG_UNKNOWN_COMPONENT;
        }
        if (++counts[kind] > storage->kinds[kind].most) {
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
    return hg_group_describe(world, desc->group)
               ? check_components(&world->storage, desc->components)
               : HG_UNKNOWN_GROUP;
}

/* These are no reason to refuse the type, but it will not do what was meant. */
static void log_slips(const hg_world *world, const hg_type_desc *desc)
{
    for (size_t i = 0; i < desc->components.count; i++) {
        hg_log_value_of_tag(&world->storage, desc->components.items[i]);
    }
    for (size_t i = 0; i < desc->point_count; i++) {
        bool is_taken = false;
        for (size_t k = 0; k < i; k++) {
            is_taken |= strcmp(desc->points[k].name, desc->points[i].name) == 0;
        }
        if (is_taken || !desc->points[i].name[0]) {
            hg_world_log(world, "the type \"%s\" has a point whose name, \"%s\", is %s", desc->name,
                         desc->points[i].name, is_taken ? "taken" : "empty");
        }
    }
    if (desc->asset && desc->asset[0] && !world->desc.loader.request) {
        hg_world_log(world,
                     "the type \"%s\" has the asset \"%s\", but nothing will load it; set "
                     "hg_world_desc.loader",
                     desc->name, desc->asset);
    }
}

static hg_type_desc copy_description(hg_world *world, hg_type_desc desc)
{
    hg_value *values =
        hg_keep(world, desc.components.items, desc.components.count * sizeof *values);
    for (size_t i = 0; values && i < desc.components.count; i++) {
        const hg_component_desc *kind = &world->storage.kinds[values[i].component];
        values[i].bytes =
            values[i].bytes ? hg_keep(world, values[i].bytes, kind->size) : kind->initial;
    }
    hg_point *points = hg_keep(world, desc.points, desc.point_count * sizeof *points);
    for (size_t i = 0; points && i < desc.point_count; i++) {
        points[i].name = hg_arena_copy(&world->arena, points[i].name);
    }
    desc.components.items = values;
    desc.points = points;
    desc.name = hg_arena_copy(&world->arena, desc.name);
    desc.asset = desc.asset ? hg_arena_copy(&world->arena, desc.asset) : NULL;
    return desc;
}

hg_type hg_type_add(hg_world *world, const hg_type_desc *desc)
{
    hg_result result = check_type(world, desc);
    if (result != HG_OK) {
        return hg_refuse_call(world, result, __func__, desc->name);
    }
    log_slips(world, desc);
    hg_type number = (hg_type)world->type_count + 1;
    hg_group_record *group = world->groups[desc->group];
    hg_type_record **types = hg_arena_extend(&world->arena, world->types, number, sizeof *types);
    hg_type_record *type = hg_keep(world, NULL, sizeof *type);
    hg_type_desc own = copy_description(world, *desc);
    uint32_t kind =
        world->arena.failed ? 0 : hg_pool_add_kind(group->pool, own.pool_priority, own.locked);
    if (kind != 0) {
        hg_map_set(&world->type_names, &world->arena, own.name, type);
    }
    if (hg_keeping_failed(world) || kind == 0) {
        return hg_refuse_call(world, HG_OUT_OF_MEMORY, __func__, desc->name);
    }
    *type = (hg_type_record){
        .desc = own,
        .logic = desc->logic ? *desc->logic : (hg_logic){0},
        .group = group,
        .pool = group->pool,
        .pool_kind = kind,
        .asset_state = own.asset && world->desc.loader.request ? HG_ASSET_COLD : HG_ASSET_HELD};
    type->desc.logic = &type->logic;
    hg_type_layout_init(&world->storage, &type->layout, number, own.components);
    type->layout.has_column[HG_LOGIC] = type->logic.state_size != 0 || type->logic.on_update;
    world->types = types;
    world->types[++world->type_count] = type;
    hg_instances_prewarm(world, type);
    return number;
}

hg_type hg_type_find(const hg_world *world, const char *name)
{
    const hg_type_record *type = hg_map_get(&world->type_names, name);
    return type ? type->layout.type : 0;
}

const hg_type_desc *hg_type_describe(const hg_world *world, hg_type type)
{
    return type != 0 && type <= world->type_count ? &world->types[type]->desc : NULL;
}

const hg_point *hg_type_point(const hg_world *world, hg_type type, size_t index)
{
    const hg_type_desc *desc = hg_type_describe(world, type);
    return desc && index < desc->point_count ? &desc->points[index] : NULL;
}

void *hg_type_asset(const hg_world *world, hg_type type)
{
    bool is_held = hg_type_describe(world, type) && hg_has_asset(world->types[type]);
    return is_held ? world->types[type]->load.asset : NULL;
}

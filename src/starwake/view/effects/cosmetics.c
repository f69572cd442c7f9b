#include "cosmetics.h"

static void count_in(hg_world *world, hg_entity entity, void *component, void *user)
{
    (void)world, (void)entity, (void)component;
    ((cosmetic_kind *)user)->live++;
}

static void count_out(hg_world *world, hg_entity entity, void *component, void *user)
{
    (void)world, (void)entity, (void)component;
    ((cosmetic_kind *)user)->live--;
}

bool cosmetic_register(cosmetic_kind *kind, hg_world *world, const cosmetic_desc *desc)
{
    kind->world = world;
    hg_group group = hg_prefab_group(world, desc->group);
    kind->component = hg_component_register(world, &(hg_component_desc){.name = desc->name,
                                                                        .size = desc->size,
                                                                        .on_add = count_in,
                                                                        .on_remove = count_out,
                                                                        .user = kind});
    if (!group || !kind->component) {
        return false;
    }
    kind->type =
        hg_type_add(world, &(hg_type_desc){.name = desc->name,
                                           .group = group,
                                           .components = HG_VALUES({kind->component, NULL})});
    hg_system_desc system = {.name = desc->name,
                             .required = {kind->component},
                             .user = desc->user,
                             .process = desc->update};
    return kind->type && hg_system_add(world, &system) == HG_OK;
}

hg_entity cosmetic_show(const cosmetic_kind *kind, const void *component)
{
    return hg_show(kind->world, kind->type,
                   &(hg_show_desc){.values = HG_VALUES({kind->component, component})});
}

void *cosmetic_next(const cosmetic_kind *kind, hg_query *query)
{
    query->filter.type = kind->type;
    return hg_query_next(kind->world, query) ? hg_get(kind->world, query->entity, kind->component)
                                             : NULL;
}

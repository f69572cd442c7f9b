/* Registering the kinds of component. */
#include "components.h"

#include "storage.h"

#include <string.h>

/* The system behind hg_component_desc.on_update. */
static void update_each(const hg_run *run)
{
    const hg_kind *kind = run->user;
    hg_component id = (hg_component)(kind - run->world->kinds);
    for (size_t row = 0; row < run->count; row++) {
        hg_entity entity = hg_run_entity(run, row);
        unsigned char *items = (unsigned char *)run->columns[0] + row * kind->stride;
        for (size_t i = 0; i < hg_count(run->world, entity, id) &&
                           hg_is_shown(run->world, entity) && hg_is_enabled(run->world, entity, id);
             i++) {
            kind->desc.on_update(run->world, entity, items + i * kind->desc.size, kind->desc.user);
        }
    }
}

static void free_kind(hg_world *world, hg_kind *kind)
{
    hg_free(&world->desc.allocator, (char *)kind->desc.name);
    hg_free(&world->desc.allocator, (void *)kind->desc.initial);
    *kind = (hg_kind){0};
}

static hg_result fill_kind(hg_world *world, hg_component id, const hg_component_desc *desc)
{
    hg_kind *kind = &world->kinds[id];
    void *initial = hg_allocate(&world->desc.allocator, 1, desc->size);
    kind->desc = *desc;
    kind->desc.name = hg_copy_text(&world->desc.allocator, desc->name);
    kind->desc.initial = initial;
    kind->desc.most = desc->most ? desc->most : 1;
    kind->stride = desc->size * kind->desc.most;
    kind->is_tallied =
        desc->most > 1 || desc->on_add || desc->on_enable || desc->on_disable || desc->on_remove;
    if (!initial || !kind->desc.name) {
        return HG_OUT_OF_MEMORY;
    }
    if (desc->initial) {
        memcpy(initial, desc->initial, desc->size);
    }
    if (!desc->on_update) {
        return HG_OK;
    }
    return hg_system_add(
        world, &(hg_system_desc){
                   .name = desc->name, .required = {id}, .process = update_each, .user = kind});
}

hg_component hg_component_register(hg_world *world, const hg_component_desc *desc)
{
    if (!desc->name || hg_component_find(world, desc->name)) {
        return hg_refuse(world, desc->name ? HG_DUPLICATE : HG_INVALID_ARGUMENT);
    }
    if (world->next_kind == HG_COMPONENT_KINDS) {
        return hg_refuse(world, HG_COMPONENT_LIMIT);
    }
    hg_result result = fill_kind(world, world->next_kind, desc);
    if (result != HG_OK) {
        free_kind(world, &world->kinds[world->next_kind]);
        return hg_refuse(world, result);
    }
    return world->next_kind++;
}

hg_component hg_component_find(const hg_world *world, const char *name)
{
    for (hg_component kind = 1; kind < world->next_kind; kind++) {
        if (hg_kind_exists(world, kind) && strcmp(world->kinds[kind].desc.name, name) == 0) {
            return kind;
        }
    }
    return 0;
}

const hg_component_desc *hg_component_describe(const hg_world *world, hg_component kind)
{
    return hg_kind_exists(world, kind) ? &world->kinds[kind].desc : NULL;
}

bool hg_components_init(hg_world *world)
{
    const hg_component_desc built_in[] = {
        {.name = "position", .size = sizeof(hg_vec2)},
        {.name = "rotation", .size = sizeof(float)},
        {.name = "scale", .size = sizeof(float), .initial = &(float){1}},
        {.name = "owner", .size = sizeof(hg_entity)},
    };
    world->next_kind = HG_POSITION;
    for (size_t i = 0; i < sizeof built_in / sizeof *built_in; i++) {
        if (!hg_component_register(world, &built_in[i])) {
            return false;
        }
    }
    world->next_kind = HG_FIRST_COMPONENT;
    return true;
}

void hg_components_destroy(hg_world *world)
{
    for (hg_component kind = 1; kind < world->next_kind; kind++) {
        free_kind(world, &world->kinds[kind]);
    }
}

/* Registering the kinds of component. */
#include "setup.h"

#include "hangar/core/fields.h"
#include "hangar/storage/columns.h"

/* The system behind hg_component_desc.on_update. */
static void update_each(const hg_run *run)
{
    hg_world *world = run->world;
    const hg_component_desc *desc = run->user;
    hg_component kind = (hg_component)(desc - world->storage.kinds);
    for (size_t row = 0; row < run->count; row++) {
        hg_entity entity = hg_run_entity(run, row);
        unsigned char *items = (unsigned char *)run->columns[0] + row * desc->size * desc->most;
        for (size_t i = 0; i < hg_count(world, entity, kind) && hg_is_shown(world, entity) &&
                           hg_is_enabled(world, entity, kind);
             i++) {
            desc->on_update(world, entity, items + i * desc->size, desc->user);
        }
    }
}

/* As hg_field_mistake, for one of the fields of a struct of that size. */
static const char *mistake_in(const hg_field *fields, const hg_field *field, size_t size)
{
    if (field->offset + hg_field_member_size(field) > size) {
        return "lies outside the component's size";
    }
    if (!field->name[0] && (field != fields || field[1].name)) {
        return "has no name, but is not the only one";
    }
    return hg_field_mistake(field);
}

static bool fields_fit(const hg_world *world, const char *component, const hg_field *fields,
                       size_t size)
{
    for (const hg_field *field = fields; field && field->name; field++) {
        const char *mistake = mistake_in(fields, field, size);
        if (mistake) {
            hg_world_log(world, "the field \"%s\" of the component \"%s\" %s", field->name,
                         component, mistake);
            return false;
        }
        if (hg_field_is_single(field) &&
            !fields_fit(world, component, field->fields, field->size)) {
            return false;
        }
    }
    return true;
}

static const hg_field *keep_fields(hg_world *world, const hg_field *fields)
{
    size_t count = 0;
    while (fields && fields[count].name) {
        count++;
    }
    return count != 0 ? hg_keep(world, fields, (count + 1) * sizeof *fields) : NULL;
}

hg_component hg_component_register(hg_world *world, const hg_component_desc *desc)
{
    hg_storage *storage = &world->storage;
    hg_component kind = storage->next_kind;
    if (!desc->name || hg_component_find(world, desc->name)) {
        return hg_refuse_call(world, desc->name ? HG_DUPLICATE : HG_INVALID_ARGUMENT, __func__,
                              desc->name);
    }
    if (kind == HG_COMPONENT_KINDS) {
        return hg_refuse_call(world, HG_COMPONENT_LIMIT, __func__, desc->name);
    }
    if (!fields_fit(world, desc->name, desc->fields, desc->size)) {
        world->error = HG_INVALID_ARGUMENT;
        return 0;
    }
    hg_component_desc *own = &storage->kinds[kind];
    *own = *desc;
    own->name = hg_arena_copy(&world->arena, desc->name);
    own->initial = hg_keep(world, desc->initial, desc->size);
    own->fields = keep_fields(world, desc->fields);
    own->most = desc->most ? desc->most : 1;
    storage->strides[kind] = own->size * own->most;
    storage->is_tallied[kind] =
        own->most > 1 || own->on_add || own->on_enable || own->on_disable || own->on_remove;
    hg_result result = hg_keeping_failed(world) ? HG_OUT_OF_MEMORY : HG_OK;
    if (result == HG_OK && own->on_update) {
        result = hg_system_add(
            world, &(hg_system_desc){
                       .name = own->name, .required = {kind}, .process = update_each, .user = own});
    }
    if (result != HG_OK) {
        *own = (hg_component_desc){0};
        return hg_refuse_call(world, result, __func__, desc->name);
    }
    hg_log_value_of_tag(storage, (hg_value){kind, desc->initial});
    return storage->next_kind++;
}

hg_component hg_component_find(const hg_world *world, const char *name)
{
    const hg_storage *storage = &world->storage;
    for (hg_component kind = 1; kind < storage->next_kind; kind++) {
        if (hg_kind_exists(storage, kind) && strcmp(storage->kinds[kind].name, name) == 0) {
            return kind;
        }
    }
    return 0;
}

const hg_component_desc *hg_component_describe(const hg_world *world, hg_component kind)
{
    return hg_kind_exists(&world->storage, kind) ? &world->storage.kinds[kind] : NULL;
}

bool hg_register_built_in_components(hg_world *world)
{
    const hg_component_desc built_in[] = {
        {.name = "position",
         .size = sizeof(hg_vec2),
         .fields = HG_FIELDS(
             {HG_BARE_FIELD(hg_vec2), .help = "Where it is; for a child, from its point."})},
        {.name = "rotation",
         .size = sizeof(float),
         .fields = HG_FIELDS({HG_BARE_FIELD(float), .unit = "degrees",
                              .help = "How far it is turned, clockwise."})},
        {.name = "scale",
         .size = sizeof(float),
         .initial = &(float){1},
         .fields = HG_FIELDS({HG_BARE_FIELD(float), .help = "1 is full size."})},
        {.name = "owner",
         .size = sizeof(hg_entity),
         .fields = HG_FIELDS({HG_BARE_FIELD(hg_entity)})},
    };
    world->storage.next_kind = HG_POSITION;
    for (size_t i = 0; i < sizeof built_in / sizeof *built_in; i++) {
        if (!hg_component_register(world, &built_in[i])) {
            return false;
        }
    }
    world->storage.next_kind = HG_FIRST_COMPONENT;
    return true;
}

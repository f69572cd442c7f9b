/* The table of types, described at run time: it has a field for each of the world's components. */
#include "prefabs.h"

#include "hangar/core/fields.h"
#include "hangar/table/json/names.h"

/* A member for each kind of component follows. */
typedef struct type_row {
    hg_row row;
    const hg_row *group;
    const char *asset, *logic;
    hg_point_list points;
    hg_child_list children;
    int load_priority, pool_priority, prewarm;
    bool locked;
} type_row;

static const hg_field common_fields[] = {
    {HG_MEMBER(type_row, group), .target = "groups",
     .help = "The group whose pool holds its instances."},
    {HG_FIELD(type_row, asset, HG_FIELD_ASSET), .asset_kind = "image",
     .help = "What is loaded before it is first shown."},
    {HG_FIELD(type_row, logic, HG_FIELD_ID), .help = "The name of its behaviour in the program."},
    {HG_KEYED_FIELD(type_row, points, HG_FIELD_VEC2), .max_count = 1000,
     .help = "Named places where children attach, from its centre."},
    {HG_KEYED_FIELD(type_row, children, HG_FIELD_REFERENCE), .target = "types", .max_count = 1000,
     .help = "For any of its points, the type that is shown there."},
    {HG_MEMBER(type_row, load_priority),
     .help = "Higher priorities are loaded, and so first shown, sooner."},
    {HG_MEMBER(type_row, pool_priority),
     .help = "A pool over capacity releases low priorities first."},
    {HG_MEMBER(type_row, locked), .help = "Its idle instances are never released."},
    {HG_MEMBER(type_row, prewarm), .max = 100000,
     .help = "Idle instances to make when its asset arrives."},
    {0}};

/* Aligned, and always larger, so that the place of a struct is never that of its one member. */
static size_t padded(size_t size)
{
    return (size / sizeof(max_align_t) + 1) * sizeof(max_align_t);
}

static hg_field field_for(const hg_component_desc *kind)
{
    const hg_field *bare = hg_fields_bare(kind->fields);
    if (!kind->fields || (bare && bare->type == HG_FIELD_ENTITY)) {
        return (hg_field){.name = kind->name,
                          .size = sizeof(bool),
                          .type = HG_FIELD_BOOL,
                          .help = "Whether it has this component."};
    }
    hg_field field = bare ? *bare
                          : (hg_field){.size = padded(kind->size),
                                       .type = HG_FIELD_OBJECT,
                                       .fields = kind->fields};
    field.name = kind->name;
    field.initial = NULL;
    field.required = false;
    field.list = kind->most > 1;
    field.optional = !field.list;
    field.max_count = field.list ? kind->most : 0;
    return field;
}

const hg_table *hg_types_table(const hg_world *world, hg_arena *arena)
{
    hg_field *kinds = hg_arena_allocate(arena, HG_COMPONENT_KINDS, sizeof *kinds);
    hg_field *fields = hg_arena_allocate(arena, 3, sizeof *fields);
    hg_table *table = hg_arena_allocate(arena, 1, sizeof *table);
    if (arena->failed) {
        return NULL;
    }
    size_t size = 0;
    hg_field *next = kinds;
    for (hg_component kind = 1; kind < HG_COMPONENT_KINDS; kind++) {
        const hg_component_desc *desc = hg_component_describe(world, kind);
        if (desc && hg_is_id(desc->name)) {
            *next = field_for(desc);
            next->optional &= kind != HG_POSITION; /* or a row that forgot it would go unseen */
            next->offset = size;
            size += padded(hg_field_member_size(next));
            next++;
        }
    }
    fields[0] = (hg_field){.name = "common",
                           .size = sizeof(type_row),
                           .type = HG_FIELD_EMBEDDED,
                           .fields = common_fields};
    fields[1] = (hg_field){.name = "components",
                           .offset = sizeof(type_row),
                           .size = size,
                           .type = HG_FIELD_OBJECT,
                           .fields = kinds,
                           .help = "The components that it starts with, and their values."};
    *table = (hg_table){.name = "types",
                        .size = sizeof(type_row) + size,
                        .fields = fields,
                        .root = true,
                        .help = "The types of entity."};
    return table;
}

#include "type_rows.h"

#include "hangar/core/fields.h"

#include <string.h>

static hg_row_member find(const hg_field *fields, const char *record, const char *name,
                          hg_field_type type, bool is_keyed)
{
    hg_row_member found = {0};
    for (const hg_field *field = fields; field && field->name && !found.field; field++) {
        if (field->type == HG_FIELD_EMBEDDED) {
            found = find(field->fields, record + field->offset, name, type, is_keyed);
        } else if (field->type == type && !field->list && (field->entry_size != 0) == is_keyed &&
                   strcmp(field->name, name) == 0) {
            found = (hg_row_member){record + field->offset, field};
        }
    }
    return found;
}

hg_row_member hg_type_row_find(const hg_row *row, const char *name, hg_field_type type)
{
    return find(row->table->fields, (const char *)row, name, type, false);
}

/* Leaves `value` alone if there is no such field. */
static void read_single(const hg_row *row, const char *name, hg_field_type type, void *value)
{
    hg_row_member member = hg_type_row_find(row, name, type);
    if (member.field) {
        memcpy(value, member.address, member.field->size);
    }
}

static void read_keyed(const hg_row *row, const char *name, hg_field_type type, void *list)
{
    hg_row_member member = find(row->table->fields, (const char *)row, name, type, true);
    if (member.field) {
        memcpy(list, member.address, sizeof(hg_any_list));
    }
}

hg_point_list hg_type_row_points(const hg_row *row)
{
    hg_point_list points = {0};
    read_keyed(row, "points", HG_FIELD_VEC2, &points);
    return points;
}

hg_child_list hg_type_row_children(const hg_row *row)
{
    hg_child_list children = {0};
    read_keyed(row, "children", HG_FIELD_REFERENCE, &children);
    return children;
}

const hg_named_logic *hg_type_row_logic(const hg_row *row, const hg_named_logic *all)
{
    const char *name = "";
    read_single(row, "logic", HG_FIELD_ID, &name);
    for (; all && all->name; all++) {
        if (strcmp(all->name, name) == 0) {
            return all;
        }
    }
    return NULL;
}

/* ---- Components ---- */

bool hg_field_is_switch(const hg_field *field, const hg_component_desc *kind)
{
    const hg_field *bare = hg_fields_bare(kind->fields);
    return field->type == HG_FIELD_BOOL && !(bare && bare->type == HG_FIELD_BOOL);
}

static bool is_zero(const char *bytes, size_t size)
{
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

/* A field that says nothing leaves alone what the kind's initial value has there. */
static void lay_over(const hg_tables *tables, const hg_field *fields, const char *from, char *to)
{
    for (const hg_field *field = fields; field->name; field++) {
        size_t size = hg_field_member_size(field);
        size_t at = field->offset;
        if (hg_field_is_struct(field) && hg_field_is_single(field) && !field->initial) {
            lay_over(tables, field->fields, from + at, to + at);
        } else if (field->type != HG_FIELD_ENTITY &&
                   (field->initial || is_zero(to + at, size) ||
                    hg_tables_is_set(tables, hg_place_at(from + at, 1)))) {
            memcpy(to + at, from + at, size);
        }
    }
}

static const void *value_of(const hg_tables *tables, hg_row_member item,
                            const hg_component_desc *kind, hg_arena *arena)
{
    if (hg_field_is_switch(item.field, kind) || kind->size == 0) {
        return NULL;
    }
    char *bytes = item.field->fields ? hg_arena_allocate(arena, 1, item.field->size) : NULL;
    if (!bytes) {
        return item.address;
    }
    memcpy(bytes, kind->initial, kind->size);
    lay_over(tables, item.field->fields, item.address, bytes);
    return bytes;
}

/* How many of the kind the member gives; it is moved to the first. */
static size_t count_given(const hg_tables *tables, hg_row_member *member,
                          const hg_component_desc *kind)
{
    const hg_field *field = member->field;
    if (field->list) {
        hg_any_list list;
        memcpy(&list, member->address, sizeof list);
        member->address = list.items;
        return list.count;
    }
    if (hg_field_is_switch(field, kind)) {
        return *(const bool *)member->address;
    }
    return !field->optional || hg_tables_is_set(tables, hg_place_at(member->address, field->size));
}

static hg_values read_components(const hg_world *world, const hg_tables *tables, const hg_row *row,
                                 hg_arena *arena)
{
    hg_row_member all = hg_type_row_find(row, "components", HG_FIELD_OBJECT);
    hg_value *values = NULL;
    size_t count = 0;
    for (const hg_field *field = all.field ? all.field->fields : NULL; field && field->name;
         field++) {
        hg_component kind = hg_component_find(world, field->name);
        const hg_component_desc *desc = hg_component_describe(world, kind);
        hg_row_member item = {(const char *)all.address + field->offset, field};
        for (size_t left = count_given(tables, &item, desc); left > 0; left--) {
            values = hg_arena_extend(arena, values, count, sizeof *values);
            if (!values) {
                return (hg_values){0};
            }
            values[count++] = (hg_value){kind, value_of(tables, item, desc, arena)};
            item.address = (const char *)item.address + field->size;
        }
    }
    return (hg_values){values, count};
}

/* ---- The whole row ---- */

static hg_group group_of(hg_world *world, const hg_row *row)
{
    const hg_row *named = NULL;
    read_single(row, "group", HG_FIELD_REFERENCE, &named);
    const char *name = named ? named->id : row->table->name;
    hg_group group = hg_group_find(world, name);
    return group ? group : hg_group_add(world, &(hg_group_desc){.name = name});
}

hg_type_desc hg_type_row_describe(hg_world *world, const hg_tables *tables, const hg_row *row,
                                  hg_arena *arena)
{
    hg_point_list entries = hg_type_row_points(row);
    hg_point *points = hg_arena_allocate(arena, entries.count, sizeof *points);
    for (size_t i = 0; points && i < entries.count; i++) {
        points[i] = (hg_point){.name = entries.items[i].id, .position = entries.items[i].value};
    }
    hg_type_desc type = {.group = group_of(world, row),
                         .data = row,
                         .components = read_components(world, tables, row, arena),
                         .points = points,
                         .point_count = entries.count};
    int prewarm = 0;
    read_single(row, "asset", HG_FIELD_ASSET, &type.asset);
    read_single(row, "load_priority", HG_FIELD_INT, &type.load_priority);
    read_single(row, "pool_priority", HG_FIELD_INT, &type.pool_priority);
    read_single(row, "locked", HG_FIELD_BOOL, &type.locked);
    read_single(row, "prewarm", HG_FIELD_INT, &prewarm);
    type.prewarm = prewarm > 0 ? (uint32_t)prewarm : 0;
    return type;
}

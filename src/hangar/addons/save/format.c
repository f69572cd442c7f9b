#include "format.h"

#include <string.h>

const hg_field hg_transform_fields[] = {{HG_MEMBER(hg_transform, position)},
                                        {HG_MEMBER(hg_transform, rotation)},
                                        {HG_MEMBER(hg_transform, scale), .initial = "1"},
                                        {0}};

static const hg_field entity_fields[] = {
    {HG_MEMBER(hg_saved_entity, type), .required = true},
    {HG_MEMBER(hg_saved_entity, name), .optional = true},
    {HG_MEMBER(hg_saved_entity, point), .optional = true},
    {HG_MEMBER(hg_saved_entity, loading)},
    {HG_FIELD(hg_saved_entity, local, HG_FIELD_OBJECT), .fields = hg_transform_fields},
    {HG_LIST_FIELD(hg_saved_entity, children, HG_FIELD_INT)},
    {HG_LIST_FIELD(hg_saved_entity, removed, HG_FIELD_ID)},
    {HG_LIST_FIELD(hg_saved_entity, disabled, HG_FIELD_ID)},
    {0}};

bool hg_save_can_name(const hg_component_desc *kind)
{
    size_t length = strspn(kind->name, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return length > 0 && length <= 100 && !kind->name[length];
}

/* With their endings. */
static size_t count_fields(const hg_field *fields)
{
    size_t count = 1;
    for (; fields && fields->name; fields++) {
        count +=
            hg_field_is_saved(fields) ? 1 + (fields->fields ? count_fields(fields->fields) : 0) : 0;
    }
    return count;
}

static const hg_field *saved_fields(const hg_field *fields, hg_field **room);

/* It has no range and no default: play may take a value anywhere, and a show gives the rest. */
static hg_field saved_field(const hg_field *field, hg_field **room)
{
    hg_field saved = {.name = field->name,
                      .offset = field->offset,
                      .size = field->size,
                      .type = field->type,
                      .keywords = field->keywords,
                      .fields = field->fields ? saved_fields(field->fields, room) : NULL};
    if (field->type == HG_FIELD_ENTITY) {
        saved.type = HG_FIELD_INT;
        saved.size = sizeof(int);
    } else if (field->type == HG_FIELD_ID || field->target || field->asset_kind) {
        saved.type = HG_FIELD_TEXT;
    }
    return saved;
}

static const hg_field *saved_fields(const hg_field *fields, hg_field **room)
{
    hg_field *first = *room;
    for (const hg_field *field = fields; field->name; field++) {
        *room += hg_field_is_saved(field);
    }
    ++*room;
    for (hg_field *next = first; fields->name; fields++) {
        if (hg_field_is_saved(fields)) {
            *next++ = saved_field(fields, room);
        }
    }
    return first;
}

/* Aligned, and always larger, so that the place of a struct is never that of its one member. */
static size_t padded(size_t size)
{
    return (size / sizeof(double) + 1) * sizeof(double);
}

static hg_field saved_kind(const hg_component_desc *kind, hg_field **room)
{
    hg_field field = {.size = sizeof(bool), .type = HG_FIELD_BOOL};
    if (hg_kind_has_values(kind)) {
        field = !kind->fields->name[0] ? saved_field(kind->fields, room)
                                       : (hg_field){.size = padded(kind->size),
                                                    .type = HG_FIELD_OBJECT,
                                                    .fields = saved_fields(kind->fields, room)};
        field.list = kind->most > 1;
        field.max_count = field.list ? kind->most : 0;
    }
    field.name = kind->name;
    return field;
}

bool hg_save_describe(hg_save *save)
{
    size_t count = 3 + 3 + HG_COMPONENT_KINDS;
    for (hg_component kind = 1; kind < HG_COMPONENT_KINDS; kind++) {
        const hg_component_desc *desc = hg_component_describe(save->world, kind);
        count += desc ? count_fields(desc->fields) : 0;
    }
    hg_field *whole = save->fields = hg_allocate(&save->allocator, count, sizeof *whole);
    if (!whole) {
        return false;
    }
    hg_field *entity = whole + 3;
    hg_field *kinds = entity + 3;
    hg_field *room = kinds + HG_COMPONENT_KINDS;
    size_t size = 0;
    hg_field *next = kinds;
    for (hg_component kind = 1; kind < HG_COMPONENT_KINDS; kind++) {
        const hg_component_desc *desc = hg_component_describe(save->world, kind);
        if (desc && hg_save_can_name(desc)) {
            *next = saved_kind(desc, &room);
            next->offset = size;
            size += padded(next->list ? sizeof(hg_saved_names) : next->size);
            save->by_kind[kind] = next++;
        }
    }
    save->entity_size = sizeof(hg_saved_entity) + size;
    entity[0] = (hg_field){.name = "entity",
                           .size = sizeof(hg_saved_entity),
                           .type = HG_FIELD_EMBEDDED,
                           .fields = entity_fields};
    entity[1] = (hg_field){.name = "components",
                           .offset = sizeof(hg_saved_entity),
                           .size = size,
                           .type = HG_FIELD_OBJECT,
                           .fields = kinds};
    whole[0] = (hg_field){HG_MEMBER(hg_saved_world, version), .min = 1, .required = true};
    whole[1] = (hg_field){.name = "entities",
                          .offset = offsetof(hg_saved_world, entities),
                          .size = save->entity_size,
                          .type = HG_FIELD_OBJECT,
                          .list = true,
                          .required = true,
                          .fields = entity};
    save->table = (hg_table){HG_TABLE("world", hg_saved_world), .fields = whole};
    return true;
}

size_t hg_saved_components(const hg_save *save, size_t index, hg_component kind, const char **first)
{
    const hg_field *field = save->by_kind[kind];
    *first = (const char *)(hg_saved_at(save, index) + 1) + field->offset;
    if (field->list) {
        HG_LIST(char) list;
        memcpy(&list, *first, sizeof list);
        *first = list.items;
        return list.count;
    }
    if (!hg_kind_has_values(hg_component_describe(save->world, kind))) {
        return **first != 0;
    }
    return hg_tables_is_set(save->document, hg_place_at(*first, field->size));
}

static bool has_word(const char *words, const char *word)
{
    for (size_t length; *(words += strspn(words, " ")); words += length) {
        length = strcspn(words, " ");
        if (strncmp(words, word, length) == 0 && !word[length]) {
            return true;
        }
    }
    return false;
}

const hg_row *hg_saved_row(const hg_save *save, const hg_field *field, const char *name)
{
    for (const hg_table *const *table = save->tables ? hg_tables_describe(save->tables) : NULL;
         table && *table; table++) {
        size_t length = strlen((*table)->name);
        if (strncmp(name, (*table)->name, length) == 0 && name[length] == '.' &&
            has_word(field->target, (*table)->name)) {
            return hg_tables_find(save->tables, *table, name + length + 1);
        }
    }
    return NULL;
}

const void *hg_starting_value(const hg_type_desc *type, hg_component kind, size_t nth)
{
    for (size_t i = 0; i < type->components.count; i++) {
        if (type->components.items[i].component == kind && nth-- == 0) {
            return type->components.items[i].bytes;
        }
    }
    return NULL;
}

void hg_saved_fields_each(const hg_field *fields, size_t offset, hg_field_visitor visit, void *user)
{
    for (const hg_field *field = fields; field && field->name; field++) {
        if (hg_field_is_saved(field) && field->fields) {
            hg_saved_fields_each(field->fields, offset + field->offset, visit, user);
        } else if (hg_field_is_saved(field)) {
            visit(field, offset + field->offset, user);
        }
    }
}

int hg_save_by_handle(const void *left, const void *right)
{
    const hg_entity *a = left;
    const hg_entity *b = right;
    return a->index != b->index ? (a->index > b->index) - (a->index < b->index)
                                : (a->generation > b->generation) - (a->generation < b->generation);
}

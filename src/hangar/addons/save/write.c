/* Writing a world's entities as a save. It only reads the world. */
#include "format.h"

#include <hangar/query.h>
#include <hangar/sort.h>

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct listed {
    hg_entity entity;
    uint64_t order; /* its serial, and then its place in the file */
} listed;

typedef struct writer {
    const hg_world *world;
    hg_buffer *out;
    listed *in_order, *by_handle;
    size_t count;
    const char *subject; /* for a slip: the component in hand */
} writer;

/* Begins a member of an object or, with no key, an item of a list. */
static void begin(hg_buffer *out, const char *key)
{
    if (!out->failed && !strchr("{[", out->bytes[out->length - 1])) {
        hg_buffer_add(out, ", ");
    }
    if (key) {
        hg_buffer_format(out, "\"%s\": ", key);
    }
}

static int number_of(const writer *to, hg_entity entity)
{
    const listed *found =
        bsearch(&entity, to->by_handle, to->count, sizeof *found, hg_save_by_handle);
    return found ? (int)found->order : -1;
}

/* ---- Values. Each returns false, having added nothing, if it could not be read back. ---- */

static bool write_text(hg_buffer *out, const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        bool is_control =
            *at < ' ' || *at == 0x7f || (*at == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0);
        if (is_control && *at != '\n' && *at != '\t') {
            return false;
        }
    }
    hg_buffer_add_json(out, text);
    return true;
}

static bool write_whole(hg_buffer *out, const char *const *keywords, int value)
{
    for (int i = 0; keywords && keywords[i]; i++) {
        if (i == value) {
            return write_text(out, keywords[i]);
        }
    }
    if (keywords || value == INT_MIN) {
        return false;
    }
    hg_buffer_format(out, "%d", value);
    return true;
}

static bool write_floats(hg_buffer *out, const float *values, size_t count)
{
    if (!isfinite(values[0]) || !isfinite(values[count - 1])) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        hg_buffer_add(out, count == 1 ? "" : i == 0 ? "[" : ", ");
        hg_buffer_add_float(out, values[i]);
    }
    hg_buffer_add(out, count == 1 ? "" : "]");
    return true;
}

static bool write_pointer(hg_buffer *out, const hg_field *field, const void *member)
{
    const void *pointer;
    memcpy(&pointer, member, sizeof pointer);
    if (!pointer || field->type != HG_FIELD_REFERENCE) {
        return write_text(out, pointer ? pointer : "");
    }
    const hg_row *row = pointer;
    hg_buffer_format(out, "\"%s.%s\"", row->table->name, row->id);
    return true;
}

static bool write_single(const writer *to, const hg_field *field, const void *member)
{
    const unsigned char *bytes = member;
    switch (field->type) {
    case HG_FIELD_BOOL:
        hg_buffer_add(to->out, *(const bool *)member ? "true" : "false");
        return true;
    case HG_FIELD_INT:
    case HG_FIELD_KEYWORD:
        return write_whole(to->out, field->keywords, *(const int *)member);
    case HG_FIELD_ENTITY:
        return write_whole(to->out, NULL, number_of(to, *(const hg_entity *)member));
    case HG_FIELD_FLOAT:
    case HG_FIELD_VEC2:
        return write_floats(to->out, member, field->size / sizeof(float));
    case HG_FIELD_COLOUR:
        hg_buffer_format(to->out, "\"#%02x%02x%02x%02x\"", bytes[0], bytes[1], bytes[2], bytes[3]);
        return true;
    default:
        return write_pointer(to->out, field, member);
    }
}

/* ---- Components ---- */

static void write_members(const writer *to, const hg_field *fields, const char *record);

static void write_value(const writer *to, const hg_field *field, const void *member)
{
    if (field->fields) {
        hg_buffer_add(to->out, "{");
        write_members(to, field->fields, member);
        hg_buffer_add(to->out, "}");
    } else if (!write_single(to, field, member)) {
        hg_world_log(to->world,
                     "hg_save_write: %s%s%s has a value that a save cannot hold, and is left out",
                     to->subject, field->name[0] ? "." : "", field->name);
        /* A bare value stands for the component too, so something must be there. */
        static const max_align_t zero;
        if (field->name[0] || !write_single(to, field, &zero)) {
            hg_buffer_add(to->out, "null");
        }
    }
}

static void write_members(const writer *to, const hg_field *fields, const char *record)
{
    for (const hg_field *field = fields; field->name; field++) {
        if (field->type == HG_FIELD_EMBEDDED) {
            write_members(to, field->fields, record + field->offset);
        } else if (hg_field_is_saved(field)) {
            begin(to->out, field->name);
            write_value(to, field, record + field->offset);
        }
    }
}

static void write_kind(writer *to, hg_entity entity, hg_component kind)
{
    const hg_component_desc *desc = hg_component_describe(to->world, kind);
    const char *values = hg_get(to->world, entity, kind);
    begin(to->out, desc->name);
    if (!hg_kind_has_values(desc)) {
        const void *start = hg_starting_value(
            hg_type_describe(to->world, hg_entity_type(to->world, entity)), kind, 0);
        if (memcmp(values, start ? start : desc->initial, desc->size) != 0) {
            hg_world_log(
                to->world,
                "hg_save_write: the component \"%s\" has no fields, so its value is left out",
                desc->name);
        }
        hg_buffer_add(to->out, "true");
        return;
    }
    const hg_field whole = {.name = desc->name, .type = HG_FIELD_OBJECT, .fields = desc->fields};
    to->subject = desc->name;
    hg_buffer_add(to->out, desc->most > 1 ? "[" : "");
    for (size_t i = 0; i < hg_count(to->world, entity, kind); i++) {
        hg_buffer_add(to->out, i > 0 ? ", " : "");
        write_value(to, desc->fields->name[0] ? &whole : desc->fields, values + i * desc->size);
    }
    hg_buffer_add(to->out, desc->most > 1 ? "]" : "");
}

static void write_components(writer *to, hg_entity entity)
{
    begin(to->out, "components");
    hg_buffer_add(to->out, "{");
    for (hg_component kind = 1; kind < HG_COMPONENT_KINDS; kind++) {
        const hg_component_desc *desc =
            hg_has(to->world, entity, kind) ? hg_component_describe(to->world, kind) : NULL;
        if (desc && hg_save_can_name(desc)) {
            write_kind(to, entity, kind);
        } else if (desc) {
            hg_world_log(to->world,
                         "hg_save_write: the component \"%s\" is left out, since its name is not "
                         "made of a-z, 0-9 and _",
                         desc->name);
        }
    }
    hg_buffer_add(to->out, "}");
}

static bool is_removed(const hg_world *world, hg_entity entity, hg_component kind)
{
    return !hg_has(world, entity, kind) &&
           hg_starting_value(hg_type_describe(world, hg_entity_type(world, entity)), kind, 0);
}

static bool is_disabled(const hg_world *world, hg_entity entity, hg_component kind)
{
    return hg_has(world, entity, kind) && !hg_is_enabled(world, entity, kind);
}

static void write_kinds_that(const writer *to, hg_entity entity, const char *key,
                             bool (*is_so)(const hg_world *, hg_entity, hg_component))
{
    size_t count = 0;
    for (hg_component kind = 1; kind < HG_COMPONENT_KINDS; kind++) {
        const hg_component_desc *desc = hg_component_describe(to->world, kind);
        if (desc && is_so(to->world, entity, kind) && hg_save_can_name(desc)) {
            begin(to->out, count ? NULL : key);
            hg_buffer_format(to->out, "%s\"%s\"", count++ ? "" : "[", desc->name);
        }
    }
    hg_buffer_add(to->out, count ? "]" : "");
}

/* ---- Entities ---- */

static void write_name(writer *to, const char *key, const char *name)
{
    if (name) {
        to->subject = "entity";
        begin(to->out, key);
        write_value(to, &(hg_field){.name = key, .type = HG_FIELD_TEXT}, &name);
    }
}

static void write_family(writer *to, hg_entity entity)
{
    const hg_point *point = hg_attached_point(to->world, entity);
    const hg_transform *local = hg_local((hg_world *)to->world, entity); /* only to read */
    write_name(to, "point", point ? point->name : NULL);
    if (local && (local->position.x != 0 || local->position.y != 0 || local->rotation != 0 ||
                  local->scale != 1)) {
        to->subject = "local";
        begin(to->out, "local");
        write_value(to, &(hg_field){.name = "local", .fields = hg_transform_fields}, local);
    }
    size_t count = 0;
    for (hg_entity child = hg_first_child(to->world, entity); !hg_entity_is_none(child);
         child = hg_next_sibling(to->world, child)) {
        begin(to->out, count ? NULL : "children");
        hg_buffer_format(to->out, "%s%d", count++ ? "" : "[", number_of(to, child));
    }
    hg_buffer_add(to->out, count ? "]" : "");
}

static void write_entity(writer *to, hg_entity entity)
{
    hg_buffer_add(to->out, "\n  {");
    write_name(to, "type", hg_type_describe(to->world, hg_entity_type(to->world, entity))->name);
    write_name(to, "name", hg_name(to->world, entity));
    hg_buffer_add(to->out, hg_is_shown(to->world, entity) ? "" : ", \"loading\": true");
    write_family(to, entity);
    write_kinds_that(to, entity, "removed", is_removed);
    write_kinds_that(to, entity, "disabled", is_disabled);
    write_components(to, entity);
    hg_buffer_add(to->out, "}");
}

static int by_order(const void *left, const void *right)
{
    return ((const listed *)left)->order < ((const listed *)right)->order ? -1 : 1;
}

static bool list_entities(writer *to)
{
    hg_query query = {.filter.states = HG_STATE_SHOWN | HG_STATE_LOADING};
    to->count = hg_query_count(to->world, &query.filter);
    to->in_order = hg_allocate(&to->out->allocator, 2 * to->count, sizeof(listed));
    if (!to->in_order) {
        return false;
    }
    to->by_handle = to->in_order + to->count;
    for (size_t i = 0; hg_query_next(to->world, &query); i++) {
        to->in_order[i] = (listed){query.entity, hg_entity_serial(to->world, query.entity)};
    }
    hg_sort(to->in_order, to->count, sizeof(listed), by_order);
    for (size_t i = 0; i < to->count; i++) {
        to->by_handle[i] = (listed){to->in_order[i].entity, i};
    }
    hg_sort(to->by_handle, to->count, sizeof(listed), hg_save_by_handle);
    return true;
}

/* Each value but the outermost follows a comma or an opening bracket. */
static size_t count_values(const char *text)
{
    size_t count = 0;
    for (bool is_in_string = false; *text; text++) {
        if (*text == '\\') {
            text++;
        } else if (*text == '"') {
            is_in_string = !is_in_string;
        } else if (!is_in_string) {
            count += *text == ',' || *text == '[' || (*text == '{' && text[1] != '}');
        }
    }
    return count;
}

/* A save that could not be opened must not pass for one. The reader makes room in each entity for
 * every kind of component. */
static bool is_readable(const writer *to, const char *text, size_t size)
{
    size_t room = sizeof(hg_saved_entity);
    for (hg_component kind = 1; kind < HG_COMPONENT_KINDS; kind++) {
        const hg_component_desc *desc = hg_component_describe(to->world, kind);
        room += desc ? (desc->fields ? desc->size : 0) + 4 * sizeof(void *) : 0;
    }
    return size <= HG_DOCUMENT_MOST && count_values(text) <= HG_DOCUMENT_VALUE_MOST &&
           to->count <= 4 * HG_DOCUMENT_MOST / room;
}

hg_result hg_save_write(const hg_world *world, hg_buffer *out)
{
    if (hg_world_is_busy(world)) {
        hg_world_log(world, "hg_save_write: %s", hg_result_text(HG_BUSY));
        return HG_BUSY;
    }
    writer to = {.world = world, .out = out};
    size_t start = out->length;
    out->failed |= !list_entities(&to);
    hg_buffer_format(out, "{\"version\": %d, \"entities\": [", HG_SAVE_VERSION);
    for (size_t i = 0; i < to.count && !out->failed && out->length - start <= HG_DOCUMENT_MOST;
         i++) {
        hg_buffer_add(out, i > 0 ? "," : "");
        write_entity(&to, to.in_order[i].entity);
    }
    hg_buffer_add(out, "\n]}\n");
    hg_free(&out->allocator, to.in_order);
    if (!out->failed && !is_readable(&to, out->bytes + start, out->length - start)) {
        hg_world_log(world, "hg_save_write: %s", hg_result_text(HG_DOCUMENT_LIMIT));
        out->bytes[out->length = start] = '\0';
        return HG_DOCUMENT_LIMIT;
    }
    return out->failed ? HG_OUT_OF_MEMORY : HG_OK;
}

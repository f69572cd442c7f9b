/* A schema describes one file, which may be a patch; so no field is required, any may be null, and
 * numbers and lists may be $ operations. It asks for the clean spelling of what loading forgives.
 */
#include <hangar/table_export.h>

#include "hangar/table/bind/bind.h"
#include "hangar/table/bind/write.h"
#include "hangar/table/rows/describe.h"

#include <math.h>

#define ID_PATTERN "\"^[a-z0-9_]{1,100}$\""
#define DOTTED_PATTERN "\"^([a-z0-9_]{1,100}[.])?[a-z0-9_]{1,100}$\""
#define COMMENT_KEYS "\"$comment\": {}, \"$schema\": {}"

static void write_patch(const hg_slot *slot, hg_form form, hg_buffer *out);

static void write_number(const hg_field *field, hg_buffer *out)
{
    hg_range range = hg_field_range(field);
    hg_buffer_format(out, "{\"type\": \"%s\"", field->type == HG_FIELD_INT ? "integer" : "number");
    if (isfinite(range.min)) {
        hg_buffer_add(out, ", \"minimum\": ");
        hg_describe_number(range.min, out);
    }
    if (isfinite(range.max)) {
        hg_buffer_add(out, ", \"maximum\": ");
        hg_describe_number(range.max, out);
    }
    hg_buffer_add(out, "}");
}

static void write_keywords(const hg_field *field, hg_buffer *out)
{
    for (size_t i = 0; field->keywords[i]; i++) {
        hg_buffer_add(out, i ? ", " : "{\"enum\": [");
        hg_buffer_add_json(out, field->keywords[i]);
    }
    hg_buffer_add(out, "]}");
}

static void write_single(const hg_slot *slot, hg_buffer *out)
{
    static const char *const fixed[] = {
        [HG_FIELD_BOOL] = "{\"type\": \"boolean\"}",
        [HG_FIELD_TEXT] = "{\"type\": \"string\"}",
        [HG_FIELD_ID] = ("{\"type\": \"string\", \"pattern\": " ID_PATTERN "}"),
        [HG_FIELD_COLOUR] = "{\"type\": \"string\", \"pattern\": \"^#([0-9a-fA-F]{2}){3,4}$\"}",
        [HG_FIELD_ASSET] = "{\"type\": \"string\", \"minLength\": 1}",
        [HG_FIELD_REFERENCE] =
            "{\"type\": \"string\", \"pattern\": \"^([a-z0-9_]+[.])?[a-z0-9_]+$\"}"};
    const hg_field *field = slot->field;
    if (slot->layout) {
        hg_buffer_format(out, "{\"$ref\": \"#/definitions/object%zu\"}", slot->layout->number);
    } else if (field->type == HG_FIELD_KEYWORD) {
        write_keywords(field, out);
    } else if (field->type == HG_FIELD_VEC2) {
        hg_buffer_add(out, "{\"type\": \"array\", \"minItems\": 2, \"maxItems\": 2, \"items\": ");
        write_number(field, out);
        hg_buffer_add(out, "}");
    } else if (field->type == HG_FIELD_INT || field->type == HG_FIELD_FLOAT) {
        write_number(field, out);
    } else if (field->or_number) {
        hg_buffer_add(out, "{\"type\": [\"number\", \"string\"]}");
    } else {
        hg_buffer_add(out, fixed[field->type]);
    }
}

static void write_list(const hg_slot *slot, bool is_whole, hg_buffer *out)
{
    hg_buffer_add(out, "{\"type\": \"array\", ");
    if (is_whole && slot->field->min_count) {
        hg_buffer_format(out, "\"minItems\": %zu, ", slot->field->min_count);
    }
    if (is_whole && slot->field->max_count) {
        hg_buffer_format(out, "\"maxItems\": %zu, ", slot->field->max_count);
    }
    hg_buffer_add(out, "\"items\": ");
    write_single(slot, out);
    hg_buffer_add(out, "}");
}

static void write_list_or_edit(const hg_slot *slot, hg_buffer *out)
{
    write_list(slot, !slot->field->entry_size, out);
    hg_buffer_add(out, ", {\"type\": \"object\", \"additionalProperties\": false, \"anyOf\": "
                       "[{\"required\": [\"$append\"]}, {\"required\": [\"$remove\"]}], "
                       "\"properties\": {" COMMENT_KEYS ", \"$append\": ");
    write_list(slot, false, out);
    hg_buffer_add(out, ", \"$remove\": ");
    write_list(slot, false, out);
    hg_buffer_add(out, "}}");
}

/* The members of a schema for an object from id to patch. */
static void write_keyed(const hg_slot *slot, hg_form inside, hg_buffer *out)
{
    hg_buffer_format(
        out,
        "\"type\": \"object\", \"additionalProperties\": false, \"properties\": {" COMMENT_KEYS
        "}, \"patternProperties\": {%s: {",
        slot->field->dotted_keys ? DOTTED_PATTERN : ID_PATTERN);
    write_patch(slot, inside, out);
    hg_buffer_add(out, "}}");
}

static void write_patch(const hg_slot *slot, hg_form form, hg_buffer *out)
{
    hg_buffer_add(out, "\"anyOf\": [");
    if (form == HG_FORM_KEYED) {
        hg_buffer_add(out, "{");
        write_keyed(slot, hg_field_form_inside(slot->field, form), out);
        hg_buffer_add(out, "}");
    } else if (form == HG_FORM_LIST) {
        write_list_or_edit(slot, out);
    } else {
        write_single(slot, out);
        if (!slot->layout &&
            (slot->field->type == HG_FIELD_INT || slot->field->type == HG_FIELD_FLOAT)) {
            hg_buffer_add(out, ", {\"$ref\": \"#/definitions/arithmetic\"}");
        }
    }
    hg_buffer_add(out, ", {\"type\": \"null\"}]");
}

static void write_property(const hg_slot *slot, hg_parsed *initial, hg_buffer *out)
{
    const hg_field *field = slot->field;
    hg_buffer help = {.allocator = out->allocator};
    hg_buffer_format(&help, "%s%sExpected: ", field->help ? field->help : "",
                     field->help ? " " : "");
    hg_describe(field, hg_field_form(field), &help);
    if (field->unit) {
        hg_buffer_format(&help, " (%s)", field->unit);
    }
    hg_buffer_format(out, ",\n      \"%s\": {\"description\": ", field->name);
    hg_buffer_add_json(out, hg_buffer_text(&help));
    out->failed |= help.failed;
    hg_buffer_free(&help);
    if (initial && !slot->optional) {
        hg_buffer_add(out, ", \"default\": ");
        hg_write(&(hg_writer){NULL, out, HG_WRITE_BRIEF, 0}, slot, initial, NULL);
    }
    hg_buffer_add(out, ",\n        ");
    write_patch(slot, hg_field_form(field), out);
    hg_buffer_add(out, "}");
}

static void write_definitions(const hg_layout *layout, hg_buffer *out)
{
    hg_buffer_add(out,
                  "  \"definitions\": {\n    \"arithmetic\": {\"type\": \"object\", "
                  "\"additionalProperties\": false,\n      \"oneOf\": [{\"required\": [\"$add\"]}, "
                  "{\"required\": [\"$multiply\"]}],\n      \"properties\": {" COMMENT_KEYS
                  ", \"$add\": {\"type\": \"number\"}, \"$multiply\": {\"type\": \"number\"}}}");
    for (; layout; layout = layout->older) {
        hg_buffer_format(out,
                         ",\n    \"object%zu\": {\"type\": \"object\", \"additionalProperties\": "
                         "false, \"properties\": {\n      " COMMENT_KEYS,
                         layout->number);
        for (size_t i = 0; i < layout->key_count; i++) {
            write_property(&layout->slots[i], i < layout->count ? layout->initial->items[i] : NULL,
                           out);
        }
        hg_buffer_add(out, "}}");
    }
    hg_buffer_add(out, "\n  }\n");
}

bool hg_export_schema(const hg_table *const *all, const char *table, hg_buffer *out,
                      hg_diagnostics *diagnostics)
{
    const hg_table *found =
        all[hg_table_index_or_report(all, table, &(hg_site){.diagnostics = diagnostics})];
    if (!found) {
        return false;
    }
    hg_arena arena = {.allocator = out->allocator};
    hg_layouts layouts = {.arena = &arena, .tables = all};
    const hg_layout *row = hg_layout_get(&layouts, found->fields, true);
    if (row) {
        hg_buffer_format(out,
                         "{\n  \"$schema\": \"http://json-schema.org/draft-07/schema#\",\n"
                         "  \"title\": \"%s\",\n  \"description\": ",
                         found->name);
        hg_buffer_add_json(out, found->help ? found->help : "");
        hg_buffer_add(out, ",\n  ");
        write_keyed(&row->whole, HG_FORM_SINGLE, out);
        hg_buffer_add(out, ",\n");
        write_definitions(layouts.newest, out);
        hg_buffer_add(out, "}\n");
    }
    out->failed |= arena.failed;
    hg_arena_free(&arena);
    return true;
}

#include "fields.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

size_t hg_field_value_size(const hg_field *field)
{
    static const size_t sizes[] = {
        [HG_FIELD_BOOL] = sizeof(bool),       [HG_FIELD_INT] = sizeof(int),
        [HG_FIELD_FLOAT] = sizeof(float),     [HG_FIELD_TEXT] = sizeof(char *),
        [HG_FIELD_ID] = sizeof(char *),       [HG_FIELD_KEYWORD] = sizeof(int),
        [HG_FIELD_VEC2] = sizeof(hg_vec2),    [HG_FIELD_COLOUR] = 4,
        [HG_FIELD_ASSET] = sizeof(char *),    [HG_FIELD_REFERENCE] = sizeof(void *),
        [HG_FIELD_ENTITY] = sizeof(hg_entity)};
    if (hg_field_is_struct(field)) {
        return field->entry_size && !field->list ? field->entry_size : field->size;
    }
    return sizes[field->type];
}

size_t hg_field_entry_offset(const hg_field *field)
{
    return field->type == HG_FIELD_OBJECT && !field->list ? 0 : sizeof(char *);
}

const char *hg_field_mistake(const hg_field *field)
{
    size_t size = hg_field_value_size(field);
    size_t entry_size = hg_field_entry_offset(field) + (field->list ? sizeof(hg_any_list) : size);
    bool has_size =
        size > 0 && (field->entry_size ? field->entry_size >= entry_size : field->size == size);
    if (!has_size || (field->fitting_types && !(field->fitting_types >> field->type & 1))) {
        return "has a type that does not fit its member";
    }
    if ((field->type == HG_FIELD_KEYWORD) != !!field->keywords) {
        return field->keywords ? "has .keywords, but is no keyword" : "needs .keywords";
    }
    if ((field->type == HG_FIELD_REFERENCE) != !!field->target) {
        return field->target ? "has a .target, but is no reference"
                             : "needs a .target: the name of a table, such as \"types\"";
    }
    if ((field->type == HG_FIELD_ASSET) != !!field->asset_kind) {
        return field->asset_kind ? "has an .asset_kind, but is no asset"
                                 : "needs an .asset_kind, such as \"image\"";
    }
    if (hg_field_is_struct(field) != !!field->fields) {
        return field->fields ? "has .fields, but is no struct" : "needs .fields";
    }
    return NULL;
}

/* ---- In words ---- */

static void format_float(float value, hg_buffer *out)
{
    bool is_small = value != 0 && fabsf(value) < 1;
    hg_buffer_format(out, is_small ? "%.3g" : "%.1f", (double)value);
}

static void format_keyword(const char *const *keywords, int value, hg_buffer *out)
{
    for (int i = 0; keywords && keywords[i]; i++) {
        if (i == value) {
            hg_buffer_add(out, keywords[i]);
            return;
        }
    }
    hg_buffer_format(out, "%d", value);
}

static void format_single(const hg_field *field, const void *member, hg_buffer *out)
{
    const unsigned char *bytes = member;
    const hg_vec2 *vector = member;
    const hg_entity *entity = member;
    const void *pointer = NULL;
    switch (field->type) {
    case HG_FIELD_BOOL:
        hg_buffer_add(out, *(const bool *)member ? "true" : "false");
        break;
    case HG_FIELD_INT:
    case HG_FIELD_KEYWORD:
        format_keyword(field->keywords, *(const int *)member, out);
        break;
    case HG_FIELD_FLOAT:
        format_float(*(const float *)member, out);
        break;
    case HG_FIELD_VEC2:
        /* Among other fields, its comma would pass for theirs. */
        hg_buffer_format(out, field->name[0] ? "[%.1f, %.1f]" : "%.1f, %.1f", (double)vector->x,
                         (double)vector->y);
        break;
    case HG_FIELD_COLOUR:
        hg_buffer_format(out, "#%02x%02x%02x%02x", bytes[0], bytes[1], bytes[2], bytes[3]);
        break;
    case HG_FIELD_ENTITY:
        hg_buffer_format(out, hg_entity_is_none(*entity) ? "none" : "%" PRIu32 ":%" PRIu32,
                         entity->index, entity->generation);
        break;
    case HG_FIELD_OBJECT:
    case HG_FIELD_EMBEDDED:
        hg_buffer_add(out, field->type == HG_FIELD_OBJECT ? "(" : "");
        hg_fields_format(field->fields, member, out);
        hg_buffer_add(out, field->type == HG_FIELD_OBJECT ? ")" : "");
        break;
    default:
        memcpy(&pointer, member, sizeof pointer);
        if (pointer && field->type == HG_FIELD_REFERENCE) {
            pointer = ((const hg_row *)pointer)->id;
        }
        hg_buffer_add_printable(out, pointer ? pointer : "none");
    }
}

void hg_fields_format(const hg_field *fields, const void *record, hg_buffer *out)
{
    for (const hg_field *field = fields; field->name; field++) {
        const char *member = (const char *)record + field->offset;
        hg_buffer_add(out, field == fields ? "" : ", ");
        if (field->name[0] && field->type != HG_FIELD_EMBEDDED) {
            hg_buffer_format(out, "%s ", field->name);
        }
        if (hg_field_is_single(field)) {
            format_single(field, member, out);
        } else {
            hg_any_list list;
            memcpy(&list, member, sizeof list);
            hg_buffer_format(out, "(%zu in all)", list.count);
        }
    }
}

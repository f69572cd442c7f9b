#include "values.h"

#include <hangar/mods.h>

#include <SDL_stdinc.h>

#include <stdlib.h>
#include <string.h>

typedef HG_LIST(char) any_list;

/* ---- Paths ---- */

phrase phrase_of(const char *format, ...)
{
    phrase words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}

phrase path_parent(const char *path)
{
    int length = (int)(path_last(path) - path);
    return phrase_of("%.*s", length ? length - 1 : 0, path);
}

bool path_is_within(const char *path, const char *outer)
{
    size_t length = strlen(outer);
    return strncmp(path, outer, length) == 0 && (!path[length] || path[length] == '/');
}

phrase path_of_row(const void *row)
{
    return phrase_of("%s/%s", ((const hg_row *)row)->table->name, ((const hg_row *)row)->id);
}

phrase path_of_child(const char *path, table_value child, size_t index)
{
    return child.name ? phrase_of("%s/%s", path, child.name) : phrase_of("%s/%zu", path, index);
}

const hg_table *table_named(const char *path)
{
    size_t length = strcspn(path, "/. ");
    const hg_table *const *table = all_tables();
    while (*table && (strlen((*table)->name) != length ||
                      SDL_strncasecmp((*table)->name, path, length) != 0)) {
        table++;
    }
    return *table;
}

static const char *next_name(const char *names)
{
    names += strcspn(names, " ");
    return names + strspn(names, " ");
}

const hg_row *row_among(const hg_tables *tables, const char *names, size_t index)
{
    for (const hg_table *table; (table = table_named(names)); names = next_name(names)) {
        if (index < hg_tables_count(tables, table)) {
            return table_row_at(tables, table, index);
        }
        index -= hg_tables_count(tables, table);
    }
    return NULL;
}

/* ---- Finding ---- */

static table_value one_of(const hg_field *field, const void *address, const char *name)
{
    return (table_value){field->type == HG_FIELD_OBJECT ? VALUE_OBJECT : VALUE_SINGLE,
                         field,
                         field->fields,
                         address,
                         field->size,
                         name};
}

static table_value member_at(const hg_field *fields, const char *record, size_t *index)
{
    for (const hg_field *field = fields; field->name; field++) {
        table_value member = one_of(field, record + field->offset, field->name);
        if (field->type == HG_FIELD_EMBEDDED) {
            member = member_at(field->fields, record + field->offset, index);
        } else if (field->lists_ancestors || (*index)-- != 0) {
            continue;
        } else if (field->list || field->entry_size) {
            member.shape = field->entry_size ? VALUE_ENTRIES : VALUE_LIST;
            member.size = sizeof(any_list);
        }
        if (member.shape) {
            return member;
        }
    }
    return (table_value){0};
}

static any_list list_in(table_value value)
{
    any_list list = {0};
    if (value.shape > VALUE_OBJECT && value.address) {
        memcpy(&list, value.address, sizeof list);
    }
    return list;
}

table_value value_child(table_value parent, size_t index)
{
    if (parent.shape == VALUE_OBJECT) {
        return member_at(parent.fields, parent.address, &index);
    }
    if (!parent.field || index >= value_count(parent)) {
        return (table_value){0};
    }
    const hg_field *field = parent.field;
    any_list list = list_in(parent);
    if (parent.shape == VALUE_LIST) {
        return one_of(field, list.items + index * (field->size ? field->size : sizeof(void *)),
                      NULL);
    }
    const hg_text_entry *entry = (const void *)(list.items + index * field->entry_size);
    bool is_whole = field->type == HG_FIELD_OBJECT && !field->list;
    table_value child = one_of(field, is_whole ? (const void *)entry : &entry->value, entry->id);
    child.shape = field->list ? VALUE_LIST : child.shape;
    return child;
}

size_t value_count(table_value parent)
{
    any_list list = list_in(parent);
    while (parent.shape == VALUE_OBJECT && value_child(parent, list.count).shape) {
        list.count++;
    }
    return list.count;
}

static table_value child_named(table_value parent, const char *name)
{
    if (parent.shape == VALUE_LIST) {
        return value_child(parent, SDL_isdigit(name[0]) ? strtoul(name, NULL, 10) : SIZE_MAX);
    }
    table_value child;
    for (size_t i = 0; (child = value_child(parent, i)).shape; i++) {
        if (child.name && strcmp(child.name, name) == 0) {
            break;
        }
    }
    return child;
}

table_value value_at(const hg_tables *tables, const char *path)
{
    phrase above = path_parent(path);
    if (strchr(above.text, '/')) {
        return child_named(value_at(tables, above.text), path_last(path));
    }
    const hg_table *table = table_named(above.text);
    const hg_row *row = table ? hg_tables_find(tables, table, path_last(path)) : NULL;
    return row ? (table_value){VALUE_OBJECT, NULL, table->fields, row, table->size, row->id}
               : (table_value){0};
}

bool value_is_set(const hg_tables *tables, table_value member)
{
    return hg_tables_is_set(tables, hg_place_at(member.address, member.size));
}

/* ---- Writing ---- */

phrase reference_to(const hg_tables *tables, const char *targets, const hg_row *row)
{
    for (const hg_table *table; targets && (table = table_named(targets));
         targets = next_name(targets)) {
        if (table != row->table && hg_tables_find(tables, table, row->id)) {
            return phrase_of("%s.%s", row->table->name, row->id);
        }
    }
    return phrase_of("%s", row->id);
}

/* As JSON spells one, with no exponent. */
static bool is_number(const char *words)
{
    words += words[0] == '-';
    size_t whole = strspn(words, "0123456789");
    size_t part = words[whole] == '.' ? strspn(words + whole + 1, "0123456789") : 0;
    return whole > 0 && (whole == 1 || words[0] != '0') && !words[whole + (part ? part + 1 : 0)];
}

void value_write_words(const hg_field *field, const char *words, hg_buffer *out)
{
    if (field->or_number && is_number(words)) {
        hg_buffer_add(out, words);
    } else {
        hg_buffer_add_json(out, words);
    }
}

static void write_float(float number, hg_buffer *out)
{
    if (number == floorf(number)) {
        hg_buffer_format(out, "%.0f", (double)number);
    } else {
        hg_buffer_add_float(out, number);
    }
}

static void write_single(const hg_tables *tables, const hg_field *field, const void *address,
                         hg_buffer *out)
{
    const rgba *colour = address;
    switch (field->type) {
    case HG_FIELD_BOOL:
        hg_buffer_add(out, *(const bool *)address ? "true" : "false");
        break;
    case HG_FIELD_INT:
        hg_buffer_format(out, "%d", *(const int *)address);
        break;
    case HG_FIELD_FLOAT:
        write_float(*(const float *)address, out);
        break;
    case HG_FIELD_KEYWORD:
        hg_buffer_add_json(out, field->keywords[*(const int *)address]);
        break;
    case HG_FIELD_VEC2:
        hg_buffer_add(out, "[");
        write_float(((const hg_vec2 *)address)->x, out);
        hg_buffer_add(out, ", ");
        write_float(((const hg_vec2 *)address)->y, out);
        hg_buffer_add(out, "]");
        break;
    case HG_FIELD_COLOUR:
        hg_buffer_format(out, "\"#%02x%02x%02x%s\"", colour->r, colour->g, colour->b,
                         colour->a == 255 ? "" : phrase_of("%02x", colour->a).text);
        break;
    default:
        if (!*(const void *const *)address) {
            hg_buffer_add(out, "null");
        } else if (field->type == HG_FIELD_REFERENCE) {
            hg_buffer_add_json(
                out, reference_to(tables, field->target, *(const hg_row *const *)address).text);
        } else {
            value_write_words(field, *(const char *const *)address, out);
        }
    }
}

static void write_value(const hg_tables *tables, table_value value, bool may_be_tall,
                        hg_buffer *out)
{
    if (value.shape == VALUE_SINGLE) {
        write_single(tables, value.field, value.address, out);
        return;
    }
    bool is_list = value.shape == VALUE_LIST;
    bool is_tall = may_be_tall && is_list && value.fields && value_count(value) > 0;
    size_t written = 0;
    hg_buffer_add(out, is_list ? "[" : "{");
    table_value child;
    for (size_t i = 0; (child = value_child(value, i)).shape; i++) {
        if (value.shape != VALUE_OBJECT || value_is_set(tables, child)) {
            hg_buffer_add(out, written ? "," : "");
            hg_buffer_add(out, is_tall ? "\n  " : written ? " " : "");
            hg_buffer_add(out, child.name ? phrase_of("\"%s\": ", child.name).text : "");
            write_value(tables, child, false, out);
            written++;
        }
    }
    hg_buffer_add(out, is_tall ? "\n]" : is_list ? "]" : "}");
}

void value_write(const hg_tables *tables, table_value value, hg_buffer *out)
{
    write_value(tables, value, true, out);
}

static void write_required(const hg_tables *tables, const hg_field *fields, const char *given,
                           hg_buffer *out)
{
    for (const hg_field *field = fields; field->name; field++) {
        if (field->type == HG_FIELD_EMBEDDED) {
            write_required(tables, field->fields, field->initial ? field->initial : "", out);
        } else if (field->required && !field->initial &&
                   !strstr(given, phrase_of("\"%s\"", field->name).text)) {
            bool is_first = out->failed || out->bytes[out->length - 1] == '{';
            hg_buffer_format(out, "%s\"%s\": %s", is_first ? "" : ", ", field->name,
                             field->entry_size ? "{\"first\": " : "");
            hg_buffer_add(out, field->list ? "[" : "");
            value_write_new(tables, field, field->fields, out);
            hg_buffer_format(out, "%s%s", field->list ? "]" : "", field->entry_size ? "}" : "");
        }
    }
}

void value_write_new(const hg_tables *tables, const hg_field *field, const hg_field *fields,
                     hg_buffer *out)
{
    if (fields) {
        hg_buffer_add(out, "{");
        write_required(tables, fields, "", out);
        hg_buffer_add(out, "}");
        return;
    }
    float least = (float)fmax(field->min, 0);
    const hg_row *row = field->target ? row_among(tables, field->target, 0) : NULL;
    const char *words = field->or_number ? "1" : "new";
    const hg_mod_asset *asset;
    for (size_t i = 0; field->asset_kind && (asset = hg_tables_asset(tables, i)); i++) {
        words = asset->kind && strcmp(asset->kind, field->asset_kind) == 0 ? asset->path : words;
    }
    const void *firsts[] = {[HG_FIELD_BOOL] = &(bool){false},
                            [HG_FIELD_INT] = &(int){(int)least},
                            [HG_FIELD_FLOAT] = &least,
                            [HG_FIELD_TEXT] = &words,
                            [HG_FIELD_ID] = &words,
                            [HG_FIELD_KEYWORD] = &(int){0},
                            [HG_FIELD_VEC2] = &(hg_vec2){least, least},
                            [HG_FIELD_COLOUR] = &(rgba){255, 255, 255, 255},
                            [HG_FIELD_ASSET] = &words,
                            [HG_FIELD_REFERENCE] = &row};
    write_single(tables, field, firsts[field->type], out);
}

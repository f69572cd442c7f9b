#include "layout.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

hg_outline hg_field_shape(const hg_field *field)
{
    return field->entry_size ? HG_SHAPE_KEYED : hg_field_shape_inside(field, HG_SHAPE_KEYED);
}

hg_outline hg_field_shape_inside(const hg_field *field, hg_outline shape)
{
    return shape == HG_SHAPE_KEYED && field->list ? HG_SHAPE_LIST : HG_SHAPE_SINGLE;
}

size_t hg_field_size(const hg_field *field, hg_outline shape)
{
    static const size_t sizes[] = {
        [HG_FIELD_BOOL] = sizeof(bool),    [HG_FIELD_INT] = sizeof(int),
        [HG_FIELD_FLOAT] = sizeof(float),  [HG_FIELD_TEXT] = sizeof(char *),
        [HG_FIELD_ID] = sizeof(char *),    [HG_FIELD_KEYWORD] = sizeof(int),
        [HG_FIELD_VEC2] = sizeof(hg_vec2), [HG_FIELD_COLOUR] = 4,
        [HG_FIELD_ASSET] = sizeof(char *), [HG_FIELD_REFERENCE] = sizeof(void *)};
    if (shape != HG_SHAPE_SINGLE) {
        return sizeof(hg_any_list);
    }
    if (field->type >= HG_FIELD_OBJECT) {
        return field->entry_size && !field->list ? field->entry_size : field->size;
    }
    return sizes[field->type];
}

size_t hg_field_entry_offset(const hg_field *field)
{
    return field->type == HG_FIELD_OBJECT && !field->list ? 0 : sizeof(char *);
}

hg_range hg_field_range(const hg_field *field)
{
    if (field->min == 0 && field->max == 0) {
        return (hg_range){-INFINITY, INFINITY};
    }
    return (hg_range){field->min, field->max < field->min ? INFINITY : field->max};
}

size_t hg_table_index(const hg_table *const *tables, const char *name)
{
    size_t index = 0;
    while (tables[index] && strcmp(tables[index]->name, name) != 0) {
        index++;
    }
    return index;
}

hg_parsed *hg_slot_defaults(const hg_slot *slot, hg_parsed *initial)
{
    return initial ? initial : slot->layout->initial;
}

static int compare_to_slot(const void *name, const void *slot)
{
    return strcmp(name, (*(const hg_slot *const *)slot)->field->name);
}

const hg_slot *hg_layout_find(const hg_layout *layout, const char *name)
{
    const hg_slot **found =
        bsearch(name, layout->by_name, layout->key_count, sizeof *found, compare_to_slot);
    return found ? *found : NULL;
}

#include "layout.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

hg_form hg_field_form(const hg_field *field)
{
    return field->entry_size ? HG_FORM_KEYED : hg_field_form_inside(field, HG_FORM_KEYED);
}

hg_form hg_field_form_inside(const hg_field *field, hg_form form)
{
    return form == HG_FORM_KEYED && field->list ? HG_FORM_LIST : HG_FORM_SINGLE;
}

size_t hg_field_size(const hg_field *field, hg_form form)
{
    return form == HG_FORM_SINGLE ? hg_field_value_size(field) : sizeof(hg_any_list);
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

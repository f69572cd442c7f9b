#include "ranking.h"

#include <hangar/sort.h>

#include <math.h>
#include <string.h>

static double order_of(const hg_layout *layout, const char *order_by, const hg_value *object)
{
    if (!order_by || object->kind != HG_VALUE_OBJECT) {
        return 0;
    }
    const hg_slot *slot = hg_layout_find(layout, order_by);
    const hg_value *value = object->items[slot - layout->slots];
    if (!hg_value_is(value, HG_VALUE_NUMBER) || isnan(value->number)) {
        return 0;
    }
    /* As it will be stored, so that numbers which the program sees as equal tie. */
    return slot->field->type == HG_FIELD_FLOAT ? (double)(float)value->number : value->number;
}

hg_ranked hg_rank(const hg_layout *layout, const char *order_by, const hg_value *object,
                  const char *id, void *item)
{
    hg_ranked ranked = {order_of(layout, order_by, object), 0, id, item};
    for (size_t i = 0; i < sizeof ranked.prefix; i++, id += *id != '\0') {
        ranked.prefix = ranked.prefix << 8 | (unsigned char)*id;
    }
    return ranked;
}

static int compare(const void *left, const void *right)
{
    const hg_ranked *a = left;
    const hg_ranked *b = right;
    if (a->order != b->order) {
        return a->order < b->order ? -1 : 1;
    }
    if (a->prefix != b->prefix) {
        return a->prefix < b->prefix ? -1 : 1;
    }
    return strcmp(a->id, b->id);
}

void hg_ranking_sort(hg_ranked *ranking, size_t count)
{
    hg_sort(ranking, count, sizeof *ranking, compare);
}

#include "ranking.h"

#include <math.h>
#include <string.h>

static double order_of(const hg_layout *layout, const char *order_by, const hg_parsed *object)
{
    if (!order_by || object->kind != HG_PARSED_OBJECT) {
        return 0;
    }
    const hg_slot *slot = hg_layout_find(layout, order_by);
    const hg_parsed *value = object->items[slot - layout->slots];
    if (!hg_parsed_is(value, HG_PARSED_NUMBER) || isnan(value->number)) {
        return 0;
    }
    /* As it will be stored, so that numbers which the program sees as equal tie. */
    return slot->field->type == HG_FIELD_FLOAT ? (double)(float)value->number : value->number;
}

hg_ranked hg_rank(const hg_layout *layout, const char *order_by, const hg_parsed *object,
                  const char *id, void *item)
{
    hg_ranked ranked = {order_of(layout, order_by, object), 0, id, item};
    for (size_t i = 0; i < sizeof ranked.prefix; i++, id += *id != '\0') {
        ranked.prefix = ranked.prefix << 8 | (unsigned char)*id;
    }
    return ranked;
}

static bool is_before(const hg_ranked *a, const hg_ranked *b)
{
    if (a->order != b->order) {
        return a->order < b->order;
    }
    return a->prefix != b->prefix ? a->prefix < b->prefix : strcmp(a->id, b->id) < 0;
}

/* Not hg_sort: a heap jumps about in memory, which makes a large table dearer by the row. */
static void merge_sort(hg_ranked *items, size_t count, hg_ranked *spare)
{
    size_t half = count / 2;
    if (half == 0) {
        return;
    }
    merge_sort(items, half, spare);
    merge_sort(items + half, count - half, spare);
    memcpy(spare, items, half * sizeof *items);
    for (size_t left = 0, right = half, next = 0; left < half; next++) {
        bool takes_right = right < count && is_before(&items[right], &spare[left]);
        items[next] = takes_right ? items[right++] : spare[left++];
    }
}

void hg_ranking_sort(hg_arena *arena, hg_ranked *ranking, size_t count)
{
    hg_ranked *spare = hg_arena_allocate(arena, count / 2, sizeof *spare);
    if (spare) {
        merge_sort(ranking, count, spare);
    }
}

#include "draw_list.h"

#include <hangar/allocator.h>
#include <hangar/sort.h>

/* A key is the layer, then whether it is cosmetic, then the serial. */
enum {
    LAYER_SHIFT = 56,
    COSMETIC_SHIFT = 55
};

void draw_list_clear(draw_list *list)
{
    list->count = 0;
    list->drawn = 0;
}

void draw_list_free(draw_list *list)
{
    hg_free(NULL, list->sprites);
    hg_free(NULL, list->order);
    *list = (draw_list){0};
}

static bool make_room(draw_list *list)
{
    size_t needed = list->count + 1;
    hg_sprite *sprites =
        hg_grow(NULL, list->sprites, &list->sprite_capacity, needed, sizeof *sprites);
    if (!sprites) {
        return false;
    }
    list->sprites = sprites;
    draw_order *order = hg_grow(NULL, list->order, &list->order_capacity, needed, sizeof *order);
    if (!order) {
        return false;
    }
    list->order = order;
    return true;
}

void draw_list_add(draw_list *list, const hg_sprite *sprite, int layer, bool is_cosmetic,
                   uint64_t serial)
{
    if (make_room(list)) {
        uint64_t key = (uint64_t)layer << LAYER_SHIFT | (uint64_t)is_cosmetic << COSMETIC_SHIFT;
        list->sprites[list->count] = *sprite;
        list->order[list->count] = (draw_order){key | serial, list->count};
        list->count++;
    }
}

static int by_key(const void *a, const void *b)
{
    uint64_t first = ((const draw_order *)a)->key;
    uint64_t second = ((const draw_order *)b)->key;
    return (first > second) - (first < second);
}

void draw_list_sort(draw_list *list)
{
    hg_sort(list->order, list->count, sizeof *list->order, by_key);
}

void draw_list_draw_below(draw_list *list, hg_canvas *canvas, int layer)
{
    uint64_t end = (uint64_t)layer << LAYER_SHIFT;
    for (; list->drawn < list->count && list->order[list->drawn].key < end; list->drawn++) {
        hg_draw_sprite(canvas, &list->sprites[list->order[list->drawn].index]);
    }
}

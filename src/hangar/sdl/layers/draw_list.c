#include <hangar/sdl/draw_list.h>

#include <hangar/allocator.h>
#include <hangar/sort.h>

#include <limits.h>

/* Sorted in place of the sprites, which are larger. */
typedef struct hg_draw_key {
    int layer;
    uint64_t order;
    size_t index; /* of its sprite */
} key;

static bool make_room(hg_draw_list *list)
{
    size_t needed = list->count + 1;
    hg_sprite *sprites =
        hg_grow(NULL, list->sprites, &list->sprite_capacity, needed, sizeof *sprites);
    if (!sprites) {
        return false;
    }
    list->sprites = sprites;
    key *keys = hg_grow(NULL, list->keys, &list->key_capacity, needed, sizeof *keys);
    if (!keys) {
        return false;
    }
    list->keys = keys;
    return true;
}

bool hg_draw_list_add(hg_draw_list *list, const hg_sprite *sprite, int layer, uint64_t order)
{
    if (!make_room(list)) {
        return false;
    }
    list->sprites[list->count] = *sprite;
    list->keys[list->count] = (key){layer, order, list->count};
    list->count++;
    return true;
}

static int lowest_first(const void *first, const void *second)
{
    const key *a = first;
    const key *b = second;
    if (a->layer != b->layer) {
        return a->layer < b->layer ? -1 : 1;
    }
    if (a->order != b->order) {
        return a->order < b->order ? -1 : 1;
    }
    return (a->index > b->index) - (a->index < b->index);
}

static void draw_up_to(hg_draw_list *list, hg_canvas *canvas, int last_layer)
{
    if (list->sorted < list->count) {
        hg_sort(list->keys + list->drawn, list->count - list->drawn, sizeof(key), lowest_first);
        list->sorted = list->count;
    }
    while (list->drawn < list->count && list->keys[list->drawn].layer <= last_layer) {
        hg_draw_sprite(canvas, &list->sprites[list->keys[list->drawn++].index]);
    }
}

void hg_draw_list_draw(hg_draw_list *list, hg_canvas *canvas)
{
    draw_up_to(list, canvas, INT_MAX);
}

void hg_draw_list_draw_below(hg_draw_list *list, hg_canvas *canvas, int layer)
{
    if (layer > INT_MIN) {
        draw_up_to(list, canvas, layer - 1);
    }
}

void hg_draw_list_clear(hg_draw_list *list)
{
    list->count = list->sorted = list->drawn = 0;
}

void hg_draw_list_free(hg_draw_list *list)
{
    hg_free(NULL, list->sprites);
    hg_free(NULL, list->keys);
    *list = (hg_draw_list){0};
}

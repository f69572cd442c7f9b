#include "draw_list.h"

#include "starwake/tables/entity_row.h"

#include <hangar/allocator.h>
#include <hangar/sdl/assets.h>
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
    list->fields_covered[0] = list->fields_covered[1] = 0;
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

/* A table can ask for thousands of sprites that each fill the field: minutes for one frame. */
static bool can_afford(float *fields_covered, const hg_sprite *sprite)
{
    const float small_share = 0.01f;
    hg_asset_info image = hg_asset_describe(sprite->image);
    float width = fabsf(sprite->scale.x) * (float)image.width / fmaxf((float)sprite->frames, 1);
    float height = fabsf(sprite->scale.y) * (float)image.height;
    float share = fminf(width * height / (FIELD_WIDTH * FIELD_HEIGHT), 1);
    if (share < small_share) {
        return true;
    }
    *fields_covered += share;
    return *fields_covered <= MAX_FIELDS_COVERED;
}

void draw_list_add(draw_list *list, const hg_sprite *sprite, int layer, bool is_cosmetic,
                   uint64_t serial)
{
    if (can_afford(&list->fields_covered[is_cosmetic], sprite) && make_room(list)) {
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

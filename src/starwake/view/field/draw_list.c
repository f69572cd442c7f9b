#include "draw_list.h"

#include "starwake/tables/entity_row.h"

#include <hangar/sdl/assets.h>

void draw_list_clear(draw_list *list)
{
    hg_draw_list_clear(&list->layers);
    list->fields_covered[0] = list->fields_covered[1] = 0;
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
    if (can_afford(&list->fields_covered[is_cosmetic], sprite)) {
        hg_draw_list_add(&list->layers, sprite, layer, (uint64_t)is_cosmetic << 63 | serial);
    }
}

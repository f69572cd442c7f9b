/* Sprites gathered in any order, and drawn by layer and then by show serial. Entities move about in
 * storage, so any other order would make overlapping sprites flicker. A zeroed list is empty. */
#ifndef STARWAKE_VIEW_FIELD_DRAW_LIST_H
#define STARWAKE_VIEW_FIELD_DRAW_LIST_H

#include <hangar/sdl/canvas.h>

enum {
    LAYER_ENEMY_BULLETS = 90, /* every effect is below this */
    LAYERS = 100,
    MAX_FIELDS_COVERED = 16
};

typedef struct draw_order {
    uint64_t key;
    size_t index; /* of its sprite */
} draw_order;

typedef struct draw_list {
    hg_sprite *sprites;
    draw_order *order;
    size_t count, sprite_capacity, order_capacity;
    size_t drawn;
    float fields_covered[2]; /* by large sprites: the rules', and the view's own */
} draw_list;

void draw_list_clear(draw_list *list);
void draw_list_free(draw_list *list);

/* In one layer, the view's own entities cover the rules'. The sprite is left out if memory has
 * run out, or if it is large and such sprites already cover the field many times over. */
void draw_list_add(draw_list *list, const hg_sprite *sprite, int layer, bool is_cosmetic,
                   uint64_t serial);

void draw_list_sort(draw_list *list);

/* Draws those not yet drawn that lie below `layer`. */
void draw_list_draw_below(draw_list *list, hg_canvas *canvas, int layer);

#endif

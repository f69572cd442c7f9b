/* The field's sprites, in Hangar's draw list, with a limit on how much they may cover. A zeroed
 * list is empty. */
#ifndef STARWAKE_VIEW_FIELD_DRAW_LIST_H
#define STARWAKE_VIEW_FIELD_DRAW_LIST_H

#include <hangar/sdl/draw_list.h>

enum {
    LAYER_ENEMY_BULLETS = 90, /* every effect is below this */
    MAX_FIELDS_COVERED = 16
};

typedef struct draw_list {
    hg_draw_list layers;
    float fields_covered[2]; /* by large sprites: the rules', and the view's own */
} draw_list;

void draw_list_clear(draw_list *list);

/* In one layer, the view's own entities cover the rules'. The sprite is left out if memory has
 * run out, or if it is large and such sprites already cover the field many times over. */
void draw_list_add(draw_list *list, const hg_sprite *sprite, int layer, bool is_cosmetic,
                   uint64_t serial);

#endif

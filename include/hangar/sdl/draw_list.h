/* A draw list takes sprites in any order, and draws them in layers. Entities move about in storage,
 * so drawing them as they are found would make those that overlap flicker.
 *
 *     hg_draw_list list = {0};
 *     each frame:
 *         hg_draw_list_clear(&list);
 *         hg_draw_list_add(&list, &sprite, layer, hg_entity_serial(world, entity));
 *         hg_draw_list_draw(&list, canvas);
 *     hg_draw_list_free(&list);
 */
#ifndef HANGAR_SDL_DRAW_LIST_H
#define HANGAR_SDL_DRAW_LIST_H

#include <hangar/sdl/canvas.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A zeroed list is empty. */
typedef struct hg_draw_list {
    hg_sprite *sprites; /* in the order of adding; you may change one until it is drawn */
    size_t count;
    struct hg_draw_key *keys; /* this and the rest are the list's own */
    size_t sprite_capacity, key_capacity, sorted, drawn;
} hg_draw_list;

/* Copies the sprite; its image must last until it is drawn. A higher layer covers a lower one. In
 * one layer a higher `order` does, and after that the one added later. False when out of memory. */
bool hg_draw_list_add(hg_draw_list *list, const hg_sprite *sprite, int layer, uint64_t order);

/* Draws all that have not been drawn yet. */
void hg_draw_list_draw(hg_draw_list *list, hg_canvas *canvas);

/* Draws only those below a layer, so that something else can be drawn before the rest. */
void hg_draw_list_draw_below(hg_draw_list *list, hg_canvas *canvas, int layer);

/* Both leave it empty and ready for use. The first keeps its memory for the next frame. */
void hg_draw_list_clear(hg_draw_list *list);
void hg_draw_list_free(hg_draw_list *list);

#ifdef __cplusplus
}
#endif

#endif

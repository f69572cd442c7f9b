/* The component "sprite" draws its type's asset where the entity is, turned and scaled with it. The
 * world's loader must be an asset store (<hangar/sdl/assets.h>). <hangar/sdl/game.h> does all this
 * for you.
 *
 *     {"blast": {"asset": "blast.png", "components": {
 *         "sprite": {"layer": 3, "scale": 0.5, "frames": 16, "fps": 30, "once": true}}}}
 *
 *     hg_sprites_add(world);
 *     each frame:
 *         hg_draw_list_clear(&list);
 *         hg_sprites_gather(world, &list);
 *         hg_draw_list_draw(&list, canvas);
 */
#ifndef HANGAR_SDL_SPRITES_H
#define HANGAR_SDL_SPRITES_H

#include <hangar/component.h>
#include <hangar/sdl/draw_list.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Tables use the same names. As in hg_sprite, zero is not a default: a value that you write in C
 * needs a scale and a tint. Disable the component, with hg_enable, and it is not drawn. */
typedef struct hg_sprite_component {
    int layer;      /* a higher one covers a lower; in one layer, the entity shown later does */
    float scale;    /* units for each pixel of the image; starts at 1 */
    hg_colour tint; /* multiplies the image, alpha too; starts white */
    bool additive;  /* adds light instead of covering */
    int frames;     /* side by side in the image */
    float fps;      /* frames a second */
    bool once;      /* stays on the last frame; otherwise it loops */
    float spin;     /* degrees a second, of the picture alone */
    float age;      /* seconds, for the frame and the spin; grows in each tick */
    float flash;    /* from 0 to 1, a white silhouette; it fades in an eighth of a second */
} hg_sprite_component;

/* Registers the component, and returns its number. Adds the update system "sprite", for `age` and
 * `flash`. Zero if that name is taken or memory ran out. */
hg_component hg_sprites_add(hg_world *world);

/* Adds the sprite of every shown entity to the list, as of the latest tick. A sprite with no image
 * or no scale is a slip. HG_NOT_FOUND in a world with no sprites. */
hg_result hg_sprites_gather(const hg_world *world, hg_draw_list *list);

/* Answers a hit: sets `flash` to 1 in the entity's sprite, and in those of all that are attached to
 * it. Any that has no sprite is passed over. */
void hg_sprites_flash(hg_world *world, hg_entity entity);

/* What the component looks like now, for a program that places its sprites itself. */
hg_sprite hg_sprite_from_component(const hg_sprite_component *component, const hg_asset *image,
                                   hg_vec2 centre);

#ifdef __cplusplus
}
#endif

#endif

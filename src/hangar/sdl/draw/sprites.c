/* Turns a sprite into a quad, and chooses the filtered copy to draw it from.
 *
 * Most sprites use a level: one of a few fixed sizes, a little larger than needed, which bilinear
 * sampling then turns and shrinks cleanly. So no angle and no change of scale needs a new copy.
 * Backdrops cover too many pixels for that, and get a copy of their exact size to blit. */
#include "canvas_private.h"

#include "hangar/sdl/common/asset.h"

#include <hangar/sdl/clock.h>

enum {
    TILE_UNITS = 400,
    STEADY_FRAMES = 20 /* how long a tile must keep a new size to earn a copy of it */
};

static const float level_ratio = 0.70710678F;
static const float thinnest_pixels = 0.05F;
static const double preparing_budget = 0.006;

/* A sprite in pixels. */
typedef struct placement {
    hg_copy_key frame; /* with no size yet */
    hg_vec2 centre;
    hg_vec2 size;         /* positive */
    hg_vec2 across, down; /* unit vectors, turned and mirrored */
} placement;

hg_sprite hg_sprite_at(const hg_asset *image, hg_vec2 centre, float scale)
{
    return (hg_sprite){
        .image = image, .centre = centre, .scale = {scale, scale}, .tint = {255, 255, 255, 255}};
}

static int frame_count(const hg_sprite *sprite)
{
    return SDL_clamp(sprite->frames, 1, sprite->image->picture->width);
}

static bool place(const hg_canvas *canvas, const hg_sprite *sprite, placement *placed)
{
    hg_picture *picture = sprite->image ? sprite->image->picture : NULL;
    if (!picture) {
        return false;
    }
    int frames = frame_count(sprite);
    int width = picture->width / frames;
    hg_vec2 units = {fabsf(sprite->scale.x) * (float)width,
                     fabsf(sprite->scale.y) * (float)picture->height};
    hg_vec2 up = hg_heading(sprite->rotation);
    bool large = units.x > TILE_UNITS || units.y > TILE_UNITS;
    *placed =
        (placement){.frame = {.picture = picture,
                              .source_x = (sprite->frame % frames + frames) % frames * width,
                              .source_width = width,
                              .tile = up.x == 0 && (picture->opaque || large)},
                    .centre = hg_view_to_pixels(canvas->view, sprite->centre),
                    .size = hg_vec2_scale(units, canvas->view.scale),
                    .across = hg_vec2_scale((hg_vec2){-up.y, up.x}, sprite->scale.x < 0 ? -1 : 1),
                    .down = hg_vec2_scale(up, sprite->scale.y < 0 ? 1 : -1)};
    return placed->size.x >= thinnest_pixels && placed->size.y >= thinnest_pixels;
}

static int level_for(int source, float wanted)
{
    float level = (float)source;
    while (level > 1 && (level * level_ratio >= wanted * 0.99F || level > HG_COPY_SIDE_LIMIT)) {
        level *= level_ratio;
    }
    return (int)lrintf(SDL_max(level, 1));
}

static hg_copy *level_copy(hg_canvas *canvas, const placement *placed)
{
    hg_copy_key key = placed->frame;
    key.width = level_for(key.source_width, placed->size.x);
    key.height = level_for(key.picture->height, placed->size.y);
    while (key.width * key.height > HG_COPY_AREA_LIMIT) {
        key.width = key.width * 3 / 4;
        key.height = key.height * 3 / 4;
    }
    return hg_copies_get(&canvas->copies, &key);
}

/* The first size that a frame is wanted at is trusted; a later one may be part of a zoom. */
static bool size_is_steady(hg_copies *copies, const hg_copy_key *frame, const hg_copy_key *key)
{
    hg_copy *notes = hg_copies_get(copies, frame);
    if (!notes) {
        return false;
    }
    bool first = notes->wanted_width == 0;
    if (notes->wanted_width != key->width || notes->wanted_height != key->height) {
        notes->wanted_width = key->width;
        notes->wanted_height = key->height;
        notes->wanted_since = copies->frame;
    }
    return first || copies->frame - notes->wanted_since >= STEADY_FRAMES;
}

/* NULL if it is not worth making. */
static hg_copy *exact_copy(hg_canvas *canvas, const placement *placed, bool trusted)
{
    hg_vec2 size = {ceilf(placed->size.x - 0.01F), ceilf(placed->size.y - 0.01F)};
    if (size.x > HG_COPY_SIDE_LIMIT || size.y > HG_COPY_SIDE_LIMIT ||
        size.x * size.y > HG_COPY_AREA_LIMIT) {
        return NULL;
    }
    hg_copy_key key = placed->frame;
    key.width = (int)size.x;
    key.height = (int)size.y;
    hg_copy *copy = hg_copies_find(&canvas->copies, &key);
    if (!copy && (size_is_steady(&canvas->copies, &placed->frame, &key) || trusted) &&
        hg_copies_have_room(&canvas->copies, &key)) {
        copy = hg_copies_get_exact(&canvas->copies, &key);
    }
    return copy;
}

/* The quad reaches half a texel into the transparent border, which smooths its edges. */
static hg_quad free_quad(const placement *placed, hg_copy *copy)
{
    hg_vec2 texels = {(float)copy->key.width, (float)copy->key.height};
    hg_quad quad = {.copy = copy,
                    .origin = placed->centre,
                    .across = hg_vec2_scale(placed->across, placed->size.x / texels.x),
                    .down = hg_vec2_scale(placed->down, placed->size.y / texels.y),
                    .first = {-0.5F, -0.5F},
                    .last = {texels.x + 0.5F, texels.y + 0.5F}};
    quad.origin = hg_quad_point(&quad, -texels.x / 2, -texels.y / 2);
    return quad;
}

/* A tile along one axis. */
typedef struct tile_span {
    float origin, step, texels;
} tile_span;

static tile_span snap_tile(float centre, float size, float direction, int copy_size, bool opaque)
{
    /* Neighbours work out their shared edge with different rounding errors. So the pixel changes
     * at an unlikely fraction, and opaque tiles would sooner overlap than part. */
    const float rounding = 0.4871F;
    float margin = opaque ? 0.004F : 0;
    float low = floorf(centre - size / 2 + rounding - margin);
    float pixels = fmaxf(floorf(centre + size / 2 + rounding + margin) - low, 1);
    /* As it scrolls, a tile covers one pixel more or less: that is cropped, not stretched. */
    float texels = (float)copy_size - pixels == 1 ? pixels : (float)copy_size;
    return (tile_span){direction > 0 ? low : low + pixels, direction * pixels / texels, texels};
}

static hg_quad tile_quad(const placement *placed, hg_copy *copy)
{
    bool opaque = copy->key.picture->opaque;
    tile_span x =
        snap_tile(placed->centre.x, placed->size.x, placed->across.x, copy->key.width, opaque);
    tile_span y =
        snap_tile(placed->centre.y, placed->size.y, placed->down.y, copy->key.height, opaque);
    return (hg_quad){.copy = copy,
                     .origin = {x.origin, y.origin},
                     .across = {x.step, 0},
                     .down = {0, y.step},
                     .last = {x.texels, y.texels}};
}

static hg_copy *choose_copy(hg_canvas *canvas, const placement *placed, bool trusted)
{
    hg_copy *exact = placed->frame.tile ? exact_copy(canvas, placed, trusted) : NULL;
    return exact ? exact : level_copy(canvas, placed);
}

static void draw_quad(hg_canvas *canvas, const hg_quad *quad)
{
    if (canvas->gpu) {
        hg_gpu_quad(canvas->gpu, quad);
    } else {
        hg_software_quad(hg_canvas_painter(canvas), quad);
    }
}

static bool is_in_sight(const hg_canvas *canvas, const placement *placed)
{
    hg_vec2 half = hg_vec2_scale(placed->size, 0.5F);
    hg_vec2 reach = {fabsf(placed->across.x) * half.x + fabsf(placed->down.x) * half.y + 2,
                     fabsf(placed->across.y) * half.x + fabsf(placed->down.y) * half.y + 2};
    return hg_canvas_shows(canvas, placed->centre, reach);
}

void hg_draw_sprite(hg_canvas *canvas, const hg_sprite *sprite)
{
    placement placed;
    if (sprite->tint.a == 0 || !place(canvas, sprite, &placed) || !is_in_sight(canvas, &placed)) {
        return;
    }
    hg_copy *copy = choose_copy(canvas, &placed, false);
    if (!copy) {
        return;
    }
    hg_quad quad = placed.frame.tile ? tile_quad(&placed, copy) : free_quad(&placed, copy);
    hg_ink tint = hg_ink_of(sprite->tint);
    float flash = sprite->flash > 0 ? SDL_min(sprite->flash, 1) : 0;
    quad.ink = hg_ink_scale(tint, 1 - flash);
    quad.ink.a = sprite->additive ? 0 : tint.a;
    quad.white = flash * tint.a;
    draw_quad(canvas, &quad);
}

bool hg_canvas_prepare(hg_canvas *canvas, const hg_sprite *sprite)
{
    hg_sprite each = *sprite;
    placement placed;
    for (each.frame = 0; place(canvas, &each, &placed) && each.frame < frame_count(&each);
         each.frame++) {
        if (canvas->preparing_seconds > preparing_budget) {
            return false;
        }
        size_t made = canvas->copies.made;
        double start = hg_seconds();
        hg_copy *copy = choose_copy(canvas, &placed, true);
        if (copy && canvas->gpu) {
            hg_gpu_upload(canvas->gpu, copy);
        }
        if (canvas->copies.made != made) { /* so that asking again always gets further */
            canvas->preparing_seconds += hg_seconds() - start;
        }
    }
    return true;
}

void hg_canvas_stamp(hg_canvas *canvas, hg_picture *picture, hg_vec2 corner, hg_colour colour)
{
    hg_vec2 size = {(float)picture->width, (float)picture->height};
    hg_vec2 half = hg_vec2_scale(size, 0.5F);
    if (!hg_canvas_shows(canvas, hg_vec2_add(corner, half), half)) {
        return;
    }
    hg_copy *copy = hg_copies_get(&canvas->copies, &(hg_copy_key){.picture = picture,
                                                                  .source_width = picture->width,
                                                                  .width = picture->width,
                                                                  .height = picture->height});
    if (copy) {
        draw_quad(canvas, &(hg_quad){.copy = copy,
                                     .origin = corner,
                                     .across = {1, 0},
                                     .down = {0, 1},
                                     .last = size,
                                     .ink = hg_ink_of(colour)});
    }
}

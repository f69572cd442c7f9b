/* Sprites and backdrops. A backdrop has no state: where each piece of scenery lies follows from its
 * number, so any scroll position can be drawn at once. */
#include "media_private.h"

#include <hangar/sdl/sprites.h>

hg_colour colour_of(rgba colour)
{
    return (hg_colour){colour.r, colour.g, colour.b, colour.a};
}

static uint8_t multiply(uint8_t a, uint8_t b)
{
    return (uint8_t)((a * b + 127) / 255);
}

hg_colour colour_tinted(hg_colour colour, rgba tint)
{
    return (hg_colour){multiply(colour.r, tint.r), multiply(colour.g, tint.g),
                       multiply(colour.b, tint.b), multiply(colour.a, tint.a)};
}

hg_sprite sprite_of_row(const sprite_row *row, const hg_asset *image, hg_vec2 centre, float seconds)
{
    hg_sprite_component look = {.scale = 1 / row->pixels_per_unit,
                                .tint = colour_of(row->tint),
                                .additive = row->blend == BLEND_ADD,
                                .frames = row->frames,
                                .fps = row->fps,
                                .once = !row->loop,
                                .spin = row->spin,
                                .age = seconds};
    return hg_sprite_from_component(&look, image, centre);
}

const sprite_row *media_shown_sprite(const media *library, const sprite_row *row)
{
    return row && row->colour_blind && library->strengths.colour_blind ? row->colour_blind : row;
}

hg_sprite media_sprite(media *library, const sprite_row *row, hg_vec2 centre, float seconds)
{
    row = media_shown_sprite(library, row);
    return row ? sprite_of_row(row, media_asset(library, &row->row), centre, seconds)
               : (hg_sprite){0};
}

hg_vec2 media_sprite_size(media *library, const sprite_row *row)
{
    if (!row) {
        return (hg_vec2){0, 0};
    }
    hg_asset_info image = hg_asset_describe(media_asset(library, &row->row));
    hg_vec2 pixels = {(float)image.width / (float)row->frames, (float)image.height};
    return hg_vec2_scale(pixels, 1 / row->pixels_per_unit);
}

void media_draw_sprite(media *library, hg_canvas *canvas, const sprite_row *row, hg_vec2 centre,
                       float scale)
{
    hg_sprite sprite = media_sprite(library, row, centre, 0);
    sprite.scale = hg_vec2_scale(sprite.scale, scale);
    hg_draw_sprite(canvas, &sprite);
}

/* ---- Backdrops ---- */

enum {
    MAX_SKY_TILES = 200,
    MAX_COLUMNS = 8,
    MAX_REACH = 2000 /* units from a piece of scenery's centre to its edge */
};

typedef struct painter {
    media *media;
    hg_canvas *canvas;
    hg_rect area;
    double scroll, start;
    float opacity;
    float seconds; /* for animated sprites */
    float scale;   /* of the field's units, which span the area's height */
} painter;

static void draw_sky(const painter *at, const backdrop_row *row)
{
    hg_vec2 size = media_sprite_size(at->media, row->sky);
    if (size.x <= 0) {
        return;
    }
    float scale = at->area.width / size.x;
    float height = size.y * scale;
    float shift = (float)fmod(at->scroll * (double)(row->sky_speed * at->scale), (double)height);
    hg_sprite sky = media_sprite(at->media, row->sky, (hg_vec2){0, 0}, at->seconds);
    sky.scale = hg_vec2_scale(sky.scale, scale);
    sky.tint = hg_colour_fade(colour_tinted(sky.tint, row->tint), at->opacity);
    for (int i = -1; i < MAX_SKY_TILES && shift + (float)i * height < at->area.height; i++) {
        sky.centre = (hg_vec2){at->area.x + at->area.width / 2,
                               at->area.y + shift + ((float)i + 0.5f) * height};
        hg_draw_sprite(at->canvas, &sky);
    }
}

/* Steps of the golden ratio never put neighbours close together, as plain random numbers would. */
static float spread_evenly(int64_t piece, uint64_t layer_seed)
{
    const uint32_t golden = 0x9e3779b9U;
    return (float)((uint32_t)piece * golden + (uint32_t)layer_seed * 0x632be5abU) / 4294967296.0f;
}

static void draw_piece(const painter *at, const scenery_entry *layer, uint64_t seed, int64_t piece,
                       float y, float stray)
{
    hg_random random = hg_random_seed((uint64_t)piece * 64 + seed);
    float across = 0.8f * spread_evenly(piece, seed) + hg_random_between(&random, 0, 0.2f);
    float x = layer->x.x + (layer->x.y - layer->x.x) * across;
    y += stray * hg_random_between(&random, -0.25f, 0.25f);
    hg_vec2 centre = {at->area.x + at->area.width * x / FIELD_WIDTH, at->area.y + y * at->scale};

    int64_t kinds = (int64_t)layer->sprites.count;
    const sprite_row *row = layer->sprites.items[(piece % kinds + kinds) % kinds];
    hg_sprite sprite = media_sprite(at->media, row, centre, at->seconds);
    float scale = hg_random_between(&random, layer->scale.x, layer->scale.y);
    sprite.scale = hg_vec2_scale(sprite.scale, scale * at->scale);
    sprite.tint = hg_colour_fade(colour_tinted(sprite.tint, layer->tint), at->opacity);
    hg_draw_sprite(at->canvas, &sprite);
}

static float reach_of(media *library, const scenery_entry *layer)
{
    float tallest = 0;
    for (size_t i = 0; i < layer->sprites.count; i++) {
        tallest = fmaxf(tallest, media_sprite_size(library, layer->sprites.items[i]).y);
    }
    return fminf(tallest * fmaxf(layer->scale.x, layer->scale.y) / 2, MAX_REACH);
}

/* Piece 0 starts a third of the way down the field, and later ones come from above. */
static void draw_scenery(const painter *at, const scenery_entry *layer, uint64_t seed)
{
    float fields_across = at->area.width / (FIELD_WIDTH * at->scale);
    float reach = reach_of(at->media, layer);
    float apart = fmaxf(layer->spacing, reach / 4); /* or hundreds could lie on each pixel */
    double spacing = (double)(apart / fminf(fmaxf(fields_across, 1), MAX_COLUMNS));
    double origin = (double)FIELD_HEIGHT / 3 + at->scroll * (double)layer->speed;
    double margin = (double)reach + spacing / 4;
    int64_t last = (int64_t)floor((origin + margin) / spacing);
    for (int64_t piece = (int64_t)ceil((origin - (double)FIELD_HEIGHT - margin) / spacing);
         piece <= last; piece++) {
        draw_piece(at, layer, seed, piece, (float)(origin - (double)piece * spacing),
                   (float)spacing);
    }
}

static void draw_landmarks(const painter *at, const scenery_entry *layer, uint64_t seed)
{
    float first = layer->y + (float)(at->scroll - at->start) * layer->speed;
    for (size_t i = 0; i < layer->sprites.count; i++) {
        draw_piece(at, layer, seed, (int64_t)i, first - (float)i * layer->spacing, 0);
    }
}

void media_draw_backdrop(media *library, hg_canvas *canvas, const backdrop_row *row, hg_rect area,
                         double scroll)
{
    media_blend_backdrop(library, canvas, row, area, (backdrop_pass){scroll, 0, 1});
}

void media_blend_backdrop(media *library, hg_canvas *canvas, const backdrop_row *row, hg_rect area,
                          backdrop_pass pass)
{
    hg_canvas_set_clip(canvas, &area);
    if (!row || area.width <= 0 || area.height <= 0) {
        return;
    }
    float seconds = (float)(pass.scroll / fmax((double)row->scroll_speed, 1));
    painter at = {library,    canvas,       area,    pass.scroll,
                  pass.start, pass.opacity, seconds, area.height / FIELD_HEIGHT};
    draw_sky(&at, row);
    for (size_t i = 0; i < row->scenery.count; i++) {
        const scenery_entry *layer = &row->scenery.items[i];
        if (layer->once) {
            draw_landmarks(&at, layer, i + 1);
        } else {
            draw_scenery(&at, layer, i + 1);
        }
    }
}

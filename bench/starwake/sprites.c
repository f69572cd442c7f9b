/* The bullets' pictures, turned, at their size in a 1280 by 720 window: through the game's canvas,
 * and with one SDL_RenderCopyExF each. Both in software, and SDL's with no filtering, its fastest.
 */
#include "bench.h"

#include "starwake/commands/common/camera.h"
#include "starwake/commands/common/output.h"

#include <hangar/mods.h>
#include <hangar/random.h>

#include <SDL_image.h>

enum {
    SPRITES = 2000,
    FRAMES = 41,
    MAX_PICTURES = 32,
    WIDTH = 1280,
    HEIGHT = 720
};

#define PIXELS_A_UNIT (HEIGHT / FIELD_HEIGHT)

typedef struct easel {
    camera viewer;
    hg_canvas *canvas;
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    const sprite_row *rows[MAX_PICTURES];
    SDL_Texture *textures[MAX_PICTURES];
    size_t count;
} easel;

static void load_pictures(easel *both, const hg_tables *tables)
{
    const bullet_row *bullets = hg_tables_rows(tables, &bullets_table);
    for (size_t i = 0; i < hg_tables_count(tables, &bullets_table) && both->count < MAX_PICTURES;
         i++) {
        const sprite_row *row = bullets[i].entity.sprite;
        const hg_mod_asset *file = row ? hg_tables_find_asset(tables, row->image) : NULL;
        SDL_Texture *texture = file ? IMG_LoadTexture(both->renderer, file->file) : NULL;
        if (texture) {
            media_hold(both->viewer.media, &row->row, 0);
            both->rows[both->count] = row;
            both->textures[both->count++] = texture;
        }
    }
    hg_assets_wait(media_assets(both->viewer.media));
}

static void draw_naively(const easel *both, const hg_sprite *sprite, SDL_Texture *texture)
{
    hg_asset_info info = hg_asset_describe(sprite->image);
    SDL_Rect frame = {0, 0, info.width / (sprite->frames ? sprite->frames : 1), info.height};
    SDL_FRect area = {.w = (float)frame.w * sprite->scale.x, .h = (float)frame.h * sprite->scale.y};
    area.x = sprite->centre.x - area.w / 2;
    area.y = sprite->centre.y - area.h / 2;
    SDL_SetTextureBlendMode(texture, sprite->additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    SDL_RenderCopyExF(both->renderer, texture, &frame, &area, sprite->rotation, NULL,
                      SDL_FLIP_NONE);
}

static double time_frame(const easel *both, uint64_t seed, bool is_naive)
{
    hg_random random = hg_random_seed(seed);
    hg_canvas_begin(both->canvas, hg_rgb(0));
    double start = processor_milliseconds();
    for (size_t i = 0; i < SPRITES; i++) {
        hg_sprite sprite =
            media_sprite(both->viewer.media, both->rows[i % both->count], (hg_vec2){0, 0}, 0);
        sprite.scale = hg_vec2_scale(sprite.scale, PIXELS_A_UNIT);
        sprite.centre.x = hg_random_between(&random, 0, WIDTH);
        sprite.centre.y = hg_random_between(&random, 0, HEIGHT);
        sprite.rotation = hg_random_between(&random, 0, 360);
        if (is_naive) {
            draw_naively(both, &sprite, both->textures[i % both->count]);
        } else {
            hg_draw_sprite(both->canvas, &sprite);
        }
    }
    SDL_RenderFlush(both->renderer);
    return processor_milliseconds() - start;
}

static bool measure(easel *both, const hg_tables *tables, hg_buffer *out)
{
    if (both->canvas && both->renderer) {
        load_pictures(both, tables);
    }
    if (both->count == 0) {
        print_error("bench needs a bullet with a picture, and memory to draw it");
        return false;
    }
    double own[FRAMES];
    double naive[FRAMES];
    for (uint64_t frame = 0; frame < FRAMES; frame++) {
        own[frame] = time_frame(both, frame, false);
        naive[frame] = time_frame(both, frame, true);
    }
    add_bench_row(out, "sprites", "starwake", SPRITES, percentile_of(own, FRAMES, 50));
    add_bench_row(out, "sprites", "naive", SPRITES, percentile_of(naive, FRAMES, 50));
    return true;
}

bool bench_sprites(const hg_tables *tables, hg_buffer *out)
{
    easel both = {.canvas = hg_canvas_create(WIDTH, HEIGHT, NULL),
                  .surface =
                      SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888)};
    both.renderer = both.surface ? SDL_CreateSoftwareRenderer(both.surface) : NULL;
    bool is_done = camera_open(&both.viewer, tables, 0) && measure(&both, tables, out);
    if (both.renderer) {
        SDL_DestroyRenderer(both.renderer);
    }
    SDL_FreeSurface(both.surface);
    hg_canvas_destroy(both.canvas);
    camera_close(&both.viewer);
    return is_done;
}

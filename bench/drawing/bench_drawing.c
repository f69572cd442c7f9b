/* Prints benchmark rows for the software painter. It writes its images to the working directory. */
#include "hangar/sdl/scene.h"

#include <hangar/random.h>

#include <SDL_image.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    SPRITES = 2000,
    FRAMES = 300,
    NAIVE_FRAMES = 20
};

/* Unlike the wall clock, this leaves out the time that other programs take. */
static double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report(const char *workload, const char *impl, int n, double *seconds, int count,
                   int percentile)
{
    qsort(seconds, (size_t)count, sizeof *seconds, compare_times);
    printf("{\"workload\": \"%s\", \"impl\": \"%s\", \"n\": %d, \"value\": %.2f, \"unit\": "
           "\"ms\"}\n",
           workload, impl, n, seconds[count * percentile / 100] * 1000);
}

/* From 16 to 32 pixels across, out of an image of 64. */
static hg_sprite next_sprite(const hg_asset *image, hg_random *random)
{
    hg_sprite sprite = hg_sprite_at(image, (hg_vec2){0, 0}, hg_random_between(random, 0.25F, 0.5F));
    sprite.centre.x = hg_random_between(random, 0, 1280);
    sprite.centre.y = hg_random_between(random, 0, 720);
    sprite.rotation = hg_random_between(random, 0, 360);
    return sprite;
}

static void measure_sprites(hg_canvas *canvas, const hg_asset *image)
{
    double seconds[FRAMES];
    hg_random random = hg_random_seed(1);
    for (int frame = 0; frame < FRAMES; frame++) {
        hg_canvas_begin(canvas, hg_rgb(0));
        double start = processor_seconds();
        for (int i = 0; i < SPRITES; i++) {
            hg_sprite sprite = next_sprite(image, &random);
            hg_draw_sprite(canvas, &sprite);
        }
        seconds[frame] = processor_seconds() - start;
    }
    report("sprites", "hangar", SPRITES, seconds, FRAMES, 50);
}

static void measure_naive_sprites(const char *path, const char *impl, SDL_ScaleMode filter)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 1280, 720, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    SDL_Texture *texture = IMG_LoadTexture(renderer, path);
    assert_non_null(texture);
    SDL_SetTextureScaleMode(texture, filter);
    double seconds[NAIVE_FRAMES];
    hg_random random = hg_random_seed(1);
    for (int frame = 0; frame < NAIVE_FRAMES; frame++) {
        double start = processor_seconds();
        for (int i = 0; i < SPRITES; i++) {
            hg_sprite sprite = next_sprite(NULL, &random);
            float side = 64 * sprite.scale.x;
            SDL_FRect area = {sprite.centre.x - side / 2, sprite.centre.y - side / 2, side, side};
            SDL_RenderCopyExF(renderer, texture, NULL, &area, sprite.rotation, NULL, SDL_FLIP_NONE);
        }
        SDL_RenderFlush(renderer);
        seconds[frame] = processor_seconds() - start;
    }
    report("sprites", impl, SPRITES, seconds, NAIVE_FRAMES, 50);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
}

static void measure_scene(hg_canvas *canvas, const scene *busy)
{
    double seconds[1 + FRAMES];
    for (int frame = 0; frame <= FRAMES; frame++) {
        double start = processor_seconds();
        scene_draw(busy, canvas, frame);
        seconds[frame] = processor_seconds() - start;
    }
    report("busy_frame_cold", "hangar", 1, seconds, 1, 0);
    report("busy_frame_median", "hangar", 1, seconds + 1, FRAMES, 50);
    report("busy_frame_99th", "hangar", 1, seconds + 1, FRAMES, 99);
}

int main(void)
{
    scene busy = scene_load();
    hg_canvas *canvas = hg_canvas_create(1280, 720, NULL);
    measure_sprites(canvas, make_image(busy.assets, "bench_ball.png", 64, 64, pattern_balls));
    measure_naive_sprites("bench_ball.png", "naive", SDL_ScaleModeLinear);
    measure_naive_sprites("bench_ball.png", "naive_unfiltered", SDL_ScaleModeNearest);
    measure_scene(canvas, &busy);
    hg_canvas_destroy(canvas);
    scene_free(&busy);
    return 0;
}

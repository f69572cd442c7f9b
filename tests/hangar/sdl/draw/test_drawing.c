/* Runs on an offscreen canvas and, when HANGAR_RENDERER is set, on a window's. */
#include "hangar/sdl/fixtures.h"

#include <hangar/random.h>
#include <hangar/sdl/window.h>

#include <SDL.h>

#include <stdlib.h>

enum {
    SIDE = 160
};

typedef struct rig {
    hg_window *window;
    hg_canvas *canvas;
    hg_assets *assets;
    char file[64];
    int images;
} rig;

static const hg_colour black = {0, 0, 0, 255};
static const hg_colour white = {255, 255, 255, 255};
static const hg_vec2 middle = {SIDE / 2.0F, SIDE / 2.0F};

static int set_up(void **state)
{
    rig *test = *state = calloc(1, sizeof *test);
    assert_non_null(test);
    const char *renderer = SDL_getenv("HANGAR_RENDERER");
    if (renderer && renderer[0]) {
        test->window = hg_window_create(&(hg_window_desc){.width = SIDE, .height = SIDE}, NULL);
        assert_non_null(test->window);
    }
    test->canvas =
        test->window ? hg_window_canvas(test->window) : hg_canvas_create(SIDE, SIDE, NULL);
    test->assets = hg_assets_create(&(hg_assets_desc){.no_threads = true}, NULL);
    hg_canvas_begin(test->canvas, black);
    return 0;
}

static int tear_down(void **state)
{
    rig *test = *state;
    if (test->window) {
        hg_window_destroy(test->window);
    } else {
        hg_canvas_destroy(test->canvas);
    }
    hg_assets_destroy(test->assets);
    free(test);
    return 0;
}

static hg_sprite sprite_of(rig *test, int width, int height, pattern paint, float scale)
{
    SDL_snprintf(test->file, sizeof test->file, "drawing_%s_%d.png",
                 test->window ? "window" : "offscreen", test->images++);
    return hg_sprite_at(make_image(test->assets, test->file, width, height, paint), middle, scale);
}

static void draw_alone(rig *test, const hg_sprite *sprite)
{
    hg_canvas_begin(test->canvas, black);
    hg_draw_sprite(test->canvas, sprite);
}

/* How much of a channel there is, in whole pixels' worth. */
static float amount_of(hg_canvas *canvas, hg_colour channel)
{
    snapshot shot = take_snapshot(canvas);
    int total = 0;
    for (int i = 0; i < shot.width * shot.height; i++) {
        total += channel.r ? shot.pixels[i].r : shot.pixels[i].g;
    }
    free(shot.pixels);
    return (float)total / 255;
}

/* Red, green, blue and clear, clockwise from the top left of a square of 40. */
static hg_colour pattern_quarters(int x, int y)
{
    const hg_colour clear = {255, 255, 255, 0};
    return y < 20 ? hg_rgb(x < 20 ? 0xff0000 : 0x00ff00) : x < 20 ? clear : hg_rgb(0x0000ff);
}

static hg_colour pattern_stripes(int x, int y)
{
    return (x + y) % 2 ? white : black;
}

static hg_colour pattern_strip(int x, int y)
{
    return x / 30 == 1 ? pattern_red(x, y) : pattern_green(x, y);
}

static hg_colour pattern_veil(int x, int y)
{
    return hg_colour_fade(pattern_red(x, y), 0.5F);
}

static void a_sprite_turns_clockwise_and_mirrors(void **state)
{
    rig *test = *state;
    hg_sprite sprite = sprite_of(test, 40, 40, pattern_quarters, 1);
    draw_alone(test, &sprite);
    assert_true(pixel_is(test->canvas, 60, 60, 0xff0000) && pixel_is(test->canvas, 59, 60, 0));
    assert_true(pixel_is(test->canvas, 99, 99, 0x0000ff) && pixel_is(test->canvas, 70, 90, 0));
    sprite.rotation = 90;
    draw_alone(test, &sprite);
    assert_true(pixel_is(test->canvas, 90, 70, 0xff0000));
    sprite.rotation = 0;
    sprite.scale = (hg_vec2){-2, 0.5F};
    draw_alone(test, &sprite);
    assert_true(pixel_is(test->canvas, 115, 75, 0xff0000) && pixel_is(test->canvas, 115, 65, 0));
}

static void tint_flash_and_additive_blending_colour_a_sprite(void **state)
{
    rig *test = *state;
    hg_sprite sprite = sprite_of(test, 40, 40, pattern_quarters, 1);
    hg_canvas_begin(test->canvas, hg_rgb(0x0000c0));
    sprite.tint = (hg_colour){128, 255, 255, 128};
    hg_draw_sprite(test->canvas, &sprite);
    assert_true(pixel_is(test->canvas, 70, 70, 0x400060));
    sprite.tint = white;
    sprite.additive = true;
    hg_draw_sprite(test->canvas, &sprite);
    assert_true(pixel_is(test->canvas, 70, 70, 0xff0060));
    sprite.additive = false;
    sprite.flash = 0.5F;
    draw_alone(test, &sprite);
    assert_true(pixel_is(test->canvas, 70, 70, 0xff8080) && pixel_is(test->canvas, 70, 90, 0));
}

static void shrinking_averages_fine_detail(void **state)
{
    rig *test = *state;
    hg_sprite sprite = sprite_of(test, 200, 200, pattern_stripes, 1);
    const float scales[] = {0.45F, 0.3F, 0.11F};
    for (int i = 0; i < 6; i++) {
        sprite.scale = (hg_vec2){scales[i / 2], scales[i / 2]};
        sprite.rotation = i % 2 ? 17 : 0;
        draw_alone(test, &sprite);
        for (int x = 75; x < 85; x++) {
            assert_true(pixel_is(test->canvas, x, 80, 0x808080));
        }
    }
}

static void the_frames_of_a_strip_do_not_bleed(void **state)
{
    rig *test = *state;
    hg_sprite sprite = sprite_of(test, 90, 30, pattern_strip, 1);
    sprite.frames = 3;
    for (int i = 0; i < 12; i++) {
        float scale = 0.45F + (float)i * 0.2F;
        sprite.scale = (hg_vec2){scale, scale};
        sprite.rotation = (float)(i % 3 * 25);
        sprite.frame = 1 + 3 * (i - 6);
        draw_alone(test, &sprite);
        assert_true(amount_of(test->canvas, hg_rgb(0x00ff00)) == 0);
        float area = 900 * scale * scale;
        assert_float_equal(amount_of(test->canvas, hg_rgb(0xff0000)), area, area * 0.1F);
    }
}

static void check_tiles(rig *test, hg_sprite tile, hg_colour expected)
{
    hg_random random = hg_random_seed(3);
    for (int i = 0; i < 60; i++) {
        hg_canvas_begin(test->canvas, black);
        hg_canvas_set_view(test->canvas, (hg_view){.scale = i < 30 ? 0.125F : 0.1373F});
        float scroll = i % 2 ? hg_random_between(&random, 0, 500) : (float)(4 * i);
        for (int row = -1; row < 4; row++) {
            tile.centre.y = scroll + 500 * (float)row;
            tile.scale.y = i % 3 == 0 && row % 2 ? -tile.scale.x : tile.scale.x;
            hg_draw_sprite(test->canvas, &tile);
        }
        snapshot shot = take_snapshot(test->canvas);
        for (int y = 0; y < SIDE; y++) {
            assert_true(colour_distance(shot.pixels[y * SIDE + 10], expected) <= 2);
        }
        free(shot.pixels);
    }
}

static void scrolling_tiles_meet_with_no_seam(void **state)
{
    rig *test = *state;
    check_tiles(test, sprite_of(test, 100, 100, pattern_red, 5), hg_rgb(0xff0000));
    check_tiles(test, sprite_of(test, 100, 100, pattern_veil, 5), hg_rgb(0x800000));
}

static void the_view_places_and_the_clip_confines(void **state)
{
    rig *test = *state;
    hg_view view = hg_view_fit(10, 20, hg_canvas_bounds(test->canvas));
    hg_vec2 units = hg_view_to_units(view, (hg_vec2){48, 16});
    assert_true(view.scale == 8 && units.x == 1 && units.y == 2);
    hg_sprite sprite = sprite_of(test, 8, 8, pattern_red, 50);
    hg_canvas_set_view(test->canvas, view);
    hg_canvas_set_clip(test->canvas, &(hg_rect){1, 2, 3, 4});
    hg_draw_sprite(test->canvas, &sprite);
    hg_draw_disc(test->canvas, units, 90, white);
    hg_canvas_set_clip(test->canvas, &(hg_rect){500, 0, 5, 5});
    hg_draw_rect(test->canvas, (hg_rect){-99, -99, 999, 999}, white);
    assert_true(pixel_is(test->canvas, 48, 16, 0xffffff));
    assert_true(amount_of(test->canvas, white) == 24 * 32);
}

static void rectangles_blend_and_gradients_run_their_way(void **state)
{
    rig *test = *state;
    hg_colour red = hg_rgb(0xff0000);
    hg_draw_gradient(test->canvas, (hg_rect){0, 0, 128, 10}, red, white, HG_LEFT_TO_RIGHT);
    hg_draw_gradient(test->canvas, (hg_rect){0, 20, 10, 128}, red, (hg_colour){0, 255, 0, 0},
                     HG_TOP_TO_BOTTOM);
    hg_draw_rect(test->canvas, (hg_rect){50, 50.6F, 20, 0.1F}, hg_colour_fade(white, 0.25F));
    assert_true(pixel_is(test->canvas, 32, 5, 0xff4141));
    assert_true(pixel_is(test->canvas, 5, 52, 0xbe0000));
    assert_true(pixel_is(test->canvas, 60, 51, 0x404040));
}

static void check_area(hg_canvas *canvas, float area)
{
    assert_float_equal(amount_of(canvas, white), area, area * 0.02F);
    hg_canvas_begin(canvas, black);
}

static void smooth_shapes_cover_their_true_area(void **state)
{
    hg_canvas *canvas = ((rig *)*state)->canvas;
    const float pi = 3.14159F;
    hg_draw_disc(canvas, middle, 30.5F, white);
    assert_in_range(colour_at(canvas, 110, 80).r, 100, 156);
    check_area(canvas, pi * 30.5F * 30.5F);
    hg_draw_circle(canvas, middle, 50, 3, white);
    check_area(canvas, pi * (50 * 50 - 47 * 47));
    hg_draw_circle(canvas, middle, 50, 0.25F, white);
    check_area(canvas, pi * 99 * 0.25F);
    hg_draw_line(canvas, (hg_vec2){10, 20}, (hg_vec2){130, 70}, 4, white);
    check_area(canvas, 130 * 4 + pi * 4);
    hg_draw_rounded_rect(canvas, (hg_rect){10, 10, 100, 60}, 20, hg_colour_fade(white, 0.5F));
    check_area(canvas, (6000 - (4 - pi) * 400) / 2);
    hg_draw_rounded_outline(canvas, (hg_rect){10, 10, 100, 60}, 20, 2, white);
    check_area(canvas, 2 * 2 * (60 + 20) + pi * (400 - 324));
}

static void a_reloaded_image_is_drawn_anew_and_its_old_copies_go(void **state)
{
    rig *test = *state;
    hg_sprite sprite = sprite_of(test, 500, 500, pattern_red, 1);
    draw_alone(test, &sprite);
    write_image(test->file, 10, 10, pattern_green);
    assert_true(hg_assets_reload(test->assets, test->file, NULL));
    assert_true(pixel_is(test->canvas, 80, 80, 0xff0000));
    draw_alone(test, &sprite);
    assert_true(pixel_is(test->canvas, 80, 80, 0x00ff00));
    assert_true(hg_canvas_get_stats(test->canvas).cache_bytes < 2000);
}

static void turning_and_zooming_need_only_a_few_copies(void **state)
{
    rig *test = *state;
    hg_sprite sprites[] = {sprite_of(test, 40, 40, pattern_quarters, 1),
                           sprite_of(test, 300, 300, pattern_red, 1)};
    for (int i = 0; i < 200; i++) {
        hg_sprite *sprite = &sprites[i % 2];
        sprite->scale.x = sprite->scale.y = 0.3F + (float)i * 0.003F;
        sprites[0].rotation = (float)i;
        draw_alone(test, sprite);
    }
    assert_in_range(hg_canvas_get_stats(test->canvas).copies_made, 2, 9);
}

static void copies_of_a_backdrop_at_sizes_that_have_passed_do_not_pile_up(void **state)
{
    rig *test = *state;
    hg_sprite sprite = sprite_of(test, 100, 100, pattern_red, 1);
    for (int size = 0; size < 20; size++) {
        sprite.scale.x = sprite.scale.y = 1 - (float)size * 0.01F;
        for (int frame = 0; frame < 25; frame++) {
            draw_alone(test, &sprite);
        }
    }
    hg_canvas_stats stats = hg_canvas_get_stats(test->canvas);
    assert_true(stats.copies_made >= 20);
    assert_true(stats.cache_bytes < 4 * (100 * 100 * 4));
}

static void what_was_prepared_needs_no_copy_when_drawn(void **state)
{
    rig *test = *state;
    hg_sprite sprite = sprite_of(test, 90, 30, pattern_strip, 0.45F);
    sprite.frames = 3;
    while (!hg_canvas_prepare(test->canvas, &sprite)) {
        hg_canvas_begin(test->canvas, black);
    }
    assert_int_equal(hg_canvas_get_stats(test->canvas).copies_made, 3);
    for (sprite.frame = 0; sprite.frame < 3; sprite.frame++) {
        draw_alone(test, &sprite);
    }
    assert_int_equal(hg_canvas_get_stats(test->canvas).copies_made, 3);
}

static void overflowing_the_cache_and_the_atlas_spoils_nothing(void **state)
{
    rig *test = *state;
    hg_sprite marker = sprite_of(test, 40, 40, pattern_quarters, 1);
    hg_sprite filler = sprite_of(test, 900, 380, pattern_veil, 1);
    hg_draw_sprite(test->canvas, &marker);
    hg_canvas_set_clip(test->canvas, &(hg_rect){0, 0, 4, 4});
    filler.rotation = 1;
    for (filler.frames = 1; filler.frames < 70; filler.frames++) {
        for (filler.frame = 0; filler.frame < filler.frames; filler.frame++) {
            filler.centre = (hg_vec2){0, 0};
            hg_draw_sprite(test->canvas, &filler);
        }
    }
    assert_in_range(hg_canvas_get_stats(test->canvas).cache_bytes, 60000000, 64000000);
    assert_true(pixel_is(test->canvas, 70, 70, 0xff0000));
    draw_alone(test, &marker);
    assert_true(pixel_is(test->canvas, 90, 70, 0x00ff00));
}

static float wild_number(hg_random *random)
{
    const float numbers[] = {0, -1, 1, 1e-9F, 0.002F, 90, 9000, 1e9F, -1e30F, INFINITY, NAN};
    uint32_t choice = hg_random_below(random, 2 * SDL_arraysize(numbers));
    return choice < SDL_arraysize(numbers) ? numbers[choice] : hg_random_between(random, -9, 99);
}

static void wild_numbers_stay_inside_the_clip(void **state)
{
    rig *test = *state;
    hg_sprite sprites[] = {sprite_of(test, 40, 40, pattern_quarters, 1),
                           sprite_of(test, 7, 1, pattern_red, 1)};
    hg_canvas_set_clip(test->canvas, &(hg_rect){1, 1, 30, 30});
    hg_random random = hg_random_seed(4);
    for (int i = 0; i < 3000; i++) {
        float n[6];
        for (int j = 0; j < 6; j++) {
            n[j] = wild_number(&random);
        }
        hg_sprite *sprite = &sprites[i % 2];
        *sprite = (hg_sprite){sprite->image, i - 99, i % 11 - 1, {n[0], n[1]}, {n[2], n[3]},
                              n[4],          white,  n[5],       false};
        hg_draw_sprite(test->canvas, sprite);
        hg_draw_rect(test->canvas, (hg_rect){n[0], n[1], n[2], n[3]}, white);
        hg_draw_rounded_outline(test->canvas, (hg_rect){n[0], n[1], n[2], n[3]}, n[4], n[5], white);
        hg_draw_line(test->canvas, sprite->centre, sprite->scale, n[4], white);
        hg_draw_circle(test->canvas, sprite->centre, n[2], n[3], white);
    }
    assert_in_range((int)amount_of(test->canvas, white), 1, 900);
    assert_true(pixel_is(test->canvas, 0, 0, 0) && pixel_is(test->canvas, 31, 31, 0));
}

static void a_screenshot_holds_the_picture_or_says_why_not(void **state)
{
    rig *test = *state;
    hg_sprite sprite = sprite_of(test, 40, 40, pattern_quarters, 1);
    draw_alone(test, &sprite);
    assert_true(hg_canvas_save_png(test->canvas, test->file, NULL));
    assert_true(hg_assets_reload(test->assets, test->file, NULL));
    assert_int_equal(hg_asset_describe(sprite.image).width, SIDE);
    draw_alone(test, &sprite);
    assert_true(pixel_is(test->canvas, 60, 60, 0xff0000) && pixel_is(test->canvas, 99, 99, 0xff));
    hg_reason reason;
    assert_false(hg_canvas_save_png(test->canvas, "no such folder/shot.png", &reason));
    assert_true(mentions(reason.text, "no such folder/shot.png: "));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_sprite_turns_clockwise_and_mirrors, set_up, tear_down),
        cmocka_unit_test_setup_teardown(tint_flash_and_additive_blending_colour_a_sprite, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(shrinking_averages_fine_detail, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_frames_of_a_strip_do_not_bleed, set_up, tear_down),
        cmocka_unit_test_setup_teardown(scrolling_tiles_meet_with_no_seam, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_view_places_and_the_clip_confines, set_up, tear_down),
        cmocka_unit_test_setup_teardown(rectangles_blend_and_gradients_run_their_way, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(smooth_shapes_cover_their_true_area, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_reloaded_image_is_drawn_anew_and_its_old_copies_go,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(turning_and_zooming_need_only_a_few_copies, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(what_was_prepared_needs_no_copy_when_drawn, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            copies_of_a_backdrop_at_sizes_that_have_passed_do_not_pile_up, set_up, tear_down),
        cmocka_unit_test_setup_teardown(overflowing_the_cache_and_the_atlas_spoils_nothing, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(wild_numbers_stay_inside_the_clip, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_screenshot_holds_the_picture_or_says_why_not, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

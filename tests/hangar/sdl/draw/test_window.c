/* Needs an X server with OpenGL, of at least 1280 by 720. */
#include "hangar/sdl/draw/canvas_private.h"
#include "hangar/sdl/scene.h"

#include <hangar/sdl/clock.h>
#include <hangar/sdl/window.h>

#include <SDL.h>

#include <stdlib.h>

static hg_window *open_window(const char *renderer, hg_window_desc desc)
{
    SDL_setenv("HANGAR_RENDERER", renderer, 1);
    hg_reason reason;
    hg_window *window = hg_window_create(&desc, &reason);
    if (!window) {
        fail_msg("%s", reason.text);
    }
    return window;
}

static int pixels_unlike(snapshot a, snapshot b, int tolerance)
{
    assert_true(a.width == b.width && a.height == b.height);
    int count = 0;
    for (int i = 0; i < a.width * a.height; i++) {
        count += colour_distance(a.pixels[i], b.pixels[i]) > tolerance;
    }
    return count;
}

static snapshot picture_of(const scene *busy, hg_canvas *canvas)
{
    scene_draw(busy, canvas, 100);
    return take_snapshot(canvas);
}

/* A reset never happens on Linux, so this does a reset's damage and then announces one. */
static void fake_a_reset(hg_canvas *canvas)
{
    int spoiled = 0;
    for (const hg_copy *copy = canvas->copies.newest; copy; copy = copy->older) {
        spoiled += copy->texture && SDL_SetTextureBlendMode(copy->texture, SDL_BLENDMODE_MOD) == 0;
    }
    assert_true(spoiled > 0);
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
}

static void both_painters_give_the_same_picture_even_after_a_reset(void **state)
{
    (void)state;
    scene busy = scene_load();
    hg_canvas *offscreen = hg_canvas_create(1280, 720, NULL);
    snapshot expected = picture_of(&busy, offscreen);
    hg_window *window = open_window("software", (hg_window_desc){0});
    snapshot software = picture_of(&busy, hg_window_canvas(window));
    assert_false(hg_canvas_get_stats(hg_window_canvas(window)).gpu);
    assert_int_equal(pixels_unlike(software, expected, 0), 0);
    hg_window_destroy(window);

    window = open_window("gpu", (hg_window_desc){0});
    hg_canvas *canvas = hg_window_canvas(window);
    snapshot gpu = picture_of(&busy, canvas);
    assert_true(hg_canvas_get_stats(canvas).gpu);
    assert_in_range(hg_canvas_get_stats(canvas).batches, 1, 16);
    assert_int_equal(pixels_unlike(gpu, expected, 40), 0);
    assert_in_range(pixels_unlike(gpu, expected, 6), 0, 1280 * 720 / 200);
    hg_window_present(window);
    fake_a_reset(canvas);
    snapshot reset = picture_of(&busy, canvas);
    assert_int_equal(pixels_unlike(reset, gpu, 2), 0);

    free(reset.pixels);
    free(gpu.pixels);
    free(software.pixels);
    free(expected.pixels);
    scene_free(&busy);
    hg_window_destroy(window);
    hg_canvas_destroy(offscreen);
}

static void emulated_opengl_is_passed_over(void **state)
{
    (void)state;
    hg_window *window = open_window("", (hg_window_desc){0});
    assert_false(hg_canvas_get_stats(hg_window_canvas(window)).gpu);
    hg_window_destroy(window);
}

static void the_canvas_follows_the_window(void **state)
{
    (void)state;
    const char *renderers[] = {"software", "gpu"};
    for (int i = 0; i < 2; i++) {
        hg_window *window =
            open_window(renderers[i], (hg_window_desc){.width = 200, .height = 150});
        hg_canvas *canvas = hg_window_canvas(window);
        hg_window_set_size(window, 400, 300);
        for (int frame = 0; frame < 2; frame++) {
            hg_window_present(window);
            SDL_PumpEvents();
            hg_canvas_begin(canvas, hg_rgb(0));
        }
        hg_draw_rect(canvas, (hg_rect){390, 290, 10, 10}, hg_rgb(0x123456));
        assert_true(hg_canvas_bounds(canvas).width == 400 && hg_window_density(window) == 1);
        assert_true(pixel_is(canvas, 399, 299, 0x123456) && pixel_is(canvas, 389, 299, 0));
        hg_window_destroy(window);
    }
}

static void a_turned_canvas_is_shown_on_its_side_and_the_mouse_follows(void **state)
{
    (void)state;
    hg_window *window = open_window("software", (hg_window_desc){.width = 300, .height = 200});
    hg_canvas *canvas = hg_window_canvas(window);
    for (int round = 0; round < 4; round++) {
        hg_turn turn = round % 2 ? HG_TURN_LEFT : HG_TURN_RIGHT;
        int zoom = 1 + round / 2;
        hg_canvas_set_turn(canvas, turn);
        hg_canvas_set_zoom(canvas, zoom);
        hg_canvas_begin(canvas, hg_rgb(0));
        assert_true(hg_canvas_bounds(canvas).width * (float)zoom == 200);
        hg_draw_rect(canvas, (hg_rect){10, 70, 1, 1}, hg_rgb(0x123456));
        hg_window_present(window);
        hg_vec2 point = hg_window_to_points(window, (hg_vec2){10.5F, 70.5F});
        assert_true(turn == HG_TURN_RIGHT ? point.y < 100 : point.y > 100);
        const SDL_Surface *shown = SDL_GetWindowSurface(canvas->window);
        const uint32_t *pixels = shown->pixels;
        assert_int_equal(pixels[(int)point.y * (shown->pitch / 4) + (int)point.x] & 0xffffff,
                         0x123456);
        hg_vec2 pixel = hg_window_to_pixels(window, point);
        assert_true(pixel.x == 10.5F && pixel.y == 70.5F);
    }
    hg_window_destroy(window);
}

static void a_zoomed_canvas_is_drawn_smaller_and_enlarged(void **state)
{
    (void)state;
    hg_window *window = open_window("software", (hg_window_desc){.width = 301, .height = 203});
    hg_canvas *canvas = hg_window_canvas(window);
    for (int zoom = 1; zoom <= 6; zoom++) {
        int height = (203 + zoom - 1) / zoom;
        hg_canvas_set_zoom(canvas, zoom);
        hg_canvas_begin(canvas, hg_rgb(0));
        assert_true(hg_canvas_bounds(canvas).height == (float)height);
        assert_float_equal(hg_window_density(window), 1 / (float)zoom, 1e-6);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x * zoom < 301; x++) {
                hg_draw_rect(canvas, (hg_rect){(float)x, (float)y, 1, 1},
                             hg_rgb((uint32_t)(y << 12 | x)));
            }
        }
        hg_window_present(window);
        const SDL_Surface *shown = SDL_GetWindowSurface(canvas->window);
        for (int i = 0; i < 301 * 203; i++) {
            int x = i % 301;
            int y = i / 301;
            assert_int_equal(((uint32_t *)shown->pixels)[y * shown->pitch / 4 + x] & 0xffffff,
                             y / zoom << 12 | x / zoom);
        }
    }
    hg_window_destroy(window);
}

static void frames_are_paced_without_vsync(void **state)
{
    (void)state;
    hg_window *window =
        open_window("software", (hg_window_desc){.width = 160, .height = 120, .frame_limit = 100});
    double start = hg_seconds();
    for (int frame = 0; frame < 11; frame++) {
        hg_window_present(window);
    }
    assert_true(hg_seconds() - start > 0.098);
    hg_window_destroy(window);
}

static void a_bad_choice_of_renderer_or_no_display_is_refused(void **state)
{
    (void)state;
    hg_reason reason;
    SDL_setenv("HANGAR_RENDERER", "vulkan", 1);
    assert_null(hg_window_create(&(hg_window_desc){0}, &reason));
    assert_true(mentions(reason.text, "HANGAR_RENDERER is \"vulkan\""));
    const char *drivers[] = {"offscreen", "dummy", "no such driver"};
    for (int i = 0; i < 3; i++) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, drivers[i], SDL_HINT_OVERRIDE);
        assert_null(hg_window_create(&(hg_window_desc){0}, &reason));
        assert_true(mentions(reason.text, "there is no display"));
    }
    assert_int_equal(SDL_WasInit(0), 0);
    SDL_Quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_painters_give_the_same_picture_even_after_a_reset),
        cmocka_unit_test(emulated_opengl_is_passed_over),
        cmocka_unit_test(the_canvas_follows_the_window),
        cmocka_unit_test(a_turned_canvas_is_shown_on_its_side_and_the_mouse_follows),
        cmocka_unit_test(a_zoomed_canvas_is_drawn_smaller_and_enlarged),
        cmocka_unit_test(frames_are_paced_without_vsync),
        cmocka_unit_test(a_bad_choice_of_renderer_or_no_display_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

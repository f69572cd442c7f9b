/* The game on displays of every speed, shape and density. */
#include "starwake/rig/driver.h"
#include "starwake/view/view.h"

static int density = 1;

/* X11 has one pixel to a point. Standing in for SDL's function makes the window seem denser. */
void SDL_GetWindowSize(SDL_Window *window, int *w, int *h)
{
    const SDL_Surface *pixels = SDL_GetWindowSurface(window);
    if (w) {
        *w = pixels->w / density;
    }
    if (h) {
        *h = pixels->h / density;
    }
}

static void resize(driver *test, int width, int height)
{
    hg_window_set_size(test->game->config.window, width, height);
    hg_canvas *canvas = hg_window_canvas(test->game->config.window);
    WAIT_UNTIL(test, hg_canvas_bounds(canvas).width == (float)width &&
                         hg_canvas_bounds(canvas).height == (float)height)
}

static void a_game_takes_as_long_and_ends_the_same_at_any_refresh_rate(void **state)
{
    driver *test = *state;
    const uint64_t last_tick = 180;
    const int rates[] = {30, 60, 144, 240};
    uint64_t hashes[SDL_arraysize(rates)];
    for (size_t i = 0; i < SDL_arraysize(rates); i++) {
        run_request request = {.mode = "range", .pattern = "nova_burst", .has_seed = true};
        app *game =
            open_game(test, (app_desc){.request = request, .ticks = last_tick, .frame_limit = -1});
        resize(test, 160, 120);
        /* The clock stands still, far enough ahead, until everything has loaded. */
        const double start = 1000;
        while (!shows(test, SCREEN_PLAY)) {
            assert_true(hg_seconds() < test->deadline && app_frame_at(game, start));
        }
        assert_true(app_frame_at(game, start));
        double expected = (double)(last_tick - status_of(test)->ticks) / TICKS_A_SECOND;
        int frames = 1;
        while (app_frame_at(game, start + (double)frames / rates[i])) {
            assert_true(++frames < 10 * rates[i]);
        }
        double seconds = (double)frames / rates[i];
        assert_true(fabs(seconds - expected) <= 1.001 / fmin(rates[i], TICKS_A_SECOND));
        hashes[i] = run_summarise(game->current.live.game).state_hash;
        assert_int_equal(hashes[i], hashes[0]);
        close_game(test);
    }
}

static void press_mouse(driver *test, hg_vec2 pixel, bool is_down)
{
    SDL_PushEvent(&(SDL_Event){.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = (int)roundf(pixel.x / (float)density),
                                          .y = (int)roundf(pixel.y / (float)density)}});
    run_frame(test);
}

static void click(driver *test, hg_vec2 pixel)
{
    press_mouse(test, pixel, true);
    press_mouse(test, pixel, false);
}

typedef struct extent {
    hg_vec2 least, most;
} extent;

/* Where a colour was really drawn, so that no arithmetic is shared with the game. */
static extent find_colour(const driver *test, hg_colour wanted, float above)
{
    hg_canvas *canvas = hg_window_canvas(test->game->config.window);
    int width = (int)hg_canvas_bounds(canvas).width;
    int height = (int)hg_canvas_bounds(canvas).height;
    hg_colour *pixels = hg_allocate(NULL, (size_t)width * (size_t)height, sizeof *pixels);
    assert_true(pixels && hg_canvas_read(canvas, pixels));
    extent found = {{INFINITY, INFINITY}, {-1, -1}};
    for (int y = 0; y < height && (float)y < above; y++) {
        for (int x = 0; x < width; x++) {
            hg_colour at = pixels[y * width + x];
            if (at.r == wanted.r && at.g == wanted.g && at.b == wanted.b) {
                found.least =
                    (hg_vec2){fminf(found.least.x, (float)x), fminf(found.least.y, (float)y)};
                found.most =
                    (hg_vec2){fmaxf(found.most.x, (float)x), fmaxf(found.most.y, (float)y)};
            }
        }
    }
    hg_free(NULL, pixels);
    assert_true(found.most.x >= 0);
    return found;
}

static const struct {
    int width, height, density;
} shapes[] = {{1280, 720, 1}, {1270, 400, 1}, {420, 710, 1}, {1200, 700, 2}, {600, 720, 2}};

static void a_click_lands_on_what_is_drawn_there(void **state)
{
    driver *test = *state;
    app *game = open_game(test, (app_desc){0});
    app_open_screen(game, SCREEN_OPTIONS);
    double opened = game->page.seconds;
    WAIT_UNTIL(test, game->page.seconds > opened + 0.3) /* the fade */
    const int *values = game->config.settings.preferences.values;
    for (size_t i = 0; i < SDL_arraysize(shapes); i++) {
        density = shapes[i].density;
        config_set(&game->config, PREFER_MUSIC_VOLUME, 100);
        resize(test, shapes[i].width, shapes[i].height);
        /* The first gold from the top is the music's row: its knob, then its bar at the left. */
        hg_colour gold = game->page.colours->gold;
        float top = find_colour(test, gold, INFINITY).least.y;
        float scale = game->page.view.scale;
        hg_vec2 bar = {find_colour(test, gold, top + 12 * scale).least.x, top + 6 * scale};
        click(test, (hg_vec2){bar.x + 2, bar.y});
        assert_int_equal(values[PREFER_MUSIC_VOLUME], 0);
        press_mouse(test, (hg_vec2){bar.x + 87 * scale, bar.y}, true);
        assert_int_equal(values[PREFER_MUSIC_VOLUME], 50);
        press_mouse(test, (hg_vec2){bar.x + 87 * scale, bar.y}, false);
        assert_int_equal(values[PREFER_EFFECTS_VOLUME], 100);
    }
    density = 1;
}

static void the_ship_flies_to_the_pointer_in_a_window_of_any_shape(void **state)
{
    driver *test = *state;
    app *game = open_game(test, (app_desc){.request = {.mode = "range"}});
    WAIT_UNTIL(test, status_of(test)->players[0].hp > 0)
    for (size_t i = 0; i < SDL_arraysize(shapes); i++) {
        density = shapes[i].density;
        resize(test, shapes[i].width, shapes[i].height);
        hg_vec2 target = {i % 2 ? 260 : 340, 700};
        hg_vec2 pixel =
            hg_view_to_pixels(view_place_field(game->current.live.display, game->current.live.game,
                                               game->page.canvas),
                              target);
        press_mouse(test, pixel, true);
        play_ticks(test, 2);
        WAIT_UNTIL(test, last_input(test).x == 0 && last_input(test).y == 0)
        assert_true(hg_vec2_length(hg_vec2_subtract(ship_position(test), target)) < 4);
        press_mouse(test, pixel, false);
    }
    density = 1;
}

static void a_click_lands_in_a_window_that_is_drawn_smaller_and_enlarged(void **state)
{
    driver *test = *state;
    app *game = open_game(test, (app_desc){0});
    hg_window_set_size(game->config.window, 2560, 1440);
    WAIT_UNTIL(test, hg_canvas_full_bounds(game->page.canvas).width == 2560)
    press_mouse(test, (hg_vec2){1000, 600}, true);
    press_mouse(test, (hg_vec2){1000, 600}, false);
    assert_true(hg_canvas_bounds(game->page.canvas).width == 1280);
    assert_true(game->page.frame->mouse.x == 500 && game->page.frame->mouse.y == 300);
}

static void only_a_window_too_large_for_a_frame_is_drawn_smaller(void **state)
{
    (void)state;
    const int cases[][3] = {{1600, 900, 900},  {1920, 1200, 600}, {3440, 1440, 720},
                            {2880, 1800, 900}, {3840, 2160, 720}, {1200, 1600, 800},
                            {7680, 4320, 720}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        hg_canvas *canvas = hg_canvas_create(cases[i][0], cases[i][1], NULL);
        view_choose_zoom(canvas);
        hg_canvas_begin(canvas, hg_rgb(0));
        assert_int_equal((int)hg_canvas_bounds(canvas).height, cases[i][2]);
        hg_canvas_destroy(canvas);
    }
}

/* Marks the canvas, and tells whether the next frame covered the mark. */
static bool draws_at(app *game, double seconds)
{
    hg_canvas *canvas = game->page.canvas;
    hg_canvas_begin(canvas, hg_rgb(0xff00ff));
    assert_true(app_frame_at(game, seconds));
    hg_rect bounds = hg_canvas_bounds(canvas);
    hg_colour *pixels = hg_allocate(NULL, (size_t)(bounds.width * bounds.height), sizeof *pixels);
    assert_true(pixels && hg_canvas_read(canvas, pixels));
    bool is_marked = pixels->r == 255 && pixels->g == 0 && pixels->b == 255;
    hg_free(NULL, pixels);
    return !is_marked;
}

static void a_paused_game_stops_being_drawn_until_something_happens(void **state)
{
    driver *test = *state;
    app *game = open_game(test, (app_desc){.request = {.mode = "range"}});
    play_ticks(test, 2);
    assert_true(draws_at(game, 100) && draws_at(game, 200));
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}});
    assert_true(draws_at(game, 201) && shows(test, SCREEN_PAUSE));
    assert_true(draws_at(game, 201.5));
    SDL_JoystickSetVirtualAxis(test->pad, SDL_CONTROLLER_AXIS_LEFTX, 900);
    assert_false(draws_at(game, 203));
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
    assert_true(draws_at(game, 204));
    assert_false(draws_at(game, 206));
    SDL_JoystickSetVirtualButton(test->pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
    assert_true(draws_at(game, 207) && draws_at(game, 209)); /* it repeats */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_game_takes_as_long_and_ends_the_same_at_any_refresh_rate),
        TEST(a_click_lands_on_what_is_drawn_there),
        TEST(the_ship_flies_to_the_pointer_in_a_window_of_any_shape),
        TEST(a_click_lands_in_a_window_that_is_drawn_smaller_and_enlarged),
        cmocka_unit_test(only_a_window_too_large_for_a_frame_is_drawn_smaller),
        TEST(a_paused_game_stops_being_drawn_until_something_happens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

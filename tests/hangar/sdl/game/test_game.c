#include "hangar/sdl/fixtures.h"

#include <hangar/sdl/clock.h>
#include <hangar/sdl/game.h>
#include <hangar/sdl/inspector.h>

#include <SDL.h>

#include <stdio.h>
#include <string.h>

static hg_game *game;
static hg_entity box;
static char calls[64], slip[256];
static int presses, releases, ticks;

static void write_text(const char *path, const char *text)
{
    write_bytes(path, text, strlen(text));
}

static int write_folders(void **state)
{
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    hg_folder_make("game_base/data");
    hg_folder_make("game_base/assets");
    hg_folder_make("game_mod/assets");
    write_text("game_base/mod.json", "{\"id\": \"base\"}");
    write_text("game_base/data/types.json",
               "{\"box\": {\"asset\": \"box.png\", \"components\": {\"sprite\": {},"
               " \"sound\": {\"file\": \"beep.wav\"}, \"velocity\": [60, 0], \"lifetime\": 0.5}}}");
    write_image("game_base/assets/box.png", 8, 8, pattern_red);
    write_image("game_base/assets/unnamed.png", 5, 3, pattern_red);
    write_wav("game_base/assets/beep.wav", 100, 1000);
    write_text("game_mod/mod.json", "{\"id\": \"mod\"}");
    write_image("game_mod/assets/box.png", 8, 8, pattern_green);
    return 0;
}

static int end_game(void **state)
{
    (void)state;
    hg_game_destroy(game);
    game = NULL;
    calls[0] = slip[0] = '\0';
    presses = releases = ticks = 0;
    return 0;
}

static void note_slip(void *context, const char *line)
{
    (void)context;
    snprintf(slip, sizeof slip, "%s", line);
}

static void setup(hg_game *self)
{
    SDL_strlcat(calls, hg_prefabs_tables(self->world) ? "late " : "setup ", sizeof calls);
}

static void start(hg_game *self)
{
    SDL_strlcat(calls, "start ", sizeof calls);
    box = hg_prefab_show(self->world, "box", (hg_vec2){10, 20});
    assert_true(hg_is_shown(self->world, box));
}

static void pilot(hg_game *self)
{
    SDL_strlcat(calls, "pilot ", sizeof calls);
    self->input.actions[HG_GAME_FIRE].pressed |= ticks == 1;
}

static void tick(hg_game *self)
{
    SDL_strlcat(calls, "tick ", sizeof calls);
    ticks++;
    presses += self->input.actions[HG_GAME_FIRE].pressed;
    releases += self->input.actions[HG_GAME_FIRE].released;
}

static void create(hg_game_desc desc)
{
    desc.folder = "game_base";
    desc.setup = setup;
    desc.start = start;
    desc.tick = tick;
    desc.pilot = pilot;
    desc.width = 80;
    desc.height = 40;
    desc.world.log = note_slip;
    game = hg_game_create(&desc, NULL);
    assert_non_null(game);
}

static void run_ticks(int count)
{
    for (int last = ticks + count; ticks < last;) {
        assert_true(hg_game_frame(game));
    }
}

static void with_no_display_each_frame_is_one_tick_after_the_loads(void **state)
{
    (void)state;
    create((hg_game_desc){.no_display = true});
    for (int i = 0; i < 3; i++) {
        assert_true(hg_game_frame(game));
    }
    assert_string_equal(calls, "setup start pilot tick pilot tick pilot tick ");
    assert_int_equal(presses, 1);
    assert_string_equal(slip, "");
    hg_game_quit(game);
    assert_false(hg_game_frame(game));
    assert_int_equal(hg_world_tick(game->world), 3);
}

static void velocity_moves_and_a_lifetime_ends_on_its_tick(void **state)
{
    (void)state;
    create((hg_game_desc){.no_display = true});
    run_ticks(29);
    assert_true(hg_is_shown(game->world, box));
    assert_float_equal(((hg_vec2 *)hg_get(game->world, box, HG_POSITION))->x, 39, 1e-3f);
    run_ticks(1);
    assert_false(hg_is_shown(game->world, box));
}

static void the_ready_components_are_saved_and_restored(void **state)
{
    (void)state;
    create((hg_game_desc){.no_display = true});
    run_ticks(15);
    hg_buffer text = {0};
    hg_diagnostics problems = {0};
    assert_int_equal(hg_save_write(game->world, &text), HG_OK);
    run_ticks(30);
    hg_save *save = hg_save_read(
        game->world, &(hg_save_desc){.text = text.bytes, .size = text.length}, &problems);
    hg_diagnostics_print(&problems, stderr);
    assert_true(save && problems.count == 0);
    assert_int_equal(hg_save_restore(save), HG_OK);
    hg_query found = {.filter.required = {HG_GAME_SPRITE, HG_GAME_SOUND, HG_GAME_LIFETIME}};
    assert_true(hg_query_next(game->world, &found));
    const hg_sprite_component *sprite = hg_get(game->world, found.entity, HG_GAME_SPRITE);
    assert_float_equal(sprite->age, 0.25f, 1e-4f);
    assert_float_equal(*(float *)hg_get(game->world, found.entity, HG_GAME_LIFETIME), 0.25f, 1e-4f);
    assert_string_equal(slip, "");
    hg_save_destroy(save);
    hg_buffer_free(&text);
}

static void a_row_is_described_by_what_its_file_sets(void **state)
{
    (void)state;
    create((hg_game_desc){.no_display = true});
    const hg_row *row = hg_type_describe(game->world, hg_type_find(game->world, "box"))->data;
    hg_buffer text = {0};
    hg_inspector_describe_row(hg_prefabs_tables(game->world), row, &text);
    assert_true(mentions(hg_buffer_text(&text), "data/types.json:1 (base)\n"));
    assert_true(mentions(hg_buffer_text(&text), "lifetime = 0.5\ttypes.json:1\n"));
    assert_null(strstr(hg_buffer_text(&text), "prewarm"));
    hg_buffer_free(&text);
}

static void paint_blue(hg_game *self)
{
    hg_draw_rect(self->canvas, (hg_rect){-100, -100, 300, 300}, hg_rgb(0x0000ff));
}

static void paint_a_corner(hg_game *self)
{
    hg_draw_rect(self->canvas, (hg_rect){0, 0, 11, 20}, hg_rgb(0xffffff));
}

static void a_mods_picture_is_drawn_between_the_callbacks_in_a_fitted_field(void **state)
{
    (void)state;
    create((hg_game_desc){.no_display = true,
                          .mods = (const char *[]){"game_mod"},
                          .mod_count = 1,
                          .window = {.width = 200, .height = 80},
                          .draw_under = paint_blue,
                          .draw_over = paint_a_corner});
    run_ticks(1);
    assert_true(hg_game_save_png(game, "game_picture.png", NULL));
    assert_true(pixel_is(game->canvas, 10, 60, 0x05060f));
    assert_true(pixel_is(game->canvas, 100, 60, 0x0000ff));
    assert_true(pixel_is(game->canvas, 45, 43, 0x00ff00));
    assert_true(pixel_is(game->canvas, 39, 37, 0xffffff));
}

static void a_file_that_no_table_names_is_waited_for_and_a_missing_one_is_a_slip(void **state)
{
    (void)state;
    create((hg_game_desc){.no_display = true});
    assert_int_equal(hg_asset_describe(hg_game_asset(game, "unnamed.png")).width, 5);
    assert_int_equal(hg_asset_describe(hg_game_asset(game, "beep.wav")).kind, HG_ASSET_SOUND);
    assert_null(hg_game_asset(game, "absent.png"));
    assert_true(mentions(slip, "no asset \"absent.png\""));
}

static void only_a_games_world_leads_to_a_game(void **state)
{
    (void)state;
    create((hg_game_desc){.no_display = true, .world.user = &ticks});
    assert_ptr_equal(hg_game_of(game->world), game);
    assert_ptr_equal(hg_world_user(game->world), &ticks);
    hg_world *other = hg_world_create(NULL);
    hg_component_register(other, &(hg_component_desc){.name = "sprite"});
    hg_component_register(other, &(hg_component_desc){.name = "sound", .user = &ticks});
    assert_null(hg_game_of(other));
    hg_world_destroy(other);
}

static void a_game_that_cannot_be_made_says_why(void **state)
{
    (void)state;
    hg_reason reason;
    assert_null(hg_game_create(&(hg_game_desc){.folder = "game_absent"}, &reason));
    assert_true(mentions(reason.text, "tables"));
    assert_null(hg_game_create(&(hg_game_desc){.folder = "game_base", .font = "no.ttf"}, &reason));
    assert_true(mentions(reason.text, "no.ttf"));
    hg_binding wrong = {HG_ACTION_MOST, {HG_KEY, SDL_SCANCODE_X}};
    assert_null(hg_game_create(&(hg_game_desc){.bindings = &wrong, .binding_count = 1}, &reason));
    assert_true(mentions(reason.text, "binding"));
}

static void push_key(SDL_EventType type, SDL_Scancode code)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = type, .keysym.scancode = code}});
}

static void tap(SDL_Scancode code)
{
    push_key(SDL_KEYDOWN, code);
    push_key(SDL_KEYUP, code);
}

static void a_tap_reaches_one_tick_however_fast_the_frames(void **state)
{
    (void)state;
    hg_binding fire = {HG_GAME_FIRE, {HG_KEY, SDL_SCANCODE_X}};
    create((hg_game_desc){.bindings = &fire, .binding_count = 1, .window.frame_limit = -1});
    run_ticks(1);
    tap(SDL_SCANCODE_SPACE);
    run_ticks(2);
    assert_int_equal(presses, 0);

    tap(SDL_SCANCODE_X);
    push_key(SDL_KEYDOWN, SDL_SCANCODE_RIGHT);
    push_key(SDL_KEYDOWN, SDL_SCANCODE_W);
    run_ticks(3);
    assert_true(presses == 1 && releases == 1);
    assert_float_equal(game->input.direction.x, 0.7071f, 1e-3f);
    assert_float_equal(game->input.direction.y, -0.7071f, 1e-3f);
    assert_null(strstr(calls, "pilot"));

    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_false(hg_game_frame(game));
}

static hg_vec2 flown;

static void fly(hg_game *self)
{
    assert_true(hg_vec2_length(self->input.direction) < 1.001f);
    flown = hg_vec2_add(flown, hg_vec2_scale(self->input.direction, 20));
    ticks++;
}

static void a_drag_is_paid_out_as_directions_that_add_up_to_it(void **state)
{
    (void)state;
    game = hg_game_create(
        &(hg_game_desc){
            .folder = "game_base", .tick = fly, .width = 400, .height = 300, .player_step = 20},
        NULL);
    run_ticks(2);
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = SDL_FINGERDOWN, .x = 0.5f, .y = 0.5f}});
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = SDL_FINGERUP, .x = 0.75f, .y = 0.4f}});
    run_ticks(8);
    assert_float_equal(flown.x, 100, 0.01f);
    assert_float_equal(flown.y, -30, 0.01f);
}

static void the_inspector_opens_on_f1_and_can_stop_time(void **state)
{
    (void)state;
    create((hg_game_desc){0});
    run_ticks(1);
    tap(SDL_SCANCODE_F1);
    hg_game_frame(game);
    tap(SDL_SCANCODE_F5);
    hg_game_frame(game);
    int paused_at = ticks;
    for (double end = hg_seconds() + 0.1; hg_seconds() < end;) {
        hg_game_frame(game);
    }
    assert_int_equal(ticks, paused_at);
    tap(SDL_SCANCODE_F1);
    run_ticks(1);
}

#define TEST(name) cmocka_unit_test_teardown(name, end_game)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(with_no_display_each_frame_is_one_tick_after_the_loads),
        TEST(velocity_moves_and_a_lifetime_ends_on_its_tick),
        TEST(the_ready_components_are_saved_and_restored),
        TEST(a_row_is_described_by_what_its_file_sets),
        TEST(a_mods_picture_is_drawn_between_the_callbacks_in_a_fitted_field),
        TEST(a_file_that_no_table_names_is_waited_for_and_a_missing_one_is_a_slip),
        TEST(only_a_games_world_leads_to_a_game),
        TEST(a_game_that_cannot_be_made_says_why),
        TEST(a_tap_reaches_one_tick_however_fast_the_frames),
        TEST(a_drag_is_paid_out_as_directions_that_add_up_to_it),
        TEST(the_inspector_opens_on_f1_and_can_stop_time),
    };
    return cmocka_run_group_tests(tests, write_folders, NULL);
}

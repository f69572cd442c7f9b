#include "hangar/sdl/fixtures.h"

#include <hangar/hangar.h>
#include <hangar/sdl/sprites.h>

#include <limits.h>
#include <stdio.h>

static hg_assets *assets;
static hg_canvas *canvas;
static hg_world *world;
static hg_component sprite_kind;
static hg_type square;
static hg_draw_list list;
static const hg_asset *white;
static char slip[256];

static hg_colour pattern_white(int x, int y)
{
    (void)x;
    (void)y;
    return hg_rgb(0xffffff);
}

static void note_slip(void *context, const char *line)
{
    (void)context;
    snprintf(slip, sizeof slip, "%s", line);
}

static int set_up(void **state)
{
    (void)state;
    slip[0] = '\0';
    assets = hg_assets_create(&(hg_assets_desc){0}, NULL);
    white = make_image(assets, "layers_white.png", 8, 8, pattern_white);
    canvas = hg_canvas_create(40, 40, NULL);
    hg_canvas_begin(canvas, hg_rgb(0));
    world = hg_world_create(&(hg_world_desc){.loader = hg_assets_loader(assets), .log = note_slip});
    sprite_kind = hg_sprites_add(world);
    square = hg_type_add(
        world, &(hg_type_desc){.name = "square",
                               .group = hg_group_add(world, &(hg_group_desc){.name = "all"}),
                               .asset = "layers_white.png",
                               .components = HG_VALUES({sprite_kind, NULL})});
    return hg_preload(world, &(hg_preload_desc){.shows_at_once = true}).state != HG_LOAD_READY;
}

static int tear_down(void **state)
{
    (void)state;
    hg_draw_list_free(&list);
    hg_world_destroy(world);
    hg_canvas_destroy(canvas);
    hg_assets_destroy(assets);
    return 0;
}

static void add(uint32_t colour, int layer, uint64_t order)
{
    hg_sprite sprite = hg_sprite_at(white, (hg_vec2){10, 10}, 1);
    sprite.tint = hg_rgb(colour);
    assert_true(hg_draw_list_add(&list, &sprite, layer, order));
}

static hg_sprite_component *sprite_of(hg_entity entity)
{
    return hg_get(world, entity, sprite_kind);
}

static hg_entity show(uint32_t colour, int layer)
{
    hg_entity entity = hg_prefab_show(world, "square", (hg_vec2){10, 10});
    sprite_of(entity)->tint = hg_rgb(colour);
    sprite_of(entity)->layer = layer;
    return entity;
}

static void draw_world(void)
{
    hg_canvas_begin(canvas, hg_rgb(0));
    hg_draw_list_clear(&list);
    assert_int_equal(hg_sprites_gather(world, &list), HG_OK);
    hg_draw_list_draw(&list, canvas);
}

static void a_list_goes_by_layer_then_by_order_then_by_adding(void **state)
{
    (void)state;
    add(0xff0000, INT_MAX, 0);
    add(0x00ff00, 3, UINT64_MAX);
    add(0x0000ff, 3, 1);
    for (uint32_t grey = 1; grey <= 20; grey++) {
        add(grey * 0x0a0a0a, -2, 7);
    }
    hg_draw_list_draw_below(&list, canvas, INT_MIN);
    assert_true(pixel_is(canvas, 10, 10, 0));
    hg_draw_list_draw_below(&list, canvas, 3);
    assert_true(pixel_is(canvas, 10, 10, 0xc8c8c8));
    hg_draw_list_draw_below(&list, canvas, 4);
    assert_true(pixel_is(canvas, 10, 10, 0x00ff00));
    add(0xffff00, 0, 0);
    hg_draw_list_draw(&list, canvas);
    assert_true(pixel_is(canvas, 10, 10, 0xff0000));

    hg_canvas_begin(canvas, hg_rgb(0));
    hg_draw_list_draw(&list, canvas);
    assert_true(pixel_is(canvas, 10, 10, 0));
}

static void the_entity_shown_later_covers_whatever_row_it_has(void **state)
{
    (void)state;
    hg_entity first = show(0xff0000, 0);
    hg_entity second = show(0x00ff00, 0);
    hg_hide(world, first);
    hg_world_step(world);
    show(0x0000ff, 0);
    show(0xffff00, -1);
    draw_world();
    assert_true(pixel_is(canvas, 10, 10, 0x0000ff));

    sprite_of(second)->layer = 1;
    draw_world();
    assert_true(pixel_is(canvas, 10, 10, 0x00ff00));
    hg_enable(world, second, sprite_kind, false);
    draw_world();
    assert_true(pixel_is(canvas, 10, 10, 0x0000ff));
}

static void a_child_turns_scales_and_flashes_with_its_parent(void **state)
{
    (void)state;
    hg_entity parent = show(0xff0000, 0);
    hg_add(world, parent, HG_ROTATION, &(float){90});
    hg_add(world, parent, HG_SCALE, &(float){2});
    hg_entity child = show(0x00ff00, 0);
    hg_attach(world, child, parent, NULL);
    hg_local(world, child)->position = (hg_vec2){10, 0};
    hg_world_step(world);
    draw_world();
    assert_true(pixel_is(canvas, 16, 36, 0x00ff00));

    hg_sprites_flash(world, parent);
    assert_true(sprite_of(parent)->flash == 1 && sprite_of(child)->flash == 1);
    for (int i = 0; i < 8; i++) {
        assert_true(sprite_of(child)->flash > 0);
        hg_world_step(world);
    }
    assert_true(sprite_of(child)->flash == 0);
    assert_float_equal(sprite_of(child)->age, 9.0f / 60, 1e-5f);
}

static void frames_loop_or_stay_on_the_last(void **state)
{
    (void)state;
    hg_sprite_component own = {.scale = 1, .frames = 4, .fps = 10, .spin = 100, .age = 0.55f};
    hg_sprite looping = hg_sprite_from_component(&own, white, (hg_vec2){0, 0});
    assert_int_equal(looping.frame, 1);
    assert_float_equal(looping.rotation, 55, 1e-3f);
    own.once = true;
    assert_int_equal(hg_sprite_from_component(&own, white, (hg_vec2){0, 0}).frame, 3);
}

static void a_sprite_that_cannot_be_seen_is_a_slip(void **state)
{
    (void)state;
    hg_entity entity = show(0xffffff, 0);
    draw_world();
    assert_string_equal(slip, "");
    sprite_of(entity)->scale = 0;
    draw_world();
    assert_true(mentions(slip, "\"square\" cannot be seen: its scale is 0"));

    hg_type bare = hg_type_add(world, &(hg_type_desc){.name = "bare", .group = 1});
    hg_show(world, bare, &(hg_show_desc){.values = HG_VALUES({sprite_kind, NULL})});
    draw_world();
    assert_true(mentions(slip, "\"bare\" cannot be seen: its type has no image"));
}

static void a_programs_own_sprite_is_not_taken_for_hangars(void **state)
{
    (void)state;
    hg_world *other = hg_world_create(&(hg_world_desc){.quiet = true});
    hg_component_register(other, &(hg_component_desc){.name = "sprite", .size = 1});
    assert_int_equal(hg_sprites_add(other), 0);
    assert_int_equal(hg_sprites_gather(other, &list), HG_NOT_FOUND);
    hg_world_destroy(other);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_list_goes_by_layer_then_by_order_then_by_adding),
        TEST(the_entity_shown_later_covers_whatever_row_it_has),
        TEST(a_child_turns_scales_and_flashes_with_its_parent),
        TEST(frames_loop_or_stay_on_the_last),
        TEST(a_sprite_that_cannot_be_seen_is_a_slip),
        TEST(a_programs_own_sprite_is_not_taken_for_hangars),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "starwake/view/field/field.h"
#include "starwake/view/fixture.h"
#include "support/test.h"

#include <stdlib.h>

static void in_one_layer_an_effect_covers_what_the_rules_show(void **state)
{
    fixture *test = *state;
    fixture_start(test, "survival", (run_options){.empty_field = true});
    const sprite_row *row = fixture_row(test, &sprites_table, "bolt");
    media_asset(test->media, &row->row);
    hg_assets_wait(media_assets(test->media));
    draw_list list = {0};
    hg_sprite red = media_sprite(test->media, row, (hg_vec2){4, 4}, 0);
    hg_sprite blue = red;
    red.tint = hg_rgb(0xff0000);
    blue.tint = hg_rgb(0x0000ff);
    draw_list_add(&list, &blue, 40, true, 2);
    draw_list_add(&list, &red, 40, false, UINT64_C(1) << 40);

    hg_canvas *canvas = hg_canvas_create(8, 8, NULL);
    hg_colour pixels[8 * 8];
    hg_canvas_begin(canvas, hg_rgb(0));
    hg_draw_list_draw(&list.layers, canvas);
    assert_true(hg_canvas_read(canvas, pixels));
    assert_true(pixels[4 * 8 + 4].b > 128 && pixels[4 * 8 + 4].r < 64);
    hg_canvas_destroy(canvas);
    hg_draw_list_free(&list.layers);
}

static void huge_sprites_cannot_cover_the_field_without_end(void **state)
{
    fixture *test = *state;
    fixture_start(test, "survival", (run_options){.empty_field = true});
    const sprite_row *row = fixture_row(test, &sprites_table, "bolt");
    hg_sprite small = media_sprite(test->media, row, (hg_vec2){0, 0}, 0);
    hg_sprite huge = small;
    huge.scale = (hg_vec2){1000, 1000};
    draw_list list = {0};
    for (uint64_t i = 0; i < 1000; i++) {
        draw_list_add(&list, &huge, 1, true, i);
    }
    assert_int_equal(list.layers.count, MAX_FIELDS_COVERED);
    draw_list_add(&list, &small, 1, true, 0);
    draw_list_add(&list, &huge, 1, false, 0); /* effects never crowd out a boss */
    assert_int_equal(list.layers.count, MAX_FIELDS_COVERED + 2);
    hg_draw_list_free(&list.layers);
}

/* How many pixels of one line across the field are bright. */
static int bright_across(fixture *test)
{
    hg_colour *pixels = fixture_field(test, 600, 1000);
    int count = 0;
    for (const hg_colour *each = pixels + 450 * 600; each < pixels + 451 * 600; each++) {
        count += each->r > 170;
    }
    free(pixels);
    return count;
}

static void a_beam_is_a_thin_line_and_then_as_wide_as_it_hurts(void **state)
{
    fixture *test = *state;
    fixture_start(test, "survival",
                  (run_options){.pattern = fixture_row(test, &patterns_table, "test_beam")});
    for (int i = 0; i < 150; i++) {
        fixture_tick(test, (player_input){0});
    }
    assert_in_range(bright_across(test), 1, 6);
    for (int i = 0; i < 90; i++) {
        fixture_tick(test, (player_input){0});
    }
    assert_in_range(bright_across(test), 55, 90);
}

static void large_or_battered_things_flash_less(void **state)
{
    (void)state;
    wound_notes notes = {0};
    hg_entity target = {7, 1};
    wound_add_hit(wounds_open(&notes, target), 100);
    float first = wounds_flash(&notes, target, 100, 40);
    assert_true(first > 0.7f);
    assert_true(wounds_flash(&notes, target, 100, 250) < first / 3);
    assert_true(wounds_flash(&notes, target, 110, 40) == 0);
    assert_true(wounds_flash(&notes, (hg_entity){7, 2}, 100, 40) == 0);
    for (uint64_t tick = 104; tick <= 160; tick += 4) {
        wound_add_hit(wounds_open(&notes, target), tick);
    }
    assert_true(wounds_flash(&notes, target, 160, 40) < first / 2);
    wounds_free(&notes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VIEW_TEST(in_one_layer_an_effect_covers_what_the_rules_show),
        VIEW_TEST(huge_sprites_cannot_cover_the_field_without_end),
        VIEW_TEST(a_beam_is_a_thin_line_and_then_as_wide_as_it_hurts),
        cmocka_unit_test(large_or_battered_things_flash_less)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

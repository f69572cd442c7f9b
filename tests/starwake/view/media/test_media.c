#include "starwake/view/fixture.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static void use_test_language(fixture *test)
{
    media_set_language(test->media, fixture_row(test, &strings_table, "test_language"));
}

static void a_key_falls_back_on_english_and_then_on_itself(void **state)
{
    fixture *test = *state;
    assert_string_equal(media_text(test->media, "hud_score"), "SCORE");
    use_test_language(test);
    assert_string_equal(media_text(test->media, "hud_score"), "得分");
    assert_string_equal(media_text(test->media, "hud_hull"), "HULL");
    assert_string_equal(media_text(test->media, "My own ship"), "My own ship");
}

static void placeholders_are_filled_once_and_nothing_else_is_special(void **state)
{
    fixture *test = *state;
    use_test_language(test);
    phrase filled = media_fill(test->media, "test_greeting", PLACEHOLDERS({"who", "{who}!"}));
    assert_string_equal(filled.text, "{who}!, %s%n {unknown} {who}!");
    filled = media_fill(test->media, "{{a}{a {ab} {", PLACEHOLDERS({"a", "1"}));
    assert_string_equal(filled.text, "{1{a {ab} {");
}

static void a_long_phrase_is_cut_between_characters(void **state)
{
    fixture *test = *state;
    char value[901] = "";
    for (size_t i = 0; i < sizeof value - 1; i++) {
        value[i] = "星"[i % 3];
    }
    phrase filled = media_fill(test->media, "{a}.", PLACEHOLDERS({"a", value}));
    assert_int_equal(strlen(filled.text), 510);
    assert_memory_equal(filled.text, value, 510);
}

static void numbers_are_grouped_as_the_language_says(void **state)
{
    fixture *test = *state;
    assert_string_equal(media_number(test->media, 0).text, "0");
    assert_string_equal(media_number(test->media, -999).text, "-999");
    assert_string_equal(media_number(test->media, INT64_MIN).text, "-9,223,372,036,854,775,808");
    assert_string_equal(media_clock(test->media, 605).text, "10:05");
    use_test_language(test);
    assert_string_equal(media_number(test->media, 1234567).text, "1 234 567");
}

static void an_animation_loops_or_stops_on_its_last_frame(void **state)
{
    (void)state;
    sprite_row row = {.frames = 4, .fps = 10, .loop = true, .pixels_per_unit = 2};
    assert_int_equal(sprite_of_row(&row, NULL, (hg_vec2){0, 0}, 0.55f).frame, 1);
    row.loop = false;
    assert_int_equal(sprite_of_row(&row, NULL, (hg_vec2){0, 0}, 0.25f).frame, 2);
    assert_int_equal(sprite_of_row(&row, NULL, (hg_vec2){0, 0}, 0.55f).frame, 3);
}

static void new_tables_keep_the_language_the_music_and_the_pictures(void **state)
{
    fixture *test = *state;
    use_test_language(test);
    media_play_music(test->media, fixture_row(test, &music_table, "title"));
    media_asset(test->media, fixture_row(test, &sprites_table, "logo"));
    hg_assets_wait(media_assets(test->media));
    media_update(test->media);
    const hg_asset *playing = hg_audio_music(test->audio);
    assert_non_null(playing);

    hg_tables *fresh = fixture_load_tables();
    assert_true(media_set_tables(test->media, fresh, NULL));
    hg_tables_destroy(test->tables);
    test->tables = fresh;
    media_update(test->media);
    assert_ptr_equal(hg_audio_music(test->audio), playing);
    assert_string_equal(media_text(test->media, "hud_score"), "得分");
    assert_non_null(media_asset(test->media, fixture_row(test, &sprites_table, "logo")));
}

/* Counts those that kept the canvas's own colour, inside and outside `area`. */
static void count_bare_pixels(hg_canvas *canvas, hg_rect area, int bare[2])
{
    hg_colour *pixels = calloc(200 * 120, sizeof *pixels);
    assert_true(pixels && hg_canvas_read(canvas, pixels));
    for (int y = 0; y < 120; y++) {
        for (int x = 0; x < 200; x++) {
            bool is_inside = hg_rect_contains(area, (hg_vec2){(float)x + 0.5f, (float)y + 0.5f});
            bare[is_inside] += pixels[y * 200 + x].r == 255 && pixels[y * 200 + x].b == 255;
        }
    }
    free(pixels);
}

static void every_backdrop_fills_exactly_its_area_at_any_scroll(void **state)
{
    fixture *test = *state;
    const hg_rect area = {20, 10, 60, 100};
    const backdrop_row *rows = hg_tables_rows(test->tables, &backdrops_table);
    hg_canvas *canvas = hg_canvas_create(200, 120, NULL);
    for (size_t i = 0; i < hg_tables_count(test->tables, &backdrops_table); i++) {
        media_draw_backdrop(test->media, canvas, &rows[i], area, 0);
        hg_assets_wait(media_assets(test->media));
        for (int step = -2; step < 20; step++) {
            hg_canvas_begin(canvas, hg_rgb(0xff00ff));
            media_draw_backdrop(test->media, canvas, &rows[i], area, 77.7 * step * step * step);
            int bare[2] = {0, 0};
            count_bare_pixels(canvas, area, bare);
            assert_int_equal(bare[true], 0);
            assert_int_equal(bare[false], 200 * 120 - 60 * 100);
        }
    }
    hg_canvas_destroy(canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VIEW_TEST(a_key_falls_back_on_english_and_then_on_itself),
        VIEW_TEST(placeholders_are_filled_once_and_nothing_else_is_special),
        VIEW_TEST(a_long_phrase_is_cut_between_characters),
        VIEW_TEST(numbers_are_grouped_as_the_language_says),
        cmocka_unit_test(an_animation_loops_or_stops_on_its_last_frame),
        VIEW_TEST(new_tables_keep_the_language_the_music_and_the_pictures),
        VIEW_TEST(every_backdrop_fills_exactly_its_area_at_any_scroll)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

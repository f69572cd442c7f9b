#include "hangar/sdl/fixtures.h"
#include "hangar/sdl/text/font.h"

#include <stdlib.h>

typedef struct rig {
    hg_canvas *canvas;
    hg_text_style style;
} rig;

static hg_font *open_font(const char *first, const char *second)
{
    const char *files[] = {"no such font.ttf", first, second};
    return hg_font_create(&(hg_font_desc){.files = files, .file_count = second ? 3 : 2}, NULL);
}

static int set_up(void **state)
{
    rig *test = *state = calloc(1, sizeof *test);
    assert_non_null(test);
    test->canvas = hg_canvas_create(300, 200, NULL);
    test->style = (hg_text_style){.font = open_font("play-regular.TTF", "wqy-microhei.ttc"),
                                  .size = 20,
                                  .colour = hg_rgb(0xffff00)};
    assert_non_null(test->style.font);
    return 0;
}

static int tear_down(void **state)
{
    rig *test = *state;
    hg_font_destroy(test->style.font);
    hg_canvas_destroy(test->canvas);
    free(test);
    return 0;
}

typedef struct ink {
    int left, top, right, bottom;
    int solid, total; /* pixels */
} ink;

static ink draw(rig *test, float scale, const char *text)
{
    hg_canvas_begin(test->canvas, hg_rgb(0));
    hg_canvas_set_view(test->canvas, (hg_view){{150, 100}, scale});
    hg_draw_text(test->canvas, &test->style, (hg_vec2){0, 0}, text);
    snapshot shot = take_snapshot(test->canvas);
    ink found = {shot.width, shot.height, 0, 0, 0, 0};
    for (int i = 0; i < shot.width * shot.height; i++) {
        if (shot.pixels[i].r > 30) {
            assert_int_equal(shot.pixels[i].b, 0);
            found.left = SDL_min(found.left, i % shot.width);
            found.right = SDL_max(found.right, i % shot.width + 1);
            found.top = SDL_min(found.top, i / shot.width);
            found.bottom = i / shot.width + 1;
            found.solid += shot.pixels[i].r == 255;
            found.total++;
        }
    }
    free(shot.pixels);
    return found;
}

static hg_vec2 measure(const rig *test, const char *text)
{
    return hg_text_measure(test->canvas, &test->style, text);
}

static bool resolve_to_junk(void *context, const char *name, char *out, size_t out_size)
{
    (void)context;
    SDL_snprintf(out, out_size, "text_%s", name);
    return true;
}

static void having_no_font_is_an_error_that_names_the_files(void **state)
{
    (void)state;
    write_bytes("text_junk.ttf", "junk", 4);
    const char *files[] = {"junk.ttf", "gone.otf"};
    hg_reason reason;
    assert_null(hg_font_create(&(hg_font_desc){files, 2, {resolve_to_junk, NULL}}, &reason));
    assert_true(mentions(reason.text, "junk.ttf (not a usable font), gone.otf (not found)"));
}

static void the_resolver_comes_before_the_system(void **state)
{
    (void)state;
    char **paths = hg_find_system_fonts((const char *[]){"Play-Regular.ttf"}, 1);
    assert_non_null(paths);
    char *path = paths[0];
    hg_free(NULL, paths);
    hg_file file = read_bytes(path);
    write_bytes("text_wqy-microhei.ttc", file.bytes, file.size);
    const char *name = "wqy-microhei.ttc";
    hg_font *font = hg_font_create(&(hg_font_desc){&name, 1, {resolve_to_junk, NULL}}, NULL);
    assert_int_equal(hg_font_find_missing(font, u8"A\n星"), 0x661f);
    hg_font_destroy(font);
    hg_free(NULL, file.bytes);
    hg_free(NULL, path);
}

static void a_character_comes_from_the_first_file_that_has_it(void **state)
{
    rig *test = *state;
    assert_int_equal(hg_font_find_missing(test->style.font, u8"A星한"), 0);
    assert_true(measure(test, u8"星星").x == 40);
    assert_true(draw(test, 1, u8"國").total > draw(test, 1, u8"一").total * 3);
    hg_text_style latin = test->style;
    latin.font = open_font("Play-Regular.ttf", NULL);
    assert_true(hg_text_measure(test->canvas, &latin, "Wing").x == measure(test, "Wing").x);
    hg_font_destroy(latin.font);
}

static void text_sits_where_its_alignment_and_anchor_say(void **state)
{
    rig *test = *state;
    test->style.anchor = HG_ANCHOR_BASELINE;
    ink found = draw(test, 1, "HIH");
    assert_in_range(found.left, 150, 153);
    assert_int_equal(found.bottom, 100);
    test->style.align = HG_ALIGN_CENTRE;
    test->style.anchor = HG_ANCHOR_MIDDLE;
    found = draw(test, 1, "HIH\nH");
    assert_in_range(found.left + found.right, 298, 302);
    assert_in_range(found.top + found.bottom, 199, 201);
    test->style.align = HG_ALIGN_RIGHT;
    test->style.anchor = HG_ANCHOR_TOP;
    found = draw(test, 1, "HIH");
    assert_in_range(found.right, 146, 150);
    assert_in_range(found.top, 103, 108);
    test->style.anchor = HG_ANCHOR_BOTTOM;
    int rise = found.top - draw(test, 1, "HIH").top;
    assert_float_equal((float)rise, measure(test, "HIH").y, 1);
}

static void a_larger_view_gives_sharp_text_of_the_same_size_in_units(void **state)
{
    rig *test = *state;
    hg_vec2 small = measure(test, "Hull");
    ink found = draw(test, 4, "H");
    assert_true(found.solid > found.total * 3 / 4);
    assert_float_equal(measure(test, "Hull").x, small.x, 3);
    assert_true(measure(test, "Hull").y == small.y);
}

static void spacing_goes_between_letters(void **state)
{
    rig *test = *state;
    float plain = measure(test, "HULL").x;
    test->style.spacing = 5;
    assert_true(measure(test, "HULL").x == plain + 15);
    assert_true(measure(test, "").x == 0);
}

static void lines_wrap_at_spaces_and_split_only_a_word_too_long(void **state)
{
    rig *test = *state;
    hg_vec2 expected = measure(test, "one two\nthree");
    float narrow = measure(test, "one two thr").x;
    test->style.wrap_width = narrow;
    hg_vec2 wrapped = measure(test, "one two   three");
    assert_true(wrapped.x == expected.x && wrapped.y == 50);
    wrapped = measure(test, "mmmmmmmmmmmmmmmm");
    assert_true(wrapped.x <= narrow && wrapped.y >= 75);
    test->style.wrap_width = 1;
    assert_true(measure(test, "abc").y == 75);
}

static void chinese_wraps_anywhere_but_before_a_stop(void **state)
{
    rig *test = *state;
    test->style.wrap_width = 85;
    hg_vec2 size = measure(test, u8"一二三四五六");
    assert_true(size.x == 80 && size.y == 50);
    size = measure(test, u8"一二三四。五");
    assert_true(size.x == 60 && size.y == 50);
}

static void korean_wraps_between_words(void **state)
{
    rig *test = *state;
    float word = measure(test, u8"가나다").x;
    test->style.wrap_width = measure(test, u8"가나다 라마").x + 1;
    hg_vec2 size = measure(test, u8"가나다 라마바");
    assert_true(size.x == word && size.y == 50);
}

static void text_shrinks_only_as_far_as_it_must_to_fit(void **state)
{
    rig *test = *state;
    float natural = measure(test, "Short").x;
    test->style.fit_width = 120;
    assert_true(measure(test, "Short").x == natural);
    assert_in_range(draw(test, 1, "Far too long for its button").right, 150 + 100, 150 + 120);
}

static void bad_bytes_show_as_replacements_and_controls_as_nothing(void **state)
{
    rig *test = *state;
    const char *bad[] = {"\xff",     "\x80",         "\xe6\x98",
                         "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80"};
    for (size_t i = 0; i < SDL_arraysize(bad); i++) {
        assert_int_equal(hg_next_character(&bad[i]), 0xfffd);
        assert_int_equal(hg_next_character(&bad[i]), 0);
    }
    assert_true(measure(test, "a\x1b\rb").x == measure(test, "ab").x);
}

static void glyphs_are_cached_and_the_cache_is_bounded(void **state)
{
    rig *test = *state;
    ink before = draw(test, 1, "aba");
    draw(test, 1, "bab");
    assert_int_equal(hg_canvas_get_stats(test->canvas).copies_made, 2);
    for (int i = 0; i < 120; i++) {
        hg_canvas_begin(test->canvas, hg_rgb(0));
        hg_canvas_set_view(test->canvas, (hg_view){.scale = 12 + (float)i / 20});
        hg_draw_text(test->canvas, &test->style, (hg_vec2){0, 0}, "MW");
        assert_true(hg_canvas_get_stats(test->canvas).cache_bytes < 11000000);
    }
    ink after = draw(test, 1, "aba");
    assert_memory_equal(&before, &after, sizeof before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(having_no_font_is_an_error_that_names_the_files, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_resolver_comes_before_the_system, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_character_comes_from_the_first_file_that_has_it, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(text_sits_where_its_alignment_and_anchor_say, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_larger_view_gives_sharp_text_of_the_same_size_in_units,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(spacing_goes_between_letters, set_up, tear_down),
        cmocka_unit_test_setup_teardown(lines_wrap_at_spaces_and_split_only_a_word_too_long, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(korean_wraps_between_words, set_up, tear_down),
        cmocka_unit_test_setup_teardown(chinese_wraps_anywhere_but_before_a_stop, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(text_shrinks_only_as_far_as_it_must_to_fit, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(bad_bytes_show_as_replacements_and_controls_as_nothing,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(glyphs_are_cached_and_the_cache_is_bounded, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

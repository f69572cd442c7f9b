#include "hangar/sdl/fixtures.h"

#include <SDL.h>

#include <string.h>

static int set_up(void **state)
{
    *state = hg_assets_create(&(hg_assets_desc){.no_threads = true}, NULL);
    return 0;
}

static int tear_down(void **state)
{
    hg_assets_destroy(*state);
    return 0;
}

static hg_colour pattern_noise(int x, int y)
{
    return hg_rgb((uint32_t)(x * 7919 + y * 104729) * 2654435761U);
}

static bool is_refused(hg_assets *assets, const void *bytes, size_t size, hg_asset_kind kind,
                       const char *cause)
{
    write_bytes("formats_bad", bytes, size);
    hg_reason reason;
    return !hg_assets_check_file(assets, "formats_bad", kind, NULL, &reason) &&
           mentions(reason.text, "formats_bad: ") && mentions(reason.text, cause);
}

static void images_are_told_by_content_and_measured(void **state)
{
    const char *paths[] = {"formats_good.png", "formats_good.jpg"};
    for (int i = 0; i < 2; i++) {
        write_image(paths[i], 33, 17, pattern_noise);
        hg_file file = read_bytes(paths[i]);
        write_bytes("formats_misnamed.gif", file.bytes, file.size);
        hg_free(NULL, file.bytes);
        hg_asset_info info;
        assert_true(
            hg_assets_check_file(*state, "formats_misnamed.gif", HG_ASSET_IMAGE, &info, NULL));
        assert_true(info.width == 33 && info.height == 17);
        int width = 0;
        int height = 0;
        assert_true(hg_image_file_size(paths[i], &width, &height, NULL));
        assert_true(width == 33 && height == 17);
    }
}

static void sounds_and_music_are_measured_with_no_sound_device(void **state)
{
    write_wav("formats_good.wav", 22050, 1);
    for (int kind = HG_ASSET_SOUND; kind <= HG_ASSET_MUSIC; kind++) {
        hg_asset_info info;
        assert_true(
            hg_assets_check_file(*state, "formats_good.wav", (hg_asset_kind)kind, &info, NULL));
        assert_true(info.seconds == 0.5);
        assert_true(hg_assets_check_file(*state, tone_path(), (hg_asset_kind)kind, &info, NULL));
        assert_true(info.seconds == 0.25);
    }
}

static void other_formats_and_other_things_are_refused(void **state)
{
    const char svg[] = "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'/>";
    assert_true(is_refused(*state, svg, sizeof svg, HG_ASSET_IMAGE, "not a PNG, JPEG, BMP"));
    assert_true(is_refused(*state, "ID3\4\0\0\0", 7, HG_ASSET_MUSIC, "not a WAV, AIFF, FLAC"));
    assert_true(is_refused(*state, "", 0, HG_ASSET_SOUND, "empty"));
    hg_file file = read_bytes(case_path("sounds/assets/cover_stream.ogg"));
    const size_t covers_first_page = 70;
    assert_true(
        is_refused(*state, file.bytes, covers_first_page, HG_ASSET_MUSIC, "neither Vorbis"));
    hg_free(NULL, file.bytes);
    write_wav("formats_none.wav", 0, 0);
    hg_reason reason;
    assert_false(hg_assets_check_file(*state, "formats_none.wav", HG_ASSET_MUSIC, NULL, &reason));
    assert_true(mentions(reason.text, "no sound in it"));
    int side = 0;
    assert_false(hg_image_file_size(".", &side, &side, &reason));
    assert_true(mentions(reason.text, hg_file_error_text(HG_FILE_NOT_A_FILE)));
}

static void an_image_over_the_limit_is_refused_by_its_header(void **state)
{
    const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x4e\x20\0\0\0\5";
    assert_true(is_refused(*state, png, sizeof png, HG_ASSET_IMAGE, "20000 by 5 pixels"));
    const char jpeg[] = "\xff\xd8\xff\xe0\0\4ab\xff\xc2\0\x11\x08\x20\1\0\5";
    assert_true(is_refused(*state, jpeg, sizeof jpeg, HG_ASSET_IMAGE, "5 by 8193 pixels"));
    const char bmp[] = "BM....\0\0\0\0....\x28\0\0\0\5\0\0\0\xff\xdf\xff\xff";
    assert_true(is_refused(*state, bmp, sizeof bmp, HG_ASSET_IMAGE, "5 by 8193 pixels"));
    const char tga[] = "\0\0\x0a\0\0\0\0\0\0\0\0\0\xff\xff\xff\xff\x20\x08";
    assert_true(is_refused(*state, tga, sizeof tga, HG_ASSET_IMAGE, "65535 by 65535 pixels"));
    const char gif[] = "GIF89a\1\0\1\0\0\0\0,\0\0\0\0\xff\xff\5\0\0\2\0;"; /* the frame is large */
    assert_true(is_refused(*state, gif, sizeof gif, HG_ASSET_IMAGE, "65535 by 5 pixels"));
    const char webp[] = "RIFF....WEBPVP8L..../\xff\x3f\1\0";
    assert_true(is_refused(*state, webp, sizeof webp, HG_ASSET_IMAGE, "16384 by 5 pixels"));
    write_image("formats_wide.png", HG_IMAGE_SIDE_MOST, 1, pattern_red);
    assert_true(hg_assets_check_file(*state, "formats_wide.png", HG_ASSET_IMAGE, NULL, NULL));
}

/* `spare` bytes at the end of the file carry nothing. */
static void check_cuts(hg_assets *assets, const char *path, hg_asset_kind kind, size_t spare)
{
    hg_file file = read_bytes(path);
    size_t needed = file.size - spare;
    for (size_t size = 1; size < needed; size += size < 64 || size + 40 > needed ? 1 : 37) {
        assert_true(is_refused(assets, file.bytes, size, kind, size < 32 ? "" : "cut short"));
    }
    hg_free(NULL, file.bytes);
}

static void a_file_cut_short_anywhere_is_refused(void **state)
{
    write_image("formats_cut.png", 24, 24, pattern_noise);
    write_image("formats_cut.jpg", 24, 24, pattern_noise);
    write_wav("formats_cut.wav", 500, 1);
    check_cuts(*state, "formats_cut.png", HG_ASSET_IMAGE, 12);
    check_cuts(*state, "formats_cut.jpg", HG_ASSET_IMAGE, 0);
    check_cuts(*state, "formats_cut.wav", HG_ASSET_SOUND, 0);
    check_cuts(*state, tone_path(), HG_ASSET_SOUND, 0);
    check_cuts(*state, tone_path(), HG_ASSET_MUSIC, 0);
    check_cuts(*state, sample_path("quarters.gif"), HG_ASSET_IMAGE, 1);
    check_cuts(*state, sample_path("quarters.bmp"), HG_ASSET_IMAGE, 0);
    check_cuts(*state, sample_path("quarters.tga"), HG_ASSET_IMAGE, 0);
    check_cuts(*state, sample_path("alpha.webp"), HG_ASSET_IMAGE, 1);
    check_cuts(*state, sample_path("plain.aiff"), HG_ASSET_MUSIC, 0);
    check_cuts(*state, sample_path("plain.flac"), HG_ASSET_MUSIC, 0);
    check_cuts(*state, sample_path("plain.opus"), HG_ASSET_MUSIC, 0);
}

static void a_damaged_ogg_page_is_noticed(void **state)
{
    hg_file file = read_bytes(tone_path());
    file.bytes[file.size - 20] ^= 1;
    assert_true(is_refused(*state, file.bytes, file.size, HG_ASSET_MUSIC, "damaged"));
    hg_free(NULL, file.bytes);
}

static void a_gif_with_a_wrong_code_never_reaches_the_decoder(void **state)
{
    hg_file file = read_bytes(sample_path("animated.gif"));
    file.bytes[0x50] = file.bytes[0x61] = '\xff';
    assert_true(is_refused(*state, file.bytes, file.size, HG_ASSET_IMAGE, "GIF image is damaged"));
    hg_free(NULL, file.bytes);
}

static hg_load_state load_state(hg_assets *assets, hg_ticket ticket)
{
    hg_assets_wait(assets);
    return hg_assets_poll(assets, ticket).state;
}

static void what_is_held_at_once_stays_within_the_memory_limit(void **state)
{
    (void)state;
    hg_assets *assets = hg_assets_create(&(hg_assets_desc){.memory_limit = 1 << 20}, NULL);
    write_image("formats_large.png", 512, 384, pattern_red);
    write_wav("formats_long.wav", 100000, 1);
    hg_ticket image = hg_assets_request(assets, "formats_large.png", HG_ASSET_IMAGE, 0);
    assert_int_equal(load_state(assets, image), HG_LOAD_READY);
    for (int kind = HG_ASSET_SOUND; kind <= HG_ASSET_MUSIC; kind++) {
        hg_ticket refused = hg_assets_request(assets, "formats_long.wav", (hg_asset_kind)kind, 0);
        assert_int_equal(load_state(assets, refused), HG_LOAD_FAILED);
        assert_true(mentions(hg_assets_poll(assets, refused).reason, "music is 1 MB"));
        hg_assets_release(assets, refused);
    }
    hg_assets_release(assets, image);
    for (int i = 0; i < 3; i++) { /* a check gives its share back */
        assert_true(hg_assets_check_file(assets, "formats_large.png", HG_ASSET_IMAGE, NULL, NULL));
    }
    hg_ticket sound = hg_assets_request(assets, "formats_long.wav", HG_ASSET_SOUND, 0);
    assert_int_equal(load_state(assets, sound), HG_LOAD_READY);
    hg_assets_destroy(assets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(images_are_told_by_content_and_measured, set_up, tear_down),
        cmocka_unit_test_setup_teardown(sounds_and_music_are_measured_with_no_sound_device, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(other_formats_and_other_things_are_refused, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(an_image_over_the_limit_is_refused_by_its_header, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_file_cut_short_anywhere_is_refused, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_damaged_ogg_page_is_noticed, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_gif_with_a_wrong_code_never_reaches_the_decoder, set_up,
                                        tear_down),
        cmocka_unit_test(what_is_held_at_once_stays_within_the_memory_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

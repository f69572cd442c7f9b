#include "hangar/sdl/common/asset.h"
#include "hangar/sdl/fixtures.h"

#include <SDL.h>

#include <string.h>

static const uint32_t red = 0xffff0000, green = 0xff00ff00, blue = 0xff0000ff, black = 0xff000000;

static int set_up(void **state)
{
    *state = hg_assets_create(&(hg_assets_desc){.no_threads = true, .warn = note_warning}, NULL);
    return 0;
}

static int tear_down(void **state)
{
    hg_assets_destroy(*state);
    return 0;
}

/* `x` and `y` are in quarters of the picture. The tolerance is for lossy formats. */
static bool shows(const hg_asset *image, int x, int y, uint32_t colour)
{
    const hg_picture *picture = image->picture;
    uint32_t found =
        picture->pixels[y * picture->height / 4 * picture->width + x * picture->width / 4];
    for (int shift = 0; shift < 32; shift += 8) {
        if (abs((int)(found >> shift & 255) - (int)(colour >> shift & 255)) > 12) {
            print_error("(%d, %d) is %08x, not %08x\n", x, y, found, colour);
            return false;
        }
    }
    return true;
}

static bool shows_quarters(const hg_asset *image, const uint32_t colours[4])
{
    return shows(image, 1, 1, colours[0]) && shows(image, 3, 1, colours[1]) &&
           shows(image, 1, 3, colours[2]) && shows(image, 3, 3, colours[3]);
}

static hg_asset *load_sample(hg_assets *assets, const char *name)
{
    return load_now(assets, sample_path(name), HG_ASSET_IMAGE);
}

static hg_asset *load_bytes(hg_assets *assets, const char *path, const void *bytes, size_t size)
{
    write_bytes(path, bytes, size);
    return load_now(assets, path, HG_ASSET_IMAGE);
}

static void every_format_gives_the_same_picture(void **state)
{
    const struct {
        const char *name;
        uint32_t corner;
    } samples[] = {{"quarters.gif", 0},   {"quarters.bmp", 0}, {"quarters.tga", 0},
                   {"lossless.webp", 0},  {"alpha.webp", 0},   {"os2.bmp", black},
                   {"lossy.webp", black}, {"cmyk.jpg", black}, {"progressive.jpg", black}};
    for (size_t i = 0; i < SDL_arraysize(samples); i++) {
        hg_asset *image = load_sample(*state, samples[i].name);
        assert_true(image->info.width == 32 && image->info.height == 16);
        assert_true(shows_quarters(image, (uint32_t[]){red, green, blue, samples[i].corner}));
        assert_string_equal(take_warning(), "");
    }
}

static void a_colour_key_is_clear_at_any_depth(void **state)
{
    hg_asset *disc = load_now(*state, case_path("pictures/assets/grey_keyed.png"), HG_ASSET_IMAGE);
    uint32_t grey = disc->picture->pixels[48 * 96 + 48] & 255;
    assert_true(grey > 100 && shows(disc, 2, 2, black | grey * 0x010101) && shows(disc, 0, 0, 0));
    assert_true(shows_quarters(load_sample(*state, "deep_key.png"), (uint32_t[]){red, 0, red, 0}));
}

static void a_photograph_is_drawn_as_a_viewer_shows_it(void **state)
{
    hg_asset *inks = load_now(*state, case_path("pictures/assets/cmyk.jpg"), HG_ASSET_IMAGE);
    uint32_t ink = inks->picture->pixels[0];
    assert_true(ink >> 16 > 0xffc0 && (ink >> 8 & 255) < 64 && (ink & 255) < 64);
    hg_asset *turned = load_now(*state, case_path("pictures/assets/turned.jpg"), HG_ASSET_IMAGE);
    uint32_t top = turned->picture->pixels[0];
    uint32_t bottom = turned->picture->pixels[95 * 96];
    assert_true((top >> 8 & 255) > (top >> 16 & 255) + 100 && top != bottom);
    assert_true(shows_quarters(turned, (uint32_t[]){top, top, bottom, bottom}));
}

static void all_eight_orientations_are_obeyed_in_both_byte_orders(void **state)
{
    const uint32_t upright[8][4] = {{red, green, blue, black}, {green, red, black, blue},
                                    {black, blue, green, red}, {blue, black, red, green},
                                    {red, blue, green, black}, {blue, red, black, green},
                                    {black, green, blue, red}, {green, black, red, blue}};
    const char starts[2][31] = {"\xff\xd8\xff\xe1\0\x1a"
                                "Exif\0\0II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0",
                                "\xff\xd8\xff\xe1\0\x1a"
                                "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1"};
    hg_file plain = read_bytes(sample_path("progressive.jpg"));
    for (int i = 0; i < 16; i++) {
        char file[2048] = "";
        assert_true(plain.size + 32 < sizeof file);
        memcpy(file, starts[i / 8], 30);
        file[5] = 32; /* the segment's length, with the value */
        file[30 + i / 8] = (char)(i % 8 + 1);
        memcpy(file + 36, plain.bytes + 2, plain.size - 2);
        char path[32];
        SDL_snprintf(path, sizeof path, "images_turned_%d", i);
        assert_true(
            shows_quarters(load_bytes(*state, path, file, plain.size + 34), upright[i % 8]));
        int width = 0;
        int height = 0;
        assert_true(hg_image_file_size(path, &width, &height, NULL));
        assert_true(i % 8 < 4 ? width == 32 && height == 16 : width == 16 && height == 32);
    }
    hg_free(NULL, plain.bytes);
}

static void a_tga_keeps_the_alpha_that_it_declares(void **state)
{
    const char spare[] = "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\x20\0"
                         "\0\0\xff\0";
    assert_true(shows(load_bytes(*state, "images_spare", spare, sizeof spare - 1), 0, 0, red));
    const char grey[] = "\0\0\3\0\0\0\0\0\0\0\0\0\1\0\1\0\x10\x08"
                        "\xff\x80";
    assert_true(shows(load_bytes(*state, "images_grey", grey, sizeof grey - 1), 0, 0, 0x80808080));
    const char indexed[] = "\0\1\1\0\0\2\0\x20\0\0\0\0\2\0\1\0\x08\x08"
                           "\xff\0\0\0\0\0\xff\x40"
                           "\0\1";
    assert_true(shows_quarters(load_bytes(*state, "images_indexed", indexed, sizeof indexed - 1),
                               (uint32_t[]){0, 0x40400000, 0, 0x40400000}));
}

static void a_gif_whose_frame_was_trimmed_keeps_its_size_and_place(void **state)
{
    hg_asset *image = load_sample(*state, "trimmed.gif");
    assert_true(image->info.width == 32 && shows_quarters(image, (uint32_t[]){0, green, 0, 0}));
}

static void an_animation_does_not_pass_in_silence(void **state)
{
    assert_true(shows(load_sample(*state, "animated.gif"), 1, 1, red));
    assert_true(mentions(take_warning(), "animated.gif: only the first frame"));
    hg_reason reason;
    assert_false(
        hg_assets_check_file(*state, sample_path("animated.webp"), HG_ASSET_IMAGE, NULL, &reason));
    assert_true(mentions(reason.text, "animated WebP"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_gives_the_same_picture),
        cmocka_unit_test(a_colour_key_is_clear_at_any_depth),
        cmocka_unit_test(a_photograph_is_drawn_as_a_viewer_shows_it),
        cmocka_unit_test(all_eight_orientations_are_obeyed_in_both_byte_orders),
        cmocka_unit_test(a_tga_keeps_the_alpha_that_it_declares),
        cmocka_unit_test(a_gif_whose_frame_was_trimmed_keeps_its_size_and_place),
        cmocka_unit_test(an_animation_does_not_pass_in_silence),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

/* These two functions take the place of the libraries' own, and answer as they do when a decoder
 * was left out of the build. */
#include "hangar/sdl/fixtures.h"

#include <SDL_image.h>
#include <sndfile.h>

SDL_Surface *IMG_LoadWEBP_RW(SDL_RWops *src)
{
    (void)src;
    return NULL;
}

int sf_command(SNDFILE *sndfile, int command, void *data, int datasize)
{
    (void)sndfile, (void)datasize;
    return command == SFC_GET_FORMAT_INFO && ((SF_FORMAT_INFO *)data)->format == SF_FORMAT_OPUS;
}

static void a_missing_decoder_is_named(void **state)
{
    (void)state;
    hg_assets *assets = hg_assets_create(&(hg_assets_desc){.no_threads = true}, NULL);
    hg_reason reason;
    assert_false(
        hg_assets_check_file(assets, sample_path("lossy.webp"), HG_ASSET_IMAGE, NULL, &reason));
    assert_true(mentions(reason.text, "this build has no WebP decoder"));
    assert_false(
        hg_assets_check_file(assets, sample_path("plain.opus"), HG_ASSET_SOUND, NULL, &reason));
    assert_true(mentions(reason.text, "this build has no Opus decoder"));
    assert_true(hg_assets_check_file(assets, tone_path(), HG_ASSET_SOUND, NULL, NULL));
    hg_assets_destroy(assets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_missing_decoder_is_named)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

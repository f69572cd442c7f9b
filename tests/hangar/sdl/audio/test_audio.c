/* SDL's disk driver writes what a player would hear to a file. */
#include "hangar/sdl/fixtures.h"

#include <SDL.h>
#include <sndfile.h>

#include <math.h>
#include <stdlib.h>

typedef struct rig {
    hg_audio *audio;
    hg_assets *assets;
    hg_file capture;
    const int16_t *samples; /* left, right, left... from the first that is not silent */
    int frames;
} rig;

static void start(rig *test, const char *driver)
{
    SDL_setenv("SDL_AUDIODRIVER", driver, 1);
    test->audio = hg_audio_create(&(hg_audio_desc){0}, NULL);
    assert_non_null(test->audio);
    test->assets =
        hg_assets_create(&(hg_assets_desc){.audio = test->audio, .placeholders = true}, NULL);
}

static void stop(rig *test)
{
    hg_assets_destroy(test->assets);
    hg_audio_destroy(test->audio);
    test->assets = NULL;
    test->audio = NULL;
}

static int set_up(void **state)
{
    SDL_setenv("SDL_DISKAUDIOFILE", "audio_capture.raw", 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "2", 1);
    SDL_LogSetAllPriority(SDL_NUM_LOG_PRIORITIES);
    rig *test = *state = calloc(1, sizeof *test);
    assert_non_null(test);
    start(test, "disk");
    return 0;
}

static int tear_down(void **state)
{
    rig *test = *state;
    stop(test);
    hg_free(NULL, test->capture.bytes);
    free(test);
    return 0;
}

/* Goes by how much has been played, not by the clock. */
static void listen_for(rig *test, double seconds)
{
    uint64_t end = hg_file_inspect("audio_capture.raw").size + (uint64_t)(seconds * 44100 * 4);
    while (hg_file_inspect("audio_capture.raw").size < end + 16384) {
        hg_audio_update(test->audio);
        SDL_Delay(1);
    }
}

static void play_back(rig *test)
{
    stop(test);
    test->capture = read_bytes("audio_capture.raw");
    test->samples = (const void *)test->capture.bytes;
    test->frames = (int)(test->capture.size / 4);
    for (; test->frames > 0 && !test->samples[0] && !test->samples[1]; test->frames--) {
        test->samples += 2;
    }
}

static int frames_between(const rig *test, int low, int high)
{
    int count = 0;
    for (int i = 0; i < test->frames; i++) {
        count += test->samples[2 * i] >= low && test->samples[2 * i] <= high;
    }
    return count;
}

static hg_asset *steady(rig *test, const char *path, int frames, int16_t level, hg_asset_kind kind)
{
    write_wav(path, frames, level);
    return load_now(test->assets, path, kind);
}

static void a_sound_is_heard_at_its_volume_for_its_length(void **state)
{
    rig *test = *state;
    assert_true(hg_audio_has_device(test->audio));
    hg_asset *beep = steady(test, "audio_beep.wav", 3001, 8000, HG_ASSET_SOUND);
    hg_audio_set_volume(test->audio, HG_BUS_EFFECTS, 0.5F);
    hg_audio_play(test->audio, &(hg_sound){.asset = beep, .volume = 0.5F});
    listen_for(test, 0.1);
    play_back(test);
    assert_int_equal(frames_between(test, 1998, 2001), 3000);
}

static void music_loops_with_no_gap(void **state)
{
    rig *test = *state;
    hg_music music = {.asset = load_now(test->assets, tone_path(), HG_ASSET_MUSIC), .volume = 1};
    for (int i = 0; i < 4; i++) { /* asking again must not restart it */
        hg_audio_play_music(test->audio, &music);
        listen_for(test, 0.15);
    }
    play_back(test);
    const int loop = 11025;
    assert_true(frames_between(test, 15000, 17000) > 1000);
    for (int i = 0; i < loop + loop / 2; i++) {
        assert_true(abs(test->samples[2 * i] - test->samples[2 * (i + loop)]) <= 2);
    }
}

static void music_played_once_ends(void **state)
{
    rig *test = *state;
    hg_asset *jingle = steady(test, "audio_jingle.wav", 5000, 8000, HG_ASSET_MUSIC);
    hg_audio_play_music(test->audio, &(hg_music){.asset = jingle, .volume = 1, .once = true});
    listen_for(test, 0.3);
    assert_null(hg_audio_music(test->audio));
    play_back(test);
    assert_int_equal(frames_between(test, 7998, 8001), 5000);
}

static void one_piece_fades_out_before_the_next_fades_in(void **state)
{
    rig *test = *state;
    hg_asset *high = steady(test, "audio_high.wav", 5000, 10000, HG_ASSET_MUSIC);
    hg_asset *low = steady(test, "audio_low.wav", 5000, -10000, HG_ASSET_MUSIC);
    hg_audio_play_music(test->audio, &(hg_music){.asset = high, .volume = 1});
    listen_for(test, 0);
    hg_audio_play_music(test->audio, &(hg_music){.asset = low, .volume = 1, .fade = 0.1F});
    assert_ptr_equal(hg_audio_music(test->audio), low);
    listen_for(test, 0.1);
    listen_for(test, 0.1);
    play_back(test);
    assert_in_range(frames_between(test, 2500, 7500), 2150, 2260);
    assert_in_range(frames_between(test, -7500, -2500), 2150, 2260);
}

static void what_is_playing_may_be_reloaded_and_released(void **state)
{
    rig *test = *state;
    write_wav("audio_edited.wav", 200000, 1000);
    hg_ticket sound = hg_assets_request(test->assets, "audio_edited.wav", HG_ASSET_SOUND, 0);
    hg_ticket music = hg_assets_request(test->assets, "audio_edited.wav", HG_ASSET_MUSIC, 0);
    hg_assets_wait(test->assets);
    hg_sound effect = {.asset = hg_assets_get(test->assets, sound), .volume = 1};
    hg_audio_play(test->audio, &effect);
    hg_audio_play_music(test->audio, &(hg_music){hg_assets_get(test->assets, music), .volume = 1});
    listen_for(test, 0);
    write_wav("audio_edited.wav", 200000, 5000);
    assert_true(hg_assets_reload(test->assets, "audio_edited.wav", NULL));
    hg_audio_update(test->audio);
    hg_audio_play(test->audio, &effect);
    listen_for(test, 0);
    hg_assets_release(test->assets, sound);
    hg_assets_release(test->assets, music);
    assert_null(hg_audio_music(test->audio));
    listen_for(test, 0);
    play_back(test);
    assert_true(frames_between(test, 1996, 2002) > 0 && frames_between(test, 9996, 10002) > 0);
    assert_int_equal(test->samples[2 * test->frames - 2], 0);
}

static void placeholders_and_the_wrong_kind_of_asset_are_silent(void **state)
{
    rig *test = *state;
    const hg_asset *silent[] = {NULL, load_now(test->assets, "gone.wav", HG_ASSET_SOUND),
                                load_now(test->assets, "gone.ogg", HG_ASSET_MUSIC),
                                load_now(test->assets, "gone.png", HG_ASSET_IMAGE)};
    for (int i = 0; i < 4; i++) {
        hg_audio_play(test->audio, &(hg_sound){.asset = silent[i], .volume = 1});
        hg_audio_play_music(test->audio, &(hg_music){.asset = silent[i], .volume = 1});
    }
    listen_for(test, 0);
    play_back(test);
    assert_int_equal(test->frames, 0);
}

static void with_no_device_everything_else_still_works(void **state)
{
    rig *test = *state;
    stop(test);
    start(test, "no such driver");
    assert_false(hg_audio_has_device(test->audio));
    hg_asset *music = load_now(test->assets, tone_path(), HG_ASSET_MUSIC);
    assert_false(hg_asset_describe(music).placeholder);
    hg_audio_play_music(test->audio, &(hg_music){.asset = music, .volume = 1});
    assert_ptr_equal(hg_audio_music(test->audio), music);
    hg_asset *jingle = steady(test, "audio_jingle.wav", 1000, 8000, HG_ASSET_MUSIC);
    hg_audio_play_music(test->audio, &(hg_music){.asset = jingle, .volume = 1, .once = true});
    for (int waited = 0; hg_audio_music(test->audio); waited++) {
        assert_true(waited < 10000);
        hg_audio_update(test->audio);
        SDL_Delay(1);
    }
}

static void a_lost_device_is_replaced_and_the_music_goes_on(void **state)
{
    rig *test = *state;
    if (hg_file_inspect("/dev/full").kind == HG_FILE_MISSING) {
        skip();
    }
    stop(test);
    write_bytes("audio_capture.raw", "", 0);
    SDL_setenv("SDL_DISKAUDIOFILE", "/dev/full", 1); /* a failed write counts as an unplugging */
    start(test, "disk");
    SDL_setenv("SDL_DISKAUDIOFILE", "audio_capture.raw", 1);
    hg_asset *hum = steady(test, "audio_hum.wav", 5000, 8000, HG_ASSET_MUSIC);
    hg_audio_play_music(test->audio, &(hg_music){.asset = hum, .volume = 1});
    listen_for(test, 0.1);
    assert_true(hg_audio_has_device(test->audio));
    play_back(test);
    assert_true(frames_between(test, 7998, 8001) > 4410);
}

/* Decibels of a tone over all else, in a tenth of a second from frame `first`. */
static double purity(const rig *test, int first, double hertz)
{
    const int count = 4410;
    double sine = 0;
    double cosine = 0;
    double power = 0;
    for (int i = 0; i < count; i++) {
        double sample = test->samples[2 * (first + i)];
        sine += sample * sin(6.283185307179586 * hertz * i / 44100);
        cosine += sample * cos(6.283185307179586 * hertz * i / 44100);
        power += sample * sample;
    }
    double tone = 2 * (sine * sine + cosine * cosine) / count;
    return 10 * log10(tone / (power - tone));
}

static void music_at_48_khz_is_clean_even_where_it_loops(void **state)
{
    rig *test = *state;
    SNDFILE *file = sf_open(
        "audio_48.wav", SFM_WRITE,
        &(SF_INFO){.samplerate = 48000, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16});
    for (int i = 0; i < 4800; i++) {
        sf_write_double(file, &(double){0.5 * sin(6.283185307179586 * 1000 * i / 48000)}, 1);
    }
    sf_close(file);
    hg_asset *tone = load_now(test->assets, "audio_48.wav", HG_ASSET_MUSIC);
    hg_audio_play_music(test->audio, &(hg_music){.asset = tone, .volume = 1});
    listen_for(test, 0.2);
    play_back(test);
    assert_in_range(purity(test, 2000, 1000), 75, 100);
}

static void with_only_a_loop_start_the_introduction_is_heard_once(void **state)
{
    rig *test = *state;
    hg_asset *music =
        load_now(test->assets, case_path("loop_start/assets/intro.ogg"), HG_ASSET_MUSIC);
    hg_audio_play_music(test->audio, &(hg_music){.asset = music, .volume = 1});
    listen_for(test, 3);
    play_back(test);
    int crossings[3] = {0};
    for (int i = 0; i < 3 * 44100; i++) {
        crossings[i / 44100] += test->samples[2 * i] < 0 && test->samples[2 * i + 2] >= 0;
    }
    assert_true(crossings[1] > crossings[0] + 100);
    assert_in_range(crossings[2], crossings[1] - 2, crossings[1] + 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_sound_is_heard_at_its_volume_for_its_length, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(music_loops_with_no_gap, set_up, tear_down),
        cmocka_unit_test_setup_teardown(music_played_once_ends, set_up, tear_down),
        cmocka_unit_test_setup_teardown(one_piece_fades_out_before_the_next_fades_in, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(what_is_playing_may_be_reloaded_and_released, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(placeholders_and_the_wrong_kind_of_asset_are_silent, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(with_no_device_everything_else_still_works, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_lost_device_is_replaced_and_the_music_goes_on, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(music_at_48_khz_is_clean_even_where_it_loops, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(with_only_a_loop_start_the_introduction_is_heard_once,
                                        set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

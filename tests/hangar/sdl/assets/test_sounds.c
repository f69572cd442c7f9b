#include "hangar/sdl/audio/stream.h"
#include "hangar/sdl/common/asset.h"
#include "hangar/sdl/fixtures.h"

#include <SDL.h>

#include <math.h>
#include <string.h>

enum {
    QUARTER = 11025, /* frames in each sample */
    HEARD = 3 * QUARTER
};

static hg_audio *audio; /* SDL has its good resampler only while its audio is running */

static int set_up(void **state)
{
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    audio = hg_audio_create(&(hg_audio_desc){0}, NULL);
    *state = hg_assets_create(&(hg_assets_desc){.no_threads = true, .warn = note_warning}, NULL);
    return 0;
}

static int tear_down(void **state)
{
    hg_assets_destroy(*state);
    hg_audio_destroy(audio);
    return 0;
}

/* Its first HEARD frames, repeating. */
static const int16_t *play(const hg_asset *music)
{
    static int16_t heard[2 * HEARD];
    hg_stream_start(music->music, true);
    assert_int_equal(hg_stream_read(music->music, heard, HEARD), HEARD);
    return heard;
}

/* The mean difference from the rising tone of samples/make, leaving out its ends. */
static double distance_from_tone(const int16_t *samples)
{
    double sum = 0;
    for (int i = 1000; i < 10000; i++) {
        double time = i / 44100.0;
        sum += fabs(samples[2 * i] - 16384 * sin(6.283185307 * (300 + 200 * time) * time));
    }
    return sum / 9000;
}

static void every_format_gives_the_same_wave_as_a_sound_and_as_music(void **state)
{
    const char *names[] = {"plain.wav",  "float.wav",  "deep.wav",   "mulaw.wav",
                           "ima.wav",    "plain.aiff", "plain.flac", "plain.mp3",
                           "plain.opus", "piped.wav",  "piped.aiff", "piped.flac"};
    for (size_t i = 0; i < SDL_arraysize(names); i++) {
        hg_asset *sound = load_now(*state, sample_path(names[i]), HG_ASSET_BY_NAME);
        assert_in_range(sound->frame_count, QUARTER, QUARTER + 300); /* ADPCM fills a block */
        assert_in_range(distance_from_tone(sound->samples), 0, 1200);
        hg_asset *music = load_now(*state, sample_path(names[i]), HG_ASSET_MUSIC);
        assert_in_range(distance_from_tone(play(music)), 0, 1200);
        assert_string_equal(take_warning(), "");
    }
}

static void an_mp3_that_does_not_state_its_length_is_read_to_its_end(void **state)
{
    hg_asset *sound = load_now(*state, sample_path("piped.mp3"), HG_ASSET_SOUND);
    const int encoder_delay = 1105;
    assert_in_range(sound->frame_count, QUARTER + encoder_delay, QUARTER + 3 * encoder_delay);
    assert_in_range(distance_from_tone(sound->samples + 2 * encoder_delay), 0, 1200);
}

static void ogg_files_that_were_joined_play_in_turn(void **state)
{
    hg_file file = read_bytes(tone_path());
    char twice[16384];
    assert_true(2 * file.size <= sizeof twice);
    memcpy(twice, file.bytes, file.size);
    memcpy(twice + file.size, file.bytes, file.size);
    write_bytes("sounds_joined.ogg", twice, 2 * file.size);
    hg_free(NULL, file.bytes);
    hg_asset *sound = load_now(*state, "sounds_joined.ogg", HG_ASSET_SOUND);
    assert_int_equal(sound->frame_count, 2 * QUARTER);
    assert_in_range(abs(sound->samples[2 * (QUARTER + 28)]), 15000, 17000);
}

/* Whether, as music, it plays up to `end` and then from `start` again and again. */
static bool loops(hg_assets *assets, const char *path, int start, int end, int tolerance)
{
    hg_ticket sound = hg_assets_request(assets, path, HG_ASSET_SOUND, 0);
    hg_ticket music = hg_assets_request(assets, path, HG_ASSET_MUSIC, 0);
    hg_assets_wait(assets);
    assert_true(hg_assets_get(assets, sound) && hg_assets_get(assets, music));
    const int16_t *whole = hg_assets_get(assets, sound)->samples;
    const int16_t *heard = play(hg_assets_get(assets, music));
    long error = 0;
    for (int i = 0; i < HEARD; i++) {
        error += abs(heard[2 * i] - whole[2 * (i < end ? i : start + (i - end) % (end - start))]);
    }
    hg_assets_release(assets, sound);
    hg_assets_release(assets, music);
    return error <= (long)tolerance * HEARD;
}

static void loop_tags_are_obeyed_in_every_format(void **state)
{
    assert_true(loops(*state, sample_path("loop.ogg"), 10500, QUARTER, 1));
    assert_true(loops(*state, sample_path("loop.mp3"), 2205, 6615, 100));
    assert_true(loops(*state, sample_path("loop.opus"), 2205, 6615, 100));
    assert_false(loops(*state, sample_path("plain.opus"), 2205, 6615, 100));
    assert_string_equal(take_warning(), "");
}

/* A ramp, so that each frame tells its place. */
static void write_ramp(const char *path, int format, SF_INSTRUMENT *sampler)
{
    SNDFILE *file = sf_open(
        path, SFM_WRITE,
        &(SF_INFO){.samplerate = 44100, .channels = 1, .format = format | SF_FORMAT_PCM_16});
    assert_non_null(file);
    if (sampler) {
        sf_command(file, SFC_SET_INSTRUMENT, sampler, sizeof *sampler);
    }
    short ramp[QUARTER];
    for (int i = 0; i < QUARTER; i++) {
        ramp[i] = (short)(2 * i);
    }
    sf_write_short(file, ramp, QUARTER);
    sf_close(file);
}

/* Puts a block of two comments after the first block of a FLAC file. */
static void write_tagged_ramp(const char *path, const char *const tags[2])
{
    const size_t first_block_end = 42;
    write_ramp(path, SF_FORMAT_FLAC, NULL);
    hg_file plain = read_bytes(path);
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    assert_non_null(file);
    SDL_RWwrite(file, plain.bytes, 1, first_block_end);
    SDL_WriteBE32(file, (Uint32)(4 << 24 | (16 + strlen(tags[0]) + strlen(tags[1]))));
    SDL_WriteLE32(file, 0);
    SDL_WriteLE32(file, 2);
    for (int i = 0; i < 2; i++) {
        SDL_WriteLE32(file, (Uint32)strlen(tags[i]));
        SDL_RWwrite(file, tags[i], 1, strlen(tags[i]));
    }
    SDL_RWwrite(file, plain.bytes + first_block_end, 1, plain.size - first_block_end);
    SDL_RWclose(file);
    hg_free(NULL, plain.bytes);
}

static void a_tag_works_however_it_is_written_or_is_warned_of(void **state)
{
    const struct {
        const char *tags[2];
        int start, end;
        const char *warning;
    } cases[] = {
        {{"LOOPSTART=4000", "TITLE=Ramp"}, 4000, QUARTER, NULL},
        {{"LOOPLENGTH=3000", "LOOPSTART=4000"}, 4000, 7000, NULL},
        {{"loop_start= 4000 ", "Loop-End=7000"}, 4000, 7000, NULL},
        {{"LOOPSTART=0:00.1", "LOOPLENGTH=0.1"}, 4410, 8820, NULL},
        {{"LOOPEND=7000", "LOOPER=Me"}, 0, 7000, NULL},
        {{"LOOPSTART=4000", "LOOPLENGTH=0"}, 4000, QUARTER, NULL},
        {{"LOOPSTART=4000", "LOOPEND=11026"}, 4000, QUARTER, NULL},
        {{"LOOPSTART=4000", "LOOPEND=44100"}, 4000, QUARTER, "ends at 1.000 s, but the music"},
        {{"LOOPSTART=1:00", "A=B"}, 0, QUARTER, "(LOOPSTART=1:00) starts at 60.000 s"},
        {{"LOOPSTART=7000", "LOOPEND=4000"}, 0, QUARTER, "and it ends at 0.091 s"},
        {{"LOOPSTART=4,000", "A=B"}, 0, QUARTER, "LOOPSTART=4,000 is neither"},
        {{"LOOPSTART=1", "LOOPEND=-5"}, 0, QUARTER, "LOOPEND=-5 is neither"},
    };
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        write_tagged_ramp("sounds_tagged.flac", cases[i].tags);
        assert_true(loops(*state, "sounds_tagged.flac", cases[i].start, cases[i].end, 0));
        const char *warning = take_warning();
        assert_true(cases[i].warning ? mentions(warning, cases[i].warning) : !warning[0]);
    }
}

static void a_samplers_loop_is_obeyed_or_warned_of(void **state)
{
    SF_INSTRUMENT sampler = {.loop_count = 1, .loops = {{SF_LOOP_FORWARD, 4000, 7000, 0}}};
    write_ramp("sounds_sampler.wav", SF_FORMAT_WAV, &sampler);
    assert_true(loops(*state, "sounds_sampler.wav", 4000, 7000, 0));
    sampler.loops[0].count = 2;
    write_ramp("sounds_twice.wav", SF_FORMAT_WAV, &sampler);
    const int16_t *heard = play(load_now(*state, "sounds_twice.wav", HG_ASSET_MUSIC));
    assert_in_range(heard[2 * 7000], 2 * 4000 - 1, 2 * 4000);
    assert_in_range(heard[2 * 10000], 2 * 7000 - 1, 2 * 7000);
    assert_in_range(heard[2 * (QUARTER + 3000 + 100)], 2 * 100 - 1, 2 * 100);
    assert_string_equal(take_warning(), "");
    sampler.loops[0].mode = SF_LOOP_ALTERNATING;
    write_ramp("sounds_sampler.wav", SF_FORMAT_WAV, &sampler);
    assert_true(loops(*state, "sounds_sampler.wav", 0, QUARTER, 0));
    assert_true(mentions(take_warning(), "does not run forwards"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_gives_the_same_wave_as_a_sound_and_as_music),
        cmocka_unit_test(an_mp3_that_does_not_state_its_length_is_read_to_its_end),
        cmocka_unit_test(ogg_files_that_were_joined_play_in_turn),
        cmocka_unit_test(loop_tags_are_obeyed_in_every_format),
        cmocka_unit_test(a_tag_works_however_it_is_written_or_is_warned_of),
        cmocka_unit_test(a_samplers_loop_is_obeyed_or_warned_of),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

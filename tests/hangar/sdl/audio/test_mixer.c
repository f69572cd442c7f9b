#include "hangar/sdl/audio/mixer.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    FRAMES = 4000
};

typedef struct rig {
    hg_mixer mixer;
    int16_t source[2 * FRAMES];
    int16_t out[2 * FRAMES];
    char assets[HG_VOICE_COUNT + 1]; /* the mixer only compares their addresses */
} rig;

static int set_up(void **state)
{
    rig *made = calloc(1, sizeof *made);
    assert_non_null(made);
    made->mixer = hg_mixer_make();
    for (int i = 0; i < 2 * FRAMES; i++) {
        made->source[i] = 1000;
    }
    *state = made;
    return 0;
}

static int tear_down(void **state)
{
    free(*state);
    return 0;
}

static void play(rig *test, int asset, hg_sound sound)
{
    sound.asset = (const void *)&test->assets[asset];
    hg_mixer_play(&test->mixer, &sound, test->source, FRAMES);
}

static void render(rig *test, size_t frames)
{
    memset(test->out, 0, sizeof test->out);
    hg_mixer_render(&test->mixer, test->out, frames);
}

static void pan_moves_a_sound_and_keeps_its_power(void **state)
{
    rig *test = *state;
    play(test, 0, (hg_sound){.volume = 0.5F, .pan = -1});
    render(test, FRAMES);
    assert_int_equal(test->out[100], 707);
    assert_int_equal(test->out[101], 0);
    play(test, 0, (hg_sound){.volume = 0.5F});
    render(test, FRAMES);
    assert_true(test->out[100] == 500 && test->out[101] == 500);
}

static void an_octave_up_takes_half_as_long(void **state)
{
    rig *test = *state;
    play(test, 0, (hg_sound){.volume = 1, .pitch = 2});
    render(test, FRAMES);
    assert_int_equal(test->out[FRAMES - 2], 1000);
    assert_int_equal(test->out[FRAMES], 0);
}

static void past_its_voice_limit_a_sound_fades_its_oldest_out(void **state)
{
    rig *test = *state;
    play(test, 0, (hg_sound){.volume = 4, .voices = 2});
    play(test, 0, (hg_sound){.volume = 2, .voices = 2});
    play(test, 1, (hg_sound){.volume = 0.5F, .voices = 1});
    render(test, 10);
    play(test, 0, (hg_sound){.volume = 1, .voices = 2});
    render(test, 1000);
    assert_in_range(test->out[2], 7400, 7500);
    assert_int_equal(test->out[1998], 3500);
}

static void each_bus_has_its_own_volume(void **state)
{
    rig *test = *state;
    test->mixer.bus_volumes[HG_BUS_EFFECTS] = 0;
    test->mixer.bus_volumes[HG_BUS_INTERFACE] = 0.5F;
    test->mixer.bus_volumes[HG_BUS_MUSIC] = 0.25F;
    test->mixer.fade_level = 1;
    play(test, 0, (hg_sound){.volume = 1});
    play(test, 1, (hg_sound){.volume = 1, .bus = HG_BUS_INTERFACE});
    int16_t music[2] = {40, 40};
    hg_mixer_render(&test->mixer, music, 1);
    assert_int_equal(music[0], 510);
    for (int is_muted = 1; is_muted >= 0; is_muted--) {
        test->mixer.bus_is_muted[HG_BUS_INTERFACE] = is_muted;
        render(test, 1);
        assert_int_equal(test->out[0], is_muted ? 0 : 500);
    }
    hg_mixer_cut_bus(&test->mixer, HG_BUS_INTERFACE);
    render(test, 1000);
    assert_int_equal(test->out[1998], 0);
}

static void an_overloaded_mix_is_turned_down_not_clipped(void **state)
{
    rig *test = *state;
    for (int i = 0; i < FRAMES; i++) {
        test->source[2 * i] = (int16_t)(30000 * sin(i * 0.05));
    }
    for (int asset = 0; asset <= HG_VOICE_COUNT; asset++) {
        play(test, asset, (hg_sound){.volume = 1});
    }
    render(test, FRAMES);
    int near_the_top = 0;
    for (int i = 0; i < FRAMES; i++) {
        assert_true(abs(test->out[2 * i]) < 31000);
        assert_true(test->out[2 * i] * test->source[2 * i] >= 0);
        near_the_top += abs(test->out[2 * i]) > 30000;
    }
    assert_in_range(near_the_top, 1, FRAMES / 4); /* a clipped wave would sit there */
    for (int i = 0; i < 12; i++) {
        render(test, FRAMES);
    }
    assert_true(test->mixer.limiter_gain == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(pan_moves_a_sound_and_keeps_its_power, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_octave_up_takes_half_as_long, set_up, tear_down),
        cmocka_unit_test_setup_teardown(past_its_voice_limit_a_sound_fades_its_oldest_out, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(each_bus_has_its_own_volume, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_overloaded_mix_is_turned_down_not_clipped, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "support/test.h"

#include <hangar/sdl/clock.h>

static int ticks_in_ten_seconds(int frame_rate, double speed)
{
    hg_clock clock = {0};
    int ticks = 0;
    for (int frame = 0; frame <= 10 * frame_rate; frame++) {
        ticks += hg_clock_advance(&clock, 5000 + (double)frame / frame_rate, speed);
        assert_true(hg_clock_fraction(&clock) >= 0 && hg_clock_fraction(&clock) <= 1);
    }
    return ticks;
}

static void the_game_goes_at_one_speed_on_every_display(void **state)
{
    (void)state;
    const int rates[] = {30, 60, 75, 144, 240};
    for (int i = 0; i < 5; i++) {
        assert_int_equal(ticks_in_ten_seconds(rates[i], 1), 600);
    }
}

static void speed_pauses_slows_and_hurries_it(void **state)
{
    (void)state;
    assert_int_equal(ticks_in_ten_seconds(60, 0), 0);
    assert_int_equal(ticks_in_ten_seconds(60, 0.25), 150);
    assert_int_equal(ticks_in_ten_seconds(60, 16), 9600);
}

static void a_stall_is_made_up_only_so_far(void **state)
{
    (void)state;
    hg_clock clock = {0};
    assert_int_equal(hg_clock_advance(&clock, 100, 1), 0);
    assert_int_equal(hg_clock_advance(&clock, 130, 1), HG_CATCH_UP_TICKS);
    assert_int_equal(hg_clock_advance(&clock, 130 + 1.25 / 60, 1), 1);
    assert_float_equal(hg_clock_fraction(&clock), 0.25F, 1e-4F);
    assert_int_equal(hg_clock_advance(&clock, 3, 1), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_goes_at_one_speed_on_every_display),
        cmocka_unit_test(speed_pauses_slows_and_hurries_it),
        cmocka_unit_test(a_stall_is_made_up_only_so_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

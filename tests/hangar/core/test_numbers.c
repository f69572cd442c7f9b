#include "support/test.h"

#include <hangar/hash.h>
#include <hangar/random.h>
#include <hangar/sort.h>
#include <hangar/vector.h>

static void headings_agree_with_the_c_library(void **state)
{
    (void)state;
    for (int tenths = -7200; tenths <= 7200; tenths++) {
        float degrees = (float)tenths / 10;
        double radians = degrees * 3.14159265358979323846 / 180;
        hg_vec2 heading = hg_heading(degrees);
        assert_true(fabs(heading.x - sin(radians)) < 1e-6);
        assert_true(fabs(heading.y + cos(radians)) < 1e-6);
        assert_true(fabsf(hg_angle_wrap(hg_vec2_angle(heading) - degrees)) < 2e-4f);
    }
}

static void right_angles_are_exact_and_turn_clockwise(void **state)
{
    (void)state;
    hg_vec2 turned = hg_vec2_turn((hg_vec2){0, -50}, hg_heading(90));
    assert_true(turned.x == 50 && turned.y == 0);
    assert_true(hg_vec2_angle((hg_vec2){0, 3}) == 180);
    assert_true(hg_vec2_angle((hg_vec2){0, 0}) == 0);
}

static void an_angle_with_no_direction_points_up(void **state)
{
    (void)state;
    assert_true(hg_heading(INFINITY).y == -1);
    assert_true(hg_heading(NAN).y == -1);
    assert_true(hg_angle_wrap(1e30f) == 0);
}

static void random_numbers_repeat_for_a_seed_and_fill_their_range(void **state)
{
    (void)state;
    hg_random a = hg_random_seed(1);
    hg_random b = hg_random_seed(1);
    hg_random other = hg_random_seed(2);
    assert_int_not_equal(hg_random_next(&other), hg_random_next(&a));
    hg_random_next(&b);
    int counts[6] = {0};
    for (int i = 0; i < 6000; i++) {
        uint32_t face = hg_random_below(&a, 6);
        assert_int_equal(face, hg_random_below(&b, 6));
        counts[face]++;
    }
    for (int face = 0; face < 6; face++) {
        assert_in_range(counts[face], 900, 1100);
    }
}

static void the_hash_is_fnv_1a_with_a_fixed_byte_order(void **state)
{
    (void)state;
    assert_true(hg_hash_bytes(HG_HASH_START, "a", 1) == UINT64_C(0xaf63dc4c8601ec8c));
    assert_true(hg_hash_integer(1, 0x0201) == hg_hash_bytes(1, "\1\2\0\0\0\0\0\0", 8));
    assert_true(hg_hash_float(1, -0.0f) == hg_hash_float(1, 0.0f));
}

static int compare_first(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void sorting_orders_whole_items(void **state)
{
    (void)state;
    for (int count = 0; count <= 40; count++) {
        int items[40][3];
        for (int i = 0; i < count; i++) {
            items[i][0] = i * 41 % count;
            items[i][2] = -items[i][0];
        }
        hg_sort(items, (size_t)count, sizeof *items, compare_first);
        for (int i = 0; i < count; i++) {
            assert_int_equal(items[i][0], i);
            assert_int_equal(items[i][2], -i);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(headings_agree_with_the_c_library),
        cmocka_unit_test(right_angles_are_exact_and_turn_clockwise),
        cmocka_unit_test(an_angle_with_no_direction_points_up),
        cmocka_unit_test(random_numbers_repeat_for_a_seed_and_fill_their_range),
        cmocka_unit_test(the_hash_is_fnv_1a_with_a_fixed_byte_order),
        cmocka_unit_test(sorting_orders_whole_items),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

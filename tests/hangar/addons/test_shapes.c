/* Shapes and the grid, against models that know no better than to try everything. */
#include "support/recorder.h"

#include <hangar/grid.h>
#include <hangar/random.h>

#define assert_time(a, b, expected)                                                                \
    assert_float_equal(hg_shape_touch_time(&(a), &(b)), expected, 1e-5f)

static hg_vec2 random_vector(hg_random *random, float reach)
{
    float x = hg_random_between(random, -reach, reach);
    return (hg_vec2){x, hg_random_between(random, -reach, reach)};
}

static hg_shape random_shape(hg_random *random, float field)
{
    hg_shape shape = {.from = random_vector(random, field)};
    shape.to = hg_vec2_add(shape.from, random_vector(random, hg_random_below(random, 4) ? 60 : 0));
    shape.radius = hg_random_between(random, 0, 12);
    shape.span = random_vector(random, hg_random_below(random, 2) ? 70 : 0);
    return shape;
}

static void circles_touch_only_if_they_are_there_together(void **state)
{
    (void)state;
    hg_shape across = {.from = {0, 50}, .to = {100, 50}, .radius = 5};
    hg_shape still = hg_circle((hg_vec2){50, 50}, 5);
    hg_shape early = {.from = {50, 45}, .to = {50, 245}, .radius = 5};
    assert_time(across, still, 0.4f);
    assert_time(still, still, 0);
    assert_time(across, early, -1);
}

static void a_capsule_is_met_at_its_side_or_its_end_or_across_its_middle(void **state)
{
    (void)state;
    hg_shape bar = hg_capsule((hg_vec2){-50, 0}, (hg_vec2){50, 0}, 5);
    hg_shape falling = {.from = {20, -50}, .to = {20, 50}, .radius = 5};
    hg_shape end_on = {.from = {100, 0}, .to = {0, 0}, .radius = 5};
    hg_shape past = {.from = {61, -50}, .to = {61, 50}, .radius = 5};
    hg_shape crossed = hg_capsule((hg_vec2){0, -50}, (hg_vec2){0, 50}, 0);
    hg_shape parallel = {.from = {-200, -50}, .to = {-200, 50}, .radius = 5, .span = {400, 0}};
    assert_time(falling, bar, 0.4f);
    assert_time(bar, end_on, 0.4f);
    assert_time(past, bar, -1);
    assert_time(crossed, bar, 0);
    assert_time(parallel, bar, 0.4f);
}

/* From a point of `a`, a share of the way along its span, to the nearest point of `b`. */
static float gap_at(const hg_shape *a, const hg_shape *b, float time, float share)
{
    hg_vec2 own = hg_vec2_add(hg_vec2_scale(a->from, 1 - time), hg_vec2_scale(a->to, time));
    hg_vec2 other = hg_vec2_add(hg_vec2_scale(b->from, 1 - time), hg_vec2_scale(b->to, time));
    hg_vec2 point = hg_vec2_subtract(hg_vec2_add(own, hg_vec2_scale(a->span, share)), other);
    float along = hg_vec2_dot(point, b->span) / fmaxf(hg_vec2_dot(b->span, b->span), 1e-9f);
    hg_vec2 nearest = hg_vec2_scale(b->span, fminf(fmaxf(along, 0), 1));
    return hg_vec2_length(hg_vec2_subtract(point, nearest)) - a->radius - b->radius;
}

/* The gap is convex in the share, so thirds close in on its least. */
static float gap_between(const hg_shape *a, const hg_shape *b, float time)
{
    float low = 0;
    float high = 1;
    while (high - low > 1e-5f) {
        float third = (high - low) / 3;
        if (gap_at(a, b, time, low + third) < gap_at(a, b, time, high - third)) {
            high -= third;
        } else {
            low += third;
        }
    }
    return gap_at(a, b, time, low);
}

static void the_time_is_when_the_gap_first_closes(void **state)
{
    (void)state;
    hg_random random = hg_random_seed(1);
    int later_touches = 0;
    for (int pair = 0; pair < 2000; pair++) {
        hg_shape a = random_shape(&random, 40);
        hg_shape b = random_shape(&random, 40);
        float time = hg_shape_touch_time(&a, &b);
        assert_true(time <= 1 && (time < 0 || gap_between(&a, &b, time) < 0.01f));
        for (int step = 0; time != 0 && step <= 20; step++) {
            assert_true(gap_between(&a, &b, (time < 0 ? 1 : time) * (float)step / 20) > -0.01f);
        }
        later_touches += time > 0;
    }
    assert_true(later_touches > 200);
}

enum {
    TARGETS = 120
};

static void compare_with_every_pair(recorder *r, const hg_grid_desc *desc)
{
    hg_random random = hg_random_seed(2);
    hg_grid *grid = hg_grid_create(r->world, desc);
    hg_grid_target targets[TARGETS];
    r->is_muted = true;
    for (uint32_t i = 0; i < TARGETS; i++) {
        targets[i] =
            (hg_grid_target){random_shape(&random, 400),
                             i % 2 ? targets[i - 1].entity : show(r, "rock"), i % 2, i % 8};
    }
    for (size_t i = 0; i < TARGETS; i++) {
        hg_grid_add(grid, &targets[i * 7 % TARGETS]);
    }
    assert_ok(hg_grid_build(grid));
    const hg_grid_target *sorted;
    assert_int_equal(hg_grid_targets(grid, &sorted), TARGETS);
    assert_memory_equal(sorted, targets, sizeof targets);
    size_t total = 0;
    for (uint32_t turn = 0; turn < 2000; turn++) {
        hg_shape shape = random_shape(&random, 500);
        const hg_grid_hit *hits;
        size_t count = hg_grid_find(grid, &shape, turn % 8, &hits);
        size_t expected = 0;
        for (size_t i = 0; i < TARGETS; i++) {
            expected +=
                targets[i].layers & turn && hg_shape_touch_time(&shape, &targets[i].shape) >= 0;
        }
        assert_int_equal(count, expected);
        for (size_t i = 0; i < count; i++) {
            assert_true(hits[i].target->layers & turn && hits[i].time >= 0);
            assert_true(hits[i].time == hg_shape_touch_time(&shape, &hits[i].target->shape));
            assert_true(i == 0 || hits[i - 1].time < hits[i].time ||
                        (hits[i - 1].time == hits[i].time && hits[i - 1].target < hits[i].target));
        }
        total += count;
    }
    assert_true(total > 500);
    hg_grid_destroy(grid);
}

static void any_cells_find_what_testing_every_pair_does(void **state)
{
    compare_with_every_pair(*state, NULL);
    compare_with_every_pair(*state, &(hg_grid_desc){.size = {1, 1}, .columns = 1, .rows = 1});
    compare_with_every_pair(
        *state,
        &(hg_grid_desc){.origin = {-100, 50}, .size = {300, 200}, .columns = 40, .rows = 7});
}

static void shapes_that_are_far_away_or_no_numbers_hide_no_others(void **state)
{
    recorder *r = *state;
    const float places[] = {0, NAN, INFINITY, -3e38f, 3e38f, 1e9f};
    hg_grid *grid = hg_grid_create(r->world, NULL);
    for (uint32_t i = 0; i < sizeof places / sizeof *places; i++) {
        hg_grid_add(grid, &(hg_grid_target){hg_circle((hg_vec2){places[i], places[i]}, 1),
                                            show(r, "rock"), 0, 1});
        assert_ok(hg_grid_build(grid));
        hg_shape shape = hg_circle((hg_vec2){1, 1}, 1);
        const hg_grid_hit *hits;
        assert_int_equal(hg_grid_find(grid, &shape, 1, &hits), 1);
    }
    hg_grid_destroy(grid);
}

static void past_a_limit_nothing_is_found_until_the_grid_is_cleared(void **state)
{
    recorder *r = *state;
    hg_grid *grid = hg_grid_create(
        r->world,
        &(hg_grid_desc){
            .size = {20, 10}, .columns = 2, .rows = 1, .target_limit = 1, .test_limit = 4});
    hg_grid_target target = {hg_circle((hg_vec2){10, 5}, 1), show(r, "rock"), 0, 1};
    const hg_grid_hit *hits;
    hg_grid_add(grid, &target);
    hg_grid_add(grid, &target);
    assert_int_equal(hg_grid_build(grid), HG_COLLISION_LIMIT);
    assert_int_equal(hg_grid_find(grid, &target.shape, 1, &hits), 0);

    hg_grid_clear(grid);
    hg_grid_add(grid, &target);
    assert_ok(hg_grid_build(grid));
    for (int i = 0; i < 2; i++) {
        assert_int_equal(hg_grid_find(grid, &target.shape, 2, &hits), 0); /* costs no test */
        assert_int_equal(hg_grid_find(grid, &target.shape, 1, &hits), 1);
        assert_int_equal(hits->shared_cells, 2);
        hg_grid_add_contact(grid, &(hg_contact){.target = target.entity});
    }
    assert_non_null(hg_grid_contact_at(grid, 1));
    assert_int_equal(hg_grid_find(grid, &target.shape, 1, &hits), 0);
    assert_int_equal(hg_grid_sort_contacts(grid), HG_COLLISION_LIMIT);
    assert_null(hg_grid_contact_at(grid, 0));
    hg_grid_destroy(grid);
}

static void cells_that_are_half_described_are_refused(void **state)
{
    recorder *r = *state;
    assert_null(hg_grid_create(r->world, &(hg_grid_desc){.size = {9, 9}}));
    assert_null(hg_grid_create(r->world, &(hg_grid_desc){.columns = 3, .rows = 3}));
    assert_null(
        hg_grid_create(r->world, &(hg_grid_desc){.size = {9, 9}, .columns = 3, .rows = 1025}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circles_touch_only_if_they_are_there_together),
        cmocka_unit_test(a_capsule_is_met_at_its_side_or_its_end_or_across_its_middle),
        cmocka_unit_test(the_time_is_when_the_gap_first_closes),
        recorded_test(any_cells_find_what_testing_every_pair_does),
        recorded_test(shapes_that_are_far_away_or_no_numbers_hide_no_others),
        recorded_test(past_a_limit_nothing_is_found_until_the_grid_is_cleared),
        recorded_test(cells_that_are_half_described_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

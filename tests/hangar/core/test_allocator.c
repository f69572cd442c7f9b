#include "support/test_allocator.h"
#include "support/test.h"

#include <hangar/result.h>

static void growing_keeps_old_items_and_zeroes_new_ones(void **state)
{
    (void)state;
    size_t capacity = 0;
    int *items = hg_grow(NULL, NULL, &capacity, 1, sizeof *items);
    items[0] = 7;
    items = hg_grow(NULL, items, &capacity, 1000, sizeof *items);
    assert_true(capacity >= 1000);
    assert_int_equal(items[0], 7);
    assert_int_equal(items[999], 0);
    hg_free(NULL, items);
}

static void a_failed_growth_leaves_the_array_alone(void **state)
{
    (void)state;
    test_heap heap = {.fail_at = 2};
    hg_allocator allocator = test_allocator(&heap);
    size_t capacity = 0;
    int *items = hg_grow(&allocator, NULL, &capacity, 8, sizeof *items);
    assert_null(hg_grow(&allocator, items, &capacity, 9, sizeof *items));
    assert_int_equal(capacity, 8);
    hg_free(&allocator, items);
    assert_int_equal(heap.live, 0);
}

static void a_size_that_overflows_is_refused(void **state)
{
    (void)state;
    assert_null(hg_allocate(NULL, SIZE_MAX / 2, 4));
}

static void every_result_has_a_text(void **state)
{
    (void)state;
    for (hg_result result = HG_OK; result <= HG_DOCUMENT_LIMIT; result++) {
        assert_non_null(hg_result_text(result));
        assert_string_not_equal(hg_result_text(result), "unknown result");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(growing_keeps_old_items_and_zeroes_new_ones),
        cmocka_unit_test(a_failed_growth_leaves_the_array_alone),
        cmocka_unit_test(a_size_that_overflows_is_refused),
        cmocka_unit_test(every_result_has_a_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

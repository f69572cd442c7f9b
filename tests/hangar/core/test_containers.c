#include "hangar/core/map.h"
#include "support/test.h"
#include "support/test_allocator.h"

#include <stdio.h>

static void a_map_keeps_every_key_as_it_grows(void **state)
{
    (void)state;
    hg_arena arena = {0};
    hg_map map = {0};
    int values[1000];
    char key[16];
    assert_null(hg_map_get(&map, "0"));
    for (int i = 0; i < 1000; i++) {
        snprintf(key, sizeof key, "%d", i);
        hg_map_set(&map, &arena, hg_arena_copy(&arena, key), &values[i]);
    }
    hg_map_set(&map, &arena, "0", &values[7]);
    for (int i = 0; i < 1000; i++) {
        snprintf(key, sizeof key, "%d", i);
        assert_ptr_equal(hg_map_get(&map, key), &values[i ? i : 7]);
    }
    assert_null(hg_map_get(&map, "1000"));
    assert_int_equal(map.count, 1000);
    hg_arena_free(&arena);
}

static void an_extended_array_keeps_its_items(void **state)
{
    (void)state;
    test_heap heap = {0};
    hg_arena arena = {.allocator = test_allocator(&heap)};
    size_t *items = NULL;
    for (size_t i = 0; i < 5000; i++) {
        items = hg_arena_extend(&arena, items, i, sizeof *items);
        items[i] = i;
    }
    for (size_t i = 0; i < 5000; i++) {
        assert_int_equal(items[i], i);
    }
    hg_arena_free(&arena);
    assert_int_equal(heap.live, 0);
}

static void an_arena_past_its_limit_stays_failed(void **state)
{
    (void)state;
    hg_arena arena = {.limit = 100};
    assert_non_null(hg_arena_allocate(&arena, 12, 8));
    assert_null(hg_arena_allocate(&arena, 1, 8));
    assert_true(arena.failed && arena.over_limit);
    assert_null(hg_arena_allocate(&arena, 0, 8));
    hg_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_keeps_every_key_as_it_grows),
        cmocka_unit_test(an_extended_array_keeps_its_items),
        cmocka_unit_test(an_arena_past_its_limit_stays_failed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

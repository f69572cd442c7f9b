#include "starwake/view/field/field.h"
#include "starwake/view/fixture.h"
#include "support/test.h"

static void sprites_are_drawn_by_layer_and_then_by_show_order(void **state)
{
    (void)state;
    draw_list list = {0};
    draw_list_add(&list, &(hg_sprite){.frame = 4}, 90, false, 1);
    draw_list_add(&list, &(hg_sprite){.frame = 3}, 40, true, 2);
    draw_list_add(&list, &(hg_sprite){.frame = 2}, 40, false, UINT64_C(1) << 40);
    draw_list_add(&list, &(hg_sprite){.frame = 0}, 20, false, 99);
    draw_list_add(&list, &(hg_sprite){.frame = 1}, 40, false, 3);
    draw_list_sort(&list);
    assert_int_equal(list.count, 5);
    for (size_t i = 0; i < list.count; i++) {
        assert_int_equal(list.sprites[list.order[i].index].frame, i);
    }
    draw_list_free(&list);
}

static void huge_sprites_cannot_cover_the_field_without_end(void **state)
{
    fixture *test = *state;
    fixture_start(test, "survival", (run_options){.empty_field = true});
    const sprite_row *row = fixture_row(test, &sprites_table, "bolt");
    hg_sprite small = media_sprite(test->media, row, (hg_vec2){0, 0}, 0);
    hg_sprite huge = small;
    huge.scale = (hg_vec2){1000, 1000};
    draw_list list = {0};
    for (uint64_t i = 0; i < 1000; i++) {
        draw_list_add(&list, &huge, 1, true, i);
    }
    assert_int_equal(list.count, MAX_FIELDS_COVERED);
    draw_list_add(&list, &small, 1, true, 0);
    draw_list_add(&list, &huge, 1, false, 0); /* effects never crowd out a boss */
    assert_int_equal(list.count, MAX_FIELDS_COVERED + 2);
    draw_list_free(&list);
}

static void large_or_battered_things_flash_less(void **state)
{
    (void)state;
    wound_notes notes = {0};
    hg_entity target = {7, 1};
    wound_add_hit(wounds_open(&notes, target), 100);
    float first = wounds_flash(&notes, target, 100, 40);
    assert_true(first > 0.7f);
    assert_true(wounds_flash(&notes, target, 100, 250) < first / 3);
    assert_true(wounds_flash(&notes, target, 110, 40) == 0);
    assert_true(wounds_flash(&notes, (hg_entity){7, 2}, 100, 40) == 0);
    for (uint64_t tick = 104; tick <= 160; tick += 4) {
        wound_add_hit(wounds_open(&notes, target), tick);
    }
    assert_true(wounds_flash(&notes, target, 160, 40) < first / 2);
    wounds_free(&notes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sprites_are_drawn_by_layer_and_then_by_show_order),
        VIEW_TEST(huge_sprites_cannot_cover_the_field_without_end),
        cmocka_unit_test(large_or_battered_things_flash_less)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

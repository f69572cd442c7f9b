#include "hangar/table/fixture.h"

static void relate_the_mods(void)
{
    put("two/mod.json", "{'id': 'two', 'after': ['one']}");
}

static void a_patch_merges_objects_replaces_lists_and_resets_with_null(void **state)
{
    fixture *f = *state;
    put("base/data/weapons.json",
        "{'a': {'attack': 5, 'interval': 2, 'piercing': true, 'levels': [1, 2]}}");
    put("base/data/ships.json", "{'s': {'max_hp': 1, 'ram': {'speed': 3, 'count': 4}}}");
    put("one/data/weapons.json", "{'a': {'attack': 6, 'interval': null, 'levels': [9]}}");
    put("one/data/ships.json", "{'s': {'ram': {'speed': null}}}");
    load_expecting(f, 0, 0);
    const weapon *a = gun(f, "a");
    assert_true(a->attack == 6 && a->interval == 1 && a->piercing);
    assert_true(a->levels.count == 1 && a->levels.items[0] == 9);
    const ship *s = row_of(f, &ships, "s");
    assert_true(s->ram.speed == 7 && s->ram.count == 4);
}

static void operations_apply_in_load_order_to_inherited_values(void **state)
{
    fixture *f = *state;
    put("base/data/weapons.json",
        "{'a': {'attack': 100}, 'b': {'extends': 'a', 'attack': {'$multiply': 2}}}");
    put("one/data/weapons.json", "{'a': {'attack': {'$add': 1}}, 'b': {'attack': {'$add': 5}}}");
    put("two/data/weapons.json", "{'a': {'attack': {'$add': 2}, 'interval': {'$multiply': 0.5}}}");
    load_expecting(f, 0, 0);
    assert_int_equal(gun(f, "a")->attack, 103);
    assert_int_equal(gun(f, "b")->attack, 211);
    assert_true(gun(f, "b")->interval == 0.5F);
}

static void whole_numbers_round_half_away_from_zero(void **state)
{
    fixture *f = *state;
    put("base/data/weapons.json",
        "{'a': {'attack': 5}, 'b': {'attack': -5}, 'c': {'attack': 50}, 'd': {}}");
    put("one/data/weapons.json",
        "{'a': {'attack': {'$multiply': 0.5}}, 'b': {'attack': {'$multiply': 0.5}}, 'c': "
        "{'attack': {'$multiply': 1.15}}, 'd': {'attack': {'$add': 0.49}}}");
    load_expecting(f, 0, 0);
    assert_int_equal(gun(f, "a")->attack, 3);
    assert_int_equal(gun(f, "b")->attack, -3);
    assert_int_equal(gun(f, "c")->attack, 58);
    assert_int_equal(gun(f, "d")->attack, 10);
}

static void ranges_are_checked_last_and_once(void **state)
{
    fixture *f = *state;
    put("base/data/weapons.json", "{'a': {'attack': 50000}, 'b': {'extends': 'a'}}");
    put("one/data/weapons.json", "{'a': {'attack': {'$multiply': 0.1}}}");
    load_expecting(f, 0, 0);
    put("two/data/weapons.json", "{'a': {'attack': {'$add': 5000}}}");
    load_expecting(f, 1, 0);
    expect_told(f, "two/data/weapons.json:1:27: error: weapons.a.attack: ", "found 10000");
}

static void lists_can_be_appended_to_and_removed_from(void **state)
{
    fixture *f = *state;
    put("base/data/weapons.json",
        "{'a': {'levels': [1, 2, 1, 3], 'steps': [{'wait': 1}, {'fire': {'speed': 2}}]}}");
    put("base/data/stages.json", "{'s': {'prizes': ['weapons.a']}}");
    put("one/data/weapons.json", "{'a': {'levels': {'$append': [1], '$remove': [1]}, 'steps': "
                                 "{'$remove': [{'fire': {'count': 1, 'speed': 2.0}}]}}}");
    put("one/data/stages.json", "{'s': {'prizes': {'$remove': ['a']}}}");
    put("two/data/weapons.json", "{'a': {'levels': {'$remove': [8]}}}");
    load_expecting(f, 0, 1);
    expect_told(f, "two/data/weapons.json:1:31: warning: ", "does not hold 8");
    const weapon *a = gun(f, "a");
    assert_int_equal(a->levels.count, 3);
    assert_memory_equal(a->levels.items, ((int[]){2, 3, 1}), 3 * sizeof(int));
    assert_true(a->steps.count == 1 && a->steps.items[0].wait == 1);
    assert_int_equal(((const stage *)row_of(f, &stages, "s"))->prizes.count, 0);
}

static void two_mods_can_each_change_a_keyed_entry(void **state)
{
    fixture *f = *state;
    put("base/data/stages.json", "{'s': {'waves': {'a': {'at': 1, 'count': 5}, 'b': {'at': 2}, "
                                 "'c': {'at': 3}}}, 't': {'extends': 's', 'waves': {'a': null}}}");
    put("one/data/stages.json", "{'s': {'waves': {'a': {'at': {'$add': 9}}, 'd': {}}}}");
    put("two/data/stages.json", "{'s': {'waves': {'a': {'count': 6}, 'b': null}}}");
    load_expecting(f, 0, 0);
    const stage *s = row_of(f, &stages, "s");
    assert_int_equal(s->waves.count, 3);
    assert_string_equal(s->waves.items[0].id, "d");
    assert_true(s->waves.items[2].at == 10 && s->waves.items[2].count == 6);
    assert_int_equal(((const stage *)row_of(f, &stages, "t"))->waves.count, 2);
}

static void a_deleted_row_is_gone_and_may_start_afresh(void **state)
{
    fixture *f = *state;
    relate_the_mods();
    put("base/data/weapons.json", "{'a': {}, 'b': {'attack': 1}}");
    put("one/data/weapons.json", "{'a': null, 'b': null}");
    put("two/data/weapons.json", "{'b': {}}");
    load_expecting(f, 0, 0);
    assert_null(hg_tables_find(f->tables, &weapons, "a"));
    assert_int_equal(gun(f, "b")->attack, 10);
    put("two/data/weapons.json", "{'b': {'upgrade': 'a'},\n'c': {'extends': 'a'}}");
    load_expecting(f, 2, 0);
    expect_told(f,
                "two/data/weapons.json:1:", "deleted by the mod 'one' at one/data/weapons.json:1");
    expect_told(f, "two/data/weapons.json:2:18: error: weapons.c.extends:", "deleted");
}

static void a_misspelt_patch_or_deletion_gets_a_suggestion(void **state)
{
    fixture *f = *state;
    put("base/data/ships.json", "{'scout': {'max_hp': 1, 'points': {'nose': [0, 0]}}}");
    put("one/data/ships.json",
        "{'scuot': {'group': 'x'},\n'scot': null,\n'scout': {'points': {'noes': null}}}");
    load_expecting(f, 1, 2);
    expect_told(f, "one/data/ships.json:1:2: error: ships.scuot.max_hp:", "did you mean 'scout'?");
    expect_told(
        f, "one/data/ships.json:2:1: warning:", "no such row to delete; did you mean 'scout'?");
    expect_told(f, "one/data/ships.json:3:", "no such entry to delete; did you mean 'nose'?");
}

static void an_abstract_row_is_only_a_template(void **state)
{
    fixture *f = *state;
    put("base/data/ships.json",
        "{'kind': {'abstract': true, 'group': 'big'}, 's': {'extends': 'kind', 'max_hp': 1}}");
    load_expecting(f, 0, 0);
    assert_int_equal(hg_tables_count(f->tables, &ships), 1);
    assert_string_equal(((const ship *)row_of(f, &ships, "s"))->entity.group, "big");
    put("base/data/stages.json", "{'s': {'prizes': ['kind']}}");
    load_expecting(f, 1, 0);
    expect_told(f, "base/data/stages.json:1:19: error:", "ships.kind is abstract");
}

static void a_patch_can_change_or_remove_the_parent(void **state)
{
    fixture *f = *state;
    put("base/data/weapons.json",
        "{'a': {'attack': 1}, 'b': {'attack': 2}, 'c': {'extends': 'a'}, 'd': {'extends': 'a'}}");
    put("one/data/weapons.json", "{'c': {'extends': 'b'}, 'd': {'extends': null}}");
    load_expecting(f, 0, 0);
    assert_int_equal(gun(f, "c")->attack, 2);
    assert_int_equal(gun(f, "d")->attack, 10);
}

static void a_bad_parent_is_one_error_and_a_cycle_is_printed_whole(void **state)
{
    fixture *f = *state;
    put("base/data/ships.json",
        "{'a': {'extends': 'b'}, 'b': {'extends': 'c'}, 'c': {'extends': 'a'},\n'd': {'extends': "
        "'scuot'}, 'e': {'extends': 'd'}, 'scout': {'max_hp': 1}}");
    load_expecting(f, 2, 0);
    expect_told(f, "base/data/ships.json:1:", "c -> a -> b -> c");
    expect_told(f, "base/data/ships.json:2:18: error: ships.d.extends:", "did you mean 'scout'?");
}

static void one_id_twice_in_a_mod_is_an_error_even_across_files(void **state)
{
    fixture *f = *state;
    put("one/data/weapons.json", "{'a': {}}");
    put("one/data/weapons/more.json", "{\n'a': {}}");
    load_expecting(f, 1, 0);
    expect_told(f, "one/data/weapons.json:1:2: error: weapons.a: duplicate",
                "one/data/weapons/more.json:2:1");
}

static void unrelated_mods_that_set_one_field_get_a_warning(void **state)
{
    fixture *f = *state;
    put("base/data/weapons.json", "{'a': {'attack': 1}, 'b': {}}");
    put("one/data/weapons.json", "{'a': {'attack': 2, 'interval': 2}, 'b': {'attack': 1}}");
    put("two/data/weapons.json", "{'a': {'attack': 3, 'piercing': true},\n'b': null}");
    load_expecting(f, 0, 2);
    expect_told(f, "two/data/weapons.json:1:18: warning: weapons.a.attack:",
                "'one' (one/data/weapons.json:1:18) and 'two'");
    expect_told(f, "two/data/weapons.json:2:6: warning: weapons.b:", "both set this");
    assert_int_equal(gun(f, "a")->attack, 3);
    relate_the_mods();
    load_expecting(f, 0, 0);
}

static void mods_related_through_a_third_do_not_conflict(void **state)
{
    fixture *f = *state;
    put("three/mod.json", "{'id': 'three', 'requires': ['two']}");
    relate_the_mods();
    f->folders[f->desc.folder_count++] = "three";
    put("one/data/weapons.json", "{'a': {'attack': 2}}");
    put("three/data/weapons.json", "{'a': {'attack': 3}}");
    load_expecting(f, 0, 0);
    assert_int_equal(gun(f, "a")->attack, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(a_patch_merges_objects_replaces_lists_and_resets_with_null),
        TABLE_TEST(operations_apply_in_load_order_to_inherited_values),
        TABLE_TEST(whole_numbers_round_half_away_from_zero),
        TABLE_TEST(ranges_are_checked_last_and_once),
        TABLE_TEST(lists_can_be_appended_to_and_removed_from),
        TABLE_TEST(two_mods_can_each_change_a_keyed_entry),
        TABLE_TEST(a_deleted_row_is_gone_and_may_start_afresh),
        TABLE_TEST(a_misspelt_patch_or_deletion_gets_a_suggestion),
        TABLE_TEST(an_abstract_row_is_only_a_template),
        TABLE_TEST(a_patch_can_change_or_remove_the_parent),
        TABLE_TEST(a_bad_parent_is_one_error_and_a_cycle_is_printed_whole),
        TABLE_TEST(one_id_twice_in_a_mod_is_an_error_even_across_files),
        TABLE_TEST(unrelated_mods_that_set_one_field_get_a_warning),
        TABLE_TEST(mods_related_through_a_third_do_not_conflict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "hangar/table/fixture.h"

static void a_check_reports_at_the_exact_place_however_nested(void **state)
{
    fixture *f = *state;
    put("base/data/weapons.json",
        "{'a': {'steps': [{}, {'steps': [{'wait': 0,\n'fire': {'speed': 1,\n'count': 101}}]}]}}");
    load_expecting(f, 1, 1);
    expect_told(f, "base/data/weapons.json:2:1: error: weapons.a.steps[1].steps[0].fire: ",
                "both wait and fire");
    expect_told(f, "base/data/weapons.json:3:10: warning: weapons.a.steps[1].steps[0].fire.count: ",
                "a lot");
}

static void a_check_points_into_the_mod_that_set_the_field_and_can_suggest(void **state)
{
    fixture *f = *state;
    put("base/data/ships.json",
        "{'s': {'max_hp': 1, 'mount': 'nose', 'points': {'nose': [0, 1]}}}");
    put("one/data/ships.json", "{'s': {\n'mount': 'nsoe'}}");
    load_expecting(f, 1, 0);
    expect_told(f, "one/data/ships.json:2:10: error: ships.s.mount: ",
                "no such point; did you mean 'nose'?");
}

static void a_check_skips_only_the_rows_that_lead_to_a_broken_one(void **state)
{
    fixture *f = *state;
    put("base/data/weapons.json",
        "{'bad': {'attack': 'x'}, 'near': {'upgrade': 'bad'}, 'fine': {'camp': 'enemy'}}");
    put("base/data/ships.json", "{'s': {'max_hp': 1, 'mount': 'x', 'weapons': ['near']},\n't': "
                                "{'max_hp': 1, 'weapons': ['fine']}}");
    load_expecting(f, 1, 1);
    expect_told(f, "base/data/ships.json:2:32: warning: ships.t.weapons[0]: ", "an enemy's weapon");
}

static void note_whether_a_can_be_followed(const hg_check *check, const void *row)
{
    (void)row;
    *(int *)check->context =
        hg_check_can_follow(check, hg_tables_find(check->tables, &weapons, "a"));
}

static void a_check_can_ask_whether_a_row_that_it_looked_up_is_sound(void **state)
{
    fixture *f = *state;
    hg_table checked = strings;
    checked.check = note_whether_a_can_be_followed;
    int can_follow = -1;
    f->desc.tables = (const hg_table *const[]){&sprites, &weapons, &checked, NULL};
    f->desc.context = &can_follow;
    put("base/data/strings.json", "{'en': {}}");
    put("base/data/weapons.json", "{'a': {'upgrade': 'b'}, 'b': {}}");
    load_expecting(f, 0, 0);
    assert_int_equal(can_follow, 1);
    put("one/data/weapons.json", "{'b': {'interval': 0}}");
    load_expecting(f, 1, 0);
    assert_int_equal(can_follow, 0);
}

static void a_set_field_is_told_from_a_default(void **state)
{
    fixture *f = *state;
    put("base/data/weapons.json", "{'a': {'attack': 10, 'interval': 2, 'steps': [{'wait': 0}]}, "
                                  "'b': {'extends': 'a', 'interval': null}}");
    load_expecting(f, 0, 0);
    const weapon *b = gun(f, "b");
    assert_true(hg_tables_is_set(f->tables, HG_AT(b->attack)));
    assert_true(hg_tables_is_set(f->tables, HG_AT(b->steps.items[0].wait)));
    assert_false(hg_tables_is_set(f->tables, HG_AT(b->steps.items[0].fire)));
    assert_false(hg_tables_is_set(f->tables, HG_AT(b->interval)));
    assert_false(hg_tables_is_set(f->tables, HG_AT(b->entity.group)));
    assert_false(hg_tables_is_set(f->tables, HG_AT(b->levels.items[0])));
}

static void a_program_can_trace_and_report_after_loading(void **state)
{
    fixture *f = *state;
    put("base/data/stages.json", "{'s': {'waves': {'a': {'at': 5},\n'b': {'at': 1}}}}");
    put("one/data/stages.json", "{'s': {'waves': {'a':\n\n{'count': 3}}}}");
    load_expecting(f, 0, 0);
    const stage *s = row_of(f, &stages, "s");
    hg_origin origin = hg_tables_origin(f->tables, HG_AT(s->waves.items[1].count));
    assert_string_equal(origin.mod, "one");
    assert_true(origin.line == 3 && origin.column == 11);
    hg_check check = {f->tables, &f->diagnostics, NULL};
    hg_check_error(&check, HG_AT(s->waves.items[0].count), "%d is too few", 1);
    hg_check_warning(&check, HG_AT(*s), "dull");
    expect_told(f, "base/data/stages.json:2:1: error: stages.s.waves.b.count: 1 is too few", "");
    expect_told(f, "one/data/stages.json:1:2: warning: stages.s: dull", "");
}

static void a_row_that_nothing_reaches_is_a_warning(void **state)
{
    fixture *f = *state;
    f->desc.folder_count = 1;
    put("base/data/sprites.json", "{'parent': {}, 'used': {'extends': 'parent'},\n'idle': {}}");
    put("base/data/weapons.json",
        "{'a': {'sprite': 'used'}, 't': {'abstract': true, 'sprite': 'idle'}}");
    load_expecting(f, 0, 1);
    expect_told(f, "base/data/sprites.json:2:1: warning: sprites.idle: ", "nothing can reach");
}

static void a_mod_is_warned_of_its_own_unreached_rows_only(void **state)
{
    fixture *f = *state;
    put("base/data/sprites.json", "{'old': {}}");
    put("base/data/weapons.json", "{'a': {'sprite': 'old'}}");
    put("one/data/sprites.json", "{'new': {}}");
    put("one/data/weapons.json", "{'a': {'sprite': null}}");
    load_expecting(f, 0, 1);
    expect_told(f, "one/data/sprites.json:1:2: warning: sprites.new: ", "nothing can reach");
}

static void a_needed_row_is_reached_and_cannot_be_deleted(void **state)
{
    fixture *f = *state;
    hg_table needy = sprites;
    needy.needed = "logo cursor";
    f->desc.tables = (const hg_table *const[]){&needy, NULL};
    f->desc.folder_count = 1;
    put("base/data/sprites.json", "{'logo': {}, 'cursor': {}}");
    load_expecting(f, 0, 0);
    f->desc.folder_count = 2;
    put("one/data/sprites.json", "{'cursor': null}");
    load_expecting(f, 1, 0);
    expect_told(f,
                "one/data/sprites.json:1:2: error: ", "needs the row 'cursor', which is deleted");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(a_check_reports_at_the_exact_place_however_nested),
        TABLE_TEST(a_check_points_into_the_mod_that_set_the_field_and_can_suggest),
        TABLE_TEST(a_check_skips_only_the_rows_that_lead_to_a_broken_one),
        TABLE_TEST(a_check_can_ask_whether_a_row_that_it_looked_up_is_sound),
        TABLE_TEST(a_set_field_is_told_from_a_default),
        TABLE_TEST(a_program_can_trace_and_report_after_loading),
        TABLE_TEST(a_row_that_nothing_reaches_is_a_warning),
        TABLE_TEST(a_mod_is_warned_of_its_own_unreached_rows_only),
        TABLE_TEST(a_needed_row_is_reached_and_cannot_be_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

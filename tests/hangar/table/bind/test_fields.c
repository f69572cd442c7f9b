#include "hangar/table/fixture.h"

#include <string.h>

static void every_single_type_loads_into_its_member(void **state)
{
    fixture *f = *state;
    put("base/assets/art/a.png", "");
    put("base/data/sprites.json", "{'a': {'image': 'art/a.png', 'tint': '#102030F0'}}");
    put("base/data/weapons.json",
        "{'a': {'attack': -7, 'interval': 0.2, 'piercing': true, 'camp': 'enemy', 'name': 'Bolt', "
        "'muzzle': [1.5, -2], 'sprite': 'a', 'group': 'big', 'upgrade': 'a'}}");
    load_expecting(f, 0, 0);
    const weapon *a = gun(f, "a");
    assert_int_equal(a->attack, -7);
    assert_true(a->interval == 0.2F && a->piercing && a->camp == CAMP_ENEMY);
    assert_true(a->muzzle.x == 1.5F && a->muzzle.y == -2);
    assert_string_equal(a->name, "Bolt");
    assert_string_equal(a->entity.group, "big");
    assert_ptr_equal(a->upgrade, a);
    assert_string_equal(a->entity.sprite->image, "art/a.png");
    assert_memory_equal(a->entity.sprite->tint, "\x10\x20\x30\xf0", 4);
}

static void unset_fields_take_their_own_tables_defaults(void **state)
{
    fixture *f = *state;
    put("base/data/weapons.json", "{'a': {}}");
    put("base/data/ships.json", "{'s': {'max_hp': 1}, 't': {'max_hp': 1, 'ram': {'count': 2}}}");
    load_expecting(f, 0, 0);
    const weapon *a = gun(f, "a");
    assert_true(a->attack == 10 && a->camp == CAMP_NEUTRAL && !a->upgrade && !a->piercing);
    assert_true(a->levels.count == 1 && a->levels.items[0] == 1 && a->steps.count == 0);
    assert_string_equal(a->name, "");
    assert_string_equal(a->entity.group, "guns");
    const ship *s = row_of(f, &ships, "s");
    const ship *t = row_of(f, &ships, "t");
    assert_string_equal(s->entity.group, "aircraft");
    assert_true(s->ram.speed == 7 && s->ram.count == 1 && t->ram.speed == 7 && t->ram.count == 2);
}

static void lists_of_objects_nest(void **state)
{
    fixture *f = *state;
    put("base/data/weapons.json",
        "{'a': {'steps': [{'wait': 2}, {'steps': [{'steps': [{'fire': {'speed': 9}}]}]}]}}");
    load_expecting(f, 0, 0);
    const step *steps = gun(f, "a")->steps.items;
    assert_true(steps[0].wait == 2 && steps[0].fire.count == 1);
    assert_true(steps[1].steps.items[0].steps.items[0].fire.speed == 9);
}

static void rows_and_entries_sort_by_their_order_field_then_by_id(void **state)
{
    fixture *f = *state;
    put("base/data/weapons.json", "{'long_name_b': {}, 'long_name_a': {}, 'long': {}}");
    put("base/data/stages.json",
        "{'c': {'order': 1}, 'a': {'order': 2}, 'b': {'order': 1, 'waves': {'x': {'at': 10}, 'z': "
        "{'at': 9}, 'y': {'at': 9}}, 'routes': {'r': [[1, 2], [3, 4]]}}}");
    load_expecting(f, 0, 0);
    const stage *all = hg_tables_rows(f->tables, &stages);
    assert_int_equal(hg_tables_count(f->tables, &stages), 3);
    const char *expected[] = {"long", "long_name_a", "long_name_b", "b", "c", "a"};
    assert_int_equal(hg_tables_total(f->tables), 6);
    for (size_t i = 0; i < 6; i++) {
        const hg_row *row = hg_tables_row(f->tables, i);
        assert_string_equal(row->id, expected[i]);
        assert_true(row->number == i && row->index == i % 3 &&
                    row->table == (i < 3 ? &weapons : &stages));
    }
    assert_string_equal(all[0].waves.items[0].id, "y");
    assert_string_equal(all[0].waves.items[1].id, "z");
    assert_true(all[0].waves.items[2].at == 10);
    assert_true(all[0].routes.items[0].corners.items[1].y == 4);
    assert_null(hg_tables_find(f->tables, &stages, "d"));
}

static void keyed_text_holds_any_script_and_can_be_searched(void **state)
{
    fixture *f = *state;
    put("base/data/strings.json",
        "{'ko': {'text': {'play': '시작\\n开始', 'about': '\\ud83d\\ude00 %s'}}}");
    load_expecting(f, 0, 0);
    const language *ko = row_of(f, &strings, "ko");
    const hg_text_entry *entry =
        hg_entry_find(ko->text.items, ko->text.count, sizeof *entry, "play");
    assert_non_null(entry);
    assert_string_equal(entry->value, "시작\n开始");
    assert_string_equal(ko->text.items[0].value, "\xf0\x9f\x98\x80 %s");
    assert_null(hg_entry_find(ko->text.items, ko->text.count, sizeof *entry, "quit"));
}

static void a_reference_to_several_tables_needs_the_table_only_when_ambiguous(void **state)
{
    fixture *f = *state;
    put("base/data/weapons.json", "{'bolt': {}, 'both': {}}");
    put("base/data/ships.json", "{'both': {'max_hp': 1}}");
    put("base/data/stages.json", "{'s': {'prizes': ['bolt', 'ships.both']}}");
    load_expecting(f, 0, 0);
    const stage *s = row_of(f, &stages, "s");
    assert_ptr_equal(s->prizes.items[0], gun(f, "bolt"));
    assert_ptr_equal(s->prizes.items[1], row_of(f, &ships, "both"));
    put("base/data/stages.json", "{'s': {'prizes': [\n'both',\n'blot',\n'stages.s']}}");
    load_expecting(f, 3, 0);
    expect_told(f, "base/data/stages.json:2:1: error: stages.s.prizes[0]:",
                "'ships.both' or 'weapons.both'");
    expect_told(f, "base/data/stages.json:3:1: error:", "did you mean 'bolt'?");
    expect_told(f, "base/data/stages.json:4:1: error:", "a row in ships or weapons");
}

static void a_diagnostic_has_the_place_the_row_the_field_the_line_and_a_caret(void **state)
{
    fixture *f = *state;
    put("one/data/weapons.json", "{\n\t'a': {'name': '开', 'attack': 1.5}\n}");
    load_expecting(f, 1, 0);
    const hg_diagnostic *item = &f->diagnostics.items[0];
    assert_string_equal(item->text,
                        "one/data/weapons.json:2:31: error: weapons.a.attack: expected a whole "
                        "number from -9999 to 9999, found 1.5, which has a fraction\n"
                        "     \"a\": {\"name\": \"开\", \"attack\": 1.5}\n"
                        "                                   ^\n");
    assert_string_equal(item->folder, "one");
    assert_string_equal(item->file, "one/data/weapons.json");
    assert_true(item->line == 2 && item->column == 31 && item->severity == HG_ERROR);
}

static void each_wrong_value_says_what_was_expected(void **state)
{
    fixture *f = *state;
    static const char *const cases[][2] = {
        {"'attack': 10000", "attack: expected a whole number from -9999 to 9999, found 10000"},
        {"'attack': 'ten'", "found 'ten'"},
        {"'attack': 1e999", "infinite"},
        {"'attack': '１２'", "full-width"},
        {"'levels': [3000000000]",
         "levels[0]: expected a whole number, found 3000000000, which is too large"},
        {"'interval': 0", "expected a number from 0.01 to 60, found 0"},
        {"'interval': '0,5'", "decimal comma"},
        {"'piercing': 1", "expected true or false, found 1"},
        {"'camp': 'enmey'", "'neutral', found 'enmey'; did you mean 'enemy'?"},
        {"'name': 5", "expected text in double quotes, found 5"},
        {"'name': '\\u001b[2J'", "no control character"},
        {"'name': 'a\\qb'", "backslash starts no JSON escape"},
        {"'group': 'big gun'", "did you mean 'big_gun'?"},
        {"'muzzle': [1,5, 2]", "decimal comma"},
        {"'muzzle': [0, 101]", "from -100 to 100, found 101"},
        {"'upgrade': ''", "write null for none"},
        {"'levels': 1", "a list goes between [ and ]"},
        {"'levels': [1, 2, 3, 4, 5, 6]", "a list of at most 5"},
        {"'levels': [null]", "levels[0]: expected a whole number, found null"},
        {"'steps': [{'fire': {}}]", "steps[0].fire.speed: this required field is missing"},
        {"'steps': [{'fire': {'sped': 1}}]", "unknown field 'sped'; did you mean 'speed'?"},
        {"'zzz': 1", "unknown field 'zzz'; expected one of group, sprite, attack"},
        {"'attack': {'$mul': 2}", "did you mean '$multiply'?"},
        {"'attack': {'$add': 1, '$multiply': 2}", "found both"},
        {"'attack': {}", "found an object"},
        {"'levels': {'$add': 1}", "'$remove' or '$append'"},
        {"'levels': {'$append': 1}", "a list goes between"},
        {"'steps': [{'wait': {'$add': 1}}]", "$add has no value to change"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        hg_buffer_free(&f->out);
        hg_buffer_format(&f->out, "{'a': {\n%s}}", cases[i][0]);
        put("base/data/weapons.json", hg_buffer_text(&f->out));
        load_expecting(f, 1, 0);
        expect_told(f, "base/data/weapons.json:2:", cases[i][1]);
    }
}

static void one_load_reports_every_problem_in_order(void **state)
{
    fixture *f = *state;
    put("base/data/weapons.json", "{'a': {'upgrade': 'b',\n'attack': true}}");
    put("base/data/sprites.json", "{'p': {'tint': 'red'}}");
    put("base/data/ships.json", "{'s': {}}");
    load_expecting(f, 4, 0);
    const char *expected[] = {"ships.s.max_hp", "sprites.p.tint", "weapons.a.upgrade",
                              "weapons.a.attack"};
    for (size_t i = 0; i < 4; i++) {
        assert_memory_equal(f->diagnostics.items[i].message, expected[i], strlen(expected[i]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(every_single_type_loads_into_its_member),
        TABLE_TEST(unset_fields_take_their_own_tables_defaults),
        TABLE_TEST(lists_of_objects_nest),
        TABLE_TEST(rows_and_entries_sort_by_their_order_field_then_by_id),
        TABLE_TEST(keyed_text_holds_any_script_and_can_be_searched),
        TABLE_TEST(a_reference_to_several_tables_needs_the_table_only_when_ambiguous),
        TABLE_TEST(a_diagnostic_has_the_place_the_row_the_field_the_line_and_a_caret),
        TABLE_TEST(each_wrong_value_says_what_was_expected),
        TABLE_TEST(one_load_reports_every_problem_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

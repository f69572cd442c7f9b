#include "hangar/table/fixture.h"

#include <string.h>

static void put_one_of_everything(void)
{
    put("base/assets/a.png", "");
    put("base/data/sprites.json", "{'p': {'image': 'a.png', 'tint': '#01020304'}}");
    put("base/data/weapons.json",
        "{'t': {'abstract': true, 'interval': 0.1}, 'a': {'extends': 't', 'sprite': 'p', 'muzzle': "
        "[0.1, -3], 'camp': 'player', 'steps': [{'wait': 0}, {'steps': [{'fire': {'speed': "
        "1e-7}}]}]}}");
    put("base/data/ships.json", "{'a': {'max_hp': 2147483647, 'weapons': ['a'], 'points': "
                                "{'centre': null, 'nose': [0, 1]}}}");
    put("base/data/stages.json",
        "{'s': {'waves': {'w': {'spawn': 'ships.a'}}, 'routes': {'r': [[1, 2]]}}}");
    put("base/data/strings.json", "{'en': {'text': {'hi': 'a\\n\\'开\\\\'}}}");
    put("one/data/weapons.json",
        "{'a': {'attack': {'$multiply': 1.5}, 'levels': {'$append': [2]}}}");
}

static void a_dump_resolves_inheritance_and_defaults(void **state)
{
    fixture *f = *state;
    put("base/data/ships.json",
        "{'t': {'abstract': true, 'max_hp': 5}, 's': {'extends': 't', 'weapons': ['a', 'a']}}");
    put("base/data/weapons.json", "{'a': {}}");
    load_expecting(f, 0, 0);
    assert_true(hg_export_dump(f->tables, "ships", &f->out, &f->diagnostics));
    expect_whole_output(f, "{\n  's': {\n"
                           "    'group': 'aircraft',\n    'sprite': null,\n    'max_hp': 5,\n"
                           "    'ram': {\n      'speed': 7,\n      'count': 1\n    },\n"
                           "    'mount': null,\n    'weapons': ['a', 'a'],\n"
                           "    'points': {\n      'centre': [0, 0]\n    }\n  }\n}\n");
}

static void an_unknown_table_or_row_gets_a_suggestion(void **state)
{
    fixture *f = *state;
    put("base/data/weapons.json", "{'bolt': {}}");
    load_expecting(f, 0, 0);
    assert_false(hg_export_dump(f->tables, "wepons", &f->out, &f->diagnostics));
    assert_false(hg_export_explain(f->tables, "weapons", "blot", &f->out, &f->diagnostics));
    assert_false(hg_export_schema(sample_tables, "zzz", &f->out, &f->diagnostics));
    expect_told(f, "error: there is no table 'wepons'", "did you mean 'weapons'?");
    expect_told(f, "error: there is no row 'blot'", "did you mean 'bolt'?");
    expect_told(f, "error: there is no table 'zzz'", "one of sprites, weapons");
    assert_int_equal(f->out.length, 0);
}

static void explain_gives_the_mod_file_and_line_of_each_value(void **state)
{
    fixture *f = *state;
    put("base/data/weapons.json", "{'t': {'attack': 100,\n'interval': 2},\n'a': {'extends': 't'}}");
    put("one/data/weapons.json", "{'a': {\n'attack': {'$multiply': 1.5}}}");
    put("one/data/stages.json", "{'s': {'waves': {'w': {\n'at': 3}}}}");
    load_expecting(f, 0, 0);
    assert_true(hg_export_explain(f->tables, "weapons", "a", &f->out, &f->diagnostics));
    assert_true(hg_export_explain(f->tables, "stages", "s", &f->out, &f->diagnostics));
    expect_output(f, "weapons.a  (base, base/data/weapons.json:3)\n");
    expect_output(f, "  attack = 150  (one, one/data/weapons.json:2)\n      changed from 100  "
                     "(base, base/data/weapons.json:1)\n");
    expect_output(f, "  interval = 2  (base, base/data/weapons.json:2)\n");
    expect_output(f, "  piercing = false  (default)\n");
    expect_output(f, "  waves.w.at = 3  (one, one/data/stages.json:2)\n");
}

static void use_output_as_dump(fixture *f)
{
    f->desc.dump = f->out.bytes;
    f->desc.dump_size = f->out.length;
    f->desc.dump_name = "best.replay";
}

static void a_dump_and_a_pack_both_load_as_the_same_tables(void **state)
{
    fixture *f = *state;
    put_one_of_everything();
    load_expecting(f, 0, 0);
    uint64_t hash = hg_tables_hash(f->tables);
    hg_buffer original = {0};
    hg_export_dump(f->tables, NULL, &original, &f->diagnostics);
    hg_export_pack(f->tables, NULL, &f->out);
    put("base/data/weapons.json", "no longer JSON");
    use_output_as_dump(f);
    for (int pass = 0; pass < 2; pass++) {
        load_expecting(f, 0, 0);
        hg_buffer again = {0};
        hg_export_dump(f->tables, NULL, &again, &f->diagnostics);
        assert_string_equal(hg_buffer_text(&again), hg_buffer_text(&original));
        assert_int_equal(hg_tables_hash(f->tables), hash);
        hg_buffer_free(&again);
        f->desc.dump = original.bytes;
        f->desc.dump_size = original.length;
    }
    hg_buffer_free(&original);
}

static void a_pack_can_leave_a_cosmetic_table_to_the_folders_and_outlive_its_assets(void **state)
{
    fixture *f = *state;
    put_one_of_everything();
    load_expecting(f, 0, 0);
    hg_export_pack(f->tables, (const hg_table *const[]){&strings, NULL}, &f->out);
    assert_null(strstr(hg_buffer_text(&f->out), "strings"));
    use_output_as_dump(f);
    put("two/data/strings.json", "{'ko': {}}");
    put("two/data/weapons.json", "{'a': {'attack': 1}}");
    f->folders[0] = "two";
    f->desc.folder_count = 1;
    load_expecting(f, 0, 1);
    expect_told(f, "best.replay:1:", "the asset 'a.png' is missing");
    assert_string_equal(gun(f, "a")->entity.sprite->image, "a.png");
    assert_int_equal(gun(f, "a")->attack, 15);
    row_of(f, &strings, "ko");
}

static void a_dump_can_add_only_the_cosmetic_rows_that_the_folders_lack(void **state)
{
    fixture *f = *state;
    put("base/assets/new.png", "");
    put("base/data/sprites.json", "{'both': {'image': 'new.png'}, 'later': {'image': 'new.png'}}");
    put("base/data/weapons.json", "{'a': {'attack': 1}}");
    hg_buffer_add(&f->out, "{\"weapons\": {\"a\": {\"attack\": 2, \"sprite\": \"both\"}}, "
                           "\"sprites\": {\"both\": {\"image\": \"old.png\"}, "
                           "\"own\": {\"image\": \"own.png\"}}}");
    use_output_as_dump(f);
    f->desc.prefer_cosmetics_of_folders = true;
    load_expecting(f, 0, 1);
    expect_told(f, "best.replay:1:", "the asset 'own.png' is missing");
    assert_int_equal(gun(f, "a")->attack, 2);
    assert_string_equal(gun(f, "a")->entity.sprite->image, "new.png");
    assert_int_equal(hg_tables_count(f->tables, &sprites), 3);
}

static void a_dump_passes_the_same_checks_as_a_mod(void **state)
{
    fixture *f = *state;
    hg_buffer_add(&f->out,
                  "{\"weapons\": {\"a\": {\"attack\": 99999, \"upgrade\": \"b\"}}, \"ships\": "
                  "{\"s\": {\"max_hp\": 1, \"mount\": \"x\"}}, \"spells\": {}}");
    use_output_as_dump(f);
    load_expecting(f, 4, 0);
    expect_told(f, "best.replay:1:30: error: weapons.a.attack:", "found 99999");
    f->desc.dump_size = 20;
    load_expecting(f, 1, 0);
    expect_told(f, "best.replay:1:", "no closing quote");
}

static uint64_t hash_of(fixture *f, const char *weapons_file)
{
    put("base/data/weapons.json", weapons_file);
    load_expecting(f, 0, 0);
    return hg_tables_hash(f->tables);
}

static void the_hash_covers_what_can_change_a_run_and_nothing_else(void **state)
{
    fixture *f = *state;
    uint64_t plain = hash_of(f, "{'a': {'attack': 5, 'steps': [{}]}, 'b': {}}");
    put("base/data/strings.json", "{'en': {}}");
    assert_int_equal(
        hash_of(f, "{'b': {'attack': 10, 'levels': [1], 'name': 'B'}, 't': {'abstract': true, "
                   "'attack': 5}, 'a': {'steps': [{'steps': []}], 'extends': 't'}}"),
        plain);
    assert_int_not_equal(hash_of(f, "{'a': {'attack': 6, 'steps': [{}]}, 'b': {}}"), plain);
    assert_int_not_equal(hash_of(f, "{'a': {'attack': 5, 'steps': [{}]}, 'c': {}}"), plain);
    assert_int_not_equal(hash_of(f, "{'a': {'attack': 5, 'steps': [{}, {}]}, 'b': {}}"), plain);
    assert_int_not_equal(hash_of(f, "{'a': {'attack': 5, 'steps': [{'wait': 0}]}, 'b': {}}"),
                         plain);
    assert_int_not_equal(hash_of(f, "{'a': {'attack': 5, 'steps': [{}]}, 'b': {'levels': []}}"),
                         plain);
}

static void the_hash_is_fixed_for_good_and_survives_new_fields_and_tables(void **state)
{
    fixture *f = *state;
    static const hg_field older_fields[] = {{HG_FIELD(weapon, interval, HG_FIELD_FLOAT)},
                                            {HG_FIELD(weapon, attack, HG_FIELD_INT)},
                                            {0}};
    static const hg_table older = {"weapons", sizeof(weapon), older_fields, .root = true};
    const char *file = "{'a': {'attack': 5, 'interval': 0.5}}";
    assert_int_equal(hash_of(f, file), UINT64_C(0x59d1a2fa3cbc3e28));
    f->desc.tables = (const hg_table *const[]){&older, NULL};
    assert_int_equal(hash_of(f, file), UINT64_C(0x59d1a2fa3cbc3e28));
}

static void the_reference_lists_fields_defaults_and_nested_objects(void **state)
{
    fixture *f = *state;
    hg_export_reference(sample_tables, &f->out);
    expect_output(f, "## weapons\n\nGuns. ");
    expect_output(f, "| `interval` | a number from 0.01 to 60 (seconds) | `1` | Time between shots "
                     "\\| bursts. |\n");
    expect_output(f, "| `group` | an id | `'aircraft'` |");
    expect_output(f, "| `max_hp` | a whole number of at least 1 | required |");
    expect_output(f, "| `steps` | a list, each item an object: see `weapons.steps` |");
    expect_output(f, "### weapons.steps.fire\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(a_dump_resolves_inheritance_and_defaults),
        TABLE_TEST(an_unknown_table_or_row_gets_a_suggestion),
        TABLE_TEST(explain_gives_the_mod_file_and_line_of_each_value),
        TABLE_TEST(a_dump_and_a_pack_both_load_as_the_same_tables),
        TABLE_TEST(a_pack_can_leave_a_cosmetic_table_to_the_folders_and_outlive_its_assets),
        TABLE_TEST(a_dump_can_add_only_the_cosmetic_rows_that_the_folders_lack),
        TABLE_TEST(a_dump_passes_the_same_checks_as_a_mod),
        TABLE_TEST(the_hash_covers_what_can_change_a_run_and_nothing_else),
        TABLE_TEST(the_hash_is_fixed_for_good_and_survives_new_fields_and_tables),
        TABLE_TEST(the_reference_lists_fields_defaults_and_nested_objects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

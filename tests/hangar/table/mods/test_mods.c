#include "hangar/table/fixture.h"

#include <hangar/files.h>

#include <string.h>

static void expect_order(fixture *f, const char *expected)
{
    load_expecting(f, 0, 0);
    hg_buffer_free(&f->out);
    for (size_t i = 0; hg_tables_mod(f->tables, i); i++) {
        hg_buffer_format(&f->out, "%s ", hg_tables_mod(f->tables, i)->id);
    }
    expect_whole_output(f, expected);
}

static void mods_load_as_given_unless_a_manifest_says_otherwise(void **state)
{
    fixture *f = *state;
    f->folders[f->desc.folder_count++] = "./one/";
    expect_order(f, "base one two ");
    put("one/mod.json", "{'id': 'one', 'after': ['absent', 'two'], 'conflicts': ['absent']}");
    expect_order(f, "base two one ");
    put("one/mod.json", "{'id': 'one', 'requires': ['two', 'base']}");
    expect_order(f, "base two one ");
}

static void each_fault_among_mods_names_them(void **state)
{
    fixture *f = *state;
    static const char *const cases[][2] = {
        {"{'id': 'one', 'requires': ['tow']}",
         "'one' requires the mod 'tow', which is not loaded; did you mean 'two'?"},
        {"{'id': 'one', 'conflicts': ['two']}", "'one' conflicts with the mod 'two'"},
        {"{'id': 'one', 'format': 2, 'novelty': 1}", "'one' is in format 2"},
        {"{'id': 'base'}", "the mod in base also has the id 'base'"},
        {"{'id': 'one', 'after': ['one']}", "one -> one"},
        {"{'id': 'my-mod'}", "did you mean 'my_mod'?"},
        {"{'id': 'one', 'require': []}", "did you mean 'requires'?"},
        {"{'id': 'one', 'replaces_tables': ['ship']}", "no table 'ship'; did you mean 'ships'?"},
        {"{'id': 'one', 'replaces_tables': ['ships', 7]}", "replaces_tables[1]"},
        {"{'id': 'one', 'replaces_tables': true}", "expected a list"},
        {"", "id: this required field is missing"},
        {"null", "expected an object"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        put("one/mod.json", cases[i][0]);
        load_expecting(f, 1, 0);
        expect_told(f, "one/mod.json:1:", cases[i][1]);
    }
}

static void replace_the_weapons(void)
{
    put("base/data/weapons.json", "{'a': {'attack': 5}, 'b': {}, 'c': {}, 'd': {}}");
    put("one/mod.json", "{'id': 'one', 'replaces_tables': ['weapons']}");
}

static void a_replaced_table_keeps_the_rows_of_the_base_only_as_templates(void **state)
{
    fixture *f = *state;
    replace_the_weapons();
    put("base/data/stages.json", "{'s': {}}");
    put("one/data/weapons.json", "{'mine': {'extends': 'a'}, 'b': {}}");
    put("two/data/weapons.json", "{'theirs': {}, 'c': {'abstract': false}, 'd': {'attack': 1}}");
    for (int order = 0; order < 2; order++) {
        load_expecting(f, 0, 0);
        assert_int_equal(hg_tables_count(f->tables, &weapons), 4);
        assert_true(gun(f, "mine")->attack == 5 && gun(f, "theirs") && gun(f, "b") && gun(f, "c"));
        assert_int_equal(hg_tables_count(f->tables, &stages), 1);
        f->folders[1] = "two";
        f->folders[2] = "one";
    }
    assert_true(hg_export_explain(f->tables, "weapons", "d", &f->out, &f->diagnostics));
    expect_output(f, "set aside");
}

static void naming_a_replaced_row_says_which_mod_did_it(void **state)
{
    fixture *f = *state;
    replace_the_weapons();
    put("two/data/weapons.json", "{'theirs': {'upgrade': 'a'}}");
    load_expecting(f, 1, 0);
    expect_told(f, "two/data/weapons.json:1:", "since the mod 'one' replaces that table");
}

static void a_cycle_of_mods_is_printed_whole(void **state)
{
    fixture *f = *state;
    f->folders[f->desc.folder_count++] = "three";
    put("one/mod.json", "{'id': 'one', 'requires': ['two']}");
    put("two/mod.json", "{'id': 'two', 'after': ['three']}");
    put("three/mod.json", "{'id': 'three', 'after': ['one']}");
    load_expecting(f, 1, 0);
    expect_told(f, "two/mod.json:1:25: error:", "two -> three -> one -> two");
}

static void a_folder_that_is_no_mod_says_why(void **state)
{
    fixture *f = *state;
    put("notepad/mod.json.txt", "{}");
    f->folders[1] = "absent";
    f->folders[2] = "notepad";
    f->folders[f->desc.folder_count++] = "one/mod.json";
    load_expecting(f, 3, 0);
    expect_told(f, "absent:1:1: error:", "no such file or folder");
    expect_told(f, "notepad:1:1: error:", "should 'mod.json.txt' be it?");
    expect_told(f, "one/mod.json:1:1: error:", "this file is neither");
}

static void a_manifest_can_be_read_alone(void **state)
{
    fixture *f = *state;
    put("one/mod.json", "{'id': 'one', 'version': '1.2', 'requires': ['absent']}");
    put("one/data/weapons.json", "broken");
    hg_mod *mod = hg_mod_read(&f->desc.allocator, "one", &f->diagnostics);
    assert_non_null(mod);
    assert_string_equal(mod->name, "one");
    assert_string_equal(mod->version, "1.2");
    assert_string_equal(mod->required.items[0], "absent");
    assert_true(mod->format == 1 && mod->required.count == 1 && f->diagnostics.count == 0);
    hg_mod_free(mod);
    put("one/mod.json", "{'id': 5}");
    assert_null(hg_mod_read(&f->desc.allocator, "one", &f->diagnostics));
    expect_told(f, "one/mod.json:1:8: error: id:", "found 5");
}

static void expect_asset(const fixture *f, const char *path, const char *file)
{
    const hg_mod_asset *asset = hg_tables_find_asset(f->tables, path);
    char *real = NULL;
    assert_non_null(asset);
    assert_int_equal(hg_path_real(NULL, file, &real), HG_FILE_OK);
    assert_string_equal(asset->file, real);
    hg_free(NULL, real);
}

static void put_sprite(const char *fields)
{
    char text[200];
    snprintf(text, sizeof text, "{'p': {%s}}", fields);
    put("base/data/sprites.json", text);
    put("base/data/weapons.json", "{'a': {'sprite': 'p'}}");
}

static void a_later_asset_replaces_an_earlier_one_named_or_not(void **state)
{
    fixture *f = *state;
    put_sprite("'image': 'art/a.png', 'font': 'system.ttf'");
    put("base/assets/art/a.png", "");
    put("base/assets/icon.png", "");
    put("one/assets/art/a.png", "");
    put("two/assets/icon.png", "");
    load_expecting(f, 0, 0);
    expect_asset(f, "art/a.png", "one/assets/art/a.png");
    expect_asset(f, "icon.png", "two/assets/icon.png");
    assert_null(hg_tables_find_asset(f->tables, "../mod.json"));
    assert_string_equal(hg_tables_asset(f->tables, 0)->kind, "image");
    assert_ptr_equal(hg_tables_asset(f->tables, 0)->place.address,
                     &gun(f, "a")->entity.sprite->image);
    assert_null(hg_tables_asset(f->tables, 1)->kind);
    assert_null(hg_tables_asset(f->tables, 2));
    assert_string_equal(gun(f, "a")->entity.sprite->font, "system.ttf");
    put("two/assets/Art/A.PNG", "");
    load_expecting(f, 0, 2);
    expect_told(f, "two/assets/Art/A.PNG:1:1: warning:", "'one' and 'two' both have this asset");
    expect_asset(f, "art/a.png", "two/assets/Art/A.PNG");
}

static void backslashes_case_and_spaces_in_an_asset_path_are_forgiven(void **state)
{
    fixture *f = *state;
    static const char *const spellings[] = {
        "'image': 'art\\\\tanks\\\\ui.png'", "'image': 'art\\tanks\\ui.png'",
        "'image': 'Art/tanks/UI.png '", "'image': './art//tanks/ui.png'"};
    put("base/assets/art/tanks/ui.png", "");
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        put_sprite(spellings[i]);
        load_expecting(f, 0, 1);
        assert_string_equal(gun(f, "a")->entity.sprite->image, "art/tanks/ui.png");
    }
}

static void an_asset_path_must_exist_inside_the_mods(void **state)
{
    fixture *f = *state;
    static const char *const cases[][2] = {
        {"'image': 'tnak.png'", "did you mean 'tank.png'?"},
        {"'image': 'assets/tank.png'", "did you mean 'tank.png'?"},
        {"'image': '../mod.json'", "outside"},
        {"'font': 'a\\\\..\\\\..\\\\mod.json'", "outside"},
        {"'font': '/tank.png'", "absolute"},
        {"'font': 'C:\\\\tank.png'", "absolute"}};
    put("base/assets/tank.png", "");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        put_sprite(cases[i][0]);
        load_expecting(f, 1, 0);
        expect_told(f, "base/data/sprites.json:1:", cases[i][1]);
    }
}

static const char *refuse_bad_files(void *context, const char *kind, const char *file)
{
    ++*(int *)context;
    assert_string_equal(kind, "image");
    return strstr(file, "/bad.png") ? "it is cut short" : NULL;
}

static void each_asset_is_checked_once_and_reported_with_the_other_errors(void **state)
{
    fixture *f = *state;
    int calls = 0;
    f->desc.check_asset = refuse_bad_files;
    f->desc.context = &calls;
    put("base/assets/good.png", "");
    put("base/assets/bad.png", "");
    put("base/data/sprites.json", "{'a': {'image': 'good.png', 'tint': 1}, 'b': {'image': "
                                  "'good.png'},\n'c': {'image': 'bad.png'}}");
    load_expecting(f, 2, 0);
    assert_int_equal(calls, 2);
    expect_told(f, "base/data/sprites.json:2:16: error: sprites.c.image:",
                "bad.png is not a usable image: it is cut short");
}

static void a_link_may_not_leave_its_mod_or_loop(void **state)
{
    fixture *f = *state;
    put("one/source/real.json", "{'a': {'attack': 5}}");
    scratch_link("one/data/weapons.json", "../source/real.json");
    load_expecting(f, 0, 0);
    assert_int_equal(gun(f, "a")->attack, 5);
    put("one_more/ships.json", "{}");
    scratch_link("one/data/ships.json", "../../one_more/ships.json");
    scratch_link("one/assets/loop", ".");
    scratch_link("two/assets", "../one_more");
    scratch_pipe("two/data/ships.json");
    load_expecting(f, 4, 0);
    expect_told(f, "one/data/ships.json:1:1: error:", "outside the mod");
    expect_told(f, "two/assets:1:1: error:", "outside the mod");
    expect_told(f, "one/assets/loop:1:1: error:", "leads back");
    expect_told(f, "two/data/ships.json:1:1: error:", "not a regular file");
}

static void expect_change(fixture *f, const char *path, const char *text, bool tables, bool assets)
{
    hg_fingerprint before;
    hg_fingerprint after;
    assert_true(hg_mods_fingerprint(&f->desc.allocator, f->folders, 3, &before));
    put(path, text);
    assert_true(hg_mods_fingerprint(&f->desc.allocator, f->folders, 3, &after));
    assert_int_equal(before.tables != after.tables, tables);
    assert_int_equal(before.assets != after.assets, assets);
}

static void the_fingerprint_tells_tables_from_assets_and_ignores_the_rest(void **state)
{
    fixture *f = *state;
    expect_change(f, "one/data/weapons/a.json", "{}", true, false);
    expect_change(f, "one/data/weapons/a.json", "{ }", true, false);
    expect_change(f, "two/mod.json", "{'id': 'second'}", true, false);
    expect_change(f, "base/assets/art/a.png", "", false, true);
    expect_change(f, "base/src/main.c", "", false, false);
    expect_change(f, "one/data/.a.json.swp", "", false, false);
    load_expecting(f, 0, 0);
    uint64_t stamp = hg_tables_asset(f->tables, 0)->stamp;
    expect_change(f, "base/assets/art/a.png", "new", false, true);
    load_expecting(f, 0, 0);
    assert_int_not_equal(hg_tables_asset(f->tables, 0)->stamp, stamp);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(mods_load_as_given_unless_a_manifest_says_otherwise),
        TABLE_TEST(each_fault_among_mods_names_them),
        TABLE_TEST(a_replaced_table_keeps_the_rows_of_the_base_only_as_templates),
        TABLE_TEST(naming_a_replaced_row_says_which_mod_did_it),
        TABLE_TEST(a_cycle_of_mods_is_printed_whole),
        TABLE_TEST(a_folder_that_is_no_mod_says_why),
        TABLE_TEST(a_manifest_can_be_read_alone),
        TABLE_TEST(a_later_asset_replaces_an_earlier_one_named_or_not),
        TABLE_TEST(backslashes_case_and_spaces_in_an_asset_path_are_forgiven),
        TABLE_TEST(an_asset_path_must_exist_inside_the_mods),
        TABLE_TEST(each_asset_is_checked_once_and_reported_with_the_other_errors),
        TABLE_TEST(a_link_may_not_leave_its_mod_or_loop),
        TABLE_TEST(the_fingerprint_tells_tables_from_assets_and_ignores_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "hangar/table/fixture.h"

#include <string.h>

static const char path[] = "base/data/weapons.json";

static void expect_the_clean_result(fixture *f, size_t warnings)
{
    load_expecting(f, 0, warnings);
    const weapon *a = gun(f, "a");
    assert_true(a->attack == 5 && a->piercing && a->camp == CAMP_ENEMY && a->upgrade == a);
}

static void marks_line_endings_comments_and_trailing_commas_change_nothing(void **state)
{
    fixture *f = *state;
    put(path, "\xef\xbb\xbf// it's a gun\r\n{'$schema': 'x', '$comment': 'C:\\mods', 'a': "
              "{\r\n'attack': /* { */ 5, '$comment': [1],\r'piercing': true, 'levels': [1,], "
              "'name': 'a // b', 'camp': 'enemy', 'upgrade': 'a', // end\r\n},} // done");
    expect_the_clean_result(f, 0);
    assert_string_equal(gun(f, "a")->name, "a // b");
}

static void utf16_is_read_in_either_byte_order_with_or_without_a_mark(void **state)
{
    fixture *f = *state;
    static const uint_least16_t units[] = u"\ufeff{\"a\": {\"name\": \"é开\U0001F600\"}}";
    size_t size = sizeof units - 2;
    for (size_t variant = 0; variant < 4; variant++) {
        char bytes[sizeof units];
        for (size_t i = 0; i < size; i++) {
            bytes[i] = (char)(units[i / 2] >> (i % 2 == variant % 2 ? 8 : 0));
        }
        size_t skipped = variant / 2 * 2;
        scratch_write(path, bytes + skipped, size - skipped);
        load_expecting(f, 0, 0);
        assert_string_equal(gun(f, "a")->name, "é开\xf0\x9f\x98\x80");
    }
}

static void empty_files_backups_and_hidden_files_are_nothing(void **state)
{
    fixture *f = *state;
    put(path, "");
    put("base/data/ships.json", " // later\n");
    static const char *const litter[] = {
        "weapons.json~",  "weapons.json.bak",    ".weapons.json.swp",
        "#weapons.json#", "._weapons.json",      "Thumbs.db",
        "README.md",      "weapons/.old/a.json", "__MACOSX/a.json"};
    for (size_t i = 0; i < sizeof litter / sizeof *litter; i++) {
        char name[100];
        snprintf(name, sizeof name, "base/data/%s", litter[i]);
        put(name, "not JSON");
    }
    scratch_link("base/data/.#weapons.json", "nowhere");
    load_expecting(f, 0, 0);
    assert_int_equal(hg_tables_total(f->tables), 0);
}

static void paths_may_have_spaces_and_any_script(void **state)
{
    fixture *f = *state;
    f->folders[1] = "我的 mod %s/";
    put("我的 mod %s/mod.json", "{'id': 'mine'}");
    put("我的 mod %s/data/weapons/새 무기/a b.json", "{'a': {'attack': '5'}}");
    load_expecting(f, 0, 1);
    expect_told(f, "我的 mod %s/data/weapons/새 무기/a b.json:1:18: warning:", "in quotes");
    assert_int_equal(gun(f, "a")->attack, 5);
}

static void case_spaces_and_quotes_are_forgiven_with_a_warning(void **state)
{
    fixture *f = *state;
    put(path,
        "{' A': {'Attack ': ' 5', 'piercing': 'True', 'camp': 'ENEMY', 'upgrade': 'a\xc2\xa0'}}");
    expect_the_clean_result(f, 6);
    expect_told(f, "base/data/weapons.json:1:9: warning: weapons.a.attack:",
                "'Attack ' is read as 'attack'");
}

static void file_names_are_forgiven_in_the_same_way(void **state)
{
    fixture *f = *state;
    f->folders[1] = "loud";
    put("loud/Mod.JSON", "{'id': 'loud'}");
    put("loud/Data/Weapons .JSON",
        "{'a': {'attack': 5, 'piercing': true, 'camp': 'enemy', 'upgrade': 'a'}}");
    expect_the_clean_result(f, 4);
}

static void a_file_that_would_be_missed_is_pointed_out(void **state)
{
    fixture *f = *state;
    put("one/data/weapon.json", "{}");
    put("one/data/ships.json.txt", "{}");
    put("one/stages.json", "{}");
    load_expecting(f, 1, 2);
    expect_told(f, "one/data/weapon.json:1:1: error:", "did you mean 'weapons'?");
    expect_told(f, "one/data/ships.json.txt:1:1: warning:", "not read");
    expect_told(f, "one/mod.json:1:1: warning:", "'stages.json' is not read");
}

static void each_syntax_error_names_its_cause_at_its_place(void **state)
{
    fixture *f = *state;
    static const char *const cases[][3] = {
        {"{'a': {'attack': 1,\n'attack': 2}}", "2:1", "also at base/data/weapons.json:1:"},
        {"{'a': {},\n'a': {}}", "2:1", "also at base/data/weapons.json:1:2"},
        {"{'a': {'name': 'caf\xe9'}}", "1:20", "legacy encoding"},
        {"{“a”: {}}", "1:2", "curly quote"},
        {"{'a': {'name': 'x”}\n}", "1:18", "curly quote"},
        {"{'a”: {'name': 'x'}}", "1:4", "curly quote"},
        {"{'a'：{}}", "1:5", "full-width '：'; JSON needs the plain ':'"},
        {"{'a': {}，'b': {}}", "1:9", "full-width"},
        {"{'a':\xc2\xa0{}}", "1:6", "U+00A0"},
        {"{'a': {'interval': 1,5}}", "1:21", "decimal comma"},
        {"{'a': {'attack': 1\n'interval': 2}}", "1:19", "missing comma"},
        {"{'a': {'levels': [1 2]}}", "1:20", "missing comma"},
        {"{\n  'a': {\n    'attack': 1,\n  'b': {\n  }\n}\n", "3:16",
         "missing '}': the '{' on line 2"},
        {"{\n  'a': {'attack': 1,\n  'b': {}\n}\n", "2:20", "missing '}': the '{' on line 2"},
        {"{\n  'a': {}\n\n", "2:10", "missing '}': the '{' on line 1"},
        {"{'a': {'levels': [1, 2}}", "1:23", "missing ']'"},
        {"{'a': 'attack': 1}}", "1:15", "is a '{' or a value missing"},
        {"'a': {}", "1:1", "missing '{'"},
        {"{'a': {}}\n{'b': {}}", "2:1", "text after the end"},
        {"{'a': {'interval': Infinity}}", "1:20", "a finite number"},
        {"{'a': {'interval': .5}}", "1:20", "a plain number"},
        {"{'a': {'attack': 010}}", "1:18", "a plain number"},
        {"{'a': {'piercing': True}}", "1:20", "lower case"},
        {"{'a': {'camp': enemy}}", "1:16", "text needs double quotes"},
        {"{a: {}}", "1:2", "a key in double quotes"},
        {"{'a': {'name': 'x\ny'}}", "1:16", "no closing quote"},
        {"{'a': {'name': '\\u0000'}}", "1:17", "not a character"},
        {"{'a': {'name': '\\ud83d'}}", "1:17", "not a character"},
        {"{} /* no end", "1:4", "never closed"},
        {"```json\n{}\n```", "1:1", "Markdown fence"},
        {"[{'id': 'a'}]", "1:1", "an object from row id to row"},
        {"{'a': 5}", "1:7", "expected an object, found 5"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char start[100];
        snprintf(start, sizeof start, "%s:%s: error: ", path, cases[i][1]);
        put(path, cases[i][0]);
        load_expecting(f, 1, 0);
        expect_told(f, start, cases[i][2]);
    }
}

static void a_keyed_entry_given_twice_names_both_lines(void **state)
{
    fixture *f = *state;
    put("base/data/strings.json", "{'en': {'text': {'a': 'x',\n'b': 'y',\n'a': 'z'}}}");
    load_expecting(f, 1, 0);
    expect_told(f, "base/data/strings.json:3:1: error: strings.en.text.a:", "strings.json:1:18");
}

static void an_unreadable_file_causes_no_errors_elsewhere(void **state)
{
    fixture *f = *state;
    put("base/data/ships.json", "{'s': {'max_hp': 1}");
    put("base/data/stages.json", "{'a': {'prizes': ['s']}}");
    put("one/data/ships.json", "{'s': {'max_hp': {'$add': 1}}, 't': {'extends': 'u'}}");
    load_expecting(f, 1, 0);
    expect_told(f, "base/data/ships.json:1:20: error:", "missing '}'");
}

static void no_control_character_or_format_reaches_a_diagnostic(void **state)
{
    fixture *f = *state;
    put("one/data/\x1b[2J\n.json", "{}");
    put(path, "{'a': {'%n%s\\u001b\\u009b\\u202e': 1}} // \x1b[2J");
    load_expecting(f, 2, 0);
    expect_told(f, path, "unknown field '%n%s\xef\xbf\xbd\xef\xbf\xbd\xef\xbf\xbd'");
    expect_told(f, "one/data/\xef\xbf\xbd[2J\xef\xbf\xbd.json:1:1: error:", "no table");
    for (size_t i = 0; i < 2; i++) {
        assert_null(strchr(f->diagnostics.items[i].text, '\x1b'));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(marks_line_endings_comments_and_trailing_commas_change_nothing),
        TABLE_TEST(utf16_is_read_in_either_byte_order_with_or_without_a_mark),
        TABLE_TEST(empty_files_backups_and_hidden_files_are_nothing),
        TABLE_TEST(paths_may_have_spaces_and_any_script),
        TABLE_TEST(case_spaces_and_quotes_are_forgiven_with_a_warning),
        TABLE_TEST(file_names_are_forgiven_in_the_same_way),
        TABLE_TEST(a_file_that_would_be_missed_is_pointed_out),
        TABLE_TEST(each_syntax_error_names_its_cause_at_its_place),
        TABLE_TEST(a_keyed_entry_given_twice_names_both_lines),
        TABLE_TEST(an_unreadable_file_causes_no_errors_elsewhere),
        TABLE_TEST(no_control_character_or_format_reaches_a_diagnostic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): for mkdtemp */

#include "starwake/profile/settings/settings.h"
#include "support/test.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

typedef struct path {
    char text[512];
} path;

static path inside(const char *folder, const char *name)
{
    path joined;
    snprintf(joined.text, sizeof joined.text, "%s/%s", folder, name);
    return joined;
}

static void remove_tree(const char *top)
{
    hg_folder folder;
    hg_folder_list(NULL, top, &folder);
    for (size_t i = 0; i < folder.count; i++) {
        remove_tree(inside(top, folder.names[i]).text);
    }
    hg_folder_free(NULL, &folder);
    assert_int_equal(remove(top), 0);
}

static int make_folder(void **state)
{
    *state = hg_copy_text(NULL, "réglages 设置 XXXXXX");
    return mkdtemp(*state) ? 0 : 1;
}

static int remove_folder(void **state)
{
    remove_tree(*state);
    hg_free(NULL, *state);
    return 0;
}

static void put(const char *folder, const char *text)
{
    assert_int_equal(hg_file_write(inside(folder, "settings.json").text, text, strlen(text)), 0);
}

static bool holds(const char *folder, const char *name, const char *text)
{
    hg_file file;
    assert_int_equal(hg_file_read(NULL, inside(folder, name).text, 1 << 16, &file), HG_FILE_OK);
    bool found = strstr(file.bytes, text) != NULL;
    hg_free(NULL, file.bytes);
    return found;
}

static save_report switch_and_save(const char *folder, const char *name, bool on)
{
    settings chosen;
    settings_load(&chosen, folder);
    assert_true(settings_switch_mod(&chosen, name, on));
    save_report report = settings_save(&chosen);
    settings_free(&chosen);
    return report;
}

static void mods_are_remembered_in_the_order_switched_on(void **state)
{
    path folder = inside(*state, "not/there/yet");
    const char *names[] = {"zebra", "gone", "新 \"mod\"", "zebra"};
    for (size_t i = 0; i < 4; i++) {
        assert_int_equal(switch_and_save(folder.text, names[i], true).error, HG_FILE_OK);
    }
    switch_and_save(folder.text, "gone", false);

    settings chosen;
    assert_int_equal(settings_load(&chosen, folder.text).error, HG_FILE_OK);
    assert_int_equal(chosen.mod_count, 2);
    assert_string_equal(chosen.mods[0], "zebra");
    assert_string_equal(chosen.mods[1], names[2]);
    assert_true(holds(folder.text, "settings.json", "\"format\":\t1"));
    settings_free(&chosen);
}

static void a_newer_versions_fields_survive_a_save(void **state)
{
    put(*state, "{\"format\": 7, \"a\\\"1\": {\"keys\": [\"-2\", 0.25, true]}, \"huge\": 1e999,"
                " \"seed\": 18446744073709551615, \"mods\": [\"old\"]}");
    switch_and_save(*state, "new", true);
    const char *kept[] = {"\"format\":\t7", "[\"-2\", 0.25, true]", "1e999", "18446744073709551615",
                          "[\"old\", \"new\"]"};
    for (size_t i = 0; i < 5; i++) {
        assert_true(holds(*state, "settings.json", kept[i]));
    }
}

static void every_preference_comes_back_after_a_save(void **state)
{
    settings chosen;
    settings_load(&chosen, *state);
    preferences initial = preferences_default();
    for (int i = 0; i < PREFERENCES; i++) {
        int value = initial.values[i];
        preferences_set(&chosen.preferences, (preference)i, value <= 1 ? !value : value - 1 - i);
        assert_int_not_equal(chosen.preferences.values[i], value);
    }
    chosen.preferences.controls[BOUND_PAD][BOUND_BOMB] = (control_names){{"", "pad:righttrigger+"}};
    chosen.preferences.controls[BOUND_KEYBOARD][BOUND_UP] = (control_names){{"key:\\", "key:I"}};
    snprintf(chosen.language, sizeof chosen.language, "ko");
    assert_int_equal(settings_save(&chosen).error, HG_FILE_OK);

    settings again;
    settings_load(&again, *state);
    assert_memory_equal(&again.preferences, &chosen.preferences, sizeof again.preferences);
    assert_string_equal(again.language, "ko");
    settings_free(&again);
    settings_free(&chosen);
}

static void a_value_out_of_range_is_the_nearest_and_of_a_wrong_type_the_default(void **state)
{
    put(*state, "{\"volume\": {\"music\": -5, \"effects\": 1e999, \"interface\": \"low\"},"
                " \"window\": {\"width\": 0, \"height\": 99999999999999999999, \"vsync\": 2},"
                " \"comfort\": {\"shake\": 49.6}, \"language\": 3,"
                " \"controls\": {\"dead_zone\": 100, \"pad\": {\"fire\": 1, \"bomb\": [2]}}}");
    settings chosen;
    assert_string_equal(settings_load(&chosen, *state).set_aside, "");
    preferences expected = preferences_default();
    expected.values[PREFER_MUSIC_VOLUME] = 0;
    expected.values[PREFER_WIDTH] = 320;
    expected.values[PREFER_HEIGHT] = 16384;
    expected.values[PREFER_SHAKE] = 50;
    expected.values[PREFER_DEAD_ZONE] = 80;
    expected.controls[BOUND_PAD][BOUND_BOMB] = (control_names){0};
    assert_memory_equal(&chosen.preferences, &expected, sizeof expected);
    assert_string_equal(chosen.language, "");
    settings_free(&chosen);
}

static void a_newer_versions_nested_fields_and_values_survive_a_change_beside_them(void **state)
{
    put(*state,
        "{\"volume\": {\"voices\": 35, \"effects\": 150}, \"window\": {\"vsync\": \"auto\"},"
        " \"controls\": {\"wheel\": {\"up\": 71}, \"pad\": {\"dash\": [\"pad:y\"],"
        " \"fire\": [\"pad:gyro\", \"\", \"pad:x\"]}}}");
    settings chosen;
    settings_load(&chosen, *state);
    preferences_set(&chosen.preferences, PREFER_MUSIC_VOLUME, 40);
    chosen.preferences.controls[BOUND_PAD][BOUND_BOMB] = (control_names){{"pad:leftstick"}};
    assert_int_equal(settings_save(&chosen).error, HG_FILE_OK);
    settings_free(&chosen);
    const char *kept[] = {"\"voices\":\t35", "\"effects\":\t150", "\"auto\"",
                          "\"up\":\t71",     "[\"pad:y\"]",       "[\"pad:gyro\", \"\", \"pad:x\"]",
                          "\"music\":\t40",  "pad:leftstick"};
    for (size_t i = 0; i < sizeof kept / sizeof *kept; i++) {
        assert_true(holds(*state, "settings.json", kept[i]));
    }
}

static void two_copies_keep_each_others_changes(void **state)
{
    settings first;
    settings second;
    settings_load(&first, *state);
    settings_load(&second, *state);
    preferences_set(&first.preferences, PREFER_SHAKE, 0);
    assert_true(settings_switch_mod(&first, "mine", true));
    settings_save(&first);
    preferences_set(&second.preferences, PREFER_FLASH, 10);
    settings_save(&second);
    settings_free(&first);
    settings_free(&second);

    settings_load(&first, *state);
    assert_int_equal(first.preferences.values[PREFER_SHAKE], 0);
    assert_int_equal(first.preferences.values[PREFER_FLASH], 10);
    assert_true(settings_has_mod(&first, "mine"));
    settings_free(&first);
}

static void each_unreadable_file_is_set_aside_under_its_own_name_with_the_line(void **state)
{
    const char *broken[][2] = {{"{\"mods\": [\"a\"", "settings.json:1: missing ']'"},
                               {"[1]", "settings.json:1: the whole file must be"},
                               {"{\n\"a\": 1\n\"b\": 2}", "settings.json:2: missing comma"},
                               {"{}\n\nmore", "settings.json:3: text after the end"}};
    char names[4][64];
    for (size_t i = 0; i < 4; i++) {
        put(*state, broken[i][0]);
        settings chosen;
        save_report report = settings_load(&chosen, *state);
        assert_non_null(strstr(report.remarks, broken[i][1]));
        assert_int_equal(chosen.mod_count, 0);
        assert_int_equal(settings_save(&chosen).error, HG_FILE_OK);
        memcpy(names[i], report.set_aside, sizeof names[i]);
        settings_free(&chosen);
    }
    for (size_t i = 0; i < 4; i++) {
        assert_true(holds(*state, names[i], broken[i][0]));
    }
}

static void expect_korean_and_quieter(const char *folder)
{
    settings chosen;
    assert_string_equal(settings_load(&chosen, folder).set_aside, "");
    assert_string_equal(chosen.language, "ko");
    assert_int_equal(chosen.preferences.values[PREFER_MUSIC_VOLUME], 40);
    assert_string_equal(settings_review(&chosen, NULL, NULL).remarks, "");
    settings_free(&chosen);
}

static void a_file_as_people_type_and_save_it_is_read_like_a_clean_one(void **state)
{
    const char typed[] = "{\n  // quieter\n  \"format\": 1,\n  \"language\": \"KO\",\n"
                         "  \"volume\": {\"music\": 40,},\n}\n";
    const char *others[] = {
        typed, "\xef\xbb\xbf{\"Language\": \" ko \",\r\n\"VOLUME\": {\"Music \": \"40\"}}",
        "{/* caf\xe9 */ \"language\": \"ko\", \"volume\": {\"music\": 4e1}}"};
    for (size_t i = 0; i < 3; i++) {
        put(*state, others[i]);
        expect_korean_and_quieter(*state);
        switch_and_save(*state, "new", true);
        expect_korean_and_quieter(*state);
    }
    assert_true(holds(*state, "settings.json.typed-1", typed));
    assert_true(holds(*state, "settings.json.typed-2", "caf\xe9"));

    char wide[2 * sizeof typed] = "\xff\xfe";
    for (size_t i = 0; typed[i]; i++) {
        wide[2 + 2 * i] = typed[i];
    }
    assert_int_equal(hg_file_write(inside(*state, "settings.json").text, wide, sizeof wide), 0);
    expect_korean_and_quieter(*state);
}

static void a_lone_name_is_a_list_and_a_name_in_any_bytes_comes_back(void **state)
{
    put(*state, "{\"mods\": \"caf\xe9?\", \"window\": {\"vsync\": \"Off\"},"
                " \"controls\": {\"keyboard\": {\"bomb\": \" Key:C\"}}}");
    switch_and_save(*state, "new", true);
    settings chosen;
    settings_load(&chosen, *state);
    assert_true(settings_has_mod(&chosen, "caf\xe9?"));
    assert_int_equal(chosen.preferences.values[PREFER_VSYNC], false);
    assert_string_equal(chosen.preferences.controls[BOUND_KEYBOARD][BOUND_BOMB].slots[0], "key:C");
    settings_free(&chosen);
}

static void what_cannot_be_used_is_named_with_its_line_and_costs_nothing_else(void **state)
{
    put(*state,
        "{\"volume\": {\"musik\": 1,\n\"effects\": \"low\",\n\"interface\": 150},\n"
        "\"comfort\": 50,\n\"mods\": [1, \"a\"],\n\"language\": \"ko\",\n\"language\": \"en\",\n"
        "\"controls\": {\"pad\": {\"fire\": [\"pad:a\", \"pad:b\", \"pad:x\"]}}}");
    settings chosen;
    settings_load(&chosen, *state);
    assert_true(settings_has_mod(&chosen, "a"));
    assert_string_equal(
        settings_review(&chosen, NULL, NULL).remarks,
        "settings.json:1: volume.musik: not known to this version; did you mean \"music\"?\n"
        "settings.json:2: volume.effects: found \"low\", but expected a plain number, such as 40 "
        "or 1500\n"
        "settings.json:3: volume.interface: found 150, which is out of range; 100 is used\n"
        "settings.json:4: comfort: found 50, but expected members between { and }\n"
        "settings.json:5: mods: found 1, but expected text in quotes\n"
        "settings.json:7: language: given twice; the one on line 6 is used\n"
        "settings.json:8: controls.pad.fire: found \"pad:x\", for which the list has no room\n");
    assert_true(holds(*state, settings_save(&chosen).set_aside, "\"comfort\": 50"));
    settings_free(&chosen);
}

static void a_file_that_breaks_after_loading_is_not_overwritten(void **state)
{
    settings chosen;
    settings_load(&chosen, *state);
    put(*state, "half an edit");
    save_report report = settings_save(&chosen);
    assert_true(holds(*state, report.set_aside, "half an edit"));
    settings_free(&chosen);
}

static void a_write_that_is_cut_short_is_reported_and_leaves_the_old_file(void **state)
{
    put(*state, "{\"mods\": [\"old\"]}");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, usual.rlim_max});
    save_report report = switch_and_save(*state, "new", true);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_not_equal(report.error, HG_FILE_OK);
    assert_true(holds(*state, "settings.json", "{\"mods\": [\"old\"]}"));
}

static void with_nowhere_to_save_loading_works_and_saving_says_so(void **state)
{
    put(*state, "{}");
    path under_a_file = inside(*state, "settings.json/user");
    const char *folders[] = {NULL, under_a_file.text};
    for (size_t i = 0; i < 2; i++) {
        settings chosen;
        assert_int_equal(settings_load(&chosen, folders[i]).error, HG_FILE_OK);
        assert_int_not_equal(settings_save(&chosen).error, HG_FILE_OK);
        settings_free(&chosen);
    }
}

static void two_copies_keep_each_others_mods(void **state)
{
    put(*state, "{\"mods\": [\"old\", \"kept\"]}");
    settings chosen;
    settings_load(&chosen, *state);
    assert_int_equal(switch_and_save(*state, "theirs", true).error, HG_FILE_OK);
    assert_int_equal(switch_and_save(*state, "old", false).error, HG_FILE_OK);
    assert_true(settings_switch_mod(&chosen, "mine", true));
    assert_int_equal(settings_save(&chosen).error, HG_FILE_OK);
    settings_free(&chosen);
    assert_true(holds(*state, "settings.json", "[\"kept\", \"theirs\", \"mine\"]"));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, make_folder, remove_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(mods_are_remembered_in_the_order_switched_on),
        TEST(a_newer_versions_fields_survive_a_save),
        TEST(every_preference_comes_back_after_a_save),
        TEST(a_value_out_of_range_is_the_nearest_and_of_a_wrong_type_the_default),
        TEST(a_newer_versions_nested_fields_and_values_survive_a_change_beside_them),
        TEST(two_copies_keep_each_others_changes),
        TEST(two_copies_keep_each_others_mods),
        TEST(each_unreadable_file_is_set_aside_under_its_own_name_with_the_line),
        TEST(a_file_as_people_type_and_save_it_is_read_like_a_clean_one),
        TEST(a_lone_name_is_a_list_and_a_name_in_any_bytes_comes_back),
        TEST(what_cannot_be_used_is_named_with_its_line_and_costs_nothing_else),
        TEST(a_file_that_breaks_after_loading_is_not_overwritten),
        TEST(a_write_that_is_cut_short_is_reported_and_leaves_the_old_file),
        TEST(with_nowhere_to_save_loading_works_and_saving_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

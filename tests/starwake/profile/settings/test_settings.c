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
                " \"window\": {\"width\": 0, \"height\": 99999999999999999999, \"vsync\": 0},"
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

static void each_unreadable_file_is_set_aside_under_its_own_name(void **state)
{
    const char *broken[] = {"{\"mods\": [\"a\"",
                            "[1]",
                            "{\"volume\": 50}",
                            "{\"controls\": {\"pad\": []}}",
                            "{\"mods\": \"a\"}",
                            "{\"mods\": [1]}",
                            "{} more"};
    char names[7][64];
    for (size_t i = 0; i < 7; i++) {
        put(*state, broken[i]);
        settings chosen;
        save_report report = settings_load(&chosen, *state);
        assert_int_equal(chosen.mod_count, 0);
        assert_int_equal(settings_save(&chosen).error, HG_FILE_OK);
        memcpy(names[i], report.set_aside, sizeof names[i]);
        settings_free(&chosen);
    }
    for (size_t i = 0; i < 7; i++) {
        assert_true(holds(*state, names[i], broken[i]));
    }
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
        TEST(each_unreadable_file_is_set_aside_under_its_own_name),
        TEST(a_file_that_breaks_after_loading_is_not_overwritten),
        TEST(a_write_that_is_cut_short_is_reported_and_leaves_the_old_file),
        TEST(with_nowhere_to_save_loading_works_and_saving_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

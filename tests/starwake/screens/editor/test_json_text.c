#include "starwake/screens/editor/document/json_text.h"

#include "support/test.h"

#include <string.h>

static void expect(char *changed, const char *wanted)
{
    assert_non_null(changed);
    assert_string_equal(changed, wanted);
    hg_free(NULL, changed);
}

static void a_number_changes_and_nothing_else_does(void **state)
{
    (void)state;
    expect(json_text_set(
               "\xef\xbb\xbf// \"a\": {\r\n{ \"x\":\"}\\\"\", \" A \" : /* b */ {\"b\":[1 ,2,],},}",
               "a/b/1", "7"),
           "\xef\xbb\xbf// \"a\": {\r\n{ \"x\":\"}\\\"\", \" A \" : /* b */ {\"b\":[1 ,7,],},}");
}

static void a_new_member_follows_the_layout_around_it(void **state)
{
    (void)state;
    expect(json_text_set("{\"a\": {\"b\": 1}}", "a/c", "2"), "{\"a\": {\"b\": 1, \"c\": 2}}");
    expect(json_text_set("{\r\n\t\"a\": 1 // one\r\n}", "b", "2"),
           "{\r\n\t\"a\": 1, // one\r\n\t\"b\": 2\r\n}");
    expect(json_text_set("{\n \"a\": 1,\n}", "b", "2"), "{\n \"a\": 1,\n \"b\": 2,\n}");
    expect(json_text_set("{\"a\": [1]}", "a/+", "2"), "{\"a\": [1, 2]}");
    expect(json_text_set("{\"a\": []}", "a/+", "2"), "{\"a\": [2]}");
}

static void missing_objects_are_made_and_comments_stay(void **state)
{
    (void)state;
    expect(json_text_set("", "a/b/c", "1"), "{\n  \"a\": {\n    \"b\": {\"c\": 1}\n  }\n}\n");
    expect(json_text_set("// none", "a", "1"), "// none\n{\n  \"a\": 1\n}\n");
    expect(json_text_set("{\"a\": null}", "a/b", "1"), "{\"a\": {\"b\": 1}}");
    expect(json_text_set("{\"a\": {/* none */}}", "a/b", "1"), "{\"a\": {/* none */\"b\": 1}}");
}

static void removing_takes_one_comma_and_an_emptied_line(void **state)
{
    (void)state;
    expect(json_text_remove("[1, 2, 3]", "1"), "[1, 3]");
    expect(json_text_remove("[1, 2, 3]", "2"), "[1, 2]");
    expect(json_text_remove("[1]", "0"), "[]");
    expect(json_text_remove("{\n \"a\": 1, // one\n \"b\": 2\n}", "b"), "{\n \"a\": 1 // one\n}");
    expect(json_text_remove("{\r\n \"a\": 1,\r\n \"b\": 2\r\n}", "a"), "{\r\n \"b\": 2\r\n}");
}

static void two_items_change_places(void **state)
{
    (void)state;
    expect(json_text_swap("[{\"a\": 1},\n 22]", "1", "0"), "[22,\n {\"a\": 1}]");
    assert_null(json_text_swap("[[1]]", "0", "0/0"));
}

static void a_text_that_is_cut_short_is_refused(void **state)
{
    (void)state;
    const char whole[] = "{\"a\": {\"b\": [1, \"x\\\"\"], /* c */ \"d\": 2}}";
    for (size_t length = 1; length + 1 < sizeof whole; length++) {
        char *cut = hg_allocate(NULL, length + 1, 1);
        memcpy(cut, whole, length);
        assert_null(json_text_set(cut, "a/d", "3"));
        assert_null(json_text_remove(cut, "a/b/0"));
        hg_free(NULL, cut);
    }
    assert_null(json_text_set("/* never closed", "a", "1"));
    assert_null(json_text_set("{\"a\": [1]}", "a/5", "1"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_changes_and_nothing_else_does),
        cmocka_unit_test(a_new_member_follows_the_layout_around_it),
        cmocka_unit_test(missing_objects_are_made_and_comments_stay),
        cmocka_unit_test(removing_takes_one_comma_and_an_emptied_line),
        cmocka_unit_test(two_items_change_places),
        cmocka_unit_test(a_text_that_is_cut_short_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

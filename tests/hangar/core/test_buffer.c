#include "support/test.h"
#include "support/test_allocator.h"

#include <hangar/buffer.h>

#include <math.h>

static void expect(hg_buffer *buffer, const char *text)
{
    assert_string_equal(hg_buffer_text(buffer), text);
    hg_buffer_free(buffer);
}

static void writes_add_up(void **state)
{
    (void)state;
    hg_buffer out = {0};
    expect(&out, "");
    hg_buffer_add(&out, "a");
    hg_buffer_format(&out, "%12d", 5);
    hg_buffer_add_bytes(&out, "xyz", 2);
    expect(&out, "a           5xy");
}

static void json_strings_are_escaped_and_always_valid(void **state)
{
    (void)state;
    hg_buffer out = {0};
    hg_buffer_add_json(&out, "\"\\\n\x1b开\xff\xc0\x80\xed\xa0");
    expect(&out, "\"\\\"\\\\\\n\\u001b开\\ufffd\\ufffd\\ufffd\\ufffd\\ufffd\"");
}

static void floats_are_short_and_exact(void **state)
{
    (void)state;
    static const float values[] = {0.1F, 100, -0.0F, 16777216, 1.00000012F, 1e-7F, INFINITY};
    hg_buffer out = {0};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        hg_buffer_add_float(&out, values[i]);
        hg_buffer_add(&out, " ");
    }
    expect(&out, "0.1 100 0 16777216 1.0000001 1e-07 null ");
}

static void printable_text_has_no_controls(void **state)
{
    (void)state;
    hg_buffer out = {0};
    hg_buffer_add_printable(&out, "é\x1b\xc2\x9b");
    expect(&out, "é\xef\xbf\xbd\xef\xbf\xbd");
}

static void running_out_of_memory_is_remembered(void **state)
{
    (void)state;
    test_heap heap = {.fail_at = 2};
    hg_buffer out = {.allocator = test_allocator(&heap)};
    hg_buffer_add(&out, "kept");
    hg_buffer_format(&out, "%100s", "");
    hg_buffer_add(&out, "!");
    assert_true(out.failed);
    expect(&out, "kept");
    assert_int_equal(heap.live, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writes_add_up),
        cmocka_unit_test(json_strings_are_escaped_and_always_valid),
        cmocka_unit_test(floats_are_short_and_exact),
        cmocka_unit_test(printable_text_has_no_controls),
        cmocka_unit_test(running_out_of_memory_is_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

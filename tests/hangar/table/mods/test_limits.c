#include "hangar/table/fixture.h"

#include <hangar/files.h>

#include <stdlib.h>
#include <string.h>

static void put_output(fixture *f, const char *path)
{
    put(path, hg_buffer_text(&f->out));
    hg_buffer_free(&f->out);
}

static void a_file_over_16_megabytes_is_refused(void **state)
{
    fixture *f = *state;
    size_t size = 16 * 1024 * 1024 + 1;
    char *bytes = calloc(size, 1);
    assert_non_null(bytes);
    scratch_write("one/data/weapons.json", bytes, size);
    free(bytes);
    load_expecting(f, 1, 0);
    expect_told(f, "one/data/weapons.json:1:1: error:", "limit of 16 MB");
}

static void a_row_of_over_a_million_values_is_refused_before_it_is_built(void **state)
{
    fixture *f = *state;
    static const char *const shapes[][3] = {{"[", "0,", "]"}, {"{", "'':0,", "}"}};
    for (size_t i = 0; i < 2; i++) {
        hg_buffer_format(&f->out, "{'a': {'$comment': %s", shapes[i][0]);
        for (int value = 0; value <= 1000000; value++) {
            hg_buffer_add(&f->out, shapes[i][1]);
        }
        hg_buffer_format(&f->out, "%s}}", shapes[i][2]);
        put_output(f, "one/data/weapons.json");
        load_expecting(f, 1, 0);
        expect_told(f, "one/data/weapons.json:1:", "the limit for one row is 1000000");
    }
}

static void put_nested_steps(fixture *f, const char *innermost)
{
    hg_buffer_add(&f->out, "{'a': ");
    for (int i = 0; i < 31; i++) {
        hg_buffer_add(&f->out, "{'steps': [");
    }
    hg_buffer_add(&f->out, innermost);
    for (int i = 0; i < 31; i++) {
        hg_buffer_add(&f->out, "]}");
    }
    hg_buffer_add(&f->out, "}");
    put_output(f, "base/data/weapons.json");
}

static void nesting_of_64_loads_and_65_does_not(void **state)
{
    fixture *f = *state;
    put_nested_steps(f, "{'wait': 1}");
    load_expecting(f, 0, 0);
    put_nested_steps(f, "{'steps': []}");
    load_expecting(f, 1, 0);
    expect_told(f, "base/data/weapons.json:1:358: error:", "the limit is 64");
}

static void a_long_chain_of_parents_needs_no_deep_stack(void **state)
{
    fixture *f = *state;
    hg_buffer_add(&f->out, "{'r30000': {}");
    for (int i = 0; i < 30000; i++) {
        hg_buffer_format(&f->out, ",'r%d': {'extends': 'r%d', 'order': {'$add': 1}}", i, i + 1);
    }
    hg_buffer_add(&f->out, "}");
    put_output(f, "base/data/stages.json");
    load_expecting(f, 0, 0);
    assert_int_equal(((const stage *)row_of(f, &stages, "r0"))->order, 30000);
}

static void inheritance_cannot_blow_a_small_file_up(void **state)
{
    fixture *f = *state;
    hg_buffer_format(&f->out, "{'big': {'name': '%100000s'}", "");
    for (int i = 0; i < 1000; i++) {
        hg_buffer_format(&f->out, ",'r%d': {'extends': 'big'}", i);
    }
    hg_buffer_add(&f->out, "}");
    put_output(f, "base/data/weapons.json");
    f->desc.memory_limit = 8 << 20;
    load_expecting(f, 1, 0);
    expect_told(f, "error:", "limit of 8 MB of memory");
}

static void removal_cannot_search_one_long_list_without_end(void **state)
{
    fixture *f = *state;
    hg_buffer_add(&f->out, "{'big': {'abstract': true, 'prizes': ['b'");
    for (int i = 0; i < 1000; i++) {
        hg_buffer_format(&f->out, ",'%0100d'", i);
    }
    hg_buffer_add(&f->out, "]}");
    for (int i = 0; i < 200; i++) {
        hg_buffer_format(
            &f->out, ",'r%d': {'abstract': true, 'extends': 'big', 'prizes': {'$remove': ['b']}}",
            i);
    }
    hg_buffer_add(&f->out, "}");
    put_output(f, "base/data/stages.json");
    load(f);
    assert_null(f->tables);
    expect_told(f, "base/data/stages.json:1:", "r199.prizes: $remove has searched more than");
}

static void a_flood_of_errors_on_one_line_is_counted_and_cut_short(void **state)
{
    fixture *f = *state;
    for (int i = 0; i < 2000; i++) {
        hg_buffer_format(&f->out, "%c'r%04d': {'upgrade': 'x%04d'}", i ? ',' : '{', i, i);
    }
    hg_buffer_add(&f->out, "}");
    put_output(f, "base/data/weapons.json");
    load_expecting(f, 2000, 0);
    assert_int_equal(f->diagnostics.count, HG_DIAGNOSTIC_MOST);
    assert_int_equal(f->diagnostics.items[400].column, 400 * 30 + 23);
    assert_in_range(strlen(f->diagnostics.items[400].text), 100, 500);
}

/* Whether every call succeeded. */
static bool use_everything(fixture *f)
{
    hg_fingerprint fingerprint;
    hg_buffer_free(&f->out);
    load(f);
    assert_int_equal(f->tables == NULL, f->diagnostics.out_of_memory);
    if (f->tables) {
        assert_int_equal(gun(f, "b")->attack, 6);
        hg_export_dump(f->tables, NULL, &f->out, &f->diagnostics);
        hg_export_explain(f->tables, "weapons", "b", &f->out, &f->diagnostics);
    }
    hg_export_schema(sample_tables, "ships", &f->out, &f->diagnostics);
    hg_export_reference(sample_tables, &f->out);
    return hg_mods_fingerprint(&f->desc.allocator, f->folders, 3, &fingerprint) && f->tables &&
           !f->out.failed;
}

static void any_allocation_may_fail(void **state)
{
    fixture *f = *state;
    put("one/mod.json", "{'id': 'one', 'after': ['two']}");
    put("base/assets/a.png", "");
    put("base/data/sprites.json", "{'p': {'image': 'A.png'}}");
    put("base/data/weapons.json",
        "{'a': {'attack': 5, 'sprite': 'p', 'steps': [{'fire': {'speed': 1, 'count': 200}}]}}");
    put("one/data/weapons/b.json",
        "{'b': {'extends': 'a', 'attack': {'$add': 1}, 'levels': {'$remove': [1]}}}");
    assert_true(use_everything(f));
    size_t calls = f->heap.calls;
    for (size_t i = 1; i <= calls; i++) {
        f->heap.fail_at = f->heap.calls + i;
        assert_false(use_everything(f));
    }
}

/* The allocator sees only the arena's large chunks, but the limit counts each small piece. */
static void the_memory_limit_may_strike_at_any_point(void **state)
{
    fixture *f = *state;
    put("base/assets/a.png", "");
    put("one/mod.json", "{'id': 'one', 'after': ['two']}");
    put("base/data/sprites.json", "{'p': {'image': 'a.png'}}");
    put("base/data/weapons.json", "{'a': {'sprite': 'p', 'steps': [{'wait': 1}]}}");
    put("one/data/weapons.json",
        "{'b': {'extends': 'a', 'attack': {'$add': 1}, 'steps': {'$remove': [{'wait': 1}]}}}");
    put("one/data/stages.json",
        "{'s': {'waves': {'w': {'spawn': 'b'}}, 'routes': {'r': [[1, 2]]}}}");
    size_t limit = 0;
    do {
        f->desc.memory_limit = limit += 24;
        load(f);
        assert_int_equal(f->diagnostics.errors, f->tables ? 0 : 1);
    } while (!f->tables);
    assert_true(limit > 1000);
    assert_int_equal(gun(f, "b")->attack, 11);
}

static bool pack_and_read(fixture *f)
{
    const hg_allocator *allocator = &f->desc.allocator;
    hg_diagnostics diagnostics = {0};
    bool is_packed = hg_mod_pack(allocator, "outer", "zipped.zip", &diagnostics);
    hg_diagnostics_free(&diagnostics);
    if (is_packed) {
        load(f);
    }
    if (!is_packed || !f->tables) {
        return false;
    }
    assert_int_equal(gun(f, "z")->attack, 7);
    hg_file file;
    const hg_mod_asset *asset = hg_tables_find_asset(f->tables, "art/caf\xc3\xa9.png");
    if (hg_file_read(allocator, asset->file, 7, &file)) {
        return false;
    }
    assert_string_equal(file.bytes, "picture");
    hg_free(allocator, file.bytes);
    return true;
}

static void any_allocation_may_fail_in_packing_and_reading_a_zip(void **state)
{
    fixture *f = *state;
    put("outer/inner/mod.json", "{'id': 'zipped'}");
    put("outer/inner/assets/art/cafe\xcc\x81.png", "picture");
    put("outer/inner/data/weapons.json", "{'z': {'attack': 7}}");
    f->folders[f->desc.folder_count++] = "zipped.zip";
    assert_true(pack_and_read(f));
    size_t calls = f->heap.calls;
    for (size_t i = 1; i <= calls; i++) {
        f->heap.fail_at = f->heap.calls + i;
        assert_false(pack_and_read(f));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(a_file_over_16_megabytes_is_refused),
        TABLE_TEST(a_row_of_over_a_million_values_is_refused_before_it_is_built),
        TABLE_TEST(nesting_of_64_loads_and_65_does_not),
        TABLE_TEST(a_long_chain_of_parents_needs_no_deep_stack),
        TABLE_TEST(inheritance_cannot_blow_a_small_file_up),
        TABLE_TEST(removal_cannot_search_one_long_list_without_end),
        TABLE_TEST(a_flood_of_errors_on_one_line_is_counted_and_cut_short),
        TABLE_TEST(any_allocation_may_fail),
        TABLE_TEST(any_allocation_may_fail_in_packing_and_reading_a_zip),
        TABLE_TEST(the_memory_limit_may_strike_at_any_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

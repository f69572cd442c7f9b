#include "hangar/table/fixture.h"

#include <string.h>

typedef struct note {
    hg_row row;
    int count;
    char tint[4];
} note;

static const hg_field note_fields[] = {
    {HG_MEMBER(note, count), .max = 9}, {HG_FIELD(note, tint, HG_FIELD_COLOUR)}, {0}};

static const hg_table notes = {HG_TABLE("notes", note), .fields = note_fields};

static const note *load_note(fixture *f, const char *text)
{
    hg_tables_destroy(f->tables);
    hg_document_desc desc = {&notes, text, strlen(text), "note.json", f->desc.allocator};
    f->tables = hg_tables_load_document(&desc, &f->diagnostics);
    return f->tables ? hg_tables_rows(f->tables, &notes) : NULL;
}

static void a_document_is_a_row_to_every_call_that_takes_tables(void **state)
{
    fixture *f = *state;
    load_note(f, "{\"count\": 2}");
    uint64_t other_hash = hg_tables_hash(f->tables);
    const note *own = load_note(f, "{\"count\": 3}");
    assert_int_equal(own->count, 3);
    assert_ptr_equal(own->row.table, &notes);
    assert_int_equal(hg_tables_total(f->tables), 1);
    assert_ptr_equal(hg_tables_row(f->tables, 0), own);
    assert_ptr_equal(hg_tables_find(f->tables, &notes, ""), own);
    assert_int_not_equal(hg_tables_hash(f->tables), other_hash);
    hg_check check = {f->tables, &f->diagnostics, NULL};
    assert_true(hg_check_can_follow(&check, own) && hg_check_is_reached(&check, own));
    hg_export_pack(f->tables, NULL, &f->out);
    expect_whole_output(f, "{'notes':{'':{'count':3}}}");
    assert_true(hg_export_explain(f->tables, "notes", "", &f->out, &f->diagnostics));
    expect_output(f, "count = 3  (, note.json:1)");
    hg_check_error(&check, HG_AT(own->count), "too many");
    expect_told(f, "note.json:1:11: error: notes.count: ", "too many");
}

static void an_unknown_field_is_a_warning_and_a_wrong_value_an_error(void **state)
{
    fixture *f = *state;
    assert_non_null(load_note(f, "{\"old\": 1}"));
    expect_told(f, "note.json:1:2: warning: ", "unknown field 'old'");
    assert_null(load_note(f, "{\"count\": 10}"));
    expect_told(f, "note.json:1:11: error: notes.count: ", "from 0 to 9");
}

static void a_document_needs_no_name(void **state)
{
    fixture *f = *state;
    hg_document_desc desc = {.table = &notes, .text = "null", .size = 4};
    assert_null(hg_tables_load_document(&desc, &f->diagnostics));
    expect_told(f, "document:1:1: error: ", "expected an object");
}

static void four_chars_are_a_colour(void **state)
{
    assert_memory_equal(load_note(*state, "{\"tint\": \"#01020304\"}")->tint, "\1\2\3\4", 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(a_document_is_a_row_to_every_call_that_takes_tables),
        TABLE_TEST(an_unknown_field_is_a_warning_and_a_wrong_value_an_error),
        TABLE_TEST(a_document_needs_no_name),
        TABLE_TEST(four_chars_are_a_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The mod under test is the scratch folder. It lies over the game and a mod with a known stage. */
#include "starwake/screens/editor/document/workspace.h"

#include "../../profile/user_folder.h"
#include "starwake/screens/editor/views/views.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static workspace work;
static file_text lower;

static void empty_folder(const char *folder)
{
    hg_folder listing;
    hg_folder_list(NULL, folder, &listing);
    for (size_t i = 0; i < listing.count; i++) {
        empty_folder(path_in(folder, listing.names[i]).text);
        remove(path_in(folder, listing.names[i]).text);
    }
    hg_folder_free(NULL, &listing);
}

static int remove_mod(void **state)
{
    workspace_close(&work);
    empty_folder(*state);
    return user_folder_remove(state);
}

#define IN_MOD(test) cmocka_unit_test_setup_teardown(test, user_folder_make, remove_mod)

static void reload(void)
{
    document_end_step(&work.doc);
    hg_tables *fresh = workspace_load(&work);
    if (!fresh) {
        fail_msg("%s", work.problems.items[0].text);
    }
    workspace_use(&work, fresh);
    assert_false(work.has_refused);
}

static void open_mod(const char *folder)
{
    hg_reason reason;
    lower = path_in(folder, "lower");
    hg_folder_make(path_in(folder, "lower/data").text);
    write_in(folder, "mod.json", "{\"id\": \"upper\", \"requires\": [\"lower\"]}");
    write_in(folder, "lower/mod.json", "{\"id\": \"lower\"}");
    write_in(folder, "lower/data/stages.json",
             "{\"low\": {\"length\": 9, \"waves\": {\"one\": {\"at\": 1, \"enemy\": \"dart\"}}}}");
    write_in(folder, "lower/data/paths.json",
             "{\"low\": {\"steps\": [{\"time\": 1, \"speed\": 5}, {\"speed\": 6}]}}");
    workspace_close(&work);
    assert_true(workspace_open(&work, (const char *[]){getenv("GAME_FOLDER"), lower.text}, 2,
                               folder, &reason));
    reload();
}

static void write_stages(const char *folder, const char *text)
{
    hg_folder_make(path_in(folder, "data").text);
    write_in(folder, "data/stages.json", text);
}

static float length_of_stage(void)
{
    reload();
    return *(const float *)value_at(work.tables, "stages/low/length").address;
}

static void only_what_differs_is_written(void **state)
{
    open_mod(*state);
    workspace_set_number(&work, "stages/low/waves/one", "at", 2.5);
    assert_int_equal(document_save(&work.doc), HG_FILE_OK);
    assert_string_equal(
        read_in(*state, "data/stages.json").text,
        "{\n  \"low\": {\n    \"waves\": {\n      \"one\": {\"at\": 2.5}\n    }\n  }\n}\n");
    workspace_set_number(&work, "paths/low", "loop", 1);
    workspace_set_number(&work, "paths/low", "loop", 0);
    assert_false(document_is_unsaved(&work.doc));
}

static void an_edit_in_an_inherited_list_copies_the_list(void **state)
{
    open_mod(*state);
    workspace_set_number(&work, "paths/low/steps/1", "speed", 1e9);
    assert_int_equal(document_save(&work.doc), HG_FILE_OK);
    assert_true(holds_in(*state, "data/paths.json",
                         "[\n      {\"time\": 1, \"speed\": 5},\n      {\"speed\": 5000}\n    ]"));
}

static void an_item_is_added_to_a_list_that_is_not_written(void **state)
{
    open_mod(*state);
    workspace_set(&work, "patterns/mine", "{\"steps\": [{\"wait\": 1}]}");
    reload();
    workspace_set(&work, "patterns/mine/steps/0/steps/+", "{\"wait\": 2}");
    reload();
    assert_int_equal(value_count(value_at(work.tables, "patterns/mine/steps/0/steps")), 1);
    workspace_set(&work, "patterns/mine/steps/+", "3");
    assert_true(workspace_undo_if_broken(&work));
    reload();
}

static void deleting_writes_null_only_for_what_is_inherited(void **state)
{
    write_stages(*state, "{\"high\": {\"extends\": \"low\", \"waves\": {\"one\": {\"at\": 2}, "
                         "\"two\": {\"at\": 3, \"enemy\": \"dart\"}}}}");
    open_mod(*state);
    workspace_delete(&work, "stages/high/waves/two");
    workspace_delete(&work, "stages/high/waves/one");
    assert_string_equal(work.doc.files[0].text,
                        "{\"high\": {\"extends\": \"low\", \"waves\": {\"one\": null}}}");
}

static void a_step_over_two_files_is_undone_and_redone_whole(void **state)
{
    open_mod(*state);
    workspace_set_number(&work, "stages/low", "length", 20);
    workspace_set_number(&work, "paths/low/steps/0", "time", 2);
    workspace_set_number(&work, "stages/low", "length", 30);
    assert_true(length_of_stage() == 30);
    document_undo(&work.doc);
    assert_false(document_is_unsaved(&work.doc));
    document_redo(&work.doc);
    assert_true(length_of_stage() == 30);
    assert_int_equal(document_save(&work.doc), HG_FILE_OK);
    document_undo(&work.doc);
    assert_int_equal(document_save(&work.doc), HG_FILE_OK);
    assert_int_equal(hg_file_inspect(path_in(*state, "data/paths.json").text).kind,
                     HG_FILE_MISSING);
}

static void a_save_from_outside_is_taken_up_unless_it_clashes(void **state)
{
    open_mod(*state);
    write_stages(*state, "{\"low\": {\"length\": 11}}");
    document_look(&work.doc);
    assert_true(length_of_stage() == 11);
    workspace_set_number(&work, "stages/low", "length", 12);
    write_stages(*state, "{\"low\": {\"length\": 13}}");
    assert_int_equal(document_save(&work.doc), HG_FILE_BUSY);
    assert_true(holds_in(*state, "data/stages.json", "13"));
    document_settle_clash(&work.doc, document_clash(&work.doc), false);
    assert_true(length_of_stage() == 13);
    document_undo(&work.doc);
    assert_true(length_of_stage() == 12);
}

static void rescued_work_comes_back_and_still_meets_a_clash(void **state)
{
    open_mod(*state);
    workspace_set_number(&work, "stages/low", "length", 12);
    assert_int_equal(document_keep_rescue(&work.doc), HG_FILE_OK);
    write_stages(*state, "{\"low\": {\"length\": 13}}");
    open_mod(*state);
    assert_true(document_has_rescue(&work.doc));
    document_take_rescue(&work.doc);
    assert_true(length_of_stage() == 12);
    document_settle_clash(&work.doc, document_clash(&work.doc), true);
    assert_int_equal(document_save(&work.doc), HG_FILE_OK);
    assert_false(document_has_rescue(&work.doc));
}

static void a_file_in_utf16_stays_so(void **state)
{
    char wide[64] = "\xff\xfe";
    const char text[] = "{\"low\":{\"length\":4}}";
    for (size_t i = 0; text[i]; i++) {
        wide[2 + 2 * i] = text[i];
    }
    write_stages(*state, "");
    hg_file_write(path_in(*state, "data/stages.json").text, wide, 2 * sizeof text);
    open_mod(*state);
    workspace_set_number(&work, "stages/low", "length", 5);
    assert_int_equal(document_save(&work.doc), HG_FILE_OK);
    hg_file read;
    hg_file_read(NULL, path_in(*state, "data/stages.json").text, 100, &read);
    *(char *)memchr(wide, '4', sizeof wide) = '5';
    assert_int_equal(read.size, 2 * sizeof text);
    assert_memory_equal(read.bytes, wide, read.size);
    hg_free(NULL, read.bytes);
}

/* What the form shows, a copy takes and a list's first edit writes, all comes from value_write. */
static void every_row_of_the_game_is_the_same_when_written_out(void **state)
{
    open_mod(*state);
    uint64_t hash = hg_tables_hash(work.tables);
    for (const hg_table *const *table = all_tables(); *table; table++) {
        hg_buffer text = {0};
        hg_buffer_add(&text, "{");
        const hg_row *row;
        for (size_t i = 0; (row = row_among(work.tables, (*table)->name, i)); i++) {
            hg_buffer_format(&text, "\"%s\": ", row->id);
            value_write(work.tables, value_at(work.tables, path_of_row(row).text), &text);
            hg_buffer_add(&text, ",\n");
        }
        hg_buffer_add(&text, "}");
        document_change_text(&work.doc,
                             document_file_at(&work.doc, phrase_of("%s.json", (*table)->name).text),
                             text.bytes);
    }
    reload();
    assert_true(hg_tables_hash(work.tables) == hash);
}

static void a_traced_path_with_no_speed_of_its_own_keeps_that_of_the_ground(void **state)
{
    (void)state;
    path_row path = {.steps = {&(path_step){MOVE_FLY, .direction = 90, .weave_period = 1}, 1}};
    path_trace trace;
    field_trace(&trace, &path, (hg_vec2){0, 0}, 80, false);
    assert_float_equal(trace.places[TICKS_A_SECOND].x, 80, 0.1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_MOD(only_what_differs_is_written),
        IN_MOD(an_edit_in_an_inherited_list_copies_the_list),
        IN_MOD(an_item_is_added_to_a_list_that_is_not_written),
        IN_MOD(deleting_writes_null_only_for_what_is_inherited),
        IN_MOD(a_step_over_two_files_is_undone_and_redone_whole),
        IN_MOD(a_save_from_outside_is_taken_up_unless_it_clashes),
        IN_MOD(rescued_work_comes_back_and_still_meets_a_clash),
        IN_MOD(a_file_in_utf16_stays_so),
        IN_MOD(a_traced_path_with_no_speed_of_its_own_keeps_that_of_the_ground),
        IN_MOD(every_row_of_the_game_is_the_same_when_written_out)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

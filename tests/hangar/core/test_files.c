#include "hangar/table/scratch.h"
#include "support/test.h"
#include "support/test_allocator.h"

#include <hangar/files.h>

#include <stdlib.h>
#include <string.h>

typedef struct fixture {
    scratch folder;
    test_heap heap;
    hg_allocator allocator;
} fixture;

static int set_up(void **state)
{
    fixture *f = calloc(1, sizeof *f);
    assert_non_null(f);
    f->allocator = test_allocator(&f->heap);
    scratch_enter(&f->folder);
    *state = f;
    return 0;
}

static int tear_down(void **state)
{
    fixture *f = *state;
    size_t live = f->heap.live;
    scratch_leave(&f->folder);
    free(f);
    assert_int_equal(live, 0);
    return 0;
}

static void a_written_file_replaces_the_old_and_leaves_nothing_else(void **state)
{
    fixture *f = *state;
    assert_int_equal(hg_folder_make("a/存档 1/"), HG_FILE_OK);
    assert_int_equal(hg_file_write("a/存档 1/f", "older", 5), HG_FILE_OK);
    assert_int_equal(hg_file_write("a/存档 1/f", "n\0w", 3), HG_FILE_OK);
    hg_file file;
    assert_int_equal(hg_file_read(&f->allocator, "a/存档 1/f", 3, &file), HG_FILE_OK);
    assert_int_equal(file.size, 3);
    assert_memory_equal(file.bytes, "n\0w", 4);
    hg_free(&f->allocator, file.bytes);
    hg_folder folder;
    assert_int_equal(hg_folder_list(&f->allocator, "a/存档 1", &folder), HG_FILE_OK);
    assert_int_equal(folder.count, 1);
    hg_folder_free(&f->allocator, &folder);
}

static void each_failure_has_its_reason(void **state)
{
    fixture *f = *state;
    hg_file file;
    scratch_write("d/f", "1234", 4);
    scratch_pipe("pipe");
    assert_int_equal(hg_file_read(&f->allocator, "d/f", 3, &file), HG_FILE_TOO_LARGE);
    assert_int_equal(hg_file_read(&f->allocator, "d/g", 9, &file), HG_FILE_NOT_FOUND);
    assert_int_equal(hg_file_read(&f->allocator, "d", 9, &file), HG_FILE_NOT_A_FILE);
    assert_int_equal(hg_file_read(&f->allocator, "pipe", 9, &file), HG_FILE_NOT_A_FILE);
    assert_int_equal(hg_file_write("pipe", "", 0), HG_FILE_NOT_A_FILE);
    assert_int_equal(hg_file_inspect("pipe").kind, HG_FILE_OTHER);
    scratch_link("loop", "loop");
    assert_int_equal(hg_file_read(&f->allocator, "loop", 9, &file), HG_FILE_BAD_PATH);
    assert_int_equal(hg_file_write("e/f", "", 0), HG_FILE_NOT_FOUND);
    assert_int_equal(hg_folder_make("d/f/g"), HG_FILE_NOT_A_FOLDER);
    f->heap.fail_at = f->heap.calls + 1;
    assert_int_equal(hg_file_read(&f->allocator, "d/f", 9, &file), HG_FILE_OUT_OF_MEMORY);
    assert_null(file.bytes);
}

static void renaming_replaces_a_file_and_removing_spares_folders_and_links_targets(void **state)
{
    (void)state;
    scratch_write("d/new", "1234", 4);
    scratch_write("d/old", "12", 2);
    scratch_link("link", "d/old");
    assert_int_equal(hg_file_rename("d/new", "d/old"), HG_FILE_OK);
    assert_int_equal(hg_file_rename("d/new", "d/old"), HG_FILE_NOT_FOUND);
    assert_int_equal(hg_file_remove("link"), HG_FILE_OK);
    assert_int_not_equal(hg_file_remove("d"), HG_FILE_OK);
    assert_int_equal(hg_file_inspect("d/old").size, 4);
    assert_int_equal(hg_file_remove("d/old"), HG_FILE_OK);
    assert_int_equal(hg_file_remove("d/old"), HG_FILE_NOT_FOUND);
}

static void a_folder_lists_in_byte_order(void **state)
{
    fixture *f = *state;
    const char *names[] = {".hidden", "B", "a", "c"};
    for (size_t i = 0; i < 4; i++) {
        scratch_write(names[(i * 3 + 2) % 4], "", 0);
    }
    hg_folder folder;
    assert_int_equal(hg_folder_list(&f->allocator, ".", &folder), HG_FILE_OK);
    assert_int_equal(folder.count, 4);
    for (size_t i = 0; i < 4; i++) {
        assert_string_equal(folder.names[i], names[i]);
    }
    hg_folder_free(&f->allocator, &folder);
}

static void links_are_followed_and_told_apart(void **state)
{
    fixture *f = *state;
    scratch_write("d/f", "1234", 4);
    scratch_link("link", "d/../d/f");
    hg_file_info info = hg_file_inspect("link");
    assert_true(info.kind == HG_FILE_REGULAR && info.size == 4 && info.is_link);
    assert_true(info.modified > INT64_C(1000000000) * 1000000000);
    assert_false(hg_file_inspect("d/f").is_link);
    assert_int_equal(hg_file_inspect("d").kind, HG_FILE_FOLDER);
    assert_int_equal(hg_file_inspect("e").kind, HG_FILE_MISSING);
    char *real = NULL;
    assert_int_equal(hg_path_real(&f->allocator, "link", &real), HG_FILE_OK);
    assert_string_equal(real + strlen(real) - 4, "/d/f");
    hg_free(&f->allocator, real);
}

static void paths_join_with_one_slash(void **state)
{
    fixture *f = *state;
    const char *cases[][2] = {{"a", "a/b"}, {"a/", "a/b"}, {"", "b"}};
    for (size_t i = 0; i < 3; i++) {
        char *path = hg_path_join(&f->allocator, cases[i][0], "b");
        assert_string_equal(path, cases[i][1]);
        hg_free(&f->allocator, path);
    }
}

static void the_program_is_found_from_any_working_directory(void **state)
{
    fixture *f = *state;
    char *folder = hg_path_of_program(&f->allocator);
    assert_non_null(folder);
    char *program = hg_path_join(&f->allocator, folder, "test_files");
    assert_int_equal(hg_file_inspect(program).kind, HG_FILE_REGULAR);
    hg_free(&f->allocator, program);
    hg_free(&f->allocator, folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_written_file_replaces_the_old_and_leaves_nothing_else,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(each_failure_has_its_reason, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            renaming_replaces_a_file_and_removing_spares_folders_and_links_targets, set_up,
            tear_down),
        cmocka_unit_test_setup_teardown(a_folder_lists_in_byte_order, set_up, tear_down),
        cmocka_unit_test_setup_teardown(links_are_followed_and_told_apart, set_up, tear_down),
        cmocka_unit_test_setup_teardown(paths_join_with_one_slash, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_program_is_found_from_any_working_directory, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What can go wrong in a save, tried on both the settings and the scores. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): for fork */

#include "user_folder.h"

#include "starwake/profile/scores/scores.h"
#include "starwake/profile/settings/settings.h"
#include "support/test.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    NOBODY = 65534,
    CANNOT_TRY = 77,
    COPIES = 4,
    RUNS_EACH = 25
};

static int flush_error;

/* Stands in for the C library's. A disk may say as late as this that it is full, so a save that did
 * not flush before it renamed would fail these tests. */
int fsync(int fd)
{
    (void)fd;
    errno = flush_error;
    return flush_error ? -1 : 0;
}

/* One kind of file. `save` is a whole sitting, which adds the word to it. */
typedef struct keeper {
    const char *file;
    save_report (*load)(const char *folder);
    save_report (*save)(const char *folder, const char *word);
} keeper;

static save_report load_settings(const char *folder)
{
    settings chosen;
    save_report report = settings_load(&chosen, folder);
    settings_free(&chosen);
    return report;
}

static save_report save_settings(const char *folder, const char *word)
{
    settings chosen;
    settings_load(&chosen, folder);
    settings_switch_mod(&chosen, word, true);
    save_report report = settings_save(&chosen);
    settings_free(&chosen);
    return report;
}

static save_report load_scores(const char *folder)
{
    scores board;
    save_report report = scores_load(&board, folder);
    scores_free(&board);
    return report;
}

static save_report post_and_save(scores *board, const char *word)
{
    score_entry entry = {.table.mode = "survival", .score = 1};
    snprintf(entry.id, sizeof entry.id, "%s", word);
    scores_post(board, &entry);
    return scores_save(board);
}

static save_report save_scores(const char *folder, const char *word)
{
    scores board;
    scores_load(&board, folder);
    save_report report = post_and_save(&board, word);
    scores_free(&board);
    return report;
}

static const keeper keepers[] = {{"settings.json", load_settings, save_settings},
                                 {"scores.json", load_scores, save_scores},
                                 {0}};

static file_text save_first(const keeper *kind, const char *folder)
{
    assert_int_equal(kind->save(folder, "first").error, HG_FILE_OK);
    assert_true(holds_in(folder, kind->file, "\"format\":\t1"));
    return read_in(folder, kind->file);
}

static int status_of(pid_t child)
{
    int status = 0;
    assert_true(child > 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

static void a_full_disk_is_reported_and_leaves_the_old_file_and_no_other(void **state)
{
    for (const keeper *kind = keepers; kind->file; kind++) {
        file_text before = save_first(kind, *state);
        flush_error = ENOSPC;
        save_report report = kind->save(*state, "second");
        flush_error = 0;
        assert_int_equal(report.error, HG_FILE_DISK_FULL);
        assert_string_equal(report.file, kind->file);
        assert_string_equal(read_in(*state, kind->file).text, before.text);
        assert_string_equal(kind->load(*state).set_aside, "");
    }
}

static void a_score_that_could_not_be_saved_goes_with_the_next_save(void **state)
{
    scores board;
    scores_load(&board, *state);
    flush_error = ENOSPC;
    scores_reach(&board, "corona");
    scores_remember_name(&board, "Ada");
    save_report report = post_and_save(&board, "first");
    flush_error = 0;
    assert_int_equal(report.error, HG_FILE_DISK_FULL);
    scores_refresh(&board);
    assert_int_equal(post_and_save(&board, "second").error, HG_FILE_OK);
    const char *kept[] = {"first", "second", "corona", "Ada"};
    for (size_t i = 0; i < 4; i++) {
        assert_true(holds_in(*state, "scores.json", kept[i]));
    }
    scores_free(&board);
}

/* Root may write anywhere, so the child first becomes somebody else. */
static int save_as_ordinary_user(const keeper *kind, const char *folder)
{
    if (chdir(folder) != 0 || (geteuid() == 0 && setuid(NOBODY) != 0)) {
        return CANNOT_TRY;
    }
    return kind->load(".").error ? HG_FILE_FAILED : (int)kind->save(".", "second").error;
}

static void a_read_only_folder_can_be_loaded_and_a_save_is_reported(void **state)
{
    for (const keeper *kind = keepers; kind->file; kind++) {
        chmod(*state, 0700);
        file_text before = save_first(kind, *state);
        chmod(path_in(*state, kind->file).text, 0644);
        if (kind == keepers) { /* once with no lock file, and once with */
            assert_int_equal(hg_file_remove(path_in(*state, "saves.lock").text), HG_FILE_OK);
        }
        chmod(*state, 0555);
        pid_t child = fork();
        if (child == 0) {
            _exit(save_as_ordinary_user(kind, *state));
        }
        int status = status_of(child);
        if (WEXITSTATUS(status) == CANNOT_TRY) {
            skip();
        }
        assert_int_equal(WEXITSTATUS(status), HG_FILE_DENIED);
        assert_string_equal(read_in(*state, kind->file).text, before.text);
    }
}

static void die(int number)
{
    (void)number;
    raise(SIGKILL);
}

static void a_kill_in_mid_write_leaves_the_old_file_and_is_reported_once(void **state)
{
    for (const keeper *kind = keepers; kind->file; kind++) {
        file_text before = save_first(kind, *state);
        pid_t child = fork();
        if (child == 0) {
            signal(SIGXFSZ, die); /* it comes when 20 bytes have been written */
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, 20});
            _exit((int)kind->save(*state, "second").error);
        }
        int status = status_of(child);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        save_report report = kind->load(*state);
        assert_true(report.was_cut_short);
        assert_int_equal(strlen(read_in(*state, report.set_aside).text), 20);
        assert_string_equal(read_in(*state, kind->file).text, before.text);
        assert_false(kind->load(*state).was_cut_short);
        assert_int_equal(kind->save(*state, "third").error, HG_FILE_OK); /* the lock died too */
    }
}

static void an_unreadable_file_is_set_aside_and_never_overwritten(void **state)
{
    const char *broken[] = {"", "{\"scores\": [{", "{'scores': []}"};
    for (const keeper *kind = keepers; kind->file; kind++) {
        save_report reports[3];
        for (size_t i = 0; i < 3; i++) {
            write_in(*state, kind->file, broken[i]);
            reports[i] = kind->load(*state);
            assert_int_equal(reports[i].error, HG_FILE_OK);
            assert_false(reports[i].was_cut_short);
            save_first(kind, *state);
        }
        for (size_t i = 0; i < 3; i++) {
            assert_string_equal(read_in(*state, reports[i].set_aside).text, broken[i]);
        }
    }
}

static void a_link_is_written_through_and_outlasts_an_unreadable_file(void **state)
{
    for (const keeper *kind = keepers; kind->file; kind++) {
        file_text target;
        snprintf(target.text, sizeof target.text, "real %s", kind->file);
        assert_int_equal(symlink(target.text, path_in(*state, kind->file).text), 0);
        save_first(kind, *state);
        kind->save(*state, "second");
        assert_true(holds_in(*state, target.text, "first") &&
                    holds_in(*state, target.text, "second"));
        write_in(*state, target.text, "half an edit");
        assert_true(holds_in(*state, kind->save(*state, "third").file, "third"));
        assert_true(holds_in(*state, target.text, "third"));
    }
}

static int post_many(const char *folder, int copy)
{
    scores board;
    scores_load(&board, folder);
    for (int run = 0; run < RUNS_EACH; run++) {
        char id[24];
        snprintf(id, sizeof id, "%d-%d", copy, run);
        save_report report = post_and_save(&board, id);
        while (report.error == HG_FILE_BUSY) { /* only on a machine that is badly overloaded */
            report = scores_save(&board);
        }
        if (report.error || report.set_aside[0]) {
            return 1;
        }
    }
    return 0;
}

static void copies_that_save_at_once_lose_no_score(void **state)
{
    pid_t copies[COPIES];
    for (int copy = 0; copy < COPIES; copy++) {
        copies[copy] = fork();
        if (copies[copy] == 0) {
            _exit(post_many(*state, copy));
        }
    }
    for (int copy = 0; copy < COPIES; copy++) {
        assert_int_equal(status_of(copies[copy]), 0);
    }
    scores board;
    scores_load(&board, *state);
    assert_int_equal(board.count, COPIES * RUNS_EACH);
    scores_free(&board);
}

static void a_lock_has_one_holder_at_a_time(void **state)
{
    file_text path = path_in(*state, "lock");
    hg_file_lock first;
    hg_file_lock second;
    assert_int_equal(hg_file_lock_take(path.text, 0, &first), HG_FILE_OK);
    assert_int_equal(hg_file_lock_take(path.text, 0.01, &second), HG_FILE_BUSY);
    hg_file_lock_release(&second);
    hg_file_lock_release(&first);
    assert_int_equal(hg_file_lock_take(path.text, 0, &second), HG_FILE_OK);
    hg_file_lock_release(&second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_USER_FOLDER(a_full_disk_is_reported_and_leaves_the_old_file_and_no_other),
        IN_USER_FOLDER(a_score_that_could_not_be_saved_goes_with_the_next_save),
        IN_USER_FOLDER(a_read_only_folder_can_be_loaded_and_a_save_is_reported),
        IN_USER_FOLDER(a_kill_in_mid_write_leaves_the_old_file_and_is_reported_once),
        IN_USER_FOLDER(an_unreadable_file_is_set_aside_and_never_overwritten),
        IN_USER_FOLDER(a_link_is_written_through_and_outlasts_an_unreadable_file),
        IN_USER_FOLDER(copies_that_save_at_once_lose_no_score),
        IN_USER_FOLDER(a_lock_has_one_holder_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

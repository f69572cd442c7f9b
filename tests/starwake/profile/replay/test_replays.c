#include "hangar/table/scratch.h"
#include "starwake/profile/replay/compress.h"
#include "starwake/profile/replay/playback.h"
#include "starwake/profile/replay/recording.h"
#include "starwake/profile/replay/replay_folder.h"
#include "starwake/rules/pilot/pilot.h"
#include "support/test.h"

#include <hangar/random.h>

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define USER "üser 文件"
#define LATEST USER "/replays/latest.replay"

typedef struct fixture {
    scratch folder;
    hg_tables *tables;
    replay recorded; /* of a few seconds of Survival */
} fixture;

typedef player_input (*flier)(const run *game, hg_random *random);

static player_input fly_well(const run *game, hg_random *random)
{
    (void)random;
    return pilot_fly(game, 0);
}

static void record(fixture *f, const char *mode, flier fly, uint64_t ticks)
{
    run_options options = {.mode = hg_tables_find(f->tables, &modes_table, mode), .seed = 7};
    run *game = run_create(&(run_desc){.tables = f->tables, .options = options});
    const run_status *status = run_status_of(game);
    recording notes = {0};
    hg_random random = hg_random_seed(1);
    while (status->ticks < ticks && status->outcome == OUTCOME_RUNNING) {
        assert_true(run_get_ready(game));
        run_tick(game, fly(game, &random));
        recording_note(&notes, game);
    }
    replay_free(&f->recorded);
    assert_true(recording_finish(&notes, game, f->tables, &f->recorded));
    recording_free(&notes);
    run_destroy(game);
}

static int set_up(void **state)
{
    fixture *f = hg_allocate(NULL, 1, sizeof *f);
    hg_diagnostics diagnostics = {0};
    const char *folders[] = {GAME_FOLDER};
    f->tables = hg_tables_load(
        &(hg_tables_desc){.tables = all_tables(), .folders = folders, .folder_count = 1},
        &diagnostics);
    hg_diagnostics_free(&diagnostics);
    assert_non_null(f->tables);
    scratch_enter(&f->folder);
    record(f, "survival", fly_well, 400);
    *state = f;
    return 0;
}

static int tear_down(void **state)
{
    fixture *f = *state;
    scratch_leave(&f->folder);
    replay_free(&f->recorded);
    hg_tables_destroy(f->tables);
    hg_free(NULL, f);
    return 0;
}

static playback_state play_within(const replay *recorded, playback_limits limits)
{
    replay_tables loaded;
    hg_buffer complaint = {0};
    assert_true(replay_tables_load(&loaded, recorded, "test", NULL, &complaint));
    playback played;
    playback_begin(&played,
                   &(playback_desc){.recorded = recorded, .loaded = &loaded, .limits = limits});
    while (played.state == PLAYBACK_GOING) {
        playback_step(&played);
    }
    playback_state ending = played.state;
    playback_end(&played);
    hg_tables_destroy(loaded.tables);
    return ending;
}

/* ---- The file ---- */

static void compressing_loses_nothing_and_adds_at_most_one_byte_in_128(void **state)
{
    (void)state;
    static uint8_t plain[70000], again[sizeof plain];
    const size_t sizes[] = {0, 1, 4, 5, 128, 129, 132, 1000, sizeof plain};
    hg_random random = hg_random_seed(1);
    for (int variety = 1; variety <= 256; variety *= 4) {
        for (size_t i = 0; i < sizeof plain; i++) {
            plain[i] = (uint8_t)hg_random_between(&random, 0, (float)variety - 0.01F);
        }
        for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
            hg_buffer out = {0};
            compress_bytes(plain, sizes[i], &out);
            const uint8_t *pieces = (const uint8_t *)hg_buffer_text(&out);
            assert_in_range(out.length, 0, sizes[i] + sizes[i] / 128 + 1);
            assert_true(decompress_bytes(pieces, out.length, again, sizes[i]));
            assert_true(memcmp(plain, again, sizes[i]) == 0);
            assert_true(sizes[i] == 0 ||
                        !decompress_bytes(pieces, out.length, again, sizes[i] - 1));
            hg_buffer_free(&out);
        }
    }
    assert_false(
        decompress_bytes((const uint8_t[]){0, 'a', 128, 2, 0}, 5, again, 5)); /* before the start */
}

static void an_hour_of_input_that_never_repeats_fits_in_a_megabyte(void **state)
{
    replay *recorded = &((fixture *)*state)->recorded;
    size_t ticks = recorded->result.ticks = 3600 * TICKS_A_SECOND;
    hg_free(NULL, recorded->inputs);
    hg_free(NULL, recorded->hashes);
    recorded->inputs = hg_allocate(NULL, ticks, sizeof *recorded->inputs);
    recorded->hashes = hg_allocate(NULL, 3600, sizeof *recorded->hashes);
    hg_random random = hg_random_seed(1);
    for (size_t i = 0; i < ticks; i++) {
        recorded->inputs[i].x = (int8_t)hg_random_between(&random, -127, 127);
        recorded->inputs[i].y = (int8_t)hg_random_between(&random, -127, 127);
        recorded->inputs[i].buttons = (uint8_t)hg_random_between(&random, 0, 31);
        recorded->hashes[i / TICKS_A_SECOND] = random.state;
    }
    assert_int_equal(replay_write(recorded, "long.replay"), HG_FILE_OK);
    assert_in_range(hg_file_inspect("long.replay").size, 3 * ticks, 1000000);

    replay read;
    replay_problem problem;
    assert_true(replay_read(&read, "long.replay", REPLAY_WHOLE, &problem));
    assert_memory_equal(read.inputs, recorded->inputs, ticks * sizeof *read.inputs);
    assert_memory_equal(read.hashes, recorded->hashes, 3600 * sizeof *read.hashes);
    replay_free(&read);
}

static void a_file_that_is_cut_or_changed_anywhere_is_refused(void **state)
{
    const fixture *f = *state;
    hg_buffer file = {0};
    replay_encode(&f->recorded, &file);
    uint8_t *bytes = (uint8_t *)file.bytes;
    replay read;
    replay_problem problem;
    for (size_t at = 0; at < file.length; at += at < 200 || file.length - at < 200 ? 1 : 101) {
        assert_false(replay_decode(&read, bytes, at, REPLAY_WHOLE, &problem));
        assert_non_null(strstr(problem.text, at < 8 ? "not a Starwake replay" : "cut short"));
        bytes[at] ^= 0x10;
        assert_false(replay_decode(&read, bytes, file.length, REPLAY_LABEL, &problem));
        bytes[at] ^= 0x10;
    }
    assert_true(replay_decode(&read, bytes, file.length, REPLAY_WHOLE, &problem));
    replay_free(&read);
    hg_buffer_free(&file);
}

/* ---- Playing ---- */

static player_input shoot_blindly_and_continue(const run *game, hg_random *random)
{
    bool is_offered = run_status_of(game)->players[0].continue_left > 0;
    bool has_continued = run_status_of(game)->players[0].continues_used > 0;
    hg_vec2 stick = {hg_random_between(random, -1, 1), -0.1F};
    return input_from_stick(stick, has_continued ? BUTTON_GIVE_UP
                                   : is_offered  ? BUTTON_CONTINUE
                                                 : BUTTON_FIRE);
}

static void the_top_score_is_the_one_from_before_a_continue(void **state)
{
    fixture *f = *state;
    record(f, "campaign", shoot_blindly_and_continue, 100000);
    assert_int_equal(f->recorded.result.outcome, OUTCOME_GAME_OVER);
    assert_true(f->recorded.result.top_score > f->recorded.result.score);
    assert_int_equal(play_within(&f->recorded, PLAYBACK_LIMITS), PLAYBACK_MATCHED);
    f->recorded.result.top_score++;
    assert_int_equal(play_within(&f->recorded, PLAYBACK_LIMITS), PLAYBACK_DIFFERED);
}

static void playing_stops_at_the_limits_of_memory_and_time(void **state)
{
    const replay *recorded = &((fixture *)*state)->recorded;
    playback_limits limits = PLAYBACK_LIMITS;
    size_t bytes = 1000;
    while ((limits.bytes = bytes), play_within(recorded, limits) == PLAYBACK_TOO_BIG) {
        bytes += bytes / 2;
    }
    assert_in_range(bytes, 100000, 16 << 20);
    assert_int_equal(play_within(recorded, limits), PLAYBACK_MATCHED);
    limits.seconds = -1;
    assert_int_equal(play_within(recorded, limits), PLAYBACK_TOO_SLOW);
}

/* ---- The user folder ---- */

static save_report keep(fixture *f, int64_t score, bool may_be_best)
{
    f->recorded.result.top_score = score;
    return replay_folder_save(USER, &f->recorded, may_be_best);
}

static void expect_scores(const int64_t *scores, size_t count)
{
    replay_list listed = replay_folder_list(USER);
    assert_int_equal(listed.count, count);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(listed.entries[i].problem.fault, REPLAY_OK);
        assert_int_equal(listed.entries[i].role, i == 0 ? REPLAY_LATEST : REPLAY_BEST);
        assert_int_equal(listed.entries[i].label.result.top_score, scores[i]);
    }
    replay_list_free(&listed);
}

static void a_replay_is_listed_whatever_the_case_of_its_ending(void **state)
{
    const fixture *f = *state;
    assert_int_equal(hg_folder_make(USER "/replays"), HG_FILE_OK);
    assert_int_equal(replay_write(&f->recorded, USER "/replays/ADA.REPLAY"), HG_FILE_OK);
    assert_int_equal(replay_write(&f->recorded, USER "/replays/ada.replays"), HG_FILE_OK);
    assert_int_equal(replay_write(&f->recorded, USER "/replays/ada.re"), HG_FILE_OK);
    replay_list listed = replay_folder_list(USER);
    assert_int_equal(listed.count, 1);
    assert_string_equal(listed.entries[0].name, "ADA.REPLAY");
    replay_list_free(&listed);
}

static void the_best_is_kept_for_each_mode_difficulty_and_data_hash(void **state)
{
    fixture *f = *state;
    keep(f, 50, true);
    keep(f, 20, true);
    expect_scores((int64_t[]){20, 50}, 2);
    keep(f, 60, true);
    keep(f, 99, false);
    expect_scores((int64_t[]){99, 60}, 2);
    f->recorded.result.data_hash = UINT64_MAX;
    keep(f, 1, true);
    strcpy(f->recorded.options.difficulty, "zany");
    keep(f, 2, true);
    strcpy(f->recorded.options.mode, "zen");
    assert_int_equal(keep(f, 3, true).error, HG_FILE_OK);
    expect_scores((int64_t[]){3, 60, 1, 2, 3}, 5);
    f->recorded.options.rules_level = FIRST_RULES_LEVEL;
    keep(f, 1, true);
    expect_scores((int64_t[]){1, 60, 1, 2, 3, 1}, 6);
}

static void an_unreadable_replay_is_set_aside_and_never_overwritten(void **state)
{
    fixture *f = *state;
    scratch_write(LATEST, "one", 3);
    assert_string_equal(keep(f, 1, false).set_aside, "latest.replay.unreadable-1");
    scratch_write(LATEST, "SWREPLAY\2\0\0\0", 12);
    assert_string_equal(keep(f, 2, false).set_aside, "latest.replay.unreadable-2");
    assert_int_equal(hg_file_inspect(LATEST ".unreadable-1").size, 3);
    assert_int_equal(hg_file_inspect(LATEST ".unreadable-2").size, 12);
    expect_scores((int64_t[]){2}, 1);
}

/* In a process that may write only small files. Returns its status, as waitpid gives it. */
static int keep_with_no_room(fixture *f, void (*on_overflow)(int))
{
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, on_overflow);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, 1000});
        _exit((int)keep(f, 9, true).error);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

static void a_write_that_fails_or_is_killed_leaves_the_old_files_and_is_told_of(void **state)
{
    fixture *f = *state;
    keep(f, 5, true);
    assert_int_equal(WEXITSTATUS(keep_with_no_room(f, SIG_IGN)), HG_FILE_TOO_LARGE);
    expect_scores((int64_t[]){5, 5}, 2);
    assert_true(WIFSIGNALED(keep_with_no_room(f, SIG_DFL)));
    expect_scores((int64_t[]){5, 5}, 2);
    assert_true(keep(f, 1, true).was_cut_short);
    assert_false(keep(f, 1, true).was_cut_short);
    assert_int_not_equal(replay_folder_save(LATEST, &f->recorded, true).error, HG_FILE_OK);
    assert_int_not_equal(replay_folder_save(NULL, &f->recorded, true).error, HG_FILE_OK);
}

static void copies_that_save_at_once_keep_the_best_of_all(void **state)
{
    fixture *f = *state;
    for (int64_t score = 1; score <= 4; score++) {
        if (fork() == 0) {
            _exit((int)keep(f, 5 - score, true).error);
        }
    }
    int status = 0;
    bool was_busy = false;
    while (wait(&status) > 0) {
        was_busy |= WEXITSTATUS(status) == HG_FILE_BUSY; /* on a machine that is very slow */
        assert_true(status == 0 || was_busy);
    }
    replay_list listed = replay_folder_list(USER);
    assert_int_equal(listed.count, 2);
    assert_true(was_busy || listed.entries[1].label.result.top_score == 4);
    replay_list_free(&listed);
}

#define REPLAY_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(compressing_loses_nothing_and_adds_at_most_one_byte_in_128),
        REPLAY_TEST(an_hour_of_input_that_never_repeats_fits_in_a_megabyte),
        REPLAY_TEST(a_file_that_is_cut_or_changed_anywhere_is_refused),
        REPLAY_TEST(the_top_score_is_the_one_from_before_a_continue),
        REPLAY_TEST(playing_stops_at_the_limits_of_memory_and_time),
        REPLAY_TEST(a_replay_is_listed_whatever_the_case_of_its_ending),
        REPLAY_TEST(the_best_is_kept_for_each_mode_difficulty_and_data_hash),
        REPLAY_TEST(an_unreadable_replay_is_set_aside_and_never_overwritten),
        REPLAY_TEST(a_write_that_fails_or_is_killed_leaves_the_old_files_and_is_told_of),
        REPLAY_TEST(copies_that_save_at_once_keep_the_best_of_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "starwake/profile/replay/journal.h"
#include "starwake/profile/replay/recording.h"
#include "starwake/profile/replay/replay_folder.h"
#include "starwake/rules/arena.h"

#define LATEST "user/replays/latest.replay"

typedef struct writer {
    journal log;
    recording notes;
} writer;

static replay so_far(const arena *a, const writer *to)
{
    replay recorded;
    assert_true(recording_finish(&to->notes, a->game, a->tables, &recorded));
    return recorded;
}

static void begin(const arena *a, writer *to)
{
    replay recorded = so_far(a, to);
    assert_int_equal(journal_begin(&to->log, "user", &recorded), HG_FILE_OK);
    replay_free(&recorded);
}

static void fly(arena *a, writer *to, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        play(a, 1, (player_input){(int8_t)(i % 101 - 50), 0, BUTTON_FIRE});
        recording_note(&to->notes, a->game);
        if (journal_is_due(&to->log, a->game)) {
            replay piece = recording_since(&to->notes, a->game, to->log.ticks);
            assert_int_equal(journal_add(&to->log, &piece), HG_FILE_OK);
        }
    }
}

static void die(writer *to)
{
    journal_end(&to->log, false);
    recording_free(&to->notes);
}

static int recover(void)
{
    int count = -1;
    assert_int_equal(journal_recover("user", &count).error, HG_FILE_OK);
    return count;
}

static uint32_t ticks_in(const char *path)
{
    replay label;
    assert_true(replay_read(&label, path, REPLAY_LABEL, &(replay_problem){0}));
    return label.result.ticks;
}

static void expect_the_very_replay(arena *a, int players)
{
    writer to = {0};
    start_run(a, (run_request){.players = players});
    fly(a, &to, 70); /* as a resumed run's does, it begins between two seconds */
    begin(a, &to);
    fly(a, &to, 170);
    replay whole = so_far(a, &to);
    fly(a, &to, 59);
    die(&to);
    assert_int_equal(recover(), 1);
    assert_int_equal(recover(), 0);

    hg_buffer expected = {0};
    hg_file found;
    replay_encode(&whole, &expected);
    assert_int_equal(hg_file_read(NULL, LATEST, 1 << 20, &found), HG_FILE_OK);
    assert_int_equal(found.size, expected.length);
    assert_memory_equal(found.bytes, expected.bytes, found.size);
    hg_free(NULL, found.bytes);
    hg_buffer_free(&expected);
    replay_free(&whole);
}

static void a_dead_games_journal_becomes_the_very_replay_of_its_last_whole_second(void **state)
{
    expect_the_very_replay(*state, 1);
}

static void so_does_a_journal_of_two_players(void **state)
{
    expect_the_very_replay(*state, 2);
}

static void a_torn_end_costs_only_its_own_second_and_a_torn_start_is_set_aside(void **state)
{
    arena *a = *state;
    writer to = {0};
    start(a);
    begin(a, &to);
    fly(a, &to, 120);
    size_t whole_size = (size_t)hg_file_inspect(to.log.path).size;
    fly(a, &to, 60);
    hg_file file;
    assert_int_equal(hg_file_read(NULL, to.log.path, 1 << 20, &file), HG_FILE_OK);
    die(&to);
    const size_t sizes[] = {whole_size, whole_size + 3, whole_size + 16, file.size - 1};
    for (size_t i = 0; i < 4; i++) {
        hg_file_remove(LATEST);
        scratch_write("user/running/1.journal", file.bytes, sizes[i]);
        assert_int_equal(recover(), 1);
        assert_int_equal(ticks_in(LATEST), 120);
    }
    scratch_write("user/running/1.journal", file.bytes, 100);
    assert_string_equal(journal_recover("user", &(int){0}).set_aside, "1.journal.unreadable-1");
    hg_free(NULL, file.bytes);
}

static void two_games_leave_each_others_journals_and_replays_alone(void **state)
{
    arena *a = *state;
    writer first = {0};
    writer second = {0};
    start(a);
    begin(a, &first);
    fly(a, &first, 60);
    start(a);
    assert_int_equal(recover(), 0);
    begin(a, &second);
    fly(a, &second, 130);
    die(&first);
    replay finished = so_far(a, &second);
    assert_int_equal(replay_folder_save("user", &finished, false).error, HG_FILE_OK);
    journal_end(&second.log, true);
    assert_int_equal(recover(), 1);
    assert_int_equal(ticks_in(LATEST), 130);
    assert_int_equal(ticks_in("user/replays/interrupted-1.replay"), 60);
    replay_free(&finished);
    recording_free(&second.notes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_dead_games_journal_becomes_the_very_replay_of_its_last_whole_second),
        ARENA_TEST(so_does_a_journal_of_two_players),
        ARENA_TEST(a_torn_end_costs_only_its_own_second_and_a_torn_start_is_set_aside),
        ARENA_TEST(two_games_leave_each_others_journals_and_replays_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

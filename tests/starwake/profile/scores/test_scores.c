#include "starwake/profile/scores/practice.h"
#include "starwake/profile/scores/scores.h"
#include "starwake/profile/user_folder.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static const score_table usual = {
    .data_hash = "aa", .mode = "campaign", .difficulty = "normal", .rules_level = 2};

static score_entry entry_of(int number, int64_t score)
{
    score_entry entry = {.table = usual, .score = score};
    snprintf(entry.id, sizeof entry.id, "run%d", number);
    return entry;
}

static void post(scores *board, score_entry entry)
{
    assert_true(scores_post(board, &entry));
}

static void save_and_reload(scores *board)
{
    const char *folder = board->folder;
    assert_int_equal(scores_save(board).error, HG_FILE_OK);
    scores_free(board);
    assert_int_equal(scores_load(board, folder).error, HG_FILE_OK);
}

static void a_table_shows_its_ten_best_and_a_tie_goes_to_the_older(void **state)
{
    const int64_t points[] = {50, 10, 90, 70, 70, 20, 30, 40, 60, 80, 100, 5};
    const char *expected[] = {"run10", "run2", "run9", "run3", "run4",
                              "run8",  "run0", "run7", "run6", "run5"};
    scores board;
    scores_load(&board, *state);
    for (int i = 0; i < 12; i++) {
        post(&board, entry_of(i, points[i]));
    }
    save_and_reload(&board);
    const score_entry *top[SCORES_IN_A_TABLE];
    assert_int_equal(scores_top(&board, &usual, top), 10);
    for (int i = 0; i < 10; i++) {
        assert_string_equal(top[i]->id, expected[i]);
        assert_int_equal(scores_rank(&board, top[i]), i + 1);
    }
    score_entry tie_for_last = entry_of(20, 20);
    score_entry just_in = entry_of(21, 21);
    assert_int_equal(scores_rank(&board, &tie_for_last), 0);
    assert_int_equal(scores_rank(&board, &just_in), 10);
    assert_int_equal(board.count, 12);
    scores_free(&board);
}

static void each_hash_level_mode_stage_and_difficulty_has_its_own_table(void **state)
{
    const score_table tables[] = {{"aa", "practice", "harbor", false, false, "normal", 2},
                                  {"bb", "practice", "harbor", false, false, "normal", 2},
                                  {"aa", "caravan", "harbor", false, false, "normal", 2},
                                  {"aa", "practice", "corona", false, false, "normal", 2},
                                  {"aa", "practice", "harbor", true, false, "normal", 2},
                                  {"aa", "practice", "harbor", false, false, "hard", 2},
                                  {"aa", "practice", "harbor", false, false, "normal", 1},
                                  {"aa", "practice", "harbor", false, true, "normal", 2}};
    scores board;
    scores_load(&board, *state);
    for (int i = 0; i < 8; i++) {
        score_entry entry = entry_of(i, 100 - i);
        entry.table = tables[i];
        assert_int_equal(scores_rank(&board, &entry), 1);
        post(&board, entry);
    }
    save_and_reload(&board);
    for (int i = 0; i < 8; i++) {
        const score_entry *top[SCORES_IN_A_TABLE];
        assert_int_equal(scores_top(&board, &tables[i], top), 1);
        assert_int_equal(top[0]->score, 100 - i);
    }
    scores_free(&board);
}

static void names_stages_and_the_largest_score_come_back_exactly(void **state)
{
    scores board;
    scores_load(&board, *state);
    score_entry entry = entry_of(1, INT64_MAX);
    snprintf(entry.name, sizeof entry.name, "별 \"星\" \\%%s");
    post(&board, entry);
    scores_remember_name(&board, entry.name);
    assert_true(scores_reach(&board, "corona"));
    save_and_reload(&board);
    assert_true(board.entries[0].score == INT64_MAX);
    assert_string_equal(board.entries[0].name, entry.name);
    assert_string_equal(board.last_name, entry.name);
    assert_true(scores_has_reached(&board, "corona"));
    assert_false(scores_has_reached(&board, "citadel"));
    scores_free(&board);
}

static void a_newer_versions_fields_survive_even_in_an_entry_that_changes(void **state)
{
    write_in(*state, "scores.json",
             "{\"format\": 3, \"medals\": [18446744073709551615], \"reached\": [{\"x\": 1}],"
             " \"scores\": [{\"id\": \"run1\", \"mode\": \"campaign\", \"score\": 5,"
             " \"co_pilot\": \"Bo\"}, \"not an entry\", {\"score\": \"many\"}]}");
    scores board;
    assert_string_equal(scores_load(&board, *state).set_aside, "");
    assert_int_equal(board.count, 1);
    post(&board, entry_of(1, 77));
    assert_true(scores_reach(&board, "corona"));
    save_and_reload(&board);
    assert_int_equal(board.count, 1);
    assert_int_equal(board.entries[0].score, 77);
    const char *kept[] = {"\"format\":\t3", "18446744073709551615", "\"x\":\t1",
                          "\"Bo\"",         "not an entry",         "\"many\""};
    for (size_t i = 0; i < 6; i++) {
        assert_true(holds_in(*state, "scores.json", kept[i]));
    }
    scores_free(&board);
}

static void a_name_edited_by_hand_is_shown_as_one_line_of_whole_characters(void **state)
{
    write_in(*state, "scores.json",
             "{\"last_name\": \"a\\n\xff"
             "b星星星星星星星星星星星星星星星星星星星星星星\"}");
    scores board;
    scores_load(&board, *state);
    assert_string_equal(board.last_name, "ab星星星星星星星星星星星星星星星星星星星星");
    scores_free(&board);
}

static void a_retyped_entry_counts_and_a_bad_one_is_named_with_its_line(void **state)
{
    write_in(*state, "scores.json",
             "{\"Scores\": [ // mine\n"
             "{\"Score\": \"500\", \"mode\": \"Campaign \", \"seed\": 7, \"cleared\": \"TRUE\",},\n"
             "{\"score\": \"1,500\", \"mode\": \"campaign\"},\n{\"score\": 5}], \"reached\": 1}");
    scores board;
    assert_string_equal(scores_load(&board, *state).remarks,
                        "scores.json:3: scores.score: found \"1,500\", but expected a plain "
                        "number, such as 40 or 1500\n"
                        "scores.json:4: scores: an entry needs a mode, and a score above 0\n"
                        "scores.json:4: reached: found 1, but expected a list between [ and ]\n");
    assert_int_equal(board.count, 1);
    const score_entry *entry = board.entries;
    assert_true(entry->score == 500 && entry->is_cleared && entry->table.rules_level == 1);
    assert_string_equal(entry->table.mode, "campaign");
    assert_string_equal(entry->seed, "7");
    assert_int_equal(scores_refresh(&board).remark_count, 0);
    scores_free(&board);
}

static void a_copy_that_saves_later_keeps_the_others_score_name_and_stage(void **state)
{
    scores first;
    scores second;
    scores_load(&first, *state);
    scores_load(&second, *state);
    post(&first, entry_of(1, 10));
    scores_remember_name(&first, "Ada");
    scores_reach(&first, "corona");
    scores_save(&first);
    post(&second, entry_of(2, 20));
    save_and_reload(&second);
    assert_int_equal(second.count, 2);
    assert_string_equal(second.last_name, "Ada");
    assert_true(scores_has_reached(&second, "corona"));
    scores_free(&first);
    scores_free(&second);
}

static void two_copies_add_up_their_tries_and_wins(void **state)
{
    practice_log first;
    practice_log second;
    practice_load(&first, *state);
    practice_load(&second, *state);
    practice_add(&first, "warden", "salute", (phase_record){.tries = 2, .wins = 1});
    practice_add(&second, "warden", "salute", (phase_record){.tries = 1});
    practice_free(&first);
    practice_load(&first, *state);
    phase_record record = practice_record(&first, "warden", "salute");
    assert_true(record.tries == 3 && record.wins == 1);
    assert_int_equal(practice_record(&first, "warden", "last_stand").tries, 0);
    practice_free(&first);
    practice_free(&second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_USER_FOLDER(a_table_shows_its_ten_best_and_a_tie_goes_to_the_older),
        IN_USER_FOLDER(each_hash_level_mode_stage_and_difficulty_has_its_own_table),
        IN_USER_FOLDER(names_stages_and_the_largest_score_come_back_exactly),
        IN_USER_FOLDER(a_newer_versions_fields_survive_even_in_an_entry_that_changes),
        IN_USER_FOLDER(a_name_edited_by_hand_is_shown_as_one_line_of_whole_characters),
        IN_USER_FOLDER(a_retyped_entry_counts_and_a_bad_one_is_named_with_its_line),
        IN_USER_FOLDER(a_copy_that_saves_later_keeps_the_others_score_name_and_stage),
        IN_USER_FOLDER(two_copies_add_up_their_tries_and_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

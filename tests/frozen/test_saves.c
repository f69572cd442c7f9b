/* The settings and scores that a release wrote open whole. */
#include "hangar/table/scratch.h"
#include "starwake/profile/scores/scores.h"
#include "starwake/profile/settings/settings.h"
#include "support/test.h"

/* A copy, since a game may write where it reads. */
static void copy_in(const char *from, const char *to)
{
    hg_file file;
    assert_int_equal(hg_file_read(NULL, from, 1 << 20, &file), HG_FILE_OK);
    scratch_write(to, file.bytes, file.size);
    hg_free(NULL, file.bytes);
}

static int set_up(void **state)
{
    static scratch folder;
    scratch_enter(&folder);
    copy_in(FROZEN_FOLDER "/1.0/user/settings.json", "user/settings.json");
    copy_in(FROZEN_FOLDER "/1.0/user/scores.json", "user/scores.json");
    *state = &folder;
    return 0;
}

static int tear_down(void **state)
{
    scratch_leave(*state);
    return 0;
}

static void the_settings_of_the_first_release_open_whole(void **state)
{
    (void)state;
    static const int expected[][2] = {
        {PREFER_MUSIC_VOLUME, 60}, {PREFER_EFFECTS_VOLUME, 70}, {PREFER_INTERFACE_VOLUME, 80},
        {PREFER_FULLSCREEN, 1},    {PREFER_WIDTH, 1600},        {PREFER_HEIGHT, 900},
        {PREFER_VSYNC, 0},         {PREFER_SHAKE, 30},          {PREFER_FLASH, 40},
        {PREFER_COLOUR_BLIND, 1},  {PREFER_DEAD_ZONE, 35},      {PREFER_HOW_TO_PLAY, 0}};
    settings chosen;
    settings_load(&chosen, "user");
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++) {
        assert_int_equal(chosen.preferences.values[expected[i][0]], expected[i][1]);
    }
    assert_true(settings_has_mod(&chosen, "keepsake"));
    assert_string_equal(chosen.language, "ko");
    assert_string_equal(chosen.preferences.controls[BOUND_KEYBOARD][BOUND_BOMB].slots[1], "key:V");
    assert_string_equal(chosen.preferences.controls[BOUND_PAD][BOUND_BOMB].slots[0], "pad:y");
    settings_free(&chosen);
}

static void the_scores_of_the_first_release_open_whole(void **state)
{
    (void)state;
    const score_table table = {.data_hash = "fa8ebffdfebb2177",
                               .mode = "survival",
                               .difficulty = "normal",
                               .rules_level = 1};
    const score_entry *top[SCORES_IN_A_TABLE];
    scores board;
    scores_load(&board, "user");
    assert_int_equal(scores_top(&board, &table, top), 1);
    assert_string_equal(top[0]->name, "星별é");
    assert_int_equal(top[0]->score, 430);
    assert_string_equal(top[0]->ship, "scout");
    assert_string_equal(top[0]->seed, "252316897");
    assert_string_equal(top[0]->date, "2026-12-25");
    assert_int_equal(top[0]->seconds, 18);
    assert_string_equal(board.last_name, "星별é");
    assert_true(scores_has_reached(&board, "shatter"));
    scores_free(&board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_settings_of_the_first_release_open_whole),
        cmocka_unit_test(the_scores_of_the_first_release_open_whole),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

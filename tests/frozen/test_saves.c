/* The user folder that each release wrote opens whole. */
#include "hangar/table/scratch.h"
#include "starwake/profile/replay/journal.h"
#include "starwake/profile/replay/playback.h"
#include "starwake/profile/replay/suspended.h"
#include "starwake/profile/scores/practice.h"
#include "starwake/profile/scores/scores.h"
#include "starwake/profile/settings/settings.h"
#include "support/test.h"

#include <stdio.h>

typedef struct binding {
    bound_device device;
    bound_action action;
    int slot;
    const char *control;
} binding;

/* What a release's folder holds. Zero stands for what that release did not have. */
typedef struct release {
    const char *name;
    int preferences[PREFERENCES]; /* a new one whose default is not zero needs adding to each */
    const char *mod, *language;
    binding bindings[4];
    score_entry score;
    const char *reached;
    phase_record salute; /* the Warden's */
    replay_posting suspended;
    uint32_t journal_ticks;
} release;

static const release releases[] = {
    {.name = "1.0",
     .preferences = {[PREFER_MUSIC_VOLUME] = 60,
                     [PREFER_EFFECTS_VOLUME] = 70,
                     [PREFER_INTERFACE_VOLUME] = 80,
                     [PREFER_FULLSCREEN] = 1,
                     [PREFER_WIDTH] = 1600,
                     [PREFER_HEIGHT] = 900,
                     [PREFER_SHAKE] = 30,
                     [PREFER_FLASH] = 40,
                     [PREFER_COLOUR_BLIND] = 1,
                     [PREFER_DEAD_ZONE] = 35},
     .mod = "keepsake",
     .language = "ko",
     .bindings = {{BOUND_KEYBOARD, BOUND_BOMB, 1, "key:V"}, {BOUND_PAD, BOUND_BOMB, 0, "pad:y"}},
     .score = {.table = {.data_hash = "fa8ebffdfebb2177",
                         .mode = "survival",
                         .difficulty = "normal",
                         .rules_level = 1},
               .name = "星별é",
               .score = 430,
               .ship = "scout",
               .seed = "252316897",
               .date = "2026-12-25",
               .seconds = 18},
     .reached = "shatter"},
    {.name = "1.1",
     .preferences = {[PREFER_MUSIC_VOLUME] = 100,
                     [PREFER_EFFECTS_VOLUME] = 100,
                     [PREFER_INTERFACE_VOLUME] = 100,
                     [PREFER_WIDTH] = 1280,
                     [PREFER_HEIGHT] = 720,
                     [PREFER_MAXIMISED] = 1,
                     [PREFER_VSYNC] = 1,
                     [PREFER_TURN] = 1,
                     [PREFER_SHAKE] = 100,
                     [PREFER_FLASH] = 100,
                     [PREFER_HIT_POINT] = 1,
                     [PREFER_AUTO_FIRE] = 1,
                     [PREFER_DEAD_ZONE] = 20,
                     [PREFER_HOW_TO_PLAY] = 1},
     .mod = "heirloom.zip",
     .language = "",
     .bindings = {{BOUND_KEYBOARD, BOUND_SPECIAL, 1, "key:V"},
                  {BOUND_KEYBOARD, BOUND_REWIND, 1, "key:E"},
                  {BOUND_MOUSE, BOUND_REWIND, 0, "mouse:back"},
                  {BOUND_MOUSE, BOUND_SPECIAL, 0, ""}},
     .score = {.table = {.data_hash = "302ca34d7bbac928",
                         .mode = "survival",
                         .is_for_two = true,
                         .difficulty = "insane",
                         .rules_level = 2},
               .name = "Ada",
               .score = 1600,
               .name2 = "Bo",
               .ship2 = "kestrel",
               .ship = "scout",
               .seed = "11",
               .date = "2026-12-31",
               .seconds = 13},
     .salute = {.tries = 2, .wins = 1},
     .suspended = {.id = "6b3613e20ff3a666388a",
                   .date = "2026-12-31",
                   .mods = "Heirloom",
                   .unlocks_stages = true},
     .journal_ticks = 360},
};

/* Into a scratch folder, since a game may write where it reads. False if there is no such file. */
static bool copy_in(const release *then, const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s/%s", FROZEN_FOLDER, then->name, name);
    hg_file file;
    if (hg_file_read(NULL, path, 1 << 20, &file) != HG_FILE_OK) {
        return false;
    }
    scratch_write(name, file.bytes, file.size);
    hg_free(NULL, file.bytes);
    return true;
}

static void assert_clean(save_report report)
{
    assert_int_equal(report.error, HG_FILE_OK);
    assert_string_equal(report.set_aside, "");
    assert_string_equal(report.remarks, "");
}

static void check_settings(const release *then)
{
    settings chosen;
    assert_clean(settings_load(&chosen, "user"));
    assert_clean(settings_review(&chosen, NULL, NULL));
    for (int i = 0; i < PREFERENCES; i++) {
        assert_int_equal(chosen.preferences.values[i], then->preferences[i]);
    }
    assert_true(settings_has_mod(&chosen, then->mod));
    assert_string_equal(chosen.language, then->language);
    for (size_t i = 0; i < 4 && then->bindings[i].control; i++) {
        binding bound = then->bindings[i];
        assert_string_equal(
            chosen.preferences.controls[bound.device][bound.action].slots[bound.slot],
            bound.control);
    }
    settings_free(&chosen);
}

static void check_scores(const release *then)
{
    const score_entry *top[SCORES_IN_A_TABLE];
    scores board;
    assert_clean(scores_load(&board, "user"));
    assert_int_equal(scores_top(&board, &then->score.table, top), 1);
    assert_string_equal(top[0]->name, then->score.name);
    assert_string_equal(top[0]->name2, then->score.name2);
    assert_int_equal(top[0]->score, then->score.score);
    assert_string_equal(top[0]->ship, then->score.ship);
    assert_string_equal(top[0]->ship2, then->score.ship2);
    assert_string_equal(top[0]->seed, then->score.seed);
    assert_string_equal(top[0]->date, then->score.date);
    assert_int_equal(top[0]->seconds, then->score.seconds);
    assert_string_equal(board.last_name, then->score.name);
    assert_true(then->reached ? scores_has_reached(&board, then->reached)
                              : board.reached_count == 0);
    scores_free(&board);
}

static void check_practice(const release *then)
{
    practice_log log;
    assert_clean(practice_load(&log, "user"));
    phase_record record = practice_record(&log, "warden", "salute");
    assert_int_equal(record.tries, then->salute.tries);
    assert_int_equal(record.wins, then->salute.wins);
    practice_free(&log);
}

/* For the caller to free. */
static replay read_and_play(const char *path)
{
    replay recorded;
    assert_true(replay_read(&recorded, path, REPLAY_WHOLE, &(replay_problem){0}));
    replay_tables loaded;
    assert_true(replay_tables_load(&loaded, &recorded, path, NULL, &(hg_buffer){0}));
    playback played;
    playback_whole(&played, &recorded, &loaded);
    assert_int_equal(played.state, PLAYBACK_MATCHED);
    playback_end(&played);
    hg_tables_destroy(loaded.tables);
    return recorded;
}

static void check_suspended_run(const release *then)
{
    char *path = suspended_find("user");
    assert_non_null(path);
    replay recorded = read_and_play(path);
    assert_string_equal(recorded.posting.date, then->suspended.date);
    assert_string_equal(recorded.posting.mods, then->suspended.mods);
    assert_string_equal(recorded.posting.id, then->suspended.id);
    assert_int_equal(recorded.posting.unlocks_stages, then->suspended.unlocks_stages);
    replay_free(&recorded);
    hg_free(NULL, path);
}

static void check_journal(const release *then)
{
    int count = 0;
    assert_clean(journal_recover("user", &count));
    assert_int_equal(count, 1);
    replay recorded = read_and_play("user/replays/latest.replay");
    assert_int_equal(recorded.result.ticks, then->journal_ticks);
    replay_free(&recorded);
}

static void check_user_folder(void **state)
{
    const release *then = *state;
    scratch folder;
    scratch_enter(&folder);
    assert_true(copy_in(then, "user/settings.json") && copy_in(then, "user/scores.json"));
    check_settings(then);
    check_scores(then);
    if (copy_in(then, "user/practice.json") || then->salute.tries) {
        check_practice(then);
    }
    if (copy_in(then, "user/suspended.replay") || then->suspended.id[0]) {
        check_suspended_run(then);
    }
    if (copy_in(then, "user/running/1.journal") || then->journal_ticks) {
        check_journal(then);
    }
    scratch_leave(&folder);
}

int main(void)
{
    struct CMUnitTest tests[sizeof releases / sizeof *releases];
    char names[sizeof tests / sizeof *tests][64];
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        snprintf(names[i], sizeof names[i], "the_user_folder_of_%s_opens_whole", releases[i].name);
        tests[i] = (struct CMUnitTest){.name = names[i],
                                       .test_func = check_user_folder,
                                       .initial_state = (void *)&releases[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}

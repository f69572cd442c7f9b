/* Runs that outlast the game: suspended ones, and those that a reload or a lost mod interrupts. */
#include "starwake/rig/driver.h"

#include <stdio.h>
#include <string.h>

#define SUSPENDED "user/suspended.replay"
#define LATEST "user/replays/latest.replay"

static void save_mode(int bonus)
{
    char text[256];
    snprintf(text, sizeof text,
             "{\"sprint\": {\"extends\": \"range\", \"time_limit\": 1, \"tally_time\": 1,"
             " \"scoring\": {\"no_hit_bonus\": %d}}}",
             bonus);
    save("edited/data/modes.json", text);
}

static driver *start_afresh(void **state)
{
    hg_folder_make("user");
    hg_file_remove("user/scores.json");
    hg_file_remove(SUSPENDED);
    save("user/settings.json", /* a small window is quick to draw */
         "{\"help\": {\"how_to_play\": false}, \"window\": {\"width\": 320, \"height\": 240}}");
    save_mode(500);
    return *state;
}

static void fly(driver *test, app_desc desc, uint64_t ticks)
{
    desc.user_folder = "user";
    desc.request.mode = desc.request.mode ? desc.request.mode : "sprint";
    open_game(test, desc);
    hold(test, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    play_ticks(test, ticks);
    hold(test, SDL_CONTROLLER_BUTTON_DPAD_LEFT, false);
    tap(test, SDL_CONTROLLER_BUTTON_START);
}

static void choose_from_end(driver *test, int rows)
{
    while (rows-- > 0) {
        tap(test, SDL_CONTROLLER_BUTTON_DPAD_UP);
    }
    tap(test, SDL_CONTROLLER_BUTTON_A);
}

static uint64_t state_of(const driver *test)
{
    return run_summarise(test->game->current.live.game).state_hash;
}

static uint64_t suspend_and_quit(driver *test)
{
    uint64_t hash = state_of(test);
    choose_from_end(test, 2);
    assert_true(shows(test, SCREEN_TITLE));
    close_game(test);
    return hash;
}

static void resume(driver *test)
{
    open_game(test, (app_desc){.user_folder = "user", .resumes = true});
    WAIT_UNTIL(test, shows(test, SCREEN_PAUSE))
}

static bool exists(const char *path)
{
    return hg_file_inspect(path).kind != HG_FILE_MISSING;
}

static replay label_of(const char *path)
{
    replay label;
    assert_true(replay_read(&label, path, REPLAY_LABEL, &(replay_problem){0}));
    return label;
}

static void it_opens_paused_where_it_was_and_is_used_up_only_by_playing_on(void **state)
{
    driver *test = start_afresh(state);
    fly(test, (app_desc){.request.mode = "range"}, 20);
    uint64_t hash = suspend_and_quit(test);
    resume(test);
    assert_int_equal(state_of(test), hash);
    hg_file_lock other;
    assert_int_equal(suspended_lock("user", &other), HG_FILE_BUSY);
    close_game(test);

    open_game(test, (app_desc){.user_folder = "user"});
    tap(test, SDL_CONTROLLER_BUTTON_A);
    WAIT_UNTIL(test, shows(test, SCREEN_PAUSE))
    assert_int_equal(state_of(test), hash);
    assert_true(exists(SUSPENDED));
    tap(test, SDL_CONTROLLER_BUTTON_A);
    play_ticks(test, 1);
    assert_false(exists(SUSPENDED));
    uint64_t ticks = status_of(test)->ticks;
    close_game(test);
    assert_int_equal(label_of(LATEST).result.ticks, ticks);
}

static void it_posts_under_its_own_rules_when_its_mod_has_gone(void **state)
{
    driver *test = start_afresh(state);
    fly(test, (app_desc){0}, 5);
    score_entry before = test->game->records.latest;
    suspend_and_quit(test);
    save("edited/data/modes.json", "{}");
    resume(test);
    tap(test, SDL_CONTROLLER_BUTTON_A);
    WAIT_UNTIL(test, shows(test, SCREEN_RESULTS))
    const scores *board = &test->game->records.board;
    assert_true(board->count == 1 && !board->is_unsaved);
    assert_int_equal(board->entries->score, 500);
    assert_string_equal(board->entries->id, before.id);
    assert_true(score_tables_match(&board->entries->table, &before.table));
    assert_ptr_equal(ui_tables(&test->game->page), test->game->loaded.tables);
    tap(test, SDL_CONTROLLER_BUTTON_BACK); /* to retry a mode that is no more */
    assert_true(shows(test, SCREEN_TITLE));
}

static void one_that_has_already_posted_keeps_its_one_entry(void **state)
{
    driver *test = start_afresh(state);
    fly(test, (app_desc){0}, 65);
    assert_int_equal(test->game->records.board.count, 1);
    suspend_and_quit(test);
    save_mode(900);
    resume(test);
    tap(test, SDL_CONTROLLER_BUTTON_A);
    WAIT_UNTIL(test, shows(test, SCREEN_RESULTS))
    const scores *board = &test->game->records.board;
    assert_true(board->count == 1 && board->entries->score == 500 && board->entries->is_cleared);
    tap(test, SDL_CONTROLLER_BUTTON_BACK);
    assert_int_equal(status_of(test)->options.mode->scoring.no_hit_bonus, 900);
}

static void a_mod_that_has_been_switched_off_still_gives_its_words(void **state)
{
    driver *test = start_afresh(state);
    hg_folder_make("user/mods/extra/data");
    save("user/mods/extra/mod.json", "{\"id\": \"extra\"}");
    save("user/mods/extra/data/strings.json", "{\"en\": {\"text\": {\"extra_word\": \"Hi\"}}}");
    save("user/settings.json", "{\"mods\": \"extra\", \"window\": {\"width\": 320}}");
    fly(test, (app_desc){0}, 5);
    suspend_and_quit(test);
    save("user/settings.json", "{\"window\": {\"width\": 320}}");
    resume(test);
    assert_string_equal(ui_text(&test->game->page, "extra_word"), "Hi");
    app_return_to_title(test->game);
    assert_string_equal(ui_text(&test->game->page, "extra_word"), "extra_word");
}

static void one_that_could_not_post_still_cannot(void **state)
{
    driver *test = start_afresh(state);
    fly(test, (app_desc){.watch = true}, 5);
    suspend_and_quit(test);
    resume(test);
    assert_string_equal(test->game->records.no_score_reason, "results_no_score");
}

static void replacing_or_abandoning_it_is_asked_about_first(void **state)
{
    driver *test = start_afresh(state);
    fly(test, (app_desc){0}, 5);
    suspend_and_quit(test);
    fly(test, (app_desc){.request.mode = "range"}, 5);
    choose_from_end(test, 2);
    assert_string_equal(label_of(SUSPENDED).options.mode, "sprint");
    answer_yes(test);
    assert_string_equal(label_of(SUSPENDED).options.mode, "range");
    tap(test, SDL_CONTROLLER_BUTTON_A);
    WAIT_UNTIL(test, shows(test, SCREEN_PAUSE))
    choose_from_end(test, 1);
    answer_yes(test);
    assert_false(exists(SUSPENDED));
}

static void a_run_that_cannot_be_suspended_stays_paused(void **state)
{
    driver *test = start_afresh(state);
    fly(test, (app_desc){0}, 5);
    hg_file_lock other;
    assert_int_equal(suspended_lock("user", &other), HG_FILE_OK);
    choose_from_end(test, 2);
    hg_file_lock_release(&other);
    assert_true(shows(test, SCREEN_PAUSE));
    assert_non_null(strstr(test->game->notice.words.text, "cannot be suspended: another program"));
}

static void quitting_while_a_reload_catches_up_keeps_the_whole_replay(void **state)
{
    driver *test = start_afresh(state);
    fly(test, (app_desc){.request.mode = "range", .watch = true}, 20);
    uint64_t ticks = status_of(test)->ticks;
    uint64_t hash = state_of(test);
    reload_mods(&test->game->reloader);
    assert_int_equal(status_of(test)->ticks, 0);
    close_game(test);
    assert_int_equal(label_of(LATEST).result.ticks, ticks);
    assert_int_equal(label_of(LATEST).result.state_hash, hash);
}

static void a_replay_is_shown_though_a_mod_is_deleted_under_the_game(void **state)
{
    driver *test = start_afresh(state);
    fly(test, (app_desc){0}, 5);
    app_return_to_title(test->game);
    assert_int_equal(hg_file_rename("edited", "gone"), HG_FILE_OK);
    test->game->replays.path = LATEST;
    app_open_screen(test->game, SCREEN_REPLAY);
    run_frame(test);
    assert_int_equal(hg_file_rename("gone", "edited"), HG_FILE_OK);
    assert_true(shows(test, SCREEN_REPLAY));
    assert_non_null(strstr(test->game->notice.words.text, "The mod edited has been deleted"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(it_opens_paused_where_it_was_and_is_used_up_only_by_playing_on),
        TEST(it_posts_under_its_own_rules_when_its_mod_has_gone),
        TEST(one_that_has_already_posted_keeps_its_one_entry),
        TEST(a_mod_that_has_been_switched_off_still_gives_its_words),
        TEST(one_that_could_not_post_still_cannot),
        TEST(replacing_or_abandoning_it_is_asked_about_first),
        TEST(a_run_that_cannot_be_suspended_stays_paused),
        TEST(quitting_while_a_reload_catches_up_keeps_the_whole_replay),
        TEST(a_replay_is_shown_though_a_mod_is_deleted_under_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Going back in a run that is being played: by the button in Practice, and in the inspector. */
#include "starwake/profile/replay/playback.h"
#include "starwake/rig/driver.h"
#include "starwake/rules/scene/components.h"

#include <hangar/query.h>

static double now;

/* By the test's own clock, so that each frame is one tick. */
static void pass(driver *test, int frames)
{
    while (frames-- > 0) {
        now += 1.0 / TICKS_A_SECOND;
        assert_true(app_frame_at(test->game, now));
    }
}

static void push_key(SDL_Scancode key, bool is_down)
{
    SDL_Event event = {.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP, .state = is_down}};
    event.key.keysym.scancode = key;
    SDL_PushEvent(&event);
}

static void hold_for(driver *test, SDL_Scancode key, int frames)
{
    push_key(key, true);
    pass(test, frames);
    push_key(key, false);
}

static driver *start(void **state, const char *mode)
{
    driver *test = *state;
    hg_folder_make("user");
    save("user/settings.json",
         "{\"help\": {\"how_to_play\": false}, \"window\": {\"width\": 320, \"height\": 240}}");
    open_game(test, (app_desc){.user_folder = "user", .request.mode = mode});
    play_ticks(test, 1);
    now = test->game->page.seconds;
    return test;
}

static uint64_t verified_ticks(const char *path)
{
    replay recorded;
    replay_tables loaded;
    hg_buffer errors = {0};
    assert_true(replay_read(&recorded, path, REPLAY_WHOLE, &(replay_problem){0}));
    assert_true(replay_tables_load(&loaded, &recorded, path, NULL, &errors));
    playback played;
    playback_whole(&played, &recorded, &loaded);
    assert_int_equal(played.state, PLAYBACK_MATCHED);
    uint64_t ticks = recorded.result.ticks;
    playback_end(&played);
    hg_tables_destroy(loaded.tables);
    replay_free(&recorded);
    hg_buffer_free(&errors);
    return ticks;
}

static void practice_goes_on_from_where_it_was_rewound_and_its_replay_verifies(void **state)
{
    driver *test = start(state, "range_drill");
    pass(test, 70);
    hg_vec2 home = ship_position(test);
    hold_for(test, SDL_SCANCODE_LEFT, 70);
    assert_true(ship_position(test).x < home.x);
    uint64_t furthest = status_of(test)->ticks;
    assert_null(test->game->records.no_score_reason);

    hold_for(test, SDL_SCANCODE_Q, 38);
    assert_in_range(furthest - status_of(test)->ticks, 72, 80);
    assert_float_equal(ship_position(test).x, home.x, 0);
    assert_string_equal(test->game->records.no_score_reason, "rewind_no_score");
    assert_false(test->game->records.unlocks_stages);

    hold_for(test, SDL_SCANCODE_RIGHT, 70);
    assert_true(ship_position(test).x > home.x);
    uint64_t ticks = status_of(test)->ticks;
    journal_end(&test->game->current.log, false); /* as a kill would leave it */
    int count = 0;
    journal_recover("user", &count);
    assert_int_equal(count, 1);
    assert_int_equal(verified_ticks("user/replays/latest.replay"), 2 * TICKS_A_SECOND);
    close_game(test);
    assert_int_equal(verified_ticks("user/replays/latest.replay"), ticks);
}

static void rewinding_stops_at_the_first_tick(void **state)
{
    driver *test = start(state, "range_drill");
    pass(test, 10);
    hold_for(test, SDL_SCANCODE_Q, 30);
    assert_int_equal(status_of(test)->ticks, 1);
}

static void no_other_mode_rewinds(void **state)
{
    driver *test = start(state, "range");
    pass(test, 10);
    uint64_t ticks = status_of(test)->ticks;
    hold_for(test, SDL_SCANCODE_Q, 10);
    assert_true(status_of(test)->ticks > ticks);
    assert_null(test->game->records.no_score_reason);
}

static hg_inspector_status follow(driver *test)
{
    hg_inspector *inspector = test->game->current.inspector;
    hg_inspector_do(inspector, HG_INSPECTOR_RUN_TO_CHANGE);
    for (int i = 0; hg_inspector_get_status(inspector).speed > 0; i++) {
        assert_true(i < 600);
        pass(test, 1);
    }
    return hg_inspector_get_status(inspector);
}

static void the_inspector_sees_a_bullet_leave_the_pool_twice(void **state)
{
    driver *test = start(state, "range");
    hg_inspector *inspector = test->game->current.inspector;
    hg_inspector_do(inspector, HG_INSPECTOR_OPEN_OR_CLOSE);
    push_key(SDL_SCANCODE_SPACE, true);
    pass(test, 70);
    hg_world *world = run_world(test->game->current.live.game);
    hg_query query = {.filter.required = {C_BULLET}};
    assert_true(hg_query_next(world, &query));
    hg_entity first = query.entity;
    hg_inspector_select(inspector, first);
    hg_entity second = first;
    while (hg_entity_equal(second, first)) {
        second = follow(test).selected;
    }
    assert_int_equal(second.index, first.index);
    uint64_t ticks = status_of(test)->ticks;

    hold_for(test, SDL_SCANCODE_F10, 1);
    assert_int_equal(status_of(test)->ticks, ticks - 1);
    assert_false(hg_is_shown(world, second));
    assert_true(hg_entity_equal(hg_inspector_get_status(inspector).selected, first));

    assert_true(hg_entity_equal(follow(test).selected, second));
    assert_int_equal(status_of(test)->ticks, ticks);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(practice_goes_on_from_where_it_was_rewound_and_its_replay_verifies),
        TEST(rewinding_stops_at_the_first_tick),
        TEST(no_other_mode_rewinds),
        TEST(the_inspector_sees_a_bullet_leave_the_pool_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

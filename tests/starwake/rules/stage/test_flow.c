#include "starwake/rules/script/logic_arena.h"

static void a_wave_is_skipped_unless_its_formula_holds_when_it_is_due(void **state)
{
    arena *a = *state;
    waves("{'w': {'at': 0, 'enemy': 'post', 'when': 'a'}, 'x': {'at': 0.5, 'enemy': 'post', "
          "'when': 'a'}}");
    mode_with("'on': {"
              "'r': {'event': 'special_pressed', 'steps': [{'set': {'a': 'a + 1'}}]}}");
    start_settled(a);
    press(a, BUTTON_SPECIAL);
    wait_for(a, 40);
    assert_int_equal(count_of(a, "enemies.post"), 1);
}

static void a_wave_holds_the_stage_until_all_its_members_are_gone(void **state)
{
    arena *a = *state;
    rows("formations", "{'two': {'count': 2}}");
    waves("{'w': {'at': 0.5, 'enemy': 'post', 'formation': 'two', 'hold': true}}");
    start(a);
    for (int left = 2; left > 0; left--) {
        wait_for(a, 60);
        assert_int_equal(a->status->stage.clock, 30);
        strike(a, nth_of(a, "enemies.post", 0), 1000);
    }
    wait_for(a, 10);
    assert_int_equal(a->status->stage.clock, 40);
}

static void a_hold_has_a_limit_and_from_leaves_its_wave_out(void **state)
{
    arena *a = *state;
    waves("{'w': {'at': 0, 'enemy': 'post', 'hold': true, 'hold_limit': 1}}");
    start(a);
    wait_for(a, 100);
    assert_int_equal(a->status->stage.ticks - a->status->stage.clock, 60);

    waves("{'w': {'at': 0, 'enemy': 'post', 'hold': true}}");
    start_run(a, (run_request){.from = 5});
    wait_for(a, 30);
    assert_int_equal(count_of(a, "enemies.post"), 0);
    assert_true(a->status->stage.clock >= 330);
}

static void hold_when_keeps_a_stage_from_ending(void **state)
{
    arena *a = *state;
    rows("stages", "{'arena': {'in_campaign': false, 'length': 1, 'waves': {" POST_WAVE
                   "}, 'hold_when': 'stage.time >= 1 and alive(post)'}}");
    start(a);
    wait_for(a, 120);
    assert_int_equal(a->status->stage.phase, PHASE_PLAYING);
    strike(a, nth_of(a, "enemies.post", 0), 1000);
    wait_for(a, 2);
    assert_int_equal(a->status->stage.phase, PHASE_TALLY);
}

static void jump_repeats_waves_or_brings_the_end_and_never_traps_from(void **state)
{
    arena *a = *state;
    rows("stages", "{'arena': {'in_campaign': false, 'length': 99, 'waves': {" POST_WAVE
                   ", 'late': {'at': 50, 'enemy': 'post'}}, "
                   "'on': {"
                   "'r': {'event': 'started', 'steps': [{'forever': true, 'steps': ["
                   "{'until': 'stage.time >= 1'}, {'jump': 0}]}]}, "
                   "'s': {'event': 'special_pressed', 'steps': [{'jump': 99}]}}}}");
    start_run(a, (run_request){.from = 3.5f});
    wait_for(a, SETTLED);
    assert_int_equal(count_of(a, "enemies.post"), 4);

    rows("stages", "{'arena': {'in_campaign': false, 'length': 99, 'waves': {'late': {'at': 50, "
                   "'enemy': 'post'}}, "
                   "'on': {"
                   "'s': {'event': 'special_pressed', 'steps': [{'jump': 99}]}}}}");
    start_settled(a);
    press(a, BUTTON_SPECIAL);
    wait_for(a, 1);
    assert_int_equal(a->status->stage.phase, PHASE_TALLY);
    assert_int_equal(a->status->stage.foes, 0);
}

/* Plays a campaign of the stages p, q, r and s, and gives the first letters of those it met. */
static const char *route_of(arena *a, const char *stage_p, const char *mode, char met[32])
{
    char text[2048];
    snprintf(text, sizeof text,
             "{'arena': {'length': 1, 'in_campaign': false}, 'q': {'extends': 'arena'}, 'r': "
             "{'extends': 'arena'},"
             " 's': {'extends': 'arena'}, 'p': {'extends': 'arena', %s}}",
             stage_p);
    rows("stages", text);
    snprintf(
        text, sizeof text,
        "{'arena': {'rules': 'campaign', 'ship': 'scout', 'difficulty': 'normal', 'tally_time': 0,"
        " 'stages': ['p', 'q', 'r'], %s}}",
        mode);
    rows("modes", text);
    start(a);
    memset(met, 0, 32);
    while (a->status->outcome == OUTCOME_RUNNING && a->status->stage.number < 32) {
        met[a->status->stage.number - 1] = a->status->stage.row->entity.row.id[0];
        wait_for(a, 1);
    }
    assert_int_equal(a->status->outcome, OUTCOME_CLEARED);
    assert_int_equal(a->status->stage_count, strlen(met));
    return met;
}

static void the_first_branch_that_holds_is_taken_and_the_list_goes_on_after_it(void **state)
{
    char met[32];
    assert_string_equal(route_of(*state, "'next': {'x': {'stage': 's', 'when': 0}}", "", met),
                        "pqr");
    assert_string_equal(
        route_of(*state,
                 "'next': {'x': {'stage': 'r', 'order': 2}, 'y': {'stage': 's', 'order': 1}}", "",
                 met),
        "psqr");
    assert_string_equal(route_of(*state,
                                 "'next': {'x': {'stage': 'r', 'when': 'a'}}, 'on': {"
                                 "'r': {'event': 'cleared', 'steps': [{'set': {'a': 'a + 1'}}]}}",
                                 "", met),
                        "pr");
}

static void a_loop_must_be_allowed_and_earned(void **state)
{
    char met[32];
    assert_string_equal(route_of(*state, "", "'loops': 2", met), "pqrpqr");
    assert_string_equal(route_of(*state, "", "'loops': 9, 'loop_when': 'run.loop < 3'", met),
                        "pqrpqrpqr");
}

static void the_first_ending_that_holds_at_the_end_of_the_last_loop_is_earned(void **state)
{
    arena *a = *state;
    char met[32];
    route_of(a, "", "'endings': {'x': {'when': 0}}", met);
    assert_null(a->status->ending);
    route_of(a, "",
             "'endings': {'x': {'order': 3}, 'y': {'order': 2}, 'z': {'order': 1, 'when': 0}}",
             met);
    assert_string_equal(a->status->ending->id, "y");
    route_of(a, "", "'loops': 2, 'endings': {'x': {'when': 'run.loop == 1'}, 'y': {}}", met);
    assert_string_equal(a->status->ending->id, "y");
}

static void an_ending_is_kept_through_the_next_loop(void **state)
{
    arena *a = *state;
    rows("stages", "{'arena': {'length': 1, 'in_campaign': false}}");
    rows("modes", "{'arena': {'rules': 'campaign', 'ship': 'scout', 'difficulty': 'normal', "
                  "'tally_time': 0, 'stages': ['arena'], 'loops': 2, 'endings': {'x': {}}}}");
    start(a);
    wait_for(a, 30);
    assert_null(a->status->ending);
    wait_for(a, 60);
    assert_int_equal(a->status->loop, 2);
    assert_int_equal(a->status->outcome, OUTCOME_RUNNING);
    assert_string_equal(a->status->ending->id, "x");
}

static void a_mode_starts_and_is_cleared_once_and_its_track_goes_on(void **state)
{
    arena *a = *state;
    char met[32];
    rows("variables", "{'a': {}, 'b': {}, 'c': {'scope': 'stage', 'initial': 5}}");
    route_of(a,
             "'on': {"
             "'r': {'event': 'started', 'steps': [{'set': {'a': 'a * 10 + 2'}}]}}",
             "'on': {"
             "'r': {'event': 'started', 'steps': [{'set': {'a': 1}}, "
             "{'forever': true, 'wait': 0.8, 'set': {'b': 'b + 1'}}]}, "
             "'s': {'event': 'stage_started', 'steps': ["
             "{'set': {'a': 'a * 10 + 3', 'c': 'c + 1'}}]}, "
             "'t': {'event': 'stage_cleared', 'steps': [{'set': {'a': 'a * 10 + 4'}}]}, "
             "'u': {'event': 'cleared', 'steps': [{'set': {'a': 'a * 10 + 5'}}]}}",
             met);
    assert_value(a, "a", 123434345);
    assert_value(a, "b", 4);
    assert_value(a, "c", 6);
}

static void check_refuses_flow_that_speaks_of_an_entity(void **state)
{
    waves("{'w': {'at': 0, 'enemy': 'post', 'when': 'shell'}}");
    expect_refusal(*state, "no entity reads this formula, so it has no \"self\"");
    waves("{}");
    mode_with("'rank_variable': 'shell', 'gauges': {'g': {'variable': 'a', 'style': 'bar'}}");
    expect_refusal(*state, "variables.shell needs the scope \"run\" or \"stage\"");
    expect_refusal(*state, "a bar needs a \"max\" in variables.a");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LOGIC_TEST(a_wave_is_skipped_unless_its_formula_holds_when_it_is_due),
        LOGIC_TEST(a_wave_holds_the_stage_until_all_its_members_are_gone),
        LOGIC_TEST(a_hold_has_a_limit_and_from_leaves_its_wave_out),
        LOGIC_TEST(hold_when_keeps_a_stage_from_ending),
        LOGIC_TEST(jump_repeats_waves_or_brings_the_end_and_never_traps_from),
        LOGIC_TEST(the_first_branch_that_holds_is_taken_and_the_list_goes_on_after_it),
        LOGIC_TEST(a_loop_must_be_allowed_and_earned),
        LOGIC_TEST(the_first_ending_that_holds_at_the_end_of_the_last_loop_is_earned),
        LOGIC_TEST(an_ending_is_kept_through_the_next_loop),
        LOGIC_TEST(a_mode_starts_and_is_cleared_once_and_its_track_goes_on),
        LOGIC_TEST(check_refuses_flow_that_speaks_of_an_entity)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

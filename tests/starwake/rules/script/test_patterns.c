#include "starwake/rules/arena.h"

#include <stdio.h>
#include <string.h>

/* Fires from (300, 220), straight above the aircraft. */
static void write_patterns(const char *steps, const char *others)
{
    char text[2048];
    snprintf(text, sizeof text, "{'t': {'steps': [%s, {'wait': 999}]}, %s}", steps, others);
    rows("patterns", text);
    rows("bullets", "{'t_shot': {'attack': 0}, 't_other': {'attack': 0}}");
}

static void run_pattern(arena *a, const char *steps, const char *others, int ticks)
{
    write_patterns(steps, others);
    start_run(a, (run_request){.pattern = "t"});
    wait_for(a, ticks);
}

static void expect_directions(const arena *a, const float *directions, size_t count)
{
    assert_int_equal(count_of(a, "bullets.t_shot"), count);
    for (size_t i = 0; i < count; i++) {
        assert_near(hg_angle_wrap(rotation_of(a, nth_of(a, "bullets.t_shot", i)) - directions[i]),
                    0, 0.05f);
    }
}

static float speed_of(const arena *a, size_t nth)
{
    return hg_vec2_length(
        *(hg_vec2 *)hg_get(world_of(a), nth_of(a, "bullets.t_shot", nth), C_VELOCITY));
}

static void a_ring_and_a_fan_each_take_one_step(void **state)
{
    arena *a = *state;
    run_pattern(a, "{'fire': 't_shot', 'count': 4}, {'fire': 't_shot', 'count': 3, 'spread': 40}",
                "", 10);
    expect_directions(a, (const float[]){180, 270, 0, 90, 160, 180, 200}, 7);
}

static void directions_are_aimed_absolute_relative_or_in_sequence(void **state)
{
    arena *a = *state;
    run_pattern(a,
                "{'fire': 't_shot', 'offset': [-230, 230]}, {'fire': 't_shot', 'aim': 'absolute', "
                "'direction': 90}, {'fire': 't_shot', 'aim': 'relative', 'direction': 10}, "
                "{'fire': 't_shot', 'aim': 'sequence', 'direction': 7, 'repeat': 2}",
                "", 10);
    expect_directions(a, (const float[]){135, 90, 190, 197, 204}, 5);
}

static void waits_keep_their_rate_between_ticks(void **state)
{
    arena *a = *state;
    run_pattern(a, "{'fire': 't_shot', 'speed': 1, 'forever': true, 'wait': 0.025}", "", 10);
    size_t before = count_of(a, "bullets.t_shot");
    wait_for(a, 120);
    assert_int_equal(count_of(a, "bullets.t_shot") - before, 80);
}

static void formulas_know_the_repeat_the_bullet_and_the_arguments(void **state)
{
    arena *a = *state;
    run_pattern(
        a, "{'call': 't_arm', 'repeat': 2, 'arguments': {'at': '10 + 20 * i'}}",
        "'t_arm': {'parameters': {'at': 0, 'pace': 50}, 'steps': [{'fire': 't_shot', 'aim': "
        "'absolute', 'direction': 'at', 'count': 2, 'spread': 0, 'speed': 'pace * (n + 1)'}]}",
        10);
    expect_directions(a, (const float[]){10, 10, 30, 30}, 4);
    assert_near(speed_of(a, 2), 50, 0.01f);
    assert_near(speed_of(a, 3), 100, 0.01f);
}

static void formulas_do_arithmetic(void **state)
{
    arena *a = *state;
    (void)a;
    const struct {
        const char *text;
        float value;
    } cases[] = {{"1 + 2 * 3", 7},
                 {"(1 + 2) * -3", -9},
                 {"7 - 2 - 1", 4},
                 {"-7 % 3", 2},
                 {"1 / 0", 0},
                 {"2.5e-1 + .5", 0.75f},
                 {"1e+30 * 5", 1e6f},
                 {"sin(30) + cos(180)", -0.5f},
                 {"floor(-1.5) + abs(-5)", 3}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        formula_result result = formula_check(cases[i].text, &(formula_scope){0});
        assert_string_equal(result.problem, "");
        assert_near(result.value, cases[i].value, 1e-5f);
    }
}

static void parallel_tracks_run_side_by_side(void **state)
{
    arena *a = *state;
    run_pattern(a,
                "{'parallel': true, 'fire': 't_shot', 'speed': 1, 'repeat': 9, 'wait': 1}, "
                "{'fire': 't_other', 'speed': 1, 'repeat': 9, 'wait': 0.5}",
                "", 140);
    assert_int_equal(count_of(a, "bullets.t_shot"), 3);
    assert_int_equal(count_of(a, "bullets.t_other"), 5);
}

static void bullets_turn_and_change_speed(void **state)
{
    arena *a = *state;
    run_pattern(a, "{'fire': 't_shot', 'speed': 100, 'turn': 90, 'final_speed': 20, 'time': 0.5}",
                "", 60);
    expect_directions(a, (const float[]){270}, 1);
    assert_near(speed_of(a, 0), 20, 0.01f);
}

static void a_bullet_steers_fires_bullets_and_vanishes(void **state)
{
    arena *a = *state;
    run_pattern(
        a, "{'fire': 't_other', 'speed': 50, 'pattern': 't_shell'}",
        "'t_shell': {'steps': [{'steer': true, 'aim': 'absolute', 'direction': 90, 'time': 0.1, "
        "'wait': 0.5}, {'fire': 't_shot', 'aim': 'relative', 'count': 2}, {'vanish': true}]}",
        60);
    assert_int_equal(count_of(a, "bullets.t_other"), 0);
    expect_directions(a, (const float[]){90, 270}, 2);
}

static void difficulty_scales_counts_and_speeds(void **state)
{
    arena *a = *state;
    write_patterns("{'fire': 't_shot', 'count': '2 + rank', 'speed': 100}, {'fire': 't_other', "
                   "'when': 'rank - 2'}",
                   "");
    start_run(a, (run_request){.pattern = "t", .difficulty = "easy"});
    wait_for(a, 10);
    assert_int_equal(count_of(a, "bullets.t_shot") + count_of(a, "bullets.t_other"), 2);
    assert_near(speed_of(a, 0), 100 * a->status->options.difficulty->bullet_speed, 0.01f);
    start_run(a, (run_request){.pattern = "t", .difficulty = "insane"});
    wait_for(a, 10);
    assert_int_equal(count_of(a, "bullets.t_shot"), 5);
    assert_int_equal(count_of(a, "bullets.t_other"), 1);
}

static void randomness_follows_the_seed(void **state)
{
    arena *a = *state;
    float directions[3];
    write_patterns("{'fire': 't_shot', 'direction': '90 * random'}", "");
    for (int i = 0; i < 3; i++) {
        start_run(a, (run_request){.pattern = "t", .has_seed = true, .seed = i == 2});
        wait_for(a, 10);
        directions[i] = rotation_of(a, nth_of(a, "bullets.t_shot", 0));
    }
    assert_true(directions[0] == directions[1] && directions[0] != directions[2]);
}

static void check_refuses_what_is_sure_to_run_away_or_cannot_be_read(void **state)
{
    arena *a = *state;
    const char *const cases[][3] = {
        {"{'fire': 't_shot', 'forever': true}", "", "for ever without waiting"},
        {"{'call': 'u'}", "'u': {'forever': true, 'steps': [{'parallel': true, 'wait': 1}]}",
         "for ever without waiting"},
        {"{'call': 'u'}", "'u': {'steps': [{'wait': 1}, {'steps': [{'call': 't'}]}]}",
         "always leads back to patterns.t"},
        {"{'fire': 't_shot', 'count': '2 * rnak'}", "", "did you mean \"rank\""},
        {"{'fire': 't_shot', 'count': '2 * (3'}", "", "expected an operator or \")\" at the end"},
        {"{'fire': 't_shot', 'speed': '1,5'}", "", "at \",5\""},
        {"{'call': 'u', 'arguments': {'arm': 1}}",
         "'u': {'parameters': {'arms': 1}, 'steps': [{}]}", "did you mean \"arms\""},
        {"{'fire': 't_shot', 'vanish': true}", "", "a step has one action"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_patterns(cases[i][0], cases[i][1]);
        expect_refusal(a, cases[i][2]);
    }
}

static void budgets_stop_the_other_runaways_and_say_so(void **state)
{
    arena *a = *state;
    const char *const cases[][3] = {
        {"{'forever': true, 'wait': 'rank - 1'}", "", "patterns.t: stopped: it needs a wait"},
        {"{'call': 't', 'when': 'rank'}", "", "nested deeper than 10"},
        {"{'fire': 't_shot', 'speed': 0, 'count': 1000, 'forever': true, 'wait': 0.01}", "",
         "groups.bullets has 10000 entities"},
        {"{'fire': 't_shot', 'speed': 0, 'count': 4, 'pattern': 't'}", "", "5000 tracks"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        run_pattern(a, cases[i][0], cases[i][1], 30);
        assert_non_null(strstr(a->status->warning, cases[i][2]));
        assert_true(count_of(a, "bullets.t_shot") <= PATTERN_LIVE_BULLETS);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_ring_and_a_fan_each_take_one_step),
        ARENA_TEST(directions_are_aimed_absolute_relative_or_in_sequence),
        ARENA_TEST(waits_keep_their_rate_between_ticks),
        ARENA_TEST(formulas_know_the_repeat_the_bullet_and_the_arguments),
        ARENA_TEST(formulas_do_arithmetic),
        ARENA_TEST(parallel_tracks_run_side_by_side),
        ARENA_TEST(bullets_turn_and_change_speed),
        ARENA_TEST(a_bullet_steers_fires_bullets_and_vanishes),
        ARENA_TEST(difficulty_scales_counts_and_speeds),
        ARENA_TEST(randomness_follows_the_seed),
        ARENA_TEST(check_refuses_what_is_sure_to_run_away_or_cannot_be_read),
        ARENA_TEST(budgets_stop_the_other_runaways_and_say_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

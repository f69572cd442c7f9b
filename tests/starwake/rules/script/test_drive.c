#include "starwake/rules/arena.h"

#include <stdio.h>

/* One bullet leaves (300, 220) to the right at 60, and runs these steps. */
static hg_entity fly(arena *a, const char *steps, int ticks)
{
    char text[1024];
    snprintf(text, sizeof text,
             "{'t': {'steps': [{'fire': 't_shot', 'aim': 'absolute', 'direction': 90, 'speed': 60, "
             "'pattern': 't_own', 'wait': 999}]}, 't_own': {'steps': [%s]}}",
             steps);
    rows("patterns", text);
    rows("bullets", "{'t_shot': {'attack': 0}, 't_child': {'attack': 0}}");
    start_run(a, (run_request){.pattern = "t"});
    wait_for(a, ticks);
    return nth_of(a, "bullets.t_shot", 0);
}

static void expect_velocity(const arena *a, hg_entity entity, float x, float y)
{
    const hg_vec2 *velocity = hg_get(world_of(a), entity, C_VELOCITY);
    assert_near(velocity->x, x, 0.1f);
    assert_near(velocity->y, y, 0.1f);
}

static void changes_of_different_lengths_do_not_cancel_each_other(void **state)
{
    arena *a = *state;
    hg_entity shot = fly(a,
                         "{'turn_to': 0, 'aim': 'absolute', 'time': 1}, {'speed_to': 20, 'time': "
                         "0.25}, {'accelerate': {'x': 7}, 'time': 0.5}, {'accelerate': {'y': 5}, "
                         "'time': 0}",
                         90);
    expect_velocity(a, shot, 7, -15);
}

static void a_change_is_even_and_may_be_relative(void **state)
{
    arena *a = *state;
    hg_entity shot = fly(a,
                         "{'turn_to': 270, 'aim': 'relative', 'speed_to': -30, "
                         "'speed_from': 'relative', 'time': 1}",
                         20);
    float before = rotation_of(a, shot);
    wait_for(a, 10);
    assert_near(hg_angle_wrap(rotation_of(a, shot) - before), 45, 0.1f);
    wait_for(a, 60);
    expect_velocity(a, shot, 0, -30);
}

static void a_change_of_one_tick_is_made_before_the_next_ticks_steps(void **state)
{
    arena *a = *state;
    fly(a,
        "{'speed_to': 20, 'time': 0, 'wait': '1 / 60'}, "
        "{'fire': 't_child', 'aim': 'relative', 'speed': 0, 'speed_from': 'relative'}",
        20);
    expect_velocity(a, nth_of(a, "bullets.t_child", 0), 20, 0);
}

static void a_speed_follows_on_from_the_shooters_or_the_last_volleys(void **state)
{
    arena *a = *state;
    fly(a,
        "{'fire': 't_child', 'aim': 'relative', 'speed': 5, 'speed_from': 'relative'}, "
        "{'fire': 't_child', 'aim': 'relative', 'speed': 10, 'speed_from': 'sequence', 'repeat': "
        "2}, "
        "{'fire': 't_child', 'count': 0, 'speed': 20}, "
        "{'fire': 't_child', 'aim': 'relative', 'speed': 1, 'speed_from': 'sequence'}",
        20);
    const float speeds[] = {65, 75, 85, 21};
    for (size_t i = 0; i < 4; i++) {
        expect_velocity(a, nth_of(a, "bullets.t_child", i), speeds[i], 0);
    }
}

static void an_aimed_sequence_starts_straight_at_the_player(void **state)
{
    arena *a = *state;
    fly(a,
        "{'fire': 't_child', 'aim': 'player_then_sequence', 'direction': -90, 'repeat': 2, "
        "'speed_from': 'sequence', 'first_speed': 30, 'speed': 5}",
        20);
    assert_near(fabsf(rotation_of(a, nth_of(a, "bullets.t_child", 0))), 180, 1);
    assert_near(rotation_of(a, nth_of(a, "bullets.t_child", 1)), 90, 1);
    for (size_t i = 0; i < 2; i++) {
        const bullet *fired = hg_get(world_of(a), nth_of(a, "bullets.t_child", i), C_BULLET);
        assert_near(fired->speed, 30 + 5 * (float)i, 0.01f);
    }
}

static void a_foe_leaves_its_path_and_a_mirrored_one_goes_the_other_way(void **state)
{
    arena *a = *state;
    rows("patterns", "{'t': {'steps': [{'turn_to': 90, 'aim': 'absolute', 'speed_to': 40, "
                     "'accelerate': {'x': 2}, 'time': 0.1}]}}");
    rows("paths", "{'t_still': {'steps': [{'move': 'hold'}]}}");
    rows("enemies", "{'t_foe': {'pattern': 't', 'path': 't_still'}}");
    waves("{'a': {'at': 0, 'enemy': 't_foe', 'position': [100, 100]}, "
          "'b': {'at': 0, 'enemy': 't_foe', 'position': [100, 100], 'mirror': true}}");
    start(a);
    wait_for(a, 30);
    expect_velocity(a, nth_of(a, "enemies.t_foe", 0), 42, 0);
    expect_velocity(a, nth_of(a, "enemies.t_foe", 1), -42, 0);
}

static void a_pattern_shown_alone_moves_all_its_tracks(void **state)
{
    arena *a = *state;
    rows("patterns",
         "{'t': {'steps': [{'turn_to': 90, 'aim': 'absolute', 'speed_to': 60, 'time': "
         "0, 'parallel': true}, {'wait': 1}, {'fire': 't_shot', 'speed': 0, 'wait': 9}]}}");
    rows("bullets", "{'t_shot': {'attack': 0}}");
    start_run(a, (run_request){.pattern = "t"});
    wait_for(a, 80);
    hg_vec2 place = place_of(a, nth_of(a, "bullets.t_shot", 0));
    assert_near(place.x, 358, 2.5f);
    assert_near(place.y, 220, 0.1f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(changes_of_different_lengths_do_not_cancel_each_other),
        ARENA_TEST(a_change_is_even_and_may_be_relative),
        ARENA_TEST(a_change_of_one_tick_is_made_before_the_next_ticks_steps),
        ARENA_TEST(a_speed_follows_on_from_the_shooters_or_the_last_volleys),
        ARENA_TEST(an_aimed_sequence_starts_straight_at_the_player),
        ARENA_TEST(a_foe_leaves_its_path_and_a_mirrored_one_goes_the_other_way),
        ARENA_TEST(a_pattern_shown_alone_moves_all_its_tracks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "starwake/rules/arena.h"

/* The shipped wake, and a still bullet just behind the ship, beyond grazing. */
static void start_by_a_bullet(arena *a, const char *ship)
{
    rows("bullets", "{'t_shot': {'radius': 4}}");
    mode_with(
        "'extends': 'wake_rules', 'on': {'t': {'event': 'started', 'steps': [{'fire': 't_shot', "
        "'speed': 0}]}}, 'pattern_position': [300, 760]");
    start_run(a, (run_request){.ship = ship});
    wait_for(a, 10);
    assert_int_equal(count_of(a, "bullets.t_shot"), 1);
}

static void each_ship_turns_a_bullet_into_a_star_with_a_wake_of_its_own(void **state)
{
    arena *a = *state;
    static const char *const wakes[][2] = {{"scout", "bullets.wake_ripple"},
                                           {"kestrel", "bullets.wake_ribbon"},
                                           {"bastion", "bullets.wake_swell"}};
    for (size_t i = 0; i < 3; i++) {
        start_by_a_bullet(a, wakes[i][0]);
        play(a, 20, (player_input){.buttons = BUTTON_SPECIAL});
        for (size_t k = 0; k < 3; k++) {
            assert_int_equal(count_of(a, wakes[k][1]) != 0, k == i);
        }
        wait_for(a, 100);
        assert_int_equal(count_of(a, "bullets.t_shot"), 0);
        assert_string_equal(a->status->players[0].score_by[0].name, "wake");
        assert_int_equal(a->status->players[0].chain, 1);
        arena_tear_down(state);
        arena_set_up(state);
        a = *state;
    }
}

static void a_wake_spares_a_bullet_between_the_ship_and_the_fields_corner(void **state)
{
    arena *a = *state;
    rows("bullets", "{'t_shot': {'radius': 4}}");
    mode_with(
        "'extends': 'wake_rules', 'on': {'t': {'event': 'started', 'steps': [{'fire': 't_shot', "
        "'speed': 0}]}}, 'pattern_position': [150, 340]");
    start_run(a, (run_request){.ship = "scout"});
    wait_for(a, 10);
    play(a, 60, (player_input){.buttons = BUTTON_SPECIAL});
    assert_int_not_equal(count_of(a, "bullets.wake_ripple"), 0);
    assert_int_equal(count_of(a, "bullets.t_shot"), 1);
}

static void a_spent_gauge_gives_no_second_wake(void **state)
{
    arena *a = *state;
    start_by_a_bullet(a, "scout");
    play(a, 1, (player_input){.buttons = BUTTON_SPECIAL});
    wait_for(a, 320);
    play(a, 10, (player_input){.buttons = BUTTON_SPECIAL});
    assert_int_equal(count_of(a, "bullets.wake_ripple"), 0);
}

static void survival_has_no_wake(void **state)
{
    arena *a = *state;
    start_run(a, (run_request){.mode = "survival", .ship = "kestrel"});
    wait_for(a, 10);
    play(a, 10, (player_input){.buttons = BUTTON_SPECIAL});
    assert_int_equal(count_of(a, "bullets.wake_ribbon"), 0);
}

static void a_level_of_power_costs_what_the_mode_says(void **state)
{
    arena *a = *state;
    mode_with("'power_costs': [2, 3], 'on': {'t': {'event': 'special_pressed', 'steps': [{'give': "
              "'power'}]}}");
    start(a);
    static const int levels[] = {1, 2, 2, 2, 3, 3};
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++) {
        wait_for(a, 5);
        play(a, 1, (player_input){.buttons = BUTTON_SPECIAL});
        assert_int_equal(a->status->players[0].power, levels[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(each_ship_turns_a_bullet_into_a_star_with_a_wake_of_its_own),
        ARENA_TEST(a_wake_spares_a_bullet_between_the_ship_and_the_fields_corner),
        ARENA_TEST(a_spent_gauge_gives_no_second_wake),
        ARENA_TEST(survival_has_no_wake),
        ARENA_TEST(a_level_of_power_costs_what_the_mode_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

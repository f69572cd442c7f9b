#include "starwake/rules/arena.h"

#include <string.h>

static void targets(const char *json)
{
    rows("paths", "{'t_still': {'steps': [{'move': 'hold'}]}}");
    rows("enemies", "{'t_dummy': {'path': 't_still', 'max_hp': 1000, 'radius': 10}, 't_wall': "
                    "{'extends': 't_dummy', 'armored': true}, 't_bar': {'extends': 't_dummy', "
                    "'radius': 0, 'spin': 90, 'shapes': [{'at': [100, 0], 'radius': 20}]}}");
    waves(json);
}

static void fire_one(arena *a)
{
    start(a);
    wait_for(a, 10);
    shoot_for(a, 1);
    wait_for(a, 50);
}

static void one_bullet_over_two_targets_damages_one(void **state)
{
    arena *a = *state;
    targets("{'a': {'at': 0, 'enemy': 't_dummy', 'position': [295, 300]}, 'b': {'at': 0, 'enemy': "
            "'t_dummy', 'position': [305, 300]}}");
    fire_one(a);
    assert_int_equal(hp_of(a, nth_of(a, "enemies.t_dummy", 0)), 900);
    assert_int_equal(hp_of(a, nth_of(a, "enemies.t_dummy", 1)), 1000);
}

static void a_fast_shot_hits_the_first_thing_on_its_way(void **state)
{
    arena *a = *state;
    rows("weapons", "{'bolt_gun': {'bullet_speed': 20000}}");
    targets("{'a': {'at': 0, 'enemy': 't_dummy', 'position': [300, 400]}, 'b': {'at': 0, 'enemy': "
            "'t_dummy', 'position': [300, 500]}}");
    fire_one(a);
    assert_int_equal(hp_of(a, nth_of(a, "enemies.t_dummy", 0)), 1000);
    assert_int_equal(hp_of(a, nth_of(a, "enemies.t_dummy", 1)), 900);
}

static void a_piercing_shot_hits_each_target_once_and_armour_stops_it(void **state)
{
    arena *a = *state;
    rows("bullets", "{'bolt': {'pierce': 5}}");
    targets("{'a': {'at': 0, 'enemy': 't_dummy', 'position': [300, 500]}, 'b': {'at': 0, 'enemy': "
            "'t_dummy', 'position': [300, 450]}, 'c': {'at': 0, 'enemy': 't_dummy', 'position': "
            "[300, 200]}, 'd': {'at': 0, 'enemy': 't_wall', 'position': [300, 300]}}");
    fire_one(a);
    const int left[] = {900, 900, 1000};
    for (size_t i = 0; i < 3; i++) {
        assert_int_equal(hp_of(a, nth_of(a, "enemies.t_dummy", i)), left[i]);
    }
    assert_int_equal(hp_of(a, nth_of(a, "enemies.t_wall", 0)), 1000);
}

static void hit_shapes_turn_with_their_entity(void **state)
{
    arena *a = *state;
    targets("{'a': {'at': 0, 'enemy': 't_bar', 'position': [300, 500]}}");
    fire_one(a); /* through the middle, while the circle is off to the right */
    hg_entity bar = nth_of(a, "enemies.t_bar", 0);
    assert_int_equal(hp_of(a, bar), 1000);
    shoot_for(a, 5); /* a second later it is below */
    assert_int_equal(hp_of(a, bar), 900);
}

static void a_homing_shot_finds_a_target_to_one_side(void **state)
{
    arena *a = *state;
    rows("bullets", "{'bolt': {'homing': 400}}");
    targets("{'a': {'at': 0, 'enemy': 't_dummy', 'position': [60, 200]}}");
    fire_one(a);
    assert_int_equal(hp_of(a, nth_of(a, "enemies.t_dummy", 0)), 900);
}

static void a_near_miss_is_one_graze_and_only_the_core_is_hurt(void **state)
{
    arena *a = *state;
    mode_with("'core_hits': true, 'hit_safety': 1, 'scoring': {'graze': 20}");
    rows("bullets", "{'t_shot': {'radius': 4, 'attack': 100}}");
    rows("patterns", "{'t': {'steps': [{'fire': 't_shot', 'aim': 'absolute', 'direction': 180, "
                     "'speed': 600, 'offset': [15, 0], 'wait': 1}, {'fire': 't_shot', 'speed': "
                     "600, 'repeat': 3, 'wait': 0.1}, {'wait': 99}]}}");
    start_run(a, (run_request){.pattern = "t"});
    wait_for(a, 70);
    assert_int_equal(a->status->players[0].score, 20);
    assert_int_equal(a->status->players[0].hp, 1000);
    wait_for(a, 70);
    assert_int_equal(a->status->players[0].hp, 950); /* it was safe from the other two */
}

static void a_glancing_ram_costs_only_the_attack(void **state)
{
    arena *a = *state;
    mode_with("'glancing_rams': true, 'hit_safety': 2");
    rows("enemies", "{'t_hulk': {'max_hp': 9000, 'attack': 400}}");
    waves("{'w': {'at': 0, 'enemy': 't_hulk', 'position': [300, 630]}}");
    start(a);
    wait_for(a, 120);
    assert_int_equal(a->status->players[0].hp, 680);
    assert_int_equal(hp_of(a, nth_of(a, "enemies.t_hulk", 0)), 9000);
}

/* As in release 1.0. The scout is on the line between two cells. */
static void a_piercing_bullet_that_begins_on_the_core_both_hits_and_grazes(void **state)
{
    arena *a = *state;
    mode_with("'core_hits': true, 'scoring': {'graze': 20}");
    rows("bullets", "{'t_shot': {'attack': 100, 'pierce': 3}}");
    rows("patterns", "{'t': {'steps': [{'fire': 't_shot', 'speed': 2000}, {'wait': 99}]}}");
    rows("paths", "{'t_still': {'steps': [{'move': 'hold'}]}}");
    rows("enemies", "{'t_ghost': {'path': 't_still', 'radius': 0, 'pattern': 't'}}");
    waves("{'w': {'at': 0.5, 'enemy': 't_ghost', 'position': [300, 680]}}");
    start(a);
    wait_for(a, 200);
    assert_int_equal(a->status->players[0].hp, 950);
    assert_int_equal(a->status->players[0].score, 20);
}

/* Each of these reaches all 192 cells, so the limit of four million tests lies between 144 and 146
 * of them. Recorded games depend on just where. */
static void heap_up(arena *a, const char *formations)
{
    rows("asteroids", "{'t_heap': {'extends': 'large', 'radius': 400, 'speed': 1}}");
    rows("formations", formations);
    waves("{'w': {'at': 0, 'enemy': 't_heap', 'formation': 't_all', 'position': [300, 400]}}");
    start(a);
    wait_for(a, 10);
}

static void a_crowd_just_within_the_limit_hits(void **state)
{
    arena *a = *state;
    heap_up(a, "{'t_all': {'count': 72, 'interval': 0, 'mirror': 'pairs'}}");
    assert_true(count_of(a, "asteroids.t_heap") < 144);
    assert_null(strstr(a->status->warning, "too crowded"));
}

static void a_crowd_too_great_to_test_hits_nothing_and_is_warned_of(void **state)
{
    arena *a = *state;
    heap_up(a, "{'t_all': {'count': 73, 'interval': 0, 'mirror': 'pairs'}}");
    assert_int_equal(count_of(a, "asteroids.t_heap"), 146);
    assert_non_null(strstr(a->status->warning, "too crowded"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(one_bullet_over_two_targets_damages_one),
        ARENA_TEST(a_fast_shot_hits_the_first_thing_on_its_way),
        ARENA_TEST(a_piercing_shot_hits_each_target_once_and_armour_stops_it),
        ARENA_TEST(hit_shapes_turn_with_their_entity),
        ARENA_TEST(a_homing_shot_finds_a_target_to_one_side),
        ARENA_TEST(a_near_miss_is_one_graze_and_only_the_core_is_hurt),
        ARENA_TEST(a_piercing_bullet_that_begins_on_the_core_both_hits_and_grazes),
        ARENA_TEST(a_crowd_just_within_the_limit_hits),
        ARENA_TEST(a_crowd_too_great_to_test_hits_nothing_and_is_warned_of),
        ARENA_TEST(a_glancing_ram_costs_only_the_attack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

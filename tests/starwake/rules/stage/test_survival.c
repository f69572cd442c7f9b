#include "starwake/rules/arena.h"
#include "starwake/rules/physics/targetable.h"
#include "starwake/rules/pilot/pilot.h"

#include <stdio.h>

static const char *const sizes[] = {"large", "medium", "small"};

static void one_asteroid_from_above(arena *a, const char *size)
{
    char text[128];
    snprintf(text, sizeof text, "{'w': {'at': 0, 'enemy': 'asteroids.%s', 'position': [300, 0]}}",
             size);
    waves(text);
    start(a);
}

static void damage_is_attack_squared_over_attack_plus_defense(void **state)
{
    arena *a = *state;
    (void)a;
    assert_int_equal(damage_of(200, 100), 133);
    assert_int_equal(damage_of(100, 0), 100);
    assert_int_equal(damage_of(0, 0), 0);
    assert_int_equal(damage_of(-5, 100), 0);
    assert_int_equal(damage_of(1000000, 1000000), 500000);
}

static void a_whole_scout_loses_433_520_and_614_to_the_three_asteroids(void **state)
{
    arena *a = *state;
    const int losses[] = {433, 520, 614};
    for (int i = 0; i < 3; i++) {
        one_asteroid_from_above(a, sizes[i]);
        wait_for(a, 600);
        assert_int_equal(a->status->players[0].max_hp, 1000);
        assert_int_equal(a->status->players[0].hp, 1000 - losses[i]);
        assert_int_equal(a->status->players[0].total_kills, 1);
    }
}

static void the_three_asteroids_take_3_2_and_1_bolts(void **state)
{
    arena *a = *state;
    for (int i = 0; i < 3; i++) {
        one_asteroid_from_above(a, sizes[i]);
        wait_for(a, 10);
        int bolts = 0;
        for (; a->status->players[0].total_kills == 0; bolts++) {
            assert_true(bolts < 5);
            shoot_for(a, 1);
            wait_for(a, 60);
        }
        assert_int_equal(bolts, 3 - i);
        assert_int_equal(a->status->players[0].hp, 1000);
    }
}

static void asteroids_hit_one_another_and_nobody_gets_the_points(void **state)
{
    arena *a = *state;
    waves("{'slow': {'at': 0, 'enemy': 'asteroids.large', 'position': [100, 200]}, 'fast': {'at': "
          "0, 'enemy': 'asteroids.small', 'position': [100, 0]}}");
    start(a);
    wait_for(a, 90);
    assert_int_equal(count_of(a, "asteroids.large") + count_of(a, "asteroids.small"), 0);
    assert_int_equal(a->status->players[0].score, 0);
}

static void the_parts_ride_at_their_points_and_go_with_the_ship(void **state)
{
    arena *a = *state;
    start(a);
    play(a, 32, (player_input){.x = 127});
    hg_vec2 ship = place_of(a, a->status->players[0].ship);
    assert_near(ship.x, 300 + 400 * 30 / 60.0f, 0.01f); /* it flies from the third tick */
    hg_entity gun = nth_of(a, "weapons.bolt_gun", 0);
    hg_entity thruster = nth_of(a, "thrusters.standard_thruster", 0);
    assert_true(place_of(a, gun).x == ship.x && place_of(a, gun).y == ship.y - 50);
    assert_true(place_of(a, thruster).y == ship.y + 30);
    assert_int_equal(hg_child_count(world_of(a), a->status->players[0].ship), 3);

    strike(a, a->status->players[0].ship, 100000);
    assert_int_equal(hg_entity_state(world_of(a), gun), HG_STATE_HIDDEN);
    wait_for(a, 120);
    assert_int_equal(count_of(a, "armors.standard_armor"), 0);
    assert_int_equal(a->status->outcome, OUTCOME_GAME_OVER);
}

static void the_ship_stops_dead_stays_on_the_field_and_slows_to_focus(void **state)
{
    arena *a = *state;
    start(a);
    wait_for(a, 5);
    play(a, 30, (player_input){.y = -127, .buttons = BUTTON_FOCUS});
    wait_for(a, 30);
    assert_near(place_of(a, a->status->players[0].ship).y, 680 - 400 * 0.45f / 2, 0.01f);
    play(a, 300, (player_input){.x = -128, .y = 127});
    assert_near(place_of(a, a->status->players[0].ship).x, 22, 0.01f);
    assert_near(place_of(a, a->status->players[0].ship).y, 800 - 22, 0.01f);
}

static void the_mouse_flies_the_ship_to_a_place_and_stops_it_there(void **state)
{
    arena *a = *state;
    start(a);
    for (int i = 0; i < 120; i++) {
        play(a, 1, player_input_towards(a->status->players, (hg_vec2){111, 222}, 0));
    }
    assert_near(place_of(a, a->status->players[0].ship).x, 111, 0.1f);
    assert_near(place_of(a, a->status->players[0].ship).y, 222, 0.1f);
}

static void count_event(hg_world *world, const hg_event *event, void *user)
{
    *(int *)user += event->type == hg_type_find(world, "bullets.bolt");
}

static void held_fire_shoots_five_bolts_a_second(void **state)
{
    arena *a = *state;
    start(a);
    wait_for(a, 5);
    int bolts = 0;
    hg_subscribe(world_of(a),
                 &(hg_subscriber){.event = HG_EVENT_SHOWN, .hear = count_event, .user = &bolts});
    shoot_for(a, 600);
    assert_int_equal(bolts, 50);
}

static void one_asteroid_comes_each_second_until_the_pace_rises(void **state)
{
    arena *a = *state;
    rows("armors", "{'standard_armor': {'max_hp': 1000000}}");
    start_run(a, (run_request){.mode = "survival"});
    wait_for(a, 3605);
    assert_int_equal(a->status->stage.foes, 60);
    wait_for(a, 3600);
    assert_in_range(a->status->stage.foes, 160, 170);
}

static void a_warm_tick_allocates_nothing(void **state)
{
    arena *a = *state;
    start_run(a, (run_request){.mode = "survival"});
    int warm = 0;
    for (int i = 0; i < 3600; i++) {
        size_t calls = a->heap.calls;
        uint64_t created = run_summarise(a->game).instances_created;
        play(a, 1, pilot_fly(a->game, 0));
        /* By half time every list has reached its peak. */
        if (i >= 1800 && run_summarise(a->game).instances_created == created) {
            assert_int_equal(a->heap.calls, calls);
            warm++;
        }
    }
    assert_true(warm > 1700);
    assert_true(a->status->players[0].total_kills > 20);
}

static void a_pooled_ship_and_weapon_keep_nothing_of_their_last_life(void **state)
{
    arena *a = *state;
    mode_with("'lives': 2, 'respawn_time': 0.1");
    rows("weapons", "{'bolt_gun': {'interval': 60}}");
    start(a);
    play(a, 60, (player_input){.x = 127, .buttons = BUTTON_FIRE});
    strike(a, a->status->players[0].ship, 100000);
    uint64_t created = run_summarise(a->game).instances_created;
    wait_for(a, 20);
    assert_int_equal(run_summarise(a->game).instances_created, created);
    assert_int_equal(a->status->players[0].hp, 1000);
    assert_true(place_of(a, a->status->players[0].ship).x == 300);
    assert_int_equal(count_of(a, "bullets.bolt"), 0);
    shoot_for(a, 1);
    assert_int_equal(count_of(a, "bullets.bolt"), 1);
}

static void running_out_of_memory_at_any_point_neither_crashes_nor_leaks(void **state)
{
    arena *a = *state;
    start_run(a, (run_request){.mode = "survival"});
    run_options options = a->status->options;
    size_t failures = 0;
    for (bool has_failed = true; has_failed; failures += has_failed) {
        test_heap heap = {.fail_at = failures + 1};
        run *game = run_create(&(run_desc){
            .tables = a->tables, .options = options, .allocator = test_allocator(&heap)});
        for (int i = 0; game && i < 200 && run_get_ready(game); i++) {
            run_tick(game, pilot_fly(game, 0));
        }
        run_destroy(game);
        assert_int_equal(heap.live, 0);
        has_failed = heap.calls >= heap.fail_at;
    }
    assert_true(failures > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(damage_is_attack_squared_over_attack_plus_defense),
        ARENA_TEST(a_whole_scout_loses_433_520_and_614_to_the_three_asteroids),
        ARENA_TEST(the_three_asteroids_take_3_2_and_1_bolts),
        ARENA_TEST(asteroids_hit_one_another_and_nobody_gets_the_points),
        ARENA_TEST(the_parts_ride_at_their_points_and_go_with_the_ship),
        ARENA_TEST(the_ship_stops_dead_stays_on_the_field_and_slows_to_focus),
        ARENA_TEST(the_mouse_flies_the_ship_to_a_place_and_stops_it_there),
        ARENA_TEST(held_fire_shoots_five_bolts_a_second),
        ARENA_TEST(one_asteroid_comes_each_second_until_the_pace_rises),
        ARENA_TEST(a_warm_tick_allocates_nothing),
        ARENA_TEST(a_pooled_ship_and_weapon_keep_nothing_of_their_last_life),
        ARENA_TEST(running_out_of_memory_at_any_point_neither_crashes_nor_leaks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

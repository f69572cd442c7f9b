#include "starwake/rules/arena.h"

#include "starwake/rules/pilot/pilot.h"
#include "starwake/rules/shots/beam.h"

#include <stdio.h>
#include <string.h>

/* A foe at (300, 100), straight above the aircraft, fires the beam "t" once, with those fields. */
static void face_beam(arena *a, const char *beam_fields, const char *volley_fields)
{
    char text[512];
    snprintf(text, sizeof text, "{'t': {%s}}", beam_fields);
    rows("beams", text);
    snprintf(text, sizeof text, "{'t': {'steps': [{'fire': 't', %s}]}}", volley_fields);
    rows("patterns", text);
    rows("paths", "{'t_still': {'steps': [{'move': 'hold'}]}}");
    rows("enemies", "{'t': {'pattern': 't', 'path': 't_still', 'max_hp': 100000}}");
    waves("{'a': {'at': 0, 'enemy': 't', 'position': [300, 100]}}");
    start(a);
    for (int i = 0; i < 20 && count_of(a, "beams.t") == 0; i++) {
        wait_for(a, 1);
    }
}

static int wounds(const arena *a)
{
    return a->status->players[0].tally.wounds;
}

static void it_warns_then_hurts_once_an_interval_then_goes(void **state)
{
    arena *a = *state;
    face_beam(a, "'warning_time': 0.5, 'lifetime': 1, 'interval': 0.25, 'attack': 100", "");
    wait_for(a, 29);
    assert_int_equal(wounds(a), 0);
    wait_for(a, 2);
    assert_int_equal(wounds(a), 1);
    wait_for(a, 64);
    assert_int_equal(wounds(a), 4);
    assert_int_equal(count_of(a, "beams.t"), 1);
    wait_for(a, 10);
    assert_int_equal(count_of(a, "beams.t"), 0);
}

static void a_near_miss_is_grazed_once_an_interval(void **state)
{
    arena *a = *state;
    mode_with("'core_hits': true, 'scoring': {'graze': 10}");
    face_beam(a, "'lifetime': 1, 'interval': 0.5", "'aim': 'relative', 'offset': [25, 0]");
    wait_for(a, 90);
    assert_int_equal(a->status->players[0].tally.grazes, 2);
    assert_int_equal(wounds(a), 0);
}

static void a_quick_thin_sweep_cannot_jump_over_the_ship(void **state)
{
    arena *a = *state;
    mode_with("'core_hits': true");
    face_beam(a, "'width': 8, 'lifetime': 0.25, 'sweep': 40, 'attack': 100",
              "'direction': -39, 'turn': 50");
    hg_entity ray = nth_of(a, "beams.t", 0);
    wait_for(a, 18);
    assert_int_equal(wounds(a), 1);
    assert_near(hg_angle_wrap(rotation_of(a, ray) - 231), 0, 0.1f);
}

static void a_short_beam_does_not_reach(void **state)
{
    arena *a = *state;
    face_beam(a, "'length': 500, 'attack': 100", "");
    wait_for(a, 70);
    assert_int_equal(wounds(a), 0);
}

static void it_does_not_hurt_what_is_immune_to_its_tag(void **state)
{
    arena *a = *state;
    rows("aircraft",
         "{'scout': {'immune_to': ['light'], 'on': {'soak': {'event': 'hit', 'by': 'light', "
         "'steps': [{'score': 1}]}}}}");
    face_beam(a, "'tags': ['light'], 'lifetime': 1, 'interval': 0.25", "");
    wait_for(a, 70);
    assert_int_equal(wounds(a), 0);
    assert_int_equal(a->status->players[0].score, 4);
}

static void a_pattern_cannot_fire_beams_without_end(void **state)
{
    arena *a = *state;
    face_beam(a, "'warning_time': 5", "'count': 1000");
    assert_int_equal(count_of(a, "beams.t"), PATTERN_LIVE_BEAMS);
    assert_non_null(strstr(a->status->warning, "128 beams already"));
}

static void it_ends_with_its_shooter(void **state)
{
    arena *a = *state;
    face_beam(a, "'warning_time': 5", "");
    strike(a, nth_of(a, "enemies.t", 0), 1000000);
    assert_int_equal(count_of(a, "beams.t"), 0);
}

static void a_bomb_puts_it_out(void **state)
{
    arena *a = *state;
    mode_with("'bombs': 1");
    face_beam(a, "'warning_time': 3, 'attack': 100", "");
    play(a, 20, (player_input){.buttons = BUTTON_BOMB});
    assert_int_equal(count_of(a, "enemies.t"), 1);
    assert_int_equal(count_of(a, "beams.t"), 0);
}

static void the_pilot_steps_off_the_warning_and_keeps_ahead_of_the_sweep(void **state)
{
    arena *a = *state;
    face_beam(a, "'warning_time': 0.8, 'lifetime': 2, 'sweep': 15, 'width': 40, 'attack': 100", "");
    for (int i = 0; i < 200; i++) {
        play(a, 1, pilot_fly(a->game, 0));
    }
    assert_int_equal(wounds(a), 0);
}

/* Two targets stand in the line of the aircraft's beam. */
static void hold_beam(arena *a, const char *beam_rows)
{
    rows("beams", beam_rows);
    rows("weapons", "{'bolt_gun': {'bullet': 't', 'attack': 10, 'interval': 0.1, 'levels': [{}]}}");
    rows("paths", "{'t_still': {'steps': [{'move': 'hold'}]}}");
    rows("enemies", "{'t': {'path': 't_still', 'max_hp': 1000}}");
    waves("{'far': {'at': 0, 'enemy': 't', 'position': [300, 100]}, "
          "'near': {'at': 0, 'enemy': 't', 'position': [300, 300]}}");
    start(a);
    wait_for(a, 10);
    shoot_for(a, 60);
}

static void a_held_beam_is_one_beam_and_stays_straight_as_the_ship_moves(void **state)
{
    arena *a = *state;
    hold_beam(a, "{'t': {'lifetime': 0.1}}");
    assert_int_equal(hp_of(a, nth_of(a, "enemies.t", 0)), 950);
    assert_int_equal(hp_of(a, nth_of(a, "enemies.t", 1)), 950);
    hg_entity ray = nth_of(a, "beams.t", 0);
    play(a, 20, (player_input){127, 0, BUTTON_FIRE});
    assert_int_equal(count_of(a, "beams.t"), 1);
    assert_true(beam_is_burning(hg_get(world_of(a), ray, C_BEAM)));
    assert_true(place_of(a, ray).x > 350);
    assert_near(place_of(a, ray).x, a->status->players[0].position.x, 0.01f);
    assert_near(rotation_of(a, ray), 0, 0.01f);
    wait_for(a, 20);
    assert_int_equal(count_of(a, "beams.t"), 0);
}

static void one_that_does_not_pierce_ends_at_the_nearest(void **state)
{
    arena *a = *state;
    hold_beam(a, "{'t': {'pierces': false}}");
    assert_int_equal(hp_of(a, nth_of(a, "enemies.t", 0)), 1000);
    assert_int_equal(hp_of(a, nth_of(a, "enemies.t", 1)), 950);
}

static void a_bare_id_means_the_bullet_where_a_beam_has_it_too(void **state)
{
    arena *a = *state;
    rows("beams", "{'orb': {}}");
    rows("patterns",
         "{'t': {'steps': [{'fire': 'orb'}, {'fire': 'beams.orb', 'count': 2, 'wait': 9}]}}");
    start_run(a, (run_request){.pattern = "t"});
    wait_for(a, 10);
    assert_int_equal(count_of(a, "bullets.orb"), 1);
    assert_int_equal(count_of(a, "beams.orb"), 2);
}

static void the_pilot_backs_away_from_a_bullet_that_grows(void **state)
{
    arena *a = *state;
    rows("bullets", "{'t': {'growth': 50, 'lifetime': 3, 'attack': 100}}");
    mode_with("'pattern_position': [300, 560], 'on': {'r': {'event': 'started', "
              "'steps': [{'fire': 't', 'speed': 0}]}}");
    start(a);
    for (int i = 0; i < 200; i++) {
        play(a, 1, pilot_fly(a->game, 0));
        assert_true(i != 150 || count_of(a, "bullets.t") == 1);
    }
    assert_int_equal(wounds(a), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(it_warns_then_hurts_once_an_interval_then_goes),
        ARENA_TEST(a_near_miss_is_grazed_once_an_interval),
        ARENA_TEST(a_quick_thin_sweep_cannot_jump_over_the_ship),
        ARENA_TEST(a_short_beam_does_not_reach),
        ARENA_TEST(it_does_not_hurt_what_is_immune_to_its_tag),
        ARENA_TEST(a_pattern_cannot_fire_beams_without_end),
        ARENA_TEST(it_ends_with_its_shooter),
        ARENA_TEST(a_bomb_puts_it_out),
        ARENA_TEST(the_pilot_steps_off_the_warning_and_keeps_ahead_of_the_sweep),
        ARENA_TEST(the_pilot_backs_away_from_a_bullet_that_grows),
        ARENA_TEST(a_held_beam_is_one_beam_and_stays_straight_as_the_ship_moves),
        ARENA_TEST(one_that_does_not_pierce_ends_at_the_nearest),
        ARENA_TEST(a_bare_id_means_the_bullet_where_a_beam_has_it_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

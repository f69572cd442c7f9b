/* Plays each mode of examples/mods/classics. */
#include "starwake/rules/arena.h"

#include "starwake/rules/pilot/pilot.h"
#include "starwake/rules/scene/cues.h"

#include <string.h>

#define SECONDS(count) ((int)((count)*TICKS_A_SECOND))

/* Plays a tick at a time until the condition holds, which it must within a minute. */
#define PLAY_UNTIL(tick, condition)                                                                \
    for (int ticks = 0; !(condition); ticks++) {                                                   \
        assert_true(ticks < SECONDS(60));                                                          \
        tick;                                                                                      \
    }

static arena *start_classic(void **state, const char *mode)
{
    arena *a = *state;
    a->example = CLASSICS;
    start_run(a, (run_request){.mode = mode});
    wait_for(a, 5);
    return a;
}

static const player *flier(const arena *a)
{
    return &a->status->players[0];
}

static void fly_well(arena *a)
{
    play(a, 1, pilot_fly(a->game, 0));
}

static void press_special(arena *a)
{
    play(a, 1, (player_input){.buttons = BUTTON_SPECIAL});
    wait_for(a, 3);
}

/* Destroys the first of that type, once there is one on the field. */
static void shoot_down(arena *a, const char *type)
{
    PLAY_UNTIL(wait_for(a, 1), count_of(a, type) > 0 && place_of(a, nth_of(a, type, 0)).y > 20);
    strike(a, nth_of(a, type, 0), 1000000);
    wait_for(a, 3);
}

/* Shoots a courier down, and flies to what it drops. */
static void fetch(arena *a, const char *courier, const char *pickup)
{
    shoot_down(a, courier);
    assert_int_equal(count_of(a, pickup), 1);
    PLAY_UNTIL(
        play(a, 1,
             input_from_stick(
                 hg_vec2_subtract(place_of(a, nth_of(a, pickup, 0)), flier(a)->position), 0)),
        count_of(a, pickup) == 0);
}

static void bullets_of_ones_own_polarity_charge_a_weapon_and_the_others_hurt(void **state)
{
    arena *a = start_classic(state, "classic_polarity");
    PLAY_UNTIL(wait_for(a, 1), value_of(a, "polarity_energy") == 12);
    assert_int_equal(flier(a)->hp, flier(a)->max_hp);
    shoot_for(a, 5);
    assert_int_equal(count_of(a, "bullets.homing_shot"), 10);
    assert_true(value_of(a, "polarity_energy") < 12);

    press_special(a);
    assert_int_equal(count_of(a, "aircraft.polarity_violet_ship"), 1);
    PLAY_UNTIL(wait_for(a, 1), flier(a)->hp < flier(a)->max_hp);
    assert_int_equal(count_of(a, "bullets.polarity_violet"), 0);

    PLAY_UNTIL(wait_for(a, 1), count_of(a, "bullets.polarity_gold") == 0);
    int hp = flier(a)->hp;
    PLAY_UNTIL(wait_for(a, 1), value_of(a, "polarity_energy") == 12);
    assert_int_equal(flier(a)->hp, hp);
}

static void capsules_move_the_cursor_and_special_buys_what_is_lit(void **state)
{
    arena *a = start_classic(state, "classic_power_bar");
    press_special(a);
    fetch(a, "enemies.power_bar_courier", "pickups.power_bar_capsule");
    fetch(a, "enemies.power_bar_courier", "pickups.power_bar_capsule");
    assert_near(value_of(a, "power_bar_cursor"), 2, 0);
    assert_int_equal(flier(a)->power, 1);
    press_special(a);
    assert_int_equal(flier(a)->power, 2);
    assert_string_equal(flier(a)->thruster->entity.row.id, "standard_thruster");

    fetch(a, "enemies.power_bar_courier", "pickups.power_bar_capsule");
    press_special(a);
    assert_string_equal(flier(a)->thruster->entity.row.id, "power_bar_fast");
}

static void the_longer_fire_is_held_the_greater_the_shot(void **state)
{
    const struct {
        int held;
        size_t taps, balls;
    } cases[] = {{5, 1, 0}, {30, 0, 1}, {90, 0, 5}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        arena *a = start_classic(state, "classic_charge");
        shoot_for(a, cases[i].held);
        assert_int_equal(count_of(a, "bullets.charge_ball"), 0);
        wait_for(a, 4);
        assert_int_equal(count_of(a, "bullets.charge_tap"), cases[i].taps);
        assert_int_equal(count_of(a, "bullets.charge_ball"), cases[i].balls);
        assert_near(value_of(a, "charge_level"), 0, 0);
    }
}

static void rank_rises_with_survival_and_falls_with_a_death(void **state)
{
    arena *a = start_classic(state, "classic_rank");
    PLAY_UNTIL(fly_well(a), value_of(a, "rank_heat") >= 2);
    assert_int_equal(count_of(a, "enemies.dart"), 0);
    PLAY_UNTIL(fly_well(a), count_of(a, "enemies.dart") > 0); /* needs rank 3 */

    double before = 0;
    int lives = flier(a)->lives;
    PLAY_UNTIL(
        (before = value_of(a, "rank_heat"), strike(a, flier(a)->ship, 100000), wait_for(a, 1)),
        flier(a)->lives < lives);
    assert_near(value_of(a, "rank_heat"), before - 2, 0.13);
}

static void medals_double_until_one_is_missed(void **state)
{
    arena *a = start_classic(state, "classic_medals");
    fetch(a, "enemies.medals_courier", "pickups.medals_medal");
    int64_t first = flier(a)->score;
    fetch(a, "enemies.medals_courier", "pickups.medals_medal");
    assert_int_equal(first, 300 + 100); /* the courier, and its medal */
    assert_int_equal(flier(a)->score - first, 300 + 200);
    assert_near(value_of(a, "medals_worth"), 400, 0);

    play(a, SECONDS(2), (player_input){.x = 127, .y = 127});
    shoot_down(a, "enemies.medals_courier");
    PLAY_UNTIL(wait_for(a, 1), count_of(a, "pickups.medals_medal") == 0);
    assert_near(value_of(a, "medals_worth"), 100, 0);
}

static void the_midboss_holds_the_stage_until_it_dies(void **state)
{
    arena *a = start_classic(state, "classic_midboss");
    wait_for(a, SECONDS(13));
    assert_near(a->status->stage.clock, SECONDS(7), 2);
    assert_int_equal(count_of(a, "enemies.skimmer"), 0);
    shoot_down(a, "bosses.midboss_keeper");
    wait_for(a, SECONDS(3));
    assert_true(count_of(a, "enemies.skimmer") > 0);
}

static void the_route_branches_on_the_couriers_shot_down(void **state)
{
    for (int shot = 5; shot <= 6; shot++) {
        arena *a = start_classic(state, "classic_route");
        PLAY_UNTIL(shoot_down(a, "enemies.courier"), value_of(a, "route_couriers") == shot);
        PLAY_UNTIL(play(a, 1, (player_input){.x = -127}), a->status->stage.number == 2);
        assert_string_equal(a->status->stage.row->entity.row.id,
                            shot == 6 ? "classic_route_garden" : "classic_route_mines");
    }
}

static void a_second_loop_is_earned_and_in_it_enemies_fire_as_they_die(void **state)
{
    arena *a = start_classic(state, "classic_second_loop");
    PLAY_UNTIL(play(a, 1, (player_input){.x = -127}), a->status->outcome != OUTCOME_RUNNING);
    assert_int_equal(a->status->outcome, OUTCOME_CLEARED);
    assert_int_equal(a->status->loop, 1);

    start_classic(state, "classic_second_loop");
    for (int i = 0; i < 25; i++) {
        shoot_down(a, "enemies.dart");
        assert_int_equal(count_of(a, "bullets.needle"), 0);
    }
    PLAY_UNTIL(wait_for(a, 1), a->status->stage.number == 2);
    shoot_down(a, "enemies.dart");
    assert_int_equal(count_of(a, "bullets.needle"), 3);
}

static void the_laser_warns_and_then_sweeps_across_the_player(void **state)
{
    arena *a = start_classic(state, "classic_laser");
    PLAY_UNTIL(wait_for(a, 1), count_of(a, "beams.laser_sweep") == 1);
    hg_entity laser = nth_of(a, "beams.laser_sweep", 0);
    float aimed = rotation_of(a, laser);
    wait_for(a, SECONDS(1.1));
    assert_near(rotation_of(a, laser), aimed, 0.01);
    assert_int_equal(flier(a)->hp, flier(a)->max_hp);
    wait_for(a, SECONDS(1.9));
    assert_near(hg_angle_wrap(rotation_of(a, laser) - aimed), 26, 1);
    assert_true(flier(a)->hp < flier(a)->max_hp);
}

static void a_pod_changes_form_at_half_its_hit_points(void **state)
{
    arena *a = start_classic(state, "classic_forms");
    wait_for(a, SECONDS(5));
    strike(a, nth_of(a, "enemies.forms_pod", 0), 600);
    wait_for(a, 3);
    assert_int_equal(count_of(a, "enemies.forms_manta"), 0);
    strike(a, nth_of(a, "enemies.forms_pod", 0), 100);
    wait_for(a, SECONDS(1));
    assert_int_equal(count_of(a, "enemies.forms_pod"), 0);
    assert_int_equal(hp_of(a, nth_of(a, "enemies.forms_manta", 0)), 700);
    assert_true(count_of(a, "bullets.seed") > 0);
}

static void note_line(hg_world *world, const hg_event *event, void *transcript)
{
    (void)world;
    saying_cue line;
    memcpy(&line, event->data.bytes, sizeof line);
    hg_buffer_format(transcript, "%s ", line.words);
}

static void three_lines_are_spoken_before_the_boss_comes(void **state)
{
    arena *a = start_classic(state, "classic_dialogue");
    static hg_buffer transcript; /* the world that tells it outlives this function */
    hg_subscribe(world_of(a),
                 &(hg_subscriber){.event = EVENT_SAID, .hear = note_line, .user = &transcript});
    PLAY_UNTIL(wait_for(a, 1), count_of(a, "bosses.dialogue_warden") == 1);
    assert_string_equal(hg_buffer_text(&transcript), "dialogue_1 dialogue_2 dialogue_3 ");
    assert_true(a->status->stage.ticks > SECONDS(13));
    hg_buffer_free(&transcript);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(bullets_of_ones_own_polarity_charge_a_weapon_and_the_others_hurt),
        ARENA_TEST(capsules_move_the_cursor_and_special_buys_what_is_lit),
        ARENA_TEST(the_longer_fire_is_held_the_greater_the_shot),
        ARENA_TEST(rank_rises_with_survival_and_falls_with_a_death),
        ARENA_TEST(medals_double_until_one_is_missed),
        ARENA_TEST(the_midboss_holds_the_stage_until_it_dies),
        ARENA_TEST(the_route_branches_on_the_couriers_shot_down),
        ARENA_TEST(a_second_loop_is_earned_and_in_it_enemies_fire_as_they_die),
        ARENA_TEST(the_laser_warns_and_then_sweeps_across_the_player),
        ARENA_TEST(a_pod_changes_form_at_half_its_hit_points),
        ARENA_TEST(three_lines_are_spoken_before_the_boss_comes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

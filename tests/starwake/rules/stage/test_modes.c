#include "starwake/rules/arena.h"
#include "starwake/rules/pilot/pilot.h"
#include "starwake/rules/player/pickup.h"

#include <string.h>

static void collect(arena *a, const char *id)
{
    const pickup_row *row = hg_tables_find(a->tables, &pickups_table, id);
    pickups_drop(scene_of(world_of(a)), &row, 1, place_of(a, a->status->players[0].ship), 0);
    wait_for(a, 6);
}

static void die(arena *a)
{
    strike(a, a->status->players[0].ship, 100000);
}

static void pickups_change_the_ship(void **state)
{
    arena *a = *state;
    start(a);
    wait_for(a, 5);
    collect(a, "beam");
    assert_int_equal(count_of(a, "weapons.bolt_gun"), 0);
    assert_int_equal(a->status->players[0].power, 1);
    collect(a, "beam");
    collect(a, "power");
    collect(a, "power");
    assert_int_equal(a->status->players[0].power, 3);
    shoot_for(a, 2);
    assert_int_equal(count_of(a, "beams.beam_gun_ray"), 3);

    for (int i = 0; i < 3; i++) {
        collect(a, "drone");
    }
    assert_int_equal(count_of(a, "modules.drone"), 2);
    collect(a, "life");
    collect(a, "bomb");
    assert_true(a->status->players[0].lives == 2 && a->status->players[0].bombs == 1);
}

static void only_at_the_first_level_does_a_pickup_lower_a_count(void **state)
{
    arena *a = *state;
    mode_with("'bombs': 7, 'most_bombs': 3, 'power': 3, 'most_power': 2, 'lives': 5, "
              "'most_lives': 4");
    rows("pickups", "{'bomb': {'power': 1, 'lives': 1}}");
    for (int level = 1; level <= 2; level++) {
        start_run(a, (run_request){.rules_level = level});
        wait_for(a, 5);
        collect(a, "bomb");
        assert_int_equal(a->status->players[0].bombs, level == 1 ? 3 : 7);
        assert_int_equal(a->status->players[0].power, level == 1 ? 2 : 3);
        assert_int_equal(a->status->players[0].lives, 5);
    }
}

static void a_full_stage_says_so_once_and_names_the_largest_group(void **state)
{
    arena *a = *state;
    start(a);
    wait_for(a, 5);
    const pickup_row *row = hg_tables_find(a->tables, &pickups_table, "bomb");
    for (int i = 0; i < MAX_ENTITIES; i++) {
        pickups_drop(scene_of(world_of(a)), &row, 1, (hg_vec2){50, 50}, 0);
    }
    shoot_for(a, 2);
    assert_true(a->status->stage.was_full);
    assert_int_equal(a->status->warnings, 1);
    assert_non_null(
        strstr(a->status->warning, "groups.pickups: the stage has met the limit of 200000"));
}

static void a_shield_takes_one_wound_and_a_repair_mends_the_next(void **state)
{
    arena *a = *state;
    start(a);
    wait_for(a, 5);
    collect(a, "shield");
    strike(a, a->status->players[0].ship, 900);
    assert_int_equal(hp_of(a, a->status->players[0].ship), 1000);
    strike(a, a->status->players[0].ship, 900);
    assert_int_equal(hp_of(a, a->status->players[0].ship), 190);
    collect(a, "repair");
    assert_int_equal(a->status->players[0].hp, 690);
    collect(a, "repair");
    assert_int_equal(a->status->players[0].hp, 1000);
}

static void a_bomb_clears_bullets_and_strikes_all_but_secrets_once_for_each_press(void **state)
{
    arena *a = *state;
    mode_with("'bombs': 2");
    rows("patterns", "{'t': {'steps': [{'fire': 'orb', 'count': 20, 'speed': 1}]}}");
    rows("enemies", "{'t_foe': {'pattern': 't'}, 't_secret': {'secret': true, 'score': 7}}");
    waves("{'a': {'at': 0, 'enemy': 't_foe', 'position': [50, 50]}, 'b': {'at': 0, 'enemy': "
          "'t_secret', 'position': [90, 50]}}");
    start(a);
    wait_for(a, 30);
    assert_int_equal(count_of(a, "bullets.orb"), 20);
    play(a, 200, (player_input){.buttons = BUTTON_BOMB});
    assert_int_equal(a->status->players[0].bombs, 1);
    assert_int_equal(count_of(a, "bullets.orb") + count_of(a, "enemies.t_foe"), 0);
    strike(a, nth_of(a, "enemies.t_secret", 0), 100);
    assert_int_equal(a->status->players[0].tally.secrets, 1);
}

static void a_chain_multiplies_points_until_it_lapses(void **state)
{
    arena *a = *state;
    mode_with("'scoring': {'chain_time': 1, 'chain_step': 2, 'life_every': 700}");
    rows("enemies", "{'t_foe': {'score': 100}}");
    rows("formations", "{'t': {'count': 5}}");
    waves("{'w': {'at': 0, 'enemy': 't_foe', 'formation': 't', 'position': [50, 50]}}");
    start(a);
    for (int i = 0; i < 4; i++) {
        wait_for(a, 30);
        strike(a, nth_of(a, "enemies.t_foe", 0), 100);
    }
    assert_int_equal(a->status->players[0].score, 100 + 200 + 200 + 300);
    assert_int_equal(a->status->players[0].lives, 2);
    wait_for(a, 61);
    strike(a, nth_of(a, "enemies.t_foe", 0), 100);
    assert_int_equal(a->status->players[0].score, 900);
}

static void lives_run_out_then_a_continue_is_offered_once(void **state)
{
    arena *a = *state;
    mode_with("'lives': 2, 'continues': 1, 'respawn_time': 0.5, 'scoring': {'per_second': 5}");
    start(a);
    wait_for(a, 70);
    die(a);
    wait_for(a, 40);
    assert_true(a->status->players[0].lives == 1 && a->status->players[0].hp == 1000 &&
                a->status->players[0].continue_left == 0);
    die(a);
    wait_for(a, 40);
    assert_true(a->status->players[0].continue_left != 0 && a->status->players[0].score == 5);
    play(a, 1, (player_input){.buttons = BUTTON_CONTINUE});
    assert_true(a->status->players[0].lives == 2 && a->status->players[0].score == 0 &&
                a->status->players[0].continues_used == 1);
    for (int i = 0; i < 2; i++) {
        die(a);
        wait_for(a, 100);
    }
    assert_int_equal(a->status->outcome, OUTCOME_GAME_OVER);
}

static void an_offer_that_is_not_taken_ends_the_run(void **state)
{
    arena *a = *state;
    mode_with("'continues': 1, 'continue_time': 2");
    start(a);
    wait_for(a, 5);
    die(a);
    wait_for(a, 200);
    assert_int_equal(a->status->stage.phase, PHASE_PLAYING);
    wait_for(a, 120);
    assert_int_equal(a->status->outcome, OUTCOME_GAME_OVER);
}

static void a_time_limit_clears_the_stage_and_the_tally_is_paid(void **state)
{
    arena *a = *state;
    mode_with("'time_limit': 2, 'scoring': {'hull_bonus': 1000, 'no_hit_bonus': 50000}");
    start(a);
    wait_for(a, 60);
    strike(a, a->status->players[0].ship, 100);
    wait_for(a, 60);
    assert_int_equal(a->status->stage.phase, PHASE_PLAYING);
    wait_for(a, 2);
    assert_int_equal(a->status->stage.phase, PHASE_TALLY);
    assert_int_equal(a->status->players[0].score, 950);
    assert_int_equal(a->status->players[0].tally.no_hit_bonus, 0);
}

static void a_new_stage_joins_the_campaign_and_equipment_carries_over(void **state)
{
    arena *a = *state;
    rows("stages", "{'arena': {'order': -2, 'length': 2}, 't_next': {'order': -1, 'length': 9}}");
    start_run(a, (run_request){.mode = "campaign"});
    wait_for(a, 5);
    collect(a, "dock");
    collect(a, "nova");
    strike(a, a->status->players[0].ship, 100);
    wait_for(a, 600);
    assert_string_equal(a->status->stage.row->entity.row.id, "t_next");
    assert_int_equal(a->status->stage.number, 2);
    assert_int_equal(a->status->players[0].hp, 950);
    assert_int_equal(a->status->players[0].lives, 3);
    assert_int_equal(count_of(a, "modules.dock") + count_of(a, "weapons.nova_gun"), 2);
}

static void from_starts_part_way_with_what_would_be_on_the_field(void **state)
{
    arena *a = *state;
    rows("enemies", "{'t_foe': {}}");
    waves("{'w': {'at': 20, 'enemy': 't_foe', 'position': [50, 0]}}");
    start_run(a, (run_request){.from = 25});
    wait_for(a, 1);
    assert_int_equal(a->status->ticks, 1);
    assert_near(place_of(a, nth_of(a, "enemies.t_foe", 0)).y, 300, 3);
    assert_true(hg_is_shown(world_of(a), a->status->players[0].ship));
}

static uint64_t hash_after_pilot(arena *a, const char *stage)
{
    start_run(a, (run_request){.mode = "practice", .stage = stage, .from = 60});
    for (int i = 0; i < 3600; i++) {
        play(a, 1, pilot_fly(a->game, 0));
    }
    return run_summarise(a->game).state_hash;
}

static void the_rows_that_entities_land_in_never_change_a_run(void **state)
{
    arena *a = *state;
    start(a);
    hg_buffer stages = {0};
    const stage_row *all = hg_tables_rows(a->tables, &stages_table);
    for (size_t i = 0; i < hg_tables_count(a->tables, &stages_table); i++) {
        if (all[i].in_campaign) {
            hg_buffer_add_bytes(&stages, all[i].entity.row.id, strlen(all[i].entity.row.id) + 1);
        }
    }
    assert_true(stages.length > 0);
    for (const char *id = stages.bytes; id < stages.bytes + stages.length; id += strlen(id) + 1) {
        rows("groups", "{}");
        rows("bullets", "{}");
        uint64_t plain = hash_after_pilot(a, id);
        uint64_t created = run_summarise(a->game).instances_created;
        /* Prewarmed instances are taken last row first, and constant sweeps scatter the rest. */
        rows("bullets", "{'enemy_bullet': {'prewarm': 90}, 'bolt': {'prewarm': 70}}");
        rows("groups", "{'bullets': {'expire_time': 0.3, 'release_interval': 0.1}, 'enemies': "
                       "{'capacity': 1, 'release_interval': 0.1}, 'enemy_parts': {'capacity': 1}, "
                       "'patterns': {'capacity': 1}}");
        assert_true(hash_after_pilot(a, id) == plain);
        assert_true(run_summarise(a->game).instances_created > created);
    }
    hg_buffer_free(&stages);
}

static void the_input_log_plays_the_same_run_again(void **state)
{
    arena *a = *state;
    start_run(a, (run_request){.mode = "survival"});
    for (int i = 0; i < 1200; i++) {
        play(a, 1, pilot_fly(a->game, 0));
    }
    run *again = run_create(&(run_desc){.tables = a->tables, .options = a->status->options});
    for (int i = 0; i < 1200 && run_get_ready(again); i++) {
        run_tick(again, run_inputs(a->game)[i]);
    }
    assert_true(run_summarise(again).state_hash == run_summarise(a->game).state_hash);
    run_tick(again, (player_input){0});
    assert_true(run_summarise(again).state_hash != run_summarise(a->game).state_hash);
    run_destroy(again);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(pickups_change_the_ship),
        ARENA_TEST(only_at_the_first_level_does_a_pickup_lower_a_count),
        ARENA_TEST(a_full_stage_says_so_once_and_names_the_largest_group),
        ARENA_TEST(a_shield_takes_one_wound_and_a_repair_mends_the_next),
        ARENA_TEST(a_bomb_clears_bullets_and_strikes_all_but_secrets_once_for_each_press),
        ARENA_TEST(a_chain_multiplies_points_until_it_lapses),
        ARENA_TEST(lives_run_out_then_a_continue_is_offered_once),
        ARENA_TEST(an_offer_that_is_not_taken_ends_the_run),
        ARENA_TEST(a_time_limit_clears_the_stage_and_the_tally_is_paid),
        ARENA_TEST(a_new_stage_joins_the_campaign_and_equipment_carries_over),
        ARENA_TEST(from_starts_part_way_with_what_would_be_on_the_field),
        ARENA_TEST(the_rows_that_entities_land_in_never_change_a_run),
        ARENA_TEST(the_input_log_plays_the_same_run_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

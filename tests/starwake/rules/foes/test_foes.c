#include "starwake/rules/arena.h"
#include "starwake/rules/player/module.h"

#include <stdio.h>

static hg_entity fly_path(arena *a, const char *path, bool mirror)
{
    char text[512];
    snprintf(text, sizeof text, "{'t': %s}", path);
    rows("paths", text);
    rows("enemies", "{'t_foe': {'path': 't', 'facing': 'path', 'radius': 0}}");
    snprintf(text, sizeof text,
             "{'w': {'at': 0, 'enemy': 't_foe', 'position': [100, 100], 'mirror': %s}}",
             mirror ? "true" : "false");
    waves(text);
    start(a);
    while (count_of(a, "enemies.t_foe") == 0) {
        wait_for(a, 1);
    }
    return nth_of(a, "enemies.t_foe", 0);
}

static void expect_at(const arena *a, hg_entity entity, float x, float y)
{
    assert_near(place_of(a, entity).x, x, 0.1f);
    assert_near(place_of(a, entity).y, y, 0.1f);
}

static void a_path_curves_holds_and_leaves(void **state)
{
    arena *a = *state;
    hg_entity foe = fly_path(a,
                             "{'steps': [{'move': 'to', 'point': [100, 300], 'bend': 40, 'time': "
                             "1}, {'move': 'hold', 'time': 1}, {'direction': 0, 'speed': 300}]}",
                             false);
    wait_for(a, 30);
    expect_at(a, foe, 60, 200);
    wait_for(a, 90);
    expect_at(a, foe, 100, 300);
    wait_for(a, 30);
    expect_at(a, foe, 100, 150);
    wait_for(a, 60);
    assert_int_equal(hg_entity_state(world_of(a), foe), HG_STATE_STALE);
}

static void a_mirrored_path_weaves_the_other_way(void **state)
{
    arena *a = *state;
    const char *path = "{'steps': [{'speed': 100, 'weave': 50, 'weave_period': 4}]}";
    hg_entity foe = fly_path(a, path, false);
    wait_for(a, 60);
    expect_at(a, foe, 50, 200);
    foe = fly_path(a, path, true);
    wait_for(a, 60);
    expect_at(a, foe, 550, 200);
}

static void a_path_loops_and_homes(void **state)
{
    arena *a = *state;
    hg_entity foe = fly_path(a,
                             "{'loop': 2, 'steps': [{'move': 'by', 'point': [50, 0], 'time': 0.5}, "
                             "{'move': 'by', 'point': [-50, 10], 'time': 0.5}]}",
                             false);
    wait_for(a, 180);
    expect_at(a, foe, 100, 130);
    foe = fly_path(a, "{'steps': [{'direction': 90, 'speed': 100, 'home': 180}]}", false);
    wait_for(a, 120);
    assert_near(
        hg_angle_wrap(rotation_of(a, foe) + 180 - bearing(place_of(a, foe), (hg_vec2){300, 680})),
        0, 0.5f);
}

static void only_a_whole_formation_pays_its_bonus_and_drop(void **state)
{
    arena *a = *state;
    rows("enemies", "{'t_foe': {'score': 10}}");
    rows("formations", "{'t': {'count': 2, 'interval': 0.5, 'mirror': 'pairs', 'bonus': 1000}}");
    waves("{'w': {'at': 0, 'enemy': 't_foe', 'formation': 't', 'position': [100, 0], 'drop': "
          "'power'}}");
    for (int kills = 3; kills <= 4; kills++) {
        start(a);
        wait_for(a, 20);
        assert_int_equal(count_of(a, "enemies.t_foe"), 2);
        assert_true(place_of(a, nth_of(a, "enemies.t_foe", 1)).x == 500);
        wait_for(a, 30);
        for (int i = 0; i < kills; i++) {
            strike(a, nth_of(a, "enemies.t_foe", 0), 100);
        }
        wait_for(a, 2);
        assert_int_equal(a->status->players[0].score, kills == 4 ? 1040 : 30);
        assert_int_equal(count_of(a, "pickups.power"), kills == 4);
        wait_for(a, 1000);
        assert_int_equal(count_of(a, "formations.t"), 0);
    }
}

static hg_entity meet_boss(arena *a)
{
    rows("bullets", "{'t_shot': {'attack': 0}, 't_other': {'attack': 0}}");
    rows("patterns",
         "{'t_a': {'forever': true, 'steps': [{'fire': 't_shot', 'speed': 1, 'wait': 0.5}]}, "
         "'t_b': {'forever': true, 'steps': [{'fire': 't_other', 'speed': 1, 'wait': 0.5}]}}");
    rows("paths", "{'t_still': {'steps': [{'move': 'hold'}]}}");
    rows("parts", "{'t_gun': {'radius': 5, 'score': 1, 'pattern': 't_a'}, 't_arm': {'radius': 5, "
                  "'score': 10, 'parts': {'gun': {'part': 't_gun', 'at': [50, 0]}}}}");
    rows("bosses", "{'t_boss': {'path': 't_still', 'score': 100, 'points': {'hip': [100, 0]}, "
                   "'parts': {'arm': {'part': 't_arm', 'point': 'hip', 'spin': 90}}, 'phases': {"
                   "'b': {'order': 1, 'hp': 100, 'pause': 0, 'score': 1000}, 'a': {'order': 2, "
                   "'hp': 200, 'pause': 0.5, 'guarded': true, 'guns': {'t_gun': 't_b'}}, 'c': "
                   "{'order': 3, 'hp': 300, 'pause': 0, 'time_limit': 2, 'score': 5000}}}}");
    rows("stages", "{'arena': {'in_campaign': false, 'length': 1, 'warning_time': 1, 'boss': "
                   "'t_boss', 'boss_position': [300, 200]}}");
    start(a);
    wait_for(a, 90);
    assert_int_equal(a->status->stage.phase, PHASE_WARNING);
    wait_for(a, 50);
    assert_int_equal(a->status->stage.phase, PHASE_BOSS);
    return a->status->stage.boss;
}

static void a_turning_arm_carries_its_gun_and_takes_it_along_when_shot_off(void **state)
{
    arena *a = *state;
    hg_entity boss = meet_boss(a);
    hg_entity arm = hg_find_child(world_of(a), boss, "arm");
    hg_entity gun = hg_find_child(world_of(a), boss, "arm/gun");
    float before = rotation_of(a, arm);
    wait_for(a, 60);
    assert_near(rotation_of(a, arm) - before, 90, 0.01f);
    hg_vec2 reach = hg_vec2_scale(hg_heading(rotation_of(a, arm) + 90), 50);
    expect_at(a, gun, 400 + reach.x, 200 + reach.y);

    strike(a, arm, 100);
    assert_int_equal(a->status->players[0].score, 11);
    size_t shots = count_of(a, "bullets.t_shot");
    wait_for(a, 120);
    assert_true(shots > 0 && count_of(a, "bullets.t_shot") == shots);
    assert_false(hg_is_shown(world_of(a), gun));
}

static void phases_come_in_order_change_the_guns_and_end_the_stage(void **state)
{
    arena *a = *state;
    hg_entity boss = meet_boss(a);
    strike(a, boss, 500);
    assert_int_equal(a->status->stage.boss_phase, 1);
    assert_int_equal(a->status->players[0].score, 1000);
    wait_for(a, 60);
    assert_int_equal(count_of(a, "bullets.t_shot"), 0);
    assert_true(count_of(a, "bullets.t_other") > 0);

    strike(a, boss, 500);
    assert_int_equal(hp_of(a, boss), 200); /* guarded by its arm */
    strike(a, hg_find_child(world_of(a), boss, "arm"), 100);
    wait_for(a, 1);
    strike(a, boss, 500);
    assert_int_equal(hp_of(a, boss), 300);

    wait_for(a, 125); /* the last phase runs out, and pays nothing */
    assert_int_equal(a->status->stage.phase, PHASE_TALLY);
    assert_int_equal(a->status->players[0].score, 1011);
    wait_for(a, 430);
    assert_int_equal(a->status->outcome, OUTCOME_CLEARED);
}

static void a_chain_bends_keeps_its_links_apart_and_can_be_cut(void **state)
{
    arena *a = *state;
    rows("paths", "{'t': {'steps': [{'speed': 200, 'turn': 120}]}}");
    rows("parts", "{'t_link': {'radius': 5}}");
    rows("enemies", "{'t_head': {'path': 't', 'facing': 'path', 'chain': {'link': 't_link', "
                    "'count': 8, 'spacing': 20}}}");
    waves("{'w': {'at': 0, 'enemy': 't_head', 'position': [400, 200]}}");
    start(a);
    wait_for(a, 200);
    hg_entity head = nth_of(a, "enemies.t_head", 0);
    hg_entity link = head;
    for (int i = 0; i < 8; i++) {
        hg_entity next = hg_first_child(world_of(a), link);
        assert_near(hg_vec2_length(hg_vec2_subtract(place_of(a, next), place_of(a, link))), 20,
                    0.01f);
        link = next;
    }
    assert_true(fabsf(hg_angle_wrap(rotation_of(a, link) - rotation_of(a, head))) > 60);
    strike(a, nth_of(a, "parts.t_link", 3), 100);
    assert_int_equal(count_of(a, "parts.t_link"), 3);
}

static void a_turret_rides_its_island_and_leaves_a_wreck_there(void **state)
{
    arena *a = *state;
    rows("parts", "{'t_crater': {}}");
    rows("ground_targets", "{'t_turret': {'wreck': 't_crater', 'facing': 'player'}}");
    rows("islands", "{'t_island': {'parts': {'pad': {'part': 't_turret', 'at': [30, 40]}}}}");
    waves("{'w': {'at': 0, 'enemy': 't_island', 'position': [270, 100]}}");
    start(a);
    wait_for(a, 600);
    assert_int_equal(a->status->players[0].hp, 1000); /* the scout has just flown over it */
    strike(a, nth_of(a, "ground_targets.t_turret", 0), 100);
    wait_for(a, 30);
    hg_vec2 island = place_of(a, nth_of(a, "islands.t_island", 0));
    assert_true(island.y > 700);
    expect_at(a, nth_of(a, "parts.t_crater", 0), 300, island.y + 40);
}

static hg_entity lose_a_drone(arena *a)
{
    rows("paths", "{'t_hunt': {'steps': [{'speed': 400, 'home': 720}]}, 't_flee': {'steps': "
                  "[{'direction': 0, 'speed': 300}]}}");
    rows("enemies",
         "{'t_thief': {'path': 't_hunt', 'escape_path': 't_flee', 'steals': 20, 'solid': false}}");
    waves("{'w': {'at': 1, 'enemy': 't_thief', 'position': [100, 400]}}");
    start(a);
    wait_for(a, 5);
    module_give(scene_of(world_of(a)), a->status->players,
                hg_tables_find(a->tables, &modules_table, "drone"));
    shoot_for(a, 30);
    assert_true(count_of(a, "bullets.drone_shot") > 0);
    wait_for(a, 130);
    hg_entity drone = nth_of(a, "modules.drone", 0);
    assert_true(hg_entity_equal(hg_parent(world_of(a), drone), nth_of(a, "enemies.t_thief", 0)));
    shoot_for(a, 5);
    assert_int_equal(count_of(a, "bullets.drone_shot"), 0);
    return drone;
}

static void a_thief_gives_the_drone_back_when_shot(void **state)
{
    arena *a = *state;
    hg_entity drone = lose_a_drone(a);
    strike(a, nth_of(a, "enemies.t_thief", 0), 100);
    shoot_for(a, 90);
    assert_true(hg_entity_equal(hg_parent(world_of(a), drone), a->status->players[0].ship));
    expect_at(a, drone, 250, 692);
    assert_true(count_of(a, "bullets.drone_shot") > 0);
}

static void a_thief_that_gets_away_keeps_the_drone(void **state)
{
    arena *a = *state;
    hg_entity drone = lose_a_drone(a);
    wait_for(a, 200);
    assert_int_equal(hg_entity_state(world_of(a), drone), HG_STATE_STALE);
}

static void a_foe_can_split_when_it_dies(void **state)
{
    arena *a = *state;
    rows("patterns", "{'t': {'steps': [{'launch': 't_small', 'count': 3}]}}");
    rows("enemies", "{'t_small': {}, 't_big': {'death_pattern': 't'}}");
    waves("{'w': {'at': 0, 'enemy': 't_big', 'position': [300, 100]}}");
    start(a);
    wait_for(a, 10);
    strike(a, nth_of(a, "enemies.t_big", 0), 100);
    wait_for(a, 10);
    assert_int_equal(count_of(a, "enemies.t_small"), 3);
    assert_int_equal(count_of(a, "patterns.t"), 0);
}

static void check_refuses_trees_and_paths_that_cannot_work(void **state)
{
    arena *a = *state;
    const char *const cases[][3] = {
        {"parts", "{'t_a': {'parts': {'x': {'part': 't_b'}}}, 't_b': {'wreck': 't_a'}}",
         "among its own parts"},
        {"parts",
         "{'t_a': {'chain': {'link': 't_b', 'count': 64}}, 't_b': {'chain': {'link': 't_c', "
         "'count': 64}}, 't_c': {}}",
         "at most 400 parts"},
        {"parts",
         "{'t_a': {'points': {'nose': [0, 0]}, 'parts': {'x': {'part': 't_b', 'point': 'nsoe'}}}, "
         "'t_b': {}}",
         "did you mean \"nose\""},
        {"parts",
         "{'t_a': {'phases': {'p': {'order': 1, 'hp': 1, 'guns': {'t_b': 'nova_burst'}}}}}",
         "none of this foe's parts"},
        {"paths", "{'t': {'steps': [{'move': 'hold'}, {'speed': 5}]}}", "never ends"},
        {"paths", "{'t': {'steps': [{'move': 'to'}]}}", "needs a \"time\""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        rows(cases[i][0], cases[i][1]);
        expect_refusal(a, cases[i][2]);
        rows(cases[i][0], "{}");
    }
    rows("weapons", "{'t': {'extends': 'bolt_gun', 'point': 'wepon'}}");
    rows("aircraft", "{'scout': {'weapons': ['t']}}");
    expect_refusal(a, "did you mean \"weapon\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_path_curves_holds_and_leaves),
        ARENA_TEST(a_mirrored_path_weaves_the_other_way),
        ARENA_TEST(a_path_loops_and_homes),
        ARENA_TEST(only_a_whole_formation_pays_its_bonus_and_drop),
        ARENA_TEST(a_turning_arm_carries_its_gun_and_takes_it_along_when_shot_off),
        ARENA_TEST(phases_come_in_order_change_the_guns_and_end_the_stage),
        ARENA_TEST(a_chain_bends_keeps_its_links_apart_and_can_be_cut),
        ARENA_TEST(a_turret_rides_its_island_and_leaves_a_wreck_there),
        ARENA_TEST(a_thief_gives_the_drone_back_when_shot),
        ARENA_TEST(a_thief_that_gets_away_keeps_the_drone),
        ARENA_TEST(a_foe_can_split_when_it_dies),
        ARENA_TEST(check_refuses_trees_and_paths_that_cannot_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

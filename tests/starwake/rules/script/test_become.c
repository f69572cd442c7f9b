#include "logic_arena.h"

static void a_foe_keeps_its_place_wave_variables_and_share_of_hit_points(void **state)
{
    arena *a = *state;
    rows("parts", "{'fin': {'score': 5}, 'claw': {}}");
    rows("formations", "{'one': {'count': 1, 'bonus': 7000}}");
    rows("enemies",
         "{'post': {" POST ", 'drops': ['bomb'], 'parts': {'p': {'part': 'fin'}}, 'on': {"
         "'r': {'event': 'hit', 'steps': [{'set': {'shell': 9}}, {'become': 'open'}]}, "
         "'s': {'event': 'shown', 'steps': ["
         "{'forever': true, 'wait': 0.01, 'set': {'c': 'c + 1'}}]}}}, "
         "'open': {'max_hp': 200, 'score': 1, 'path': 'sink', 'parts': {'p': {'part': 'claw'}}, "
         "'on': {"
         "'r': {'event': 'became', 'steps': [{'set': {'a': 'shell'}}]}, "
         "'s': {'event': 'shown', 'steps': [{'set': {'b': 'b + 1'}}]}}}}");
    waves("{'w': {'at': 0, 'enemy': 'post', 'formation': 'one', 'position': [100, 200]}}");
    start(a);
    wait_for(a, 2 * SETTLED);
    strike(a, nth_of(a, "enemies.post", 0), 250);
    wait_for(a, 1);
    double ticks_counted = value_of(a, "c");
    wait_for(a, SETTLED);
    hg_entity open = nth_of(a, "enemies.open", 0);
    assert_int_equal(hp_of(a, open), 150);
    assert_near(place_of(a, open).y, 200, 0.01);
    assert_value(a, "a", 9);
    assert_value(a, "b", 0);
    assert_value(a, "c", ticks_counted);
    assert_int_equal(
        count_of(a, "enemies.post") + count_of(a, "parts.fin") + count_of(a, "pickups.bomb"), 0);
    assert_int_equal(count_of(a, "parts.claw"), 1);
    assert_int_equal(a->status->players[0].score, 0);
    assert_int_equal(a->status->stage.foes, 1);
    strike(a, open, 1000);
    assert_int_equal(a->status->players[0].score, 7001);
}

static void a_part_stays_on_its_joint(void **state)
{
    arena *a = *state;
    rows("parts", "{'fin': {'radius': 5, 'on': {"
                  "'r': {'event': 'hit', 'steps': [{'become': 'claw'}]}}}, 'claw': {}}");
    rows("enemies", "{'post': {" POST ", 'points': {'side': [30, 0]}, 'parts': {'p': {'part': "
                    "'fin', 'point': 'side', 'at': [0, 5]}}}}");
    waves("{" POST_WAVE "}");
    start_settled(a);
    strike(a, nth_of(a, "parts.fin", 0), 1);
    wait_for(a, SETTLED);
    hg_entity claw = nth_of(a, "parts.claw", 0);
    assert_true(hg_entity_equal(hg_parent(world_of(a), claw), nth_of(a, "enemies.post", 0)));
    assert_near(place_of(a, claw).x, 130, 0.01);
    assert_near(place_of(a, claw).y, 205, 0.01);
}

static void a_stages_boss_is_still_its_boss(void **state)
{
    arena *a = *state;
    rows("bosses", "{'egg': {'path': 'stand', 'on': {"
                   "'r': {'event': 'hit', 'steps': [{'become': 'bird'}]}}}, "
                   "'bird': {'phases': {'one': {'order': 1, 'hp': 1000, 'pause': 0}}}}");
    rows("stages", "{'arena': {'in_campaign': false, 'length': 1, 'warning_time': 0, 'boss': "
                   "'egg', 'boss_position': [100, 200]}}");
    start(a);
    wait_for(a, 70);
    strike(a, a->status->stage.boss, 50);
    wait_for(a, SETTLED);
    assert_int_equal(a->status->stage.phase, PHASE_BOSS);
    assert_int_equal(hp_of(a, a->status->stage.boss), 500);
    strike(a, a->status->stage.boss, 500);
    wait_for(a, 2);
    assert_int_equal(a->status->stage.phase, PHASE_TALLY);
}

static void an_aircraft_keeps_its_life_power_and_modules(void **state)
{
    arena *a = *state;
    rows("modules", "{'pod': {'mounts': ['weapon']}}");
    rows("weapons", "{'gun': {'extends': 'bolt_gun'}}");
    rows("pickups", "{'gift': {'module': 'pod', 'power': 1}}");
    rows("aircraft", "{'scout': {'on': {"
                     "'r': {'event': 'special_pressed', 'steps': [{'become': 'dark'}]}}}, "
                     "'dark': {'extends': 'scout', 'weapons': ['gun'], 'on': {"
                     "'r': {'event': 'special_pressed', 'steps': [{'become': 'scout'}]}}}}");
    mode_with("'respawn_time': 0, 'on': {"
              "'r': {'event': 'started', 'steps': [{'give': 'gift'}]}}");
    start_settled(a);
    const player *who = a->status->players;
    strike(a, who->ship, 200);
    int hp = hp_of(a, who->ship);
    for (int turn = 0; turn < 3; turn++) { /* cold at first, and then from the pool */
        for (int tick = 0; tick < SETTLED; tick++) {
            press(a, BUTTON_SPECIAL);
            assert_int_equal(who->hp, hp);
        }
        press(a, 0);
        assert_int_equal(count_of(a, "aircraft.dark"), turn % 2 == 0);
        assert_int_equal(count_of(a, "aircraft.scout"), turn % 2 == 1);
        assert_int_equal(count_of(a, "weapons.gun"), turn % 2 == 0);
        assert_true(
            hg_entity_equal(hg_parent(world_of(a), nth_of(a, "modules.pod", 0)), who->ship));
        assert_true(who->lives == 1 && who->power == 2 && !who->is_safe);
    }
}

static void a_weapon_and_a_bullet_change_in_place(void **state)
{
    arena *a = *state;
    rows("weapons", "{'bolt_gun': {'on': {"
                    "'r': {'event': 'special_pressed', 'steps': [{'become': 'gun'}]}}}, "
                    "'gun': {'attack': 1, 'interval': 9, 'bullet': 'dot', 'bullet_speed': 60}}");
    rows("bullets", "{'dot': {'on': {"
                    "'r': {'event': 'shown', 'steps': [{'wait': 0.1}, {'become': 'star'}]}}}, "
                    "'star': {}}");
    start_settled(a);
    press(a, BUTTON_SPECIAL);
    assert_string_equal(a->status->players[0].weapon->entity.row.id, "gun");
    shoot_for(a, 20);
    hg_entity star = nth_of(a, "bullets.star", 0);
    float before = place_of(a, star).y;
    wait_for(a, 10);
    assert_near(before - place_of(a, star).y, 10, 0.01);
    assert_near(before, 615, 5);
    assert_int_equal(((const bullet *)hg_get(world_of(a), star, C_BULLET))->camp, CAMP_PLAYER);
}

static void a_thruster_stays_on_its_point_and_sets_the_speed(void **state)
{
    arena *a = *state;
    rows("thrusters", "{'slow': {'speed': 60}}");
    mode_with("'on': {"
              "'r': {'event': 'special_pressed', 'steps': [{'signal': 'x'}]}, "
              "'s': {'event': 'signal', 'of': 'thrusters', 'steps': [{'become': 'slow'}]}}");
    start_settled(a);
    float y = place_of(a, nth_of(a, "thrusters.standard_thruster", 0)).y;
    press(a, BUTTON_SPECIAL);
    play(a, 10, (player_input){.x = 127});
    assert_near(place_of(a, nth_of(a, "thrusters.slow", 0)).y, y, 0.01);
    assert_near(a->status->players[0].position.x, 310, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LOGIC_TEST(a_thruster_stays_on_its_point_and_sets_the_speed),
        LOGIC_TEST(a_foe_keeps_its_place_wave_variables_and_share_of_hit_points),
        LOGIC_TEST(a_part_stays_on_its_joint),
        LOGIC_TEST(a_stages_boss_is_still_its_boss),
        LOGIC_TEST(an_aircraft_keeps_its_life_power_and_modules),
        LOGIC_TEST(a_weapon_and_a_bullet_change_in_place)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

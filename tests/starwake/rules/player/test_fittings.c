#include "starwake/rules/arena.h"

#include "starwake/rules/foes/foe_state.h"
#include "starwake/rules/scene/kind.h"

static void begin(arena *a)
{
    rows("bullets", "{'t_shot': {'attack': 7}, 't_other': {'attack': 7}}");
    start(a);
    wait_for(a, 10);
}

static void collect(arena *a, const char *pickup)
{
    scene_spawn(scene_of(world_of(a)), hg_tables_find(a->tables, &pickups_table, pickup),
                &(arrival){.position = a->status->players[0].position});
    wait_for(a, 5);
}

static void a_weapons_pattern_has_its_attack_and_runs_to_its_end(void **state)
{
    arena *a = *state;
    rows("patterns",
         "{'t': {'steps': [{'fire': 't_shot', 'speed': 9, 'repeat': 3, 'wait': 0.2}]}}");
    rows("weapons",
         "{'bolt_gun': {'bullet': null, 'pattern': 't', 'attack': 33, 'interval': 0.05}}");
    begin(a);
    shoot_for(a, 10);
    wait_for(a, 60);
    assert_int_equal(count_of(a, "bullets.t_shot"), 3);
    assert_int_equal(count_of(a, "bullets.bolt"), 0);
    const bullet *fired = hg_get(world_of(a), nth_of(a, "bullets.t_shot", 0), C_BULLET);
    assert_int_equal(fired->attack, 33);
    assert_int_equal(fired->player, 1);
}

static void an_endless_pattern_stops_with_the_trigger_and_focus_has_its_own(void **state)
{
    arena *a = *state;
    rows("patterns",
         "{'t': {'steps': [{'fire': 't_shot', 'speed': 9, 'forever': true, 'wait': 0.25}]}, "
         "'u': {'forever': true, 'steps': [{'fire': 't_other', 'speed': 9, 'wait': 0.25}]}}");
    rows("weapons", "{'bolt_gun': {'pattern': 't', 'focus_pattern': 'u', 'interval': 0.05}}");
    begin(a);
    shoot_for(a, 55);
    assert_true(count_of(a, "bullets.bolt") > 0);
    play(a, 85, (player_input){.buttons = BUTTON_FIRE | BUTTON_FOCUS});
    assert_int_equal(count_of(a, "bullets.bolt"), 0);
    wait_for(a, 60);
    assert_int_equal(count_of(a, "bullets.t_shot"), 4);
    assert_int_equal(count_of(a, "bullets.t_other"), 6);
}

static void a_weapons_pattern_fires_at_the_top_of_the_field_too(void **state)
{
    arena *a = *state;
    rows("patterns", "{'t': {'steps': [{'fire': 't_shot', 'speed': 0}]}}");
    rows("weapons", "{'bolt_gun': {'pattern': 't', 'interval': 9}}");
    begin(a);
    play(a, 200, (player_input){.y = -127});
    shoot_for(a, 10);
    assert_true(place_of(a, nth_of(a, "bullets.t_shot", 0)).y < 0);
}

static void a_weapon_needs_something_to_fire(void **state)
{
    rows("weapons", "{'bolt_gun': {'bullet': null}}");
    expect_refusal(*state, "bolt_gun.bullet: this is missing");
}

static void a_bomb_fires_its_pattern_for_the_player(void **state)
{
    arena *a = *state;
    mode_with("'bombs': 1");
    rows("patterns", "{'t': {'steps': [{'fire': 't_shot', 'count': 12}]}}");
    rows("aircraft", "{'scout': {'bomb': {'pattern': 't'}}}");
    begin(a);
    play(a, 10, (player_input){.buttons = BUTTON_BOMB});
    assert_int_equal(count_of(a, "bullets.t_shot"), 12);
    const bullet *fired = hg_get(world_of(a), nth_of(a, "bullets.t_shot", 0), C_BULLET);
    assert_int_equal(fired->camp, CAMP_PLAYER);
}

static void a_pickup_changes_the_thruster(void **state)
{
    arena *a = *state;
    rows("thrusters", "{'t': {'speed': 600}}");
    rows("pickups", "{'t': {'thruster': 't'}}");
    begin(a);
    collect(a, "t");
    hg_entity own = hg_first_child(world_of(a), a->status->players[0].ship);
    for (; !hg_entity_is_none(own); own = hg_next_sibling(world_of(a), own)) {
        assert_ptr_not_equal(hg_entity_type_data(world_of(a), own),
                             a->status->players[0].aircraft->thruster);
    }
    assert_int_equal(count_of(a, "thrusters.t"), 1);
    play(a, 10, (player_input){.x = 127});
    assert_near(a->status->players[0].position.x, 400, 0.1f);
}

static void a_module_goes_after_its_lifetime_unless_another_renews_it(void **state)
{
    arena *a = *state;
    rows("modules", "{'t': {'mounts': ['weapon'], 'lifetime': 1}}");
    rows("pickups", "{'t': {'module': 't'}}");
    begin(a);
    collect(a, "t");
    wait_for(a, 40);
    collect(a, "t");
    wait_for(a, 50);
    assert_int_equal(count_of(a, "modules.t"), 1);
    wait_for(a, 12);
    assert_int_equal(count_of(a, "modules.t"), 0);
}

static void bosses_in_waves_take_the_bar_in_turn_and_do_not_end_the_stage(void **state)
{
    arena *a = *state;
    rows("bosses", "{'t': {'phases': {'a': {'order': 1, 'hp': 9, 'pause': 0}, "
                   "'b': {'order': 2, 'hp': 9, 'pause': 0}}}}");
    waves("{'a': {'at': 0, 'enemy': 'bosses.t', 'position': [100, 100]}, "
          "'b': {'at': 0, 'enemy': 'bosses.t', 'position': [500, 100]}}");
    begin(a);
    hg_entity first = nth_of(a, "bosses.t", 0);
    hg_entity second = nth_of(a, "bosses.t", 1);
    strike(a, first, 100);
    wait_for(a, 1);
    assert_true(hg_entity_equal(featured_boss(&a->status->stage), first));
    assert_int_equal(((const phases *)hg_get(world_of(a), first, C_PHASES))->index, 1);
    strike(a, first, 100);
    wait_for(a, 1);
    assert_true(hg_entity_equal(featured_boss(&a->status->stage), second));
    assert_int_equal(((const phases *)hg_get(world_of(a), second, C_PHASES))->index, 0);
    assert_int_equal(a->status->stage.phase, PHASE_PLAYING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_weapons_pattern_has_its_attack_and_runs_to_its_end),
        ARENA_TEST(an_endless_pattern_stops_with_the_trigger_and_focus_has_its_own),
        ARENA_TEST(a_weapons_pattern_fires_at_the_top_of_the_field_too),
        ARENA_TEST(a_weapon_needs_something_to_fire),
        ARENA_TEST(a_bomb_fires_its_pattern_for_the_player),
        ARENA_TEST(a_pickup_changes_the_thruster),
        ARENA_TEST(a_module_goes_after_its_lifetime_unless_another_renews_it),
        ARENA_TEST(bosses_in_waves_take_the_bar_in_turn_and_do_not_end_the_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

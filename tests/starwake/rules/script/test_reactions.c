#include "logic_arena.h"

static void entries_run_by_id_from_the_row_out_to_the_mode(void **state)
{
    arena *a = *state;
    mode_with("'on': {"
              "'a': {'event': 'hit', 'steps': [{'set': {'a': 'a * 10 + 4'}}]}}");
    rows("enemies", "{'post': {" POST ", 'on': {"
                    "'z': {'event': 'hit', 'steps': [{'set': {'a': 'a * 10 + 2'}}]}, "
                    "'y': {'event': 'hit', 'steps': [{'set': {'a': 'a * 10 + 1'}}, {'wait': 1}, "
                    "{'set': {'a': 'a * 10 + 5'}}]}}}}");
    rows("stages", "{'arena': {'in_campaign': false, 'length': 9, 'waves': {" POST_WAVE "}, 'on': {"
                   "'b': {'event': 'hit', 'steps': [{'set': {'a': 'a * 10 + 3'}}]}}}}");
    rows("difficulties", "{'normal': {'fire_rate': 4}}");
    start_settled(a);
    strike(a, nth_of(a, "enemies.post", 0), 1);
    wait_for(a, 60);
    assert_value(a, "a", 1234);
    wait_for(a, 1);
    assert_value(a, "a", 12345);
}

static void of_by_and_when_narrow_an_entry(void **state)
{
    arena *a = *state;
    rows("enemies",
         "{'post': {" POST ", 'defense': 100}, 'tall': {'extends': 'post'}, 'rock': {" POST "}}");
    rows("weapons", "{'bolt_gun': {'attack': 100, 'interval': 9}}");
    waves("{'w': {'at': 0, 'enemy': 'tall', 'position': [300, 500]}, 'x': {'at': 0, 'enemy': "
          "'rock', 'position': [9, 9]}}");
    mode_with("'on': {"
              "'r': {'event': 'hit', 'of': 'post', 'steps': [{'set': {'a': 'a + 1'}}]}, "
              "'s': {'event': 'hit', 'by': 'bullets.bolt', 'steps': ["
              "{'set': {'b': 'other.damage + other.x + is(other, bullets.bolt)'}}]}, "
              "'t': {'event': 'hit', 'when': 'self.x < 10', 'steps': ["
              "{'set': {'c': 'c + 1'}}]}}");
    start_settled(a);
    shoot_for(a, 30);
    strike(a, nth_of(a, "enemies.rock", 0), 1);
    wait_for(a, 1);
    assert_value(a, "a", 1);
    assert_value(a, "b", 50 + 300 + 1);
    assert_value(a, "c", 1);
}

static void destroyed_outlives_its_entity_and_other_tracks_do_not(void **state)
{
    arena *a = *state;
    rows("bullets", "{'dot': {}}");
    hg_entity post = start_with_post(
        a, "'r': {'event': 'hit', 'steps': [{'set': {'shell': 7}}, {'wait': 0.1}, "
           "{'set': {'b': 'b + 1'}}]}, "
           "'q': {'event': 'hit', 'steps': [{'wait': 0.05}, {'hurt': 1000}]}, "
           "'s': {'event': 'destroyed', 'steps': [{'wait': 0.5}, "
           "{'set': {'a': 'self.x + self.max_hp + shell'}}, {'fire': 'dot', 'speed': 0}]}");
    strike(a, post, 1);
    wait_for(a, 40);
    assert_value(a, "a", 1107);
    assert_value(a, "b", 0);
    assert_near(place_of(a, nth_of(a, "bullets.dot", 0)).y, 200, 0.01);
    assert_int_equal(count_of(a, "reaction"), 0);
}

static void a_foe_that_no_player_destroys_raises_nothing(void **state)
{
    arena *a = *state;
    mode_with("'time_limit': 0.5");
    start_with_post(a, "'r': {'event': 'destroyed', 'steps': [{'set': {'a': 'a + 1'}}]}");
    wait_for(a, 40);
    assert_int_equal(count_of(a, "enemies.post"), 0);
    assert_value(a, "a", 0);
}

static void a_pickup_is_collected_or_has_left(void **state)
{
    arena *a = *state;
    rows("pickups", "{'gift': {'speed': 900, 'magnet_speed': 0, 'on': {"
                    "'r': {'event': 'collected', 'steps': [{'set': {'a': 'a + 1'}}]}, "
                    "'s': {'event': 'left', 'steps': [{'set': {'b': 'self.x'}}]}}}}");
    rows("enemies", "{'post': {" POST ", 'on': {"
                    "'r': {'event': 'shown', 'steps': [{'drop': 'gift'}]}}}}");
    waves("{" POST_WAVE ", 'x': {'at': 0, 'enemy': 'post', 'position': [300, 200]}}");
    start(a);
    wait_for(a, 60);
    assert_value(a, "a", 1);
    assert_value(a, "b", 100);
}

static void those_that_leave_or_hear_a_signal_together_react_in_show_order(void **state)
{
    arena *a = *state;
    rows("enemies", "{'post': {'on': {"
                    "'r': {'event': 'left', 'steps': [{'set': {'a': 'a * 10 + self.x'}}]}, "
                    "'s': {'event': 'signal', 'signal': 'roll', 'steps': ["
                    "{'set': {'b': 'b * 10 + self.x'}}]}}}, 'tall': {'extends': 'post'}}");
    mode_with("'on': {"
              "'r': {'event': 'special_pressed', 'steps': ["
              "{'wave': {'enemy': 'tall', 'path': 'sink', 'position': [1, 0]}}, "
              "{'wave': {'enemy': 'post', 'path': 'sink', 'position': [2, 0]}}, "
              "{'wave': {'enemy': 'tall', 'path': 'sink', 'position': [3, 0]}}, "
              "{'wait': 0.1}, {'signal': 'other'}, {'signal': 'roll'}]}, "
              "'s': {'event': 'signal', 'of': 'tall', 'by': 'scout', 'steps': ["
              "{'set': {'c': 'c + 1'}}]}}");
    start_settled(a);
    press(a, BUTTON_SPECIAL);
    wait_for(a, 100);
    assert_value(a, "a", 123);
    assert_value(a, "b", 123);
    assert_value(a, "c", 4);
}

static void an_aircraft_and_its_weapons_hear_the_buttons(void **state)
{
    arena *a = *state;
    rows("aircraft",
         "{'scout': {'on': {"
         "'r': {'event': 'fire_pressed', 'steps': [{'set': {'a': 'a * 10 + 1'}}]}, "
         "'s': {'event': 'special_released', 'steps': [{'set': {'a': 'a * 10 + 4'}}]}}}}");
    rows("weapons", "{'bolt_gun': {'on': {"
                    "'r': {'event': 'fire_released', 'steps': [{'set': {'a': 'a * 10 + 2'}}]}, "
                    "'s': {'event': 'bomb', 'steps': [{'set': {'a': 'a * 10 + 5'}}]}}}}");
    mode_with("'bombs': 1, 'on': {"
              "'r': {'event': 'special_pressed', 'steps': [{'set': {'a': 'a * 10 + 3'}}]}}");
    start_settled(a);
    const unsigned held[] = {BUTTON_FIRE, BUTTON_FIRE, 0, BUTTON_SPECIAL, BUTTON_SPECIAL,
                             0,           BUTTON_BOMB, 0, BUTTON_BOMB};
    for (size_t i = 0; i < sizeof held / sizeof *held; i++) {
        press(a, held[i]);
    }
    assert_value(a, "a", 12345);
}

/* A post fires a white bullet at it, and then a black one. */
static void shoot_at_the_scout(arena *a)
{
    rows("bullets", "{'white': {'attack': 100, 'tags': ['light']}, 'black': {'attack': 100}}");
    rows("enemies", "{'post': {" POST ", 'on': {"
                    "'r': {'event': 'shown', 'steps': ["
                    "{'fire': 'white', 'speed': 600, 'wait': 0.2}, "
                    "{'fire': 'black', 'speed': 600}]}}}}");
    waves("{" POST_WAVE "}");
    start(a);
    wait_for(a, 80);
}

static void an_aircraft_hears_of_wounds_and_of_grazes_that_score_nothing(void **state)
{
    arena *a = *state;
    mode_with("'core_hits': true, 'on': {"
              "'r': {'event': 'wounded', 'steps': [{'set': {'a': 'a + other.damage'}}]}, "
              "'s': {'event': 'grazed', 'by': 'light', 'steps': [{'set': {'b': 'b + 1'}}]}}");
    shoot_at_the_scout(a);
    assert_value(a, "a", 100);
    assert_value(a, "b", 1);
    assert_int_equal(a->status->players[0].total_grazes, 0);
}

static void immunity_spends_the_bullet_and_still_raises_hit(void **state)
{
    arena *a = *state;
    rows("aircraft", "{'scout': {'immune_to': ['light'], 'on': {"
                     "'r': {'event': 'hit', 'steps': [{'set': {'a': 'a + 1'}}]}, "
                     "'s': {'event': 'wounded', 'steps': [{'set': {'b': 'b + 1'}}]}}}}");
    shoot_at_the_scout(a);
    assert_value(a, "a", 2);
    assert_value(a, "b", 1);
    assert_int_equal(a->status->players[0].hp, 950);
    assert_int_equal(count_of(a, "bullets.white"), 0);
}

static void phases_tell_how_they_end_and_tracks_outlast_them(void **state)
{
    arena *a = *state;
    rows("bosses", "{'big': {'path': 'stand', 'on': {"
                   "'r': {'event': 'phase_started', 'steps': [{'set': {'a': 'a * 10 + 1'}}]}, "
                   "'s': {'event': 'phase_beaten', 'steps': [{'set': {'a': 'a * 10 + 2'}}]}}, "
                   "'phases': {'one': {'order': 1, 'hp': 10, 'pause': 0, 'on': {"
                   "'r': {'event': 'phase_started', 'steps': [{'wait': 0.4}, "
                   "{'set': {'b': 'b + 1'}}]}}}, "
                   "'two': {'order': 2, 'hp': 10, 'pause': 0, 'time_limit': 0.5, 'on': {"
                   "'r': {'event': 'phase_expired', 'steps': [{'set': {'a': 'a * 10 + 3'}}, "
                   "{'wait': 0.1}, {'set': {'c': 'phase.time'}}]}}}}}}");
    waves("{'w': {'at': 0, 'enemy': 'big', 'position': [100, 200]}}");
    start_settled(a);
    strike(a, nth_of(a, "bosses.big", 0), 10);
    wait_for(a, 60);
    assert_value(a, "a", 1213);
    assert_value(a, "b", 1);
    assert_value(a, "c", 0.5);
}

static void a_modes_reaction_with_no_subject_named_outlives_the_aircraft(void **state)
{
    arena *a = *state;
    mode_with("'lives': 2, 'on': {"
              "'r': {'event': 'special_pressed', 'steps': [{'wait': 0.5}, "
              "{'set': {'a': 'a + 1'}}]}, "
              "'s': {'event': 'special_pressed', 'of': 'scout', 'steps': [{'wait': 0.5}, "
              "{'set': {'b': 'b + 1'}}]}, "
              "'t': {'event': 'destroyed', 'of': 'scout', 'steps': ["
              "{'set': {'c': 'c + 1'}}]}}");
    start_settled(a);
    press(a, BUTTON_SPECIAL);
    strike(a, a->status->players[0].ship, 100000);
    wait_for(a, 40);
    assert_value(a, "a", 1);
    assert_value(a, "b", 0);
    assert_value(a, "c", 1);
}

static void reactions_that_set_each_other_off_are_stopped_and_named(void **state)
{
    arena *a = *state;
    mode_with("'on': {"
              "'ping': {'event': 'signal', 'signal': 'ping', 'steps': [{'signal': 'pong'}]}, "
              "'bystander': {'event': 'signal', 'signal': 'ping', 'steps': ["
              "{'set': {'a': 'a + 1'}}]}}");
    start_with_post(a,
                    "'kick': {'event': 'shown', 'steps': [{'signal': 'ping'}]}, "
                    "'pong': {'event': 'signal', 'signal': 'pong', 'steps': [{'signal': 'ping'}]}");
    assert_warned(a, "these reactions set each other off");
    assert_warned(a, "modes.arena.on.ping");
    assert_warned(a, "enemies.post.on.pong");
    double counted = value_of(a, "a");
    wait_for(a, 2);
    assert_value(a, "a", counted);
    assert_int_equal(count_of(a, "reaction"), 0);
}

static void no_runaway_hangs_the_tick(void **state)
{
    arena *a = *state;
    static const char *const runaways[][2] = {
        {"'r': {'event': 'shown', 'steps': [{'repeat': 1000000, 'set': {'a': 1}}]}",
         "the reaction \"r\" was stopped"},
        {"'r': {'event': 'shown', 'steps': [{'signal': 'x'}]}, "
         "'s': {'event': 'signal', 'steps': [{'signal': 'x', 'repeat': 900}]}",
         "enemies.post"},
        {"'r': {'event': 'shown', 'steps': [{'become': 'post'}]}, "
         "'s': {'event': 'became', 'steps': [{'become': 'post'}]}",
         "this reaction sets itself off without a wait: enemies.post.on.s"},
        {"'r': {'event': 'shown', 'steps': [{'wave': {'enemy': 'post'}, 'repeat': 2}]}",
         "enemies.post"},
        {"'r': {'event': 'shown', 'steps': [{'forever': true, 'until': 1}]}",
         "the reaction \"r\" was stopped"}};
    for (size_t i = 0; i < sizeof runaways / sizeof *runaways; i++) {
        start_with_post(a, runaways[i][0]);
        assert_warned(a, runaways[i][1]);
    }
}

static void check_refuses_a_reaction_that_could_never_run(void **state)
{
    rows("enemies", "{'post': {'on': {"
                    "'r': {'event': 'collected', 'steps': [{}]}, "
                    "'s': {'event': 'shown', 'by': 'post', 'steps': [{}]}, "
                    "'u': {'event': 'bomb', 'steps': [{}]}, "
                    "'t': {'event': 'hit', 'signal': 'x', 'of': 'pots', 'steps': [{}]}}}}");
    expect_refusal(*state,
                   "\"collected\" never happens to a row of enemies, but only to these: pickups");
    expect_refusal(*state, "but only to these: aircraft weapons modules");
    expect_refusal(*state, "the event \"shown\" has no other party");
    expect_refusal(*state, "this is only for the event \"signal\"");
    expect_refusal(*state, "on.t.of: nothing on the field has the id or the tag \"pots\"");
}

static void check_warns_of_a_signal_that_nothing_sends_and_of_steps_after_become(void **state)
{
    arena *a = *state;
    start_with_post(a, "'r': {'event': 'signal', 'signal': 'opne', 'steps': [{'become': 'post'}, "
                       "{'signal': 'open'}]}");
    size_t found = 0;
    for (size_t i = 0; i < a->diagnostics.count; i++) {
        const char *message = a->diagnostics.items[i].message;
        found += strstr(message, "no step sends the signal \"opne\"; did you mean \"open\"?") ||
                 strstr(message, "steps[1]: \"become\" stops the track");
    }
    assert_int_equal(found, 2);
}

static void a_beam_can_be_fired_by_what_has_been_destroyed(void **state)
{
    arena *a = *state;
    rows("beams", "{'ray': {}}");
    start_with_post(a, "'r': {'event': 'shown', 'steps': [{'wait': 0.2}, {'hurt': 1000}]}, "
                       "'s': {'event': 'destroyed', 'steps': [{'fire': 'ray'}]}");
    wait_for(a, 15);
    assert_near(place_of(a, nth_of(a, "beams.ray", 0)).y, 200, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LOGIC_TEST(check_warns_of_a_signal_that_nothing_sends_and_of_steps_after_become),
        LOGIC_TEST(a_beam_can_be_fired_by_what_has_been_destroyed),
        LOGIC_TEST(entries_run_by_id_from_the_row_out_to_the_mode),
        LOGIC_TEST(of_by_and_when_narrow_an_entry),
        LOGIC_TEST(destroyed_outlives_its_entity_and_other_tracks_do_not),
        LOGIC_TEST(a_foe_that_no_player_destroys_raises_nothing),
        LOGIC_TEST(a_pickup_is_collected_or_has_left),
        LOGIC_TEST(those_that_leave_or_hear_a_signal_together_react_in_show_order),
        LOGIC_TEST(an_aircraft_and_its_weapons_hear_the_buttons),
        LOGIC_TEST(an_aircraft_hears_of_wounds_and_of_grazes_that_score_nothing),
        LOGIC_TEST(immunity_spends_the_bullet_and_still_raises_hit),
        LOGIC_TEST(phases_tell_how_they_end_and_tracks_outlast_them),
        LOGIC_TEST(a_modes_reaction_with_no_subject_named_outlives_the_aircraft),
        LOGIC_TEST(reactions_that_set_each_other_off_are_stopped_and_named),
        LOGIC_TEST(no_runaway_hangs_the_tick),
        LOGIC_TEST(check_refuses_a_reaction_that_could_never_run)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

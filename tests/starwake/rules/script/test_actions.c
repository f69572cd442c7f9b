#include "logic_arena.h"

static void set_works_out_every_formula_before_it_assigns(void **state)
{
    arena *a = *state;
    start_with_post(a, "'r': {'event': 'shown', 'steps': [{'set': {'a': 1, 'b': 2}}, "
                       "{'set': {'a': 'b', 'b': 'a'}}]}");
    assert_value(a, "a", 2);
    assert_value(a, "b", 1);
}

static void set_reaches_the_parent_and_the_other_party(void **state)
{
    arena *a = *state;
    rows("parts", "{'fin': {'radius': 5, 'on': {"
                  "'r': {'event': 'destroyed', 'steps': ["
                  "{'set': {'parent.shell': 'parent.shell - 1'}}]}}}}");
    rows("pickups", "{'gift': {'on': {"
                    "'r': {'event': 'collected', 'steps': [{'set': {'other.shell': 8}}]}}}}");
    rows("enemies", "{'post': {" POST ", 'parts': {'p': {'part': 'fin'}}, 'on': {"
                    "'r': {'event': 'shown', 'steps': [{'until': 'shell < 3'}, "
                    "{'set': {'a': 'shell'}}, {'give': 'gift'}]}}}}");
    waves("{" POST_WAVE "}");
    start_settled(a);
    strike(a, nth_of(a, "parts.fin", 0), 1000);
    wait_for(a, 2);
    assert_value(a, "a", 2);
    assert_value(a, "shell", 8);
}

static void until_waits_while_its_formula_is_false(void **state)
{
    arena *a = *state;
    hg_entity post =
        start_with_post(a, "'r': {'event': 'shown', 'steps': [{'until': 'self.hp < 500'}, "
                           "{'set': {'a': 'a + 1'}}]}");
    strike(a, post, 500);
    wait_for(a, 30);
    assert_value(a, "a", 0);
    strike(a, post, 1);
    wait_for(a, 1);
    assert_value(a, "a", 1);
}

static void score_is_scaled_by_the_difficulty_and_not_by_the_chain(void **state)
{
    arena *a = *state;
    rows("difficulties", "{'normal': {'score': 2}}");
    mode_with("'scoring': {'chain_time': 9, 'chain_step': 1}, 'on': {"
              "'r': {'event': 'special_pressed', 'steps': [{'score': 123456789}]}, "
              "'s': {'event': 'fire_pressed', 'steps': [{'score': -1e12}]}}");
    strike(a, start_with_post(a, ""), 1000);
    int64_t before = a->status->players[0].score;
    assert_int_equal(a->status->players[0].multiplier, 2);
    press(a, BUTTON_SPECIAL);
    assert_int_equal(a->status->players[0].score - before, 2 * 123456789);
    press(a, BUTTON_FIRE);
    assert_int_equal(a->status->players[0].score, 0);
}

static void give_collects_at_once_and_drop_leaves_a_pickup_here(void **state)
{
    arena *a = *state;
    rows("pickups", "{'gift': {'bombs': 2, 'speed': 1}}");
    start_with_post(a, "'r': {'event': 'shown', 'steps': [{'give': 'gift'}, {'drop': 'gift'}]}");
    assert_int_equal(a->status->players[0].bombs, 2);
    assert_near(place_of(a, nth_of(a, "pickups.gift", 0)).x, 100, 0.01);
}

static void what_is_given_before_there_is_a_ship_comes_with_it(void **state)
{
    arena *a = *state;
    rows("modules", "{'pod': {'mounts': ['weapon']}}");
    rows("weapons", "{'gun': {'extends': 'bolt_gun'}}");
    rows("pickups", "{'gift': {'module': 'pod', 'weapon': 'gun', 'repair': 5}}");
    mode_with("'on': {"
              "'r': {'event': 'started', 'steps': [{'give': 'gift'}]}}");
    start_settled(a);
    assert_int_equal(count_of(a, "modules.pod") + count_of(a, "weapons.gun"), 2);
}

static void hurt_ignores_armour_heals_and_earns_the_kill(void **state)
{
    arena *a = *state;
    rows("enemies", "{'post': {" POST ", 'armored': true, 'defense': 900, 'on': {"
                    "'r': {'event': 'signal', 'steps': [{'hurt': 'a'}]}, "
                    "'s': {'event': 'destroyed', 'steps': [{'set': {'b': 'b + 1'}}]}}}}");
    mode_with("'on': {"
              "'r': {'event': 'special_pressed', 'steps': ["
              "{'set': {'a': 'if(a == 0, 300, if(a > 0, -5000, 1000))'}}, {'signal': 'go'}]}}");
    waves("{" POST_WAVE "}");
    start_settled(a);
    hg_entity post = nth_of(a, "enemies.post", 0);
    const int left[] = {700, 1000, 0};
    for (size_t i = 0; i < 3; i++) {
        press(a, 0);
        press(a, BUTTON_SPECIAL);
        assert_int_equal(hp_of(a, post), left[i]);
    }
    assert_int_equal(a->status->players[0].score, 100);
    assert_value(a, "b", 1);
}

static void path_sends_a_foe_on_from_where_it_is(void **state)
{
    arena *a = *state;
    hg_entity post = start_with_post(a, "'r': {'event': 'hit', 'steps': [{'path': 'sink'}]}");
    strike(a, post, 1);
    wait_for(a, 11);
    assert_near(place_of(a, post).y, 300, 0.01);
}

static void an_action_that_self_cannot_take_is_told_of(void **state)
{
    arena *a = *state;
    mode_with("'on': {"
              "'r': {'event': 'special_pressed', 'steps': [{'path': 'sink'}]}}");
    start_settled(a);
    press(a, BUTTON_SPECIAL);
    assert_warned(
        a, "modes.arena: the reaction \"r\": \"path\" does nothing, since self is not a foe");
}

static void note_cue(hg_world *world, const hg_event *event, void *user)
{
    (void)world;
    memcpy(user, event->data.bytes, event->data.size);
}

static void say_and_effect_tell_the_view_and_change_nothing(void **state)
{
    arena *a = *state;
    rows("effects", "{'puff': {}}");
    hg_entity post = start_with_post(
        a, "'r': {'event': 'hit', 'steps': [{'effect': 'puff'}, "
           "{'say': 'Hi', 'speaker': 'Me', 'time': '2 + 0 * random'}, {'wait': 0.05}, "
           "{'say': 'So', 'wait': 0.05}, {'say': 'Bye'}]}");
    saying_cue said = {0};
    effect_cue shown = {0};
    hg_subscribe(world_of(a), &(hg_subscriber){EVENT_SAID, note_cue, &said, NULL});
    hg_subscribe(world_of(a), &(hg_subscriber){EVENT_EFFECT, note_cue, &shown, NULL});
    strike(a, post, 1);
    uint64_t hash = run_summarise(a->game).state_hash;
    wait_for(a, 1);
    assert_string_equal(shown.effect->row.id, "puff");
    assert_near(shown.position.x, 100, 0.01);
    assert_string_equal(said.words, "Hi");
    assert_string_equal(said.speaker, "Me");
    assert_int_equal(said.ticks, 120);
    wait_for(a, 3);
    assert_int_equal(said.ticks, 3); /* with no time, its wait */
    wait_for(a, 3);
    assert_int_equal(said.ticks, 180);
    assert_true(run_summarise(a->game).state_hash == hash);

    uint64_t data_hash = hg_tables_hash(a->tables);
    start_with_post(a,
                    "'r': {'event': 'hit', 'steps': [{}, {'say': 'Ho', 'time': '2 + 0 * random'}, "
                    "{'wait': 0.05}, {'wait': 0.05}, {}]}");
    assert_true(hg_tables_hash(a->tables) == data_hash);
}

static void clear_takes_only_the_enemys_bullets(void **state)
{
    arena *a = *state;
    rows("bullets", "{'dot': {}}");
    mode_with("'on': {"
              "'r': {'event': 'special_pressed', 'steps': [{'fire': 'dot', 'count': 2}, "
              "{'clear': true}]}}");
    start_with_post(a, "'r': {'event': 'shown', 'steps': [{'fire': 'dot', 'count': 5}]}");
    assert_int_equal(count_of(a, "bullets.dot"), 5);
    press(a, BUTTON_SPECIAL);
    assert_int_equal(count_of(a, "bullets.dot"), 2);
}

static void scroll_changes_the_ground_and_all_that_stands_on_it(void **state)
{
    arena *a = *state;
    rows("ground_targets", "{'hut': {}}");
    waves("{'w': {'at': 0, 'enemy': 'hut', 'position': [100, 0]}}");
    mode_with("'on': {"
              "'r': {'event': 'special_pressed', 'steps': [{'scroll': 180, 'time': 0.5}]}}");
    start_settled(a);
    press(a, BUTTON_SPECIAL);
    wait_for(a, 15);
    assert_near(a->status->stage.scroll, 120, 0.01);
    wait_for(a, 15);
    hg_entity hut = nth_of(a, "ground_targets.hut", 0);
    float before = place_of(a, hut).y;
    wait_for(a, 60);
    assert_near(place_of(a, hut).y - before, 180, 0.05);
}

static void wave_sends_one_now_which_a_step_can_wait_for(void **state)
{
    arena *a = *state;
    mode_with("'on': {"
              "'r': {'event': 'special_pressed', 'steps': ["
              "{'wave': {'enemy': 'post', 'when': 0}}, "
              "{'wave': {'enemy': 'post', 'position': [50, 60]}}, "
              "{'until': 'alive(post) == 0'}, {'set': {'a': 'a + 1'}}]}}");
    start_settled(a);
    press(a, BUTTON_SPECIAL);
    wait_for(a, 3);
    assert_int_equal(count_of(a, "enemies.post"), 1);
    assert_near(place_of(a, nth_of(a, "enemies.post", 0)).y, 60, 0.01);
    assert_value(a, "a", 0);
    strike(a, nth_of(a, "enemies.post", 0), 1000);
    wait_for(a, 1);
    assert_value(a, "a", 1);
}

static void patterns_take_the_same_steps(void **state)
{
    arena *a = *state;
    rows("patterns", "{'p': {'parameters': {'a': 5}, 'steps': [{'set': {'b': 'a + self.x'}}]}}");
    rows("enemies", "{'post': {" POST ", 'pattern': 'p'}}");
    waves("{" POST_WAVE "}");
    start(a);
    wait_for(a, 2 * SETTLED);
    assert_value(a, "b", 105);
}

static void a_weapon_fires_only_while_its_formula_holds(void **state)
{
    arena *a = *state;
    rows("weapons", "{'bolt_gun': {'when': 'a > 0'}}");
    mode_with("'on': {"
              "'r': {'event': 'special_pressed', 'steps': [{'set': {'a': 'a + 1'}}]}}");
    start_settled(a);
    shoot_for(a, 10);
    assert_int_equal(count_of(a, "bullets.bolt"), 0);
    press(a, BUTTON_SPECIAL);
    shoot_for(a, 3);
    assert_int_equal(count_of(a, "bullets.bolt"), 1);
}

static void check_refuses_steps_that_cannot_work(void **state)
{
    rows("enemies", "{'post': {'on': {"
                    "'r': {'event': 'shown', 'steps': ["
                    "{'set': {'self.hp': 1, 'shel': 1, 'foe.a': 1}}, {'become': 'scout'}, "
                    "{'score': 1, 'clear': true}, {'wave': {'at': 1}}]}}}}");
    expect_refusal(*state, "unknown field \"at\"");
    rows("enemies", "{'post': {'on': {"
                    "'r': {'event': 'shown', 'steps': ["
                    "{'set': {'self.hp': 1, 'shel': 1, 'foe.a': 1}}, {'become': 'scout'}, "
                    "{'score': 1, 'clear': true}]}}}}");
    expect_refusal(*state, "\"self.hp\" can only be read");
    expect_refusal(*state, "set.shel: \"shel\" is not a row of variables; did you mean \"shell\"?");
    expect_refusal(*state, "a key may start with \"parent.\" or \"other.\"");
    expect_refusal(*state, "a row of enemies can only become another of that table");
    expect_refusal(*state, "a step has one action");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LOGIC_TEST(set_works_out_every_formula_before_it_assigns),
        LOGIC_TEST(set_reaches_the_parent_and_the_other_party),
        LOGIC_TEST(until_waits_while_its_formula_is_false),
        LOGIC_TEST(score_is_scaled_by_the_difficulty_and_not_by_the_chain),
        LOGIC_TEST(give_collects_at_once_and_drop_leaves_a_pickup_here),
        LOGIC_TEST(what_is_given_before_there_is_a_ship_comes_with_it),
        LOGIC_TEST(hurt_ignores_armour_heals_and_earns_the_kill),
        LOGIC_TEST(path_sends_a_foe_on_from_where_it_is),
        LOGIC_TEST(an_action_that_self_cannot_take_is_told_of),
        LOGIC_TEST(say_and_effect_tell_the_view_and_change_nothing),
        LOGIC_TEST(clear_takes_only_the_enemys_bullets),
        LOGIC_TEST(scroll_changes_the_ground_and_all_that_stands_on_it),
        LOGIC_TEST(wave_sends_one_now_which_a_step_can_wait_for),
        LOGIC_TEST(patterns_take_the_same_steps),
        LOGIC_TEST(a_weapon_fires_only_while_its_formula_holds),
        LOGIC_TEST(check_refuses_steps_that_cannot_work)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "starwake/rules/arena.h"

static void start_two(arena *a)
{
    start_run(a, (run_request){.players = 2, .ship2 = "kestrel"});
    wait_for(a, 5);
}

static void play_both(arena *a, int ticks, player_input first, player_input second)
{
    for (int i = 0; i < ticks; i++) {
        while (!run_get_ready(a->game)) {
        }
        run_tick_all(a->game, (player_input[]){first, second});
    }
}

static void shoot_down(arena *a, size_t index)
{
    strike(a, a->status->players[index].ship, 100000);
}

static void each_flies_a_ship_and_scores_its_own_kills(void **state)
{
    arena *a = *state;
    rows("enemies", "{'t_foe': {'max_hp': 1, 'score': 100, 'radius': 40}}");
    waves("{'w': {'at': 0, 'enemy': 't_foe', 'position': [370, 200]}}");
    start_two(a);
    const player *who = a->status->players;
    assert_string_equal(who[1].aircraft->entity.row.id, "kestrel");
    assert_true(who[0].position.x == 230 && who[1].position.x == 370);
    play_both(a, 70, (player_input){-127, 0, BUTTON_FIRE}, (player_input){0, 0, BUTTON_FIRE});
    assert_true(who[0].position.x < 100 && who[1].position.x == 370);
    assert_true(who[0].score == 0 && who[1].score == 100 && total_score(a->status) == 100);
}

static void the_run_goes_on_until_both_are_out(void **state)
{
    arena *a = *state;
    start_two(a);
    shoot_down(a, 0);
    wait_for(a, 600);
    assert_true(a->status->players[0].is_out && a->status->players[1].lives == 1);
    assert_int_equal(a->status->stage.phase, PHASE_PLAYING);
    shoot_down(a, 1);
    wait_for(a, 600);
    assert_int_equal(a->status->outcome, OUTCOME_GAME_OVER);
}

static void an_offer_that_has_lapsed_or_been_declined_does_not_come_back(void **state)
{
    arena *a = *state;
    mode_with("'continues': 1, 'respawn_time': 0.5, 'continue_time': 1");
    for (int answer = 0; answer <= BUTTON_GIVE_UP; answer += BUTTON_GIVE_UP) {
        start_two(a);
        shoot_down(a, 1);
        wait_for(a, 40);
        assert_true(a->status->players[1].continue_left > 0);
        play_both(a, 1, (player_input){.buttons = BUTTON_CONTINUE},
                  (player_input){.buttons = (uint8_t)answer});
        wait_for(a, 70);
        play_both(a, 5, (player_input){0}, (player_input){.buttons = BUTTON_CONTINUE});
        assert_true(a->status->players[1].is_out && a->status->players[1].continue_left == 0);
        assert_int_equal(count_of(a, "aircraft.kestrel"), 0);
    }
}

static void one_who_gives_up_leaves_the_field(void **state)
{
    arena *a = *state;
    mode_with("'lives': 3");
    start_two(a);
    play_both(a, 1, (player_input){0}, (player_input){.buttons = BUTTON_GIVE_UP});
    wait_for(a, 300);
    assert_int_equal(count_of(a, "aircraft.kestrel"), 0);
    assert_true(a->status->players[1].lives == 0 && a->status->players[0].lives == 3);
}

static void the_fallen_get_no_bonus_and_no_ship_but_may_continue_in_the_next_stage(void **state)
{
    arena *a = *state;
    rows("modes",
         "{'arena': {'rules': 'campaign', 'stages': ['arena', 'second'], 'ship': 'scout',"
         " 'difficulty': 'normal', 'continues': 1, 'tally_time': 1, 'respawn_time': 0.1}}");
    rows("stages", "{'arena': {'in_campaign': false, 'length': 1, 'clear_bonus': 500},"
                   " 'second': {'in_campaign': false, 'length': 60}}");
    start_two(a);
    shoot_down(a, 1);
    wait_for(a, 240);
    const player *who = a->status->players;
    assert_int_equal(a->status->stage.number, 2);
    assert_true(who[0].score == 500 && who[1].score == 0);
    assert_int_equal(count_of(a, "aircraft.kestrel"), 0);
    play_both(a, 5, (player_input){0}, (player_input){.buttons = BUTTON_CONTINUE});
    assert_int_equal(count_of(a, "aircraft.kestrel"), 1);
    assert_true(who[0].continues == 1 && who[1].continues == 0 && who[0].score == 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(each_flies_a_ship_and_scores_its_own_kills),
        ARENA_TEST(the_run_goes_on_until_both_are_out),
        ARENA_TEST(an_offer_that_has_lapsed_or_been_declined_does_not_come_back),
        ARENA_TEST(one_who_gives_up_leaves_the_field),
        ARENA_TEST(the_fallen_get_no_bonus_and_no_ship_but_may_continue_in_the_next_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

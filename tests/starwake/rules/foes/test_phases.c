#include "starwake/rules/arena.h"

#include <stdio.h>
#include <string.h>

/* A boss of two phases of two seconds, with these members too. */
static hg_entity meet(arena *a, const char *members, run_request request)
{
    char boss[600];
    snprintf(boss, sizeof boss,
             "{'t_boss': {'score': 7, %s, 'phases': {"
             "'one': {'order': 1, 'hp': 100, 'pause': 0, 'time_limit': 2, 'bonus': 500, 'drops': "
             "['gem']},"
             "'two': {'order': 2, 'hp': 200, 'pause': 0, 'time_limit': 2, 'bonus': 30}}}}",
             members);
    rows("bosses", boss);
    rows("stages", "{'arena': {'length': 1, 'boss': 't_boss', 'boss_position': [100, 200], "
                   "'warning_time': 0, 'clear_bonus': 9000}}");
    mode_with("'bombs': 1");
    start_run(a, request);
    for (int i = 0; i < 100 && !hg_is_shown(world_of(a), a->status->stage.boss); i++) {
        wait_for(a, 1);
    }
    wait_for(a, 1);
    return a->status->stage.boss;
}

static int64_t points_from(const arena *a, const char *name)
{
    const score_source *source = a->status->players[0].score_by;
    while (source->name && strcmp(source->name, name) != 0) {
        source++;
    }
    return source->points;
}

static void a_phase_pays_its_bonus_unless_a_bomb_was_dropped_in_it(void **state)
{
    arena *a = *state;
    hg_entity boss = meet(a, "'radius': 20", (run_request){0});
    strike(a, boss, 100);
    assert_int_equal(points_from(a, "phase_bonuses"), 500);
    play(a, 1, (player_input){.buttons = BUTTON_BOMB});
    assert_false(hg_is_shown(world_of(a), boss));
    assert_int_equal(points_from(a, "phase_bonuses"), 500);
    assert_int_equal(points_from(a, "kills"), 7);
}

static void a_boss_that_escapes_flies_off_and_pays_nothing(void **state)
{
    arena *a = *state;
    hg_entity boss = meet(a, "'timeout': 'escape'", (run_request){0});
    wait_for(a, 240 + 120);
    assert_true(hg_is_shown(world_of(a), boss) && place_of(a, boss).y < -100);
    assert_int_equal(count_of(a, "pickups.gem"), 0);
    wait_for(a, 70);
    assert_int_equal(a->status->stage.phase, PHASE_TALLY);
    assert_int_equal(a->status->players[0].score, 0);
}

static void a_boss_that_stays_must_be_killed_and_then_dies_slowly(void **state)
{
    arena *a = *state;
    hg_entity boss = meet(a, "'timeout': 'stay', 'death_time': 1", (run_request){0});
    wait_for(a, 300);
    assert_true(a->status->stage.is_overtime);
    strike(a, boss, 200);
    wait_for(a, 58);
    assert_true(hg_is_shown(world_of(a), boss));
    assert_int_equal(a->status->players[0].score, 0);
    wait_for(a, 6);
    assert_int_equal(a->status->stage.phase, PHASE_TALLY);
    assert_int_equal(a->status->players[0].score, 9007);
}

static void a_practised_phase_is_the_only_one(void **state)
{
    arena *a = *state;
    hg_entity boss = meet(a, "'radius': 20", (run_request){.phase = "one", .power = 3, .lives = 5});
    assert_true(a->status->ticks < 10);
    assert_true(a->status->players[0].power == 3 && a->status->players[0].lives == 5);
    strike(a, boss, 100);
    assert_false(hg_is_shown(world_of(a), boss));
}

static void practice_may_begin_at_a_later_phase(void **state)
{
    arena *a = *state;
    assert_int_equal(hp_of(a, meet(a, "'radius': 20", (run_request){.phase = "two"})), 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_phase_pays_its_bonus_unless_a_bomb_was_dropped_in_it),
        ARENA_TEST(a_boss_that_escapes_flies_off_and_pays_nothing),
        ARENA_TEST(a_boss_that_stays_must_be_killed_and_then_dies_slowly),
        ARENA_TEST(a_practised_phase_is_the_only_one),
        ARENA_TEST(practice_may_begin_at_a_later_phase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

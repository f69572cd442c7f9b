#include "starwake/view/fixture.h"
#include "starwake/view/hud/readings.h"
#include "starwake/view/hud/tally.h"
#include "support/test.h"

static void the_hud_has_only_what_the_mode_has(void **state)
{
    fixture *test = *state;
    fixture_start(test, "survival", (run_options){0});
    hud_parts parts = hud_parts_of(run_status_of(test->game), run_status_of(test->game)->players);
    assert_true(parts.time && parts.pace);
    assert_false(parts.time_left || parts.stage || parts.lives || parts.bombs || parts.power ||
                 parts.chain || parts.graze);
    fixture_start(test, "test_timed", (run_options){0});
    parts = hud_parts_of(run_status_of(test->game), run_status_of(test->game)->players);
    assert_true(parts.time_left && parts.stage && parts.lives && parts.bombs && parts.power &&
                parts.chain && parts.graze);
    assert_false(parts.pace);
}

static void the_tally_counts_every_bonus_up_before_the_stage_ends(void **state)
{
    fixture *test = *state;
    fixture_start(test, "test_timed", (run_options){0});
    fixture_play_until(test, PHASE_TALLY);
    const run_status *status = run_status_of(test->game);
    const stage_tally *won = &status->players[0].tally;
    int64_t left = tally_uncounted(status, status->players);
    assert_int_equal(left, won->clear_bonus + won->destruction_bonus + won->hull_bonus +
                               won->no_hit_bonus + won->secret_bonus);
    int steps = 0;
    while (status->outcome == OUTCOME_RUNNING) {
        fixture_play(test, 1);
        assert_true(tally_uncounted(status, status->players) <= left);
        steps += tally_uncounted(status, status->players) < left;
        left = tally_uncounted(status, status->players);
    }
    assert_int_equal(left, 0);
    assert_true(steps > 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VIEW_TEST(the_hud_has_only_what_the_mode_has),
        VIEW_TEST(the_tally_counts_every_bonus_up_before_the_stage_ends)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

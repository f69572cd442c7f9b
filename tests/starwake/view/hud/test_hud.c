#include "starwake/view/fixture.h"
#include "starwake/view/hud/readings.h"
#include "starwake/view/hud/tally.h"
#include "starwake/view/view_private.h"
#include "support/test.h"

#include <stdlib.h>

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

/* Pixels of the bar's magenta, or of the lit label's cyan. */
static int count_colour(fixture *test, int width, bool is_bar)
{
    hg_colour *picture = fixture_picture(test, width, 400, 1);
    int count = 0;
    for (const hg_colour *each = picture; each < picture + (size_t)width * 400; each++) {
        count += each->b > 160 &&
                 (is_bar ? each->r > 160 && each->g == 0 : each->g == 255 && each->r == 0);
    }
    free(picture);
    return count;
}

static void gauges_follow_their_variable_in_a_wide_window_and_a_narrow_one(void **state)
{
    fixture *test = *state;
    for (int width = 300; width <= 720; width += 420) {
        fixture_start(test, "test_logic", (run_options){0});
        fixture_play(test, 10);
        assert_int_equal(count_colour(test, width, true) + count_colour(test, width, false), 0);
        fixture_tick(test, (player_input){.buttons = BUTTON_SPECIAL});
        int half = count_colour(test, width, true);
        assert_true(half > 50 && count_colour(test, width, false) > 50);
        fixture_tick(test, (player_input){0});
        fixture_tick(test, (player_input){.buttons = BUTTON_SPECIAL});
        assert_true(count_colour(test, width, true) > half * 3 / 2);
    }
}

static void a_line_is_shown_for_its_time(void **state)
{
    fixture *test = *state;
    fixture_start(test, "test_logic", (run_options){0});
    fixture_play(test, 10);
    fixture_tick(test, (player_input){.buttons = BUTTON_BOMB});
    const speech *shown = &test->view->hud.speech;
    fixture_play(test, 55);
    assert_string_equal(shown->line.words, "Press {bomb}");
    assert_true(shown->openness == 1);
    fixture_play(test, 20);
    assert_true(shown->openness == 0);
}

static void a_line_names_the_players_own_control(void **state)
{
    fixture *test = *state;
    fixture_start(test, "test_logic", (run_options){0});
    fixture_play(test, 10);
    fixture_tick(test, (player_input){.buttons = BUTTON_BOMB});
    fixture_play(test, 30);
    const control_labels names[] = {{.fire = {"Z"}}, {.bomb = {"Bomb"}}, {.bomb = {"X"}}};
    hg_colour *pictures[3];
    for (size_t i = 0; i < 3; i++) {
        view_name_controls(test->view, &names[i]);
        pictures[i] = fixture_picture(test, 300, 400, 1);
    }
    assert_memory_equal(pictures[0], pictures[1], sizeof(hg_colour[300][400]));
    assert_memory_not_equal(pictures[0], pictures[2], sizeof(hg_colour[300][400]));
    for (size_t i = 0; i < 3; i++) {
        free(pictures[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VIEW_TEST(gauges_follow_their_variable_in_a_wide_window_and_a_narrow_one),
        VIEW_TEST(a_line_is_shown_for_its_time), VIEW_TEST(a_line_names_the_players_own_control),
        VIEW_TEST(the_hud_has_only_what_the_mode_has),
        VIEW_TEST(the_tally_counts_every_bonus_up_before_the_stage_ends)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

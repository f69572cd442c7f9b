#include "starwake/view/fixture.h"
#include "starwake/view/view_private.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static void start_empty(fixture *test)
{
    fixture_start(test, "survival", (run_options){.empty_field = true});
}

static void idle(fixture *test, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        fixture_tick(test, (player_input){0});
    }
}

static void set_off(fixture *test, const char *effect, hg_vec2 position)
{
    effect_cue cue = {fixture_row(test, &effects_table, effect), position, 0};
    hg_emit(run_world(test->game), EVENT_EFFECT, (hg_entity){0}, HG_DATA(cue));
}

static hg_group_stats health_bar_stats(const fixture *test)
{
    const hg_world *world = view_world(test->view);
    return hg_group_get_stats(world, hg_group_find(world, "health_bars"));
}

static void hurt_the_ship(fixture *test, int hp)
{
    hurt_cue cue = {hp + 100, hp, 1000, true};
    hg_emit(run_world(test->game), EVENT_HURT, run_status_of(test->game)->players[0].ship,
            HG_DATA(cue));
}

static void an_entity_has_one_health_bar_which_fades_and_is_reused(void **state)
{
    fixture *test = *state;
    start_empty(test);
    idle(test, 5);
    for (int round = 0; round < 3; round++) {
        hurt_the_ship(test, 900);
        idle(test, 10);
        hurt_the_ship(test, 800);
        assert_int_equal(health_bar_stats(test).shown, 1);
        idle(test, 2 * TICKS_A_SECOND);
        assert_int_equal(health_bar_stats(test).shown, 0);
    }
    assert_int_equal(health_bar_stats(test).pool.created, 1);
    assert_int_equal(health_bar_stats(test).pool.reused, 2);
}

static void particles_are_bounded_and_all_die_out(void **state)
{
    fixture *test = *state;
    start_empty(test);
    for (int i = 0; i < 500; i++) {
        set_off(test, "boss_explosion", (hg_vec2){(float)i, 300});
    }
    assert_int_equal(test->view->effects.particles.live, MAX_PARTICLES);
    idle(test, 4 * TICKS_A_SECOND);
    assert_int_equal(test->view->effects.particles.live, 0);
}

static void an_effect_that_sets_itself_off_comes_to_an_end(void **state)
{
    fixture *test = *state;
    start_empty(test);
    set_off(test, "test_endless", (hg_vec2){300, 300});
    idle(test, 2);
    assert_true(test->view->effects.particles.live > 0);
    idle(test, 2 * TICKS_A_SECOND);
    assert_int_equal(test->view->effects.particles.live, 0);
}

/* Whether an effect that has only a shake and a flash changes the picture at those strengths. */
static bool quake_shows(fixture *test, comfort strengths)
{
    hg_colour *pictures[2];
    media_set_comfort(test->media, strengths);
    for (int i = 0; i < 2; i++) {
        start_empty(test);
        idle(test, 30);
        if (i == 1) {
            set_off(test, "test_quake", (hg_vec2){300, 300});
        }
        idle(test, 1);
        pictures[i] = fixture_picture(test, 150, 200, 1);
    }
    bool differs = memcmp(pictures[0], pictures[1], sizeof(hg_colour) * 150 * 200) != 0;
    free(pictures[0]);
    free(pictures[1]);
    return differs;
}

static void shake_and_flash_can_each_be_turned_off(void **state)
{
    assert_true(quake_shows(*state, (comfort){.shake = 1}));
    assert_true(quake_shows(*state, (comfort){.flash = 1}));
    assert_false(quake_shows(*state, (comfort){0}));
}

static void points_won_in_one_place_add_up_in_one_popup(void **state)
{
    fixture *test = *state;
    start_empty(test);
    for (int i = 0; i < 50; i++) {
        score_cue cue = {SCORE_KILL, 100, 1, {300, 300}, NULL};
        hg_emit(run_world(test->game), EVENT_SCORED, (hg_entity){0}, HG_DATA(cue));
    }
    const popup *shown = cosmetic_next(&test->view->popups, &(hg_query){0});
    assert_non_null(shown);
    assert_int_equal(shown->number, 5000);
    assert_int_equal(test->view->popups.live, 1);
}

static void assert_playing(fixture *test, const char *id)
{
    const hg_asset *wanted = media_asset(test->media, fixture_row(test, &music_table, id));
    assert_non_null(wanted);
    assert_ptr_equal(hg_audio_music(test->audio), wanted);
}

static void the_music_follows_the_stage_the_boss_and_the_tally(void **state)
{
    fixture *test = *state;
    fixture_start(test, "test_campaign", (run_options){.seed = 1});
    fixture_play(test, 1);
    assert_playing(test, "harbor");
    fixture_play_until(test, PHASE_WARNING);
    assert_playing(test, "boss");
    fixture_play_until(test, PHASE_TALLY);
    assert_null(hg_audio_music(test->audio));
    fixture_play_until(test, PHASE_PLAYING);
    fixture_play(test, 1);
    assert_playing(test, "citadel");
}

static void a_pickup_that_changes_only_the_thruster_shows_its_name(void **state)
{
    fixture *test = *state;
    start_empty(test);
    pickup_row row = {.name = "Faster", .thruster = hg_tables_rows(test->tables, &thrusters_table)};
    score_cue cue = {SCORE_PICKUP, 0, 1, {300, 300}, &row};
    hg_emit(run_world(test->game), EVENT_SCORED, (hg_entity){0}, HG_DATA(cue));
    const popup *shown = cosmetic_next(&test->view->popups, &(hg_query){0});
    assert_non_null(shown);
    assert_string_equal(shown->key, "Faster");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VIEW_TEST(an_entity_has_one_health_bar_which_fades_and_is_reused),
        VIEW_TEST(particles_are_bounded_and_all_die_out),
        VIEW_TEST(an_effect_that_sets_itself_off_comes_to_an_end),
        VIEW_TEST(shake_and_flash_can_each_be_turned_off),
        VIEW_TEST(points_won_in_one_place_add_up_in_one_popup),
        VIEW_TEST(a_pickup_that_changes_only_the_thruster_shows_its_name),
        VIEW_TEST(the_music_follows_the_stage_the_boss_and_the_tally)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

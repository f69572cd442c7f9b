#include "starwake/view/fixture.h"
#include "starwake/view/media/media_private.h"
#include "starwake/view/media/reach.h"
#include "support/test.h"

#include <stdlib.h>

enum {
    NOT_REACHED = -1
};

static int priority_of(const fixture *test, const hg_table *table, const char *id, bool with_audio)
{
    reached_rows rows = reach_from_stage(test->tables, run_status_of(test->game), with_audio);
    int priority = NOT_REACHED;
    for (size_t i = 0; i < rows.count; i++) {
        assert_true(i == 0 || rows.items[i - 1].priority >= rows.items[i].priority);
        if (rows.items[i].row == fixture_row(test, table, id)) {
            priority = rows.items[i].priority;
        }
    }
    hg_free(NULL, rows.items);
    return priority;
}

static int sprite_priority(const fixture *test, const char *id)
{
    return priority_of(test, &sprites_table, id, true);
}

static void the_player_loads_first_and_the_music_last(void **state)
{
    fixture *test = *state;
    fixture_start(test, "survival", (run_options){0});
    int asteroid = sprite_priority(test, "asteroid_small");
    int part = sprite_priority(test, "standard_thruster");
    int music = priority_of(test, &music_table, "survival", true);
    assert_true(sprite_priority(test, "scout") > asteroid);
    assert_int_equal(sprite_priority(test, "bolt"), asteroid);
    assert_int_equal(sprite_priority(test, "explosion_large"), asteroid);
    assert_true(asteroid > part && part > music && music != NOT_REACHED);
    assert_int_equal(priority_of(test, &sounds_table, "bolt_shot", true), part);
    assert_int_equal(priority_of(test, &sounds_table, "bolt_shot", false), NOT_REACHED);
}

static void the_walk_follows_every_shape_of_field_and_no_further(void **state)
{
    fixture *test = *state;
    fixture_start(test, "test_campaign", (run_options){0});
    assert_int_equal(sprite_priority(test, "dart"), 80);             /* a keyed object */
    assert_int_equal(sprite_priority(test, "warden_wing_left"), 80); /* one inside another */
    assert_int_equal(sprite_priority(test, "missile"), 80);          /* a keyed reference */
    assert_int_equal(sprite_priority(test, "spread_shot"), 80);      /* a list of drops */
    assert_int_equal(sprite_priority(test, "backdrop_citadel"), NOT_REACHED);
    assert_int_equal(sprite_priority(test, "nebula"), NOT_REACHED);
    assert_int_equal(sprite_priority(test, "asteroid_small"), NOT_REACHED);
}

static size_t count_unforeseen_files(const fixture *test)
{
    size_t count = 0;
    for (size_t i = 0; i < hg_tables_total(test->tables); i++) {
        count += test->media->rows.slots[i].is_kept;
    }
    return count;
}

static void play_and_watch(fixture *test, int seconds)
{
    for (int i = 0; i < seconds; i++) {
        fixture_play(test, TICKS_A_SECOND);
        free(fixture_picture(test, 160, 90, 1));
    }
}

static void nothing_loads_once_survival_has_begun(void **state)
{
    fixture *test = *state;
    hg_assets_set_delay(media_assets(test->media), 0.002); /* so that no load can slip by unseen */
    fixture_start(test, "survival", (run_options){.seed = 1});
    play_and_watch(test, 20);
    assert_true(run_status_of(test->game)->players[0].total_kills > 5);
    assert_int_equal(test->waits, 0);
    assert_int_equal(count_unforeseen_files(test), 0);
}

static void each_stage_loads_all_that_it_needs_and_drops_the_last_ones(void **state)
{
    fixture *test = *state;
    hg_assets_set_delay(media_assets(test->media), 0.002);
    fixture_start(test, "test_campaign", (run_options){.seed = 1});
    const run_status *status = run_status_of(test->game);
    const hg_row *first_sky = fixture_row(test, &sprites_table, "backdrop_harbor");
    assert_true(test->media->rows.slots[first_sky->number].ticket != 0);
    while (status->stage.number == 1) {
        assert_int_equal(status->outcome, OUTCOME_RUNNING);
        play_and_watch(test, 1);
    }
    play_and_watch(test, 2);
    assert_int_equal(test->waits, 0);
    assert_int_equal(count_unforeseen_files(test), 0);
    assert_int_equal(test->media->rows.slots[first_sky->number].ticket, 0);
    assert_int_not_equal(sprite_priority(test, "nova_shot"), NOT_REACHED); /* it may be carried */
}

static void progress_stays_below_one_until_all_has_arrived(void **state)
{
    fixture *test = *state;
    hg_assets *assets = media_assets(test->media);
    hg_assets_set_delay(assets, 1000);
    test->view = view_create(test->media, &(view_desc){0});
    test->game = run_create(&(run_desc){.tables = test->tables,
                                        .options.mode = fixture_row(test, &modes_table, "survival"),
                                        .loader = hg_assets_loader(assets),
                                        .observers = {view_observer(test->view)}});
    assert_true(view_prefetch(test->view, test->game, NULL) < 0.5f);
    free(fixture_picture(test, 160, 90, 1)); /* a loading screen may draw it meanwhile */

    hg_assets_set_delay(assets, 0);
    hg_assets_wait(assets);
    assert_true(view_prefetch(test->view, test->game, NULL) == 1);
    assert_int_equal(count_unforeseen_files(test), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VIEW_TEST(the_player_loads_first_and_the_music_last),
        VIEW_TEST(the_walk_follows_every_shape_of_field_and_no_further),
        VIEW_TEST(nothing_loads_once_survival_has_begun),
        VIEW_TEST(each_stage_loads_all_that_it_needs_and_drops_the_last_ones),
        VIEW_TEST(progress_stays_below_one_until_all_has_arrived)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "theatre.h"

#include "starwake/view/media_private.h"
#include "starwake/view/reach.h"
#include "support/test.h"

#include <stdlib.h>

enum {
    NOT_REACHED = -1
};

static int priority_of(const theatre *house, const hg_table *table, const char *id, bool with_audio)
{
    reached_rows rows = reach_from_stage(house->tables, run_status_of(house->game), with_audio);
    int priority = NOT_REACHED;
    for (size_t i = 0; i < rows.count; i++) {
        assert_true(i == 0 || rows.items[i - 1].priority >= rows.items[i].priority);
        if (rows.items[i].row == theatre_row(house, table, id)) {
            priority = rows.items[i].priority;
        }
    }
    hg_free(NULL, rows.items);
    return priority;
}

static int sprite_priority(const theatre *house, const char *id)
{
    return priority_of(house, &sprites_table, id, true);
}

static void the_player_loads_first_and_the_music_last(void **state)
{
    theatre *house = *state;
    theatre_start(house, "survival", (run_options){0});
    int asteroid = sprite_priority(house, "asteroid_small");
    int part = sprite_priority(house, "standard_thruster");
    int music = priority_of(house, &music_table, "survival", true);
    assert_true(sprite_priority(house, "scout") > asteroid);
    assert_int_equal(sprite_priority(house, "bolt"), asteroid);
    assert_int_equal(sprite_priority(house, "explosion_large"), asteroid);
    assert_true(asteroid > part && part > music && music != NOT_REACHED);
    assert_int_equal(priority_of(house, &sounds_table, "bolt_shot", true), part);
    assert_int_equal(priority_of(house, &sounds_table, "bolt_shot", false), NOT_REACHED);
}

static void the_walk_follows_every_shape_of_field_and_no_further(void **state)
{
    theatre *house = *state;
    theatre_start(house, "test_campaign", (run_options){0});
    assert_int_equal(sprite_priority(house, "dart"), 80);             /* a keyed object */
    assert_int_equal(sprite_priority(house, "warden_wing_left"), 80); /* one inside another */
    assert_int_equal(sprite_priority(house, "missile"), 80);          /* a keyed reference */
    assert_int_equal(sprite_priority(house, "spread_shot"), 80);      /* a list of drops */
    assert_int_equal(sprite_priority(house, "backdrop_citadel"), NOT_REACHED);
    assert_int_equal(sprite_priority(house, "nebula"), NOT_REACHED);
    assert_int_equal(sprite_priority(house, "asteroid_small"), NOT_REACHED);
}

static size_t count_unforeseen_files(const theatre *house)
{
    size_t count = 0;
    for (size_t i = 0; i < hg_tables_total(house->tables); i++) {
        count += house->all->rows.slots[i].is_kept;
    }
    return count;
}

static void play_and_watch(theatre *house, int seconds)
{
    for (int i = 0; i < seconds; i++) {
        theatre_play(house, TICKS_A_SECOND);
        free(theatre_picture(house, 160, 90, 1));
    }
}

static void nothing_loads_once_survival_has_begun(void **state)
{
    theatre *house = *state;
    hg_assets_set_delay(media_assets(house->all), 0.002); /* so that no load can slip by unseen */
    theatre_start(house, "survival", (run_options){.seed = 1});
    play_and_watch(house, 20);
    assert_true(run_status_of(house->game)->total_kills > 5);
    assert_int_equal(house->waits, 0);
    assert_int_equal(count_unforeseen_files(house), 0);
}

static void each_stage_loads_all_that_it_needs_and_drops_the_last_ones(void **state)
{
    theatre *house = *state;
    hg_assets_set_delay(media_assets(house->all), 0.002);
    theatre_start(house, "test_campaign", (run_options){.seed = 1});
    const run_status *status = run_status_of(house->game);
    const hg_row *first_sky = theatre_row(house, &sprites_table, "backdrop_harbor");
    assert_true(house->all->rows.slots[first_sky->number].ticket != 0);
    while (status->stage_number == 1) {
        assert_int_equal(status->outcome, OUTCOME_RUNNING);
        play_and_watch(house, 1);
    }
    play_and_watch(house, 2);
    assert_int_equal(house->waits, 0);
    assert_int_equal(count_unforeseen_files(house), 0);
    assert_int_equal(house->all->rows.slots[first_sky->number].ticket, 0);
    assert_int_not_equal(sprite_priority(house, "nova_shot"), NOT_REACHED); /* it may be carried */
}

static void progress_stays_below_one_until_all_has_arrived(void **state)
{
    theatre *house = *state;
    hg_assets *assets = media_assets(house->all);
    hg_assets_set_delay(assets, 1000);
    house->look = view_create(house->all, &(view_desc){0});
    house->game =
        run_create(&(run_desc){.tables = house->tables,
                               .options.mode = theatre_row(house, &modes_table, "survival"),
                               .loader = hg_assets_loader(assets),
                               .observers = {view_observer(house->look)}});
    assert_true(view_prefetch(house->look, house->game, NULL) < 0.5f);
    free(theatre_picture(house, 160, 90, 1)); /* a loading screen may draw it meanwhile */

    hg_assets_set_delay(assets, 0);
    hg_assets_wait(assets);
    assert_true(view_prefetch(house->look, house->game, NULL) == 1);
    assert_int_equal(count_unforeseen_files(house), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(the_player_loads_first_and_the_music_last),
        THEATRE_TEST(the_walk_follows_every_shape_of_field_and_no_further),
        THEATRE_TEST(nothing_loads_once_survival_has_begun),
        THEATRE_TEST(each_stage_loads_all_that_it_needs_and_drops_the_last_ones),
        THEATRE_TEST(progress_stays_below_one_until_all_has_arrived)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

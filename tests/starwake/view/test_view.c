#include "fixture.h"

#include "starwake/rules/pilot/pilot.h"
#include "starwake/view/view_private.h"
#include "support/test.h"

#include <hangar/query.h>

#include <stdlib.h>

static void assert_watching_changes_nothing(fixture *test, const char *mode)
{
    fixture_start(test, mode, (run_options){.seed = 3});
    run_desc desc = {.tables = test->tables, .options = run_status_of(test->game)->options};
    run *unseen = run_create(&desc);
    assert_non_null(unseen);
    for (int tick = 0; tick < 2400; tick++) {
        fixture_play(test, 1);
        assert_true(run_get_ready(unseen));
        run_tick(unseen, pilot_fly(unseen, 0));
        if (tick % 200 == 199) {
            free(fixture_picture(test, 160, 90, 0.5f));
            assert_int_equal(run_summarise(test->game).state_hash,
                             run_summarise(unseen).state_hash);
        }
    }
    assert_true(run_status_of(unseen)->players[0].total_kills > 0);
    run_destroy(unseen);
}

static void watching_never_changes_a_run(void **state)
{
    assert_watching_changes_nothing(*state, "survival");
    assert_watching_changes_nothing(*state, "test_campaign");
}

static hg_colour pixel_at(fixture *test, hg_vec2 place)
{
    hg_colour *pixels = fixture_field(test, 600, 1000);
    hg_colour found = pixels[(int)place.y * 600 + (int)place.x];
    free(pixels);
    return found;
}

static hg_vec2 position_of(const fixture *test, hg_entity entity)
{
    const hg_vec2 *position = hg_get(run_world(test->game), entity, HG_POSITION);
    assert_non_null(position);
    return *position;
}

static void an_enemy_bullet_covers_even_an_effect_in_the_top_layer(void **state)
{
    fixture *test = *state;
    const pattern_row *rings = fixture_row(test, &patterns_table, "test_rings");
    fixture_start(test, "test_campaign", (run_options){.pattern = rings});
    fixture_play(test, 30);
    hg_world *field = run_world(test->game);
    hg_query orbs = {.filter.type = hg_type_find(field, "bullets.orb")};
    assert_true(orbs.filter.type && hg_query_next(field, &orbs));

    const effect_row *blot = fixture_row(test, &effects_table, "test_blot");
    media_asset(test->media, &blot->emitters.items[0].sprite->row);
    hg_assets_wait(media_assets(test->media));
    effect_cue cue = {blot, {300, 220}, 0};
    hg_emit(field, EVENT_EFFECT, (hg_entity){0}, HG_DATA(cue));
    fixture_play(test, 1);
    assert_int_equal(pixel_at(test, cue.position).b, 0);
    assert_true(pixel_at(test, position_of(test, orbs.entity)).r > 240);
}

static void entities_are_drawn_between_ticks(void **state)
{
    fixture *test = *state;
    fixture_start(test, "survival", (run_options){.empty_field = true});
    fixture_play(test, 5);
    hg_entity ship = run_status_of(test->game)->players[0].ship;
    float before = position_of(test, ship).x;
    fixture_tick(test, (player_input){.x = 127});
    float after = position_of(test, ship).x;
    assert_true(after > before + 1);
    frame now = {.field = run_world(test->game), .fraction = 0.25f};
    assert_float_equal(field_position(&now, ship).x, before + (after - before) / 4, 0.001f);
}

static size_t sprites_drawn_with(fixture *test, const char *mode, uint8_t buttons)
{
    fixture_start(test, mode, (run_options){.empty_field = true});
    for (int i = 0; i < 60; i++) {
        fixture_tick(test, (player_input){.buttons = buttons});
    }
    free(fixture_picture(test, 60, 80, 1));
    return test->view->sprites.layers.count;
}

static void focusing_shows_the_core_only_where_just_the_core_is_hit(void **state)
{
    size_t plain = sprites_drawn_with(*state, "test_campaign", 0);
    assert_int_equal(sprites_drawn_with(*state, "test_campaign", BUTTON_FOCUS), plain + 1);
    assert_int_equal(sprites_drawn_with(*state, "survival", BUTTON_FOCUS), plain);
}

static void the_core_shows_unasked_on_easy_or_as_the_player_chooses(void **state)
{
    fixture *test = *state;
    const bool shows[][2] = {[HIT_POINT_BY_DIFFICULTY] = {false, true},
                             [HIT_POINT_ALWAYS] = {true, true},
                             [HIT_POINT_ONLY_IN_FOCUS] = {false, false}};
    for (int is_easy = 0; is_easy < 2; is_easy++) {
        fixture_start(test, "test_campaign",
                      (run_options){.difficulty = fixture_row(test, &difficulties_table,
                                                              is_easy ? "easy" : "normal")});
        fixture_play(test, 10);
        size_t plain = 0;
        for (int rule = HIT_POINT_ONLY_IN_FOCUS; rule >= 0; rule--) {
            media_set_comfort(test->media, (comfort){.hit_point = (hit_point_rule)rule});
            free(fixture_picture(test, 60, 80, 1));
            plain = plain ? plain : test->view->sprites.layers.count;
            assert_int_equal(test->view->sprites.layers.count, plain + shows[rule][is_easy]);
        }
    }
}

static void a_narrow_window_shows_the_very_field_that_a_wide_one_does(void **state)
{
    fixture *test = *state;
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        fixture_start(test, "survival", (run_options){.players = players});
        fixture_play(test, 30);
        hg_colour *narrow = fixture_field(test, 600, 1000);
        hg_colour *wide = fixture_field(test, 1200, 800);
        int covered = 0;
        for (int i = 0; i < 600 * 800; i++) {
            covered += abs(narrow[i].g - wide[i].g) > 8;
        }
        assert_int_equal(covered, 0);
        free(narrow);
        free(wide);
    }
}

static void the_view_fills_a_window_of_any_shape(void **state)
{
    fixture *test = *state;
    fixture_start(test, "test_campaign", (run_options){0});
    fixture_play(test, 100);
    const int sizes[][2] = {{640, 360}, {333, 251}, {300, 400}, {201, 517}, {900, 100}, {1, 1}};
    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
        hg_colour *pixels = fixture_picture(test, sizes[i][0], sizes[i][1], 1);
        int bare = 0;
        for (int j = 0; j < sizes[i][0] * sizes[i][1]; j++) {
            bare += pixels[j].r > 180 && pixels[j].g < 60 && pixels[j].b > 180;
        }
        free(pixels);
        assert_int_equal(bare, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VIEW_TEST(watching_never_changes_a_run),
        VIEW_TEST(an_enemy_bullet_covers_even_an_effect_in_the_top_layer),
        VIEW_TEST(entities_are_drawn_between_ticks),
        VIEW_TEST(focusing_shows_the_core_only_where_just_the_core_is_hit),
        VIEW_TEST(the_core_shows_unasked_on_easy_or_as_the_player_chooses),
        VIEW_TEST(a_narrow_window_shows_the_very_field_that_a_wide_one_does),
        VIEW_TEST(the_view_fills_a_window_of_any_shape)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The game on a phone of 360 by 640 points, with nothing but fingers. */
#include "tour.h"

#include "starwake/rules/physics/targetable.h"

static const float units_a_point = FIELD_WIDTH / 360;
static const hg_vec2 on_field = {200, 300};

static tour trip;

static void frames(int count)
{
    while (count-- > 0) {
        assert_true(tour_frame(&trip, 1.0 / TICKS_A_SECOND));
    }
}

static void finger(SDL_EventType type, int which, hg_vec2 point)
{
    push_finger(&trip, type, which, point);
    frames(1);
}

static void tap_at(hg_vec2 point)
{
    finger(SDL_FINGERDOWN, 0, point);
    finger(SDL_FINGERUP, 0, point);
    frames(1);
}

static hg_vec2 on_page(float x, float y)
{
    return hg_view_to_pixels(trip.game->page.view, (hg_vec2){x, y});
}

static void tap_back(void)
{
    hg_vec2 middle = rect_middle(ui_back_area(&trip.game->page));
    tap_at(on_page(middle.x, middle.y));
}

/* `across` is from 0 to 1. */
static hg_vec2 in_row(size_t index, float across)
{
    hg_rect row = menu_row_area(&tour_screen(&trip)->list, index);
    return on_page(row.x + across * row.width, rect_middle(row).y);
}

/* It rests before it is lifted, so that nothing is flung. */
static void drag(hg_vec2 from, hg_vec2 to)
{
    finger(SDL_FINGERDOWN, 0, from);
    finger(SDL_FINGERMOTION, 0, to);
    frames(12);
    finger(SDL_FINGERUP, 0, to);
    frames(1);
}

static void tap_row(size_t index)
{
    hg_rect list = tour_screen(&trip)->list.layout.area;
    for (int drags = 0; in_row(index, 0).y > on_page(0, list.y + list.height).y; drags++) {
        assert_true(drags < 10);
        drag(on_page(0, list.y + list.height - 5), on_page(0, list.y + 5));
    }
    tap_at(in_row(index, 0.9F));
}

/* They stand two abreast under the title's rows. */
static void tap_title_button(int line, int column)
{
    hg_rect rows = tour_screen(&trip)->list.layout.area;
    tap_at(
        on_page(column ? 100 : -100, rows.y + rows.height + 48 + (float)line * TOUCH_ROW_HEIGHT));
}

static const live_run *live(void)
{
    return &trip.game->current.live;
}

static const player *flier(void)
{
    return run_status_of(live()->game)->players;
}

static hg_vec2 button(touch_button which)
{
    touch_layout plan =
        touch_lay_out(run_status_of(live()->game), (touch_state){true, true, true, true, {0}},
                      trip.game->page.canvas);
    hg_rect area = plan.buttons[which];
    assert_true(fminf(area.width, area.height) * plan.hud.scale >= 44);
    return hg_view_to_pixels(plan.hud, rect_middle(area));
}

static void launch(const char *mode)
{
    const stage_row *stages = hg_tables_rows(trip.game->loaded.tables, &stages_table);
    const mode_row *row = tour_mode(&trip, mode);
    tour_launch(&trip, (run_options){.mode = row, .stage = mode_is_practice(row) ? stages : NULL});
    FRAMES_UNTIL(&trip, tour_shows(&trip, SCREEN_PLAY) && flier()->has_launched)
}

static void assert_moved(hg_vec2 from, float right, float down)
{
    assert_float_equal(flier()->position.x - from.x, right * units_a_point, 0.05F);
    assert_float_equal(flier()->position.y - from.y, down * units_a_point, 0.05F);
}

static int open_phone(void **state)
{
    (void)state;
    tour_prepare(&trip, 1, true);
    tour_open(&trip);
    tour_use_mods(&trip, (const char *[]){"sprint", "finale", NULL});
    hg_window_set_size(trip.game->config.window, 360, 640);
    FRAMES_UNTIL(&trip,
                 trip.game->page.canvas && hg_canvas_bounds(trip.game->page.canvas).width == 360)
    return 0;
}

static int close_phone(void **state)
{
    (void)state;
    tour_close(&trip);
    return 0;
}

static int go_to_title(void **state)
{
    (void)state;
    app_return_to_title(trip.game);
    tap_at((hg_vec2){180, 2});
    return 0;
}

static void a_drag_moves_the_ship_as_far_however_fast_it_is(void **state)
{
    (void)state;
    launch("campaign");
    hg_vec2 start = flier()->position;
    finger(SDL_FINGERDOWN, 0, on_field);
    frames(3);
    assert_moved(start, 0, 0);
    assert_true(flier()->input.buttons == BUTTON_FIRE);
    for (int step = 1; step <= 20; step++) {
        finger(SDL_FINGERMOTION, 0, (hg_vec2){on_field.x + 0.7F * (float)step, on_field.y});
    }
    frames(1);
    assert_moved(start, 14, 0);
    finger(SDL_FINGERUP, 0, (hg_vec2){on_field.x - 60, on_field.y - 90});
    assert_true(flier()->position.y > start.y - 20); /* it keeps its top speed */
    frames(40);
    assert_moved(start, -60, -90);
    assert_true(flier()->input.buttons == 0);
}

static void nothing_is_owed_beyond_the_edge(void **state)
{
    (void)state;
    launch("campaign");
    finger(SDL_FINGERDOWN, 0, (hg_vec2){200, 100});
    finger(SDL_FINGERMOTION, 0, (hg_vec2){200, 500});
    frames(30);
    hg_vec2 edge = flier()->position;
    assert_float_equal(edge.y, FIELD_HEIGHT - flier()->aircraft->radius, 0.05F);
    finger(SDL_FINGERUP, 0, (hg_vec2){200, 490});
    frames(5);
    assert_moved(edge, 0, -10);
}

static void a_second_finger_works_the_buttons_while_the_first_drags(void **state)
{
    (void)state;
    launch("campaign");
    hg_vec2 start = flier()->position;
    int bombs = flier()->bombs;
    finger(SDL_FINGERDOWN, 0, on_field);
    finger(SDL_FINGERDOWN, 1, button(TOUCH_BOMB));
    finger(SDL_FINGERUP, 1, on_field); /* sliding off moves nothing */
    finger(SDL_FINGERDOWN, 1, button(TOUCH_SPECIAL));
    frames(1);
    assert_true(flier()->input.buttons == (BUTTON_FIRE | BUTTON_SPECIAL));
    finger(SDL_FINGERUP, 1, button(TOUCH_SPECIAL));
    finger(SDL_FINGERDOWN, 1, (hg_vec2){50, 200});
    finger(SDL_FINGERMOTION, 1, (hg_vec2){90, 200});
    assert_true(flier()->input.buttons == (BUTTON_FIRE | BUTTON_FOCUS));
    finger(SDL_FINGERUP, 1, (hg_vec2){90, 200});
    finger(SDL_FINGERMOTION, 0, button(TOUCH_BOMB)); /* nor does sliding on press anything */
    finger(SDL_FINGERMOTION, 0, (hg_vec2){on_field.x + 12, on_field.y});
    frames(80);
    assert_float_equal(flier()->position.x - start.x, 12 * units_a_point, 0.05F);
    assert_int_equal(flier()->bombs, bombs - 1);

    finger(SDL_FINGERDOWN, 1, button(TOUCH_PAUSE));
    finger(SDL_FINGERUP, 1, button(TOUCH_PAUSE));
    finger(SDL_FINGERUP, 0, in_row(0, 0.5F));
    assert_true(tour_shows(&trip, SCREEN_PAUSE));
    tap_row(0);
    assert_true(tour_shows(&trip, SCREEN_PLAY));
}

static void practice_rewinds_while_its_button_is_held(void **state)
{
    (void)state;
    launch("practice");
    frames(20);
    uint64_t ticks = run_status_of(live()->game)->ticks;
    finger(SDL_FINGERDOWN, 0, button(TOUCH_REWIND));
    frames(3);
    assert_true(run_status_of(live()->game)->ticks < ticks);
    finger(SDL_FINGERUP, 0, button(TOUCH_REWIND));
}

static void only_a_tap_on_its_button_answers_the_offer_to_continue(void **state)
{
    (void)state;
    launch("campaign");
    for (touch_button answer = TOUCH_CONTINUE; answer <= TOUCH_GIVE_UP; answer++) {
        while (flier()->continue_left == 0) {
            assert_true(run_status_of(live()->game)->outcome == OUTCOME_RUNNING);
            hg_send(run_world(live()->game), flier()->ship,
                    &(hg_message){.type = MESSAGE_DAMAGE,
                                  .data = HG_DATA(((blow){.damage = 9999, .is_direct = true}))});
            run_tick_all(live()->game, (player_input[]){{0}});
        }
        tap_at(on_field);
        tap_at(button(TOUCH_BOMB));
        drag(button(answer), on_field);
        assert_true(flier()->continue_left > 0);
        tap_at(button(answer));
        assert_true(flier()->continue_left == 0 && flier()->continues_used == 1);
    }
}

static void taps_lead_from_the_title_through_a_run_to_its_replay(void **state)
{
    (void)state;
    tap_row(tour_mode(&trip, "sprint")->entity.row.index);
    assert_true(tour_shows(&trip, SCREEN_SHIP_SELECT));
    size_t two_players = tour_screen(&trip)->list.layout.count - 2;
    tap_row(two_players);
    assert_true(tour_shows(&trip, SCREEN_JOIN));
    tap_back();
    tap_row(two_players - 1);
    assert_true(tour_shows(&trip, SCREEN_HOW_TO_PLAY));
    tap_row(0);
    FRAMES_UNTIL(&trip, tour_shows(&trip, SCREEN_PLAY))
    drag(on_field, (hg_vec2){123, 234});
    FRAMES_UNTIL(&trip, tour_shows(&trip, SCREEN_RESULTS))
    tap_row(0); /* too soon: it may have been meant for the ship */
    assert_true(tour_shows(&trip, SCREEN_RESULTS));
    assert_true(tour_frame(&trip, 1));
    tap_row(0);
    tap_at(on_page(-180, 270));
    tap_at(on_page(-130, 270));
    tap_at(on_page(150, 640));
    assert_string_equal(trip.game->records.latest.name, "AB");
    assert_true(tour_shows(&trip, SCREEN_SCORES));
    tap_back();
    tap_back();

    tap_title_button(0, 1);
    tap_row(0);
    const replay_viewer *viewer = tour_screen(&trip)->state;
    assert_string_equal(viewer->seeker.recorded.options.mode, "sprint");
    FRAMES_UNTIL(&trip, replay_seeker_state(&viewer->seeker) != PLAYBACK_GOING)
    assert_int_equal(replay_seeker_state(&viewer->seeker), PLAYBACK_MATCHED);
    float foot = trip.game->page.height;
    tap_at(on_page(-81, foot - 38));
    tap_at(on_page(-81, foot - 38));
    assert_true(viewer->is_paused);
    drag(on_page(-140, foot - 94), on_page(0, foot - 94));
    assert_in_range(replay_seeker_place(&viewer->seeker) * 2,
                    viewer->seeker.recorded.result.ticks - 2, viewer->seeker.recorded.result.ticks);
    tap_back();
    assert_true(tour_shows(&trip, SCREEN_REPLAYS));
}

static void each_button_of_the_title_opens_a_screen_that_has_a_way_back(void **state)
{
    (void)state;
    static const screen_id screens[] = {SCREEN_SCORES,  SCREEN_REPLAYS, SCREEN_LAB,
                                        SCREEN_OPTIONS, SCREEN_MODS,    SCREEN_HOW_TO_PLAY,
                                        SCREEN_ABOUT};
    for (int i = 0; i < (int)SDL_arraysize(screens); i++) {
        tap_title_button(i / 2, i % 2);
        assert_true(tour_shows(&trip, screens[i]));
        tap_back();
        assert_true(tour_shows(&trip, SCREEN_TITLE));
    }
}

static void in_options_a_tap_counts_once_and_a_drag_slides_or_scrolls(void **state)
{
    (void)state;
    const configuration *config = &trip.game->config;
    tap_title_button(1, 1);
    drag(in_row(0, 0.7F), in_row(0, 0.2F));
    assert_int_equal(config_value(config, PREFER_MUSIC_VOLUME), 0);
    int effects = config_value(config, PREFER_EFFECTS_VOLUME);
    tap_at(in_row(1, 0.1F));
    drag(in_row(1, 0.5F), (hg_vec2){185, 0});
    assert_int_equal(config_value(config, PREFER_EFFECTS_VOLUME), effects);
    assert_true(tour_screen(&trip)->list.first_shown > 0);
    size_t count = tour_screen(&trip)->list.layout.count;
    tap_row(count - 4);
    assert_true(config_value(config, PREFER_AUTO_FIRE));
    tap_row(count - 4);
    assert_false(config_value(config, PREFER_AUTO_FIRE));
    tap_row(count - 2);
    assert_true(tour_shows(&trip, SCREEN_CONTROLS));
    tap_back();
    assert_true(tour_shows(&trip, SCREEN_OPTIONS));
}

static void a_flung_list_rolls_on_and_a_touch_only_stops_it(void **state)
{
    (void)state;
    tap_title_button(1, 1);
    const menu *list = &tour_screen(&trip)->list;
    finger(SDL_FINGERDOWN, 0, (hg_vec2){60, 400});
    finger(SDL_FINGERMOTION, 0, (hg_vec2){60, 385});
    finger(SDL_FINGERUP, 0, (hg_vec2){60, 370});
    float lifted_at = menu_row_area(list, 0).y;
    frames(3);
    float touched_at = menu_row_area(list, 0).y;
    assert_true(touched_at < lifted_at - 20);
    tap_at(in_row(2, 0.5F));
    frames(3);
    assert_true(menu_row_area(list, 0).y == touched_at);
    assert_int_equal(config_value(&trip.game->config, PREFER_INTERFACE_VOLUME), 100);
}

static bool has_special_button(void)
{
    return view_button_at(live()->display, live()->game, trip.game->page.canvas,
                          button(TOUCH_SPECIAL)) == TOUCH_SPECIAL;
}

/* Mods are on, but none that has a use for it. */
static void the_special_button_is_only_where_something_reacts_to_it(void **state)
{
    launch("campaign");
    assert_true(has_special_button());
    go_to_title(state);
    launch("survival");
    assert_false(has_special_button());

    run_status status = *run_status_of(live()->game);
    status.players[0].aircraft =
        hg_tables_find(trip.game->loaded.tables, &aircraft_table, "kestrel");
    touch_layout plan = touch_lay_out(&status, (touch_state){0}, trip.game->page.canvas);
    assert_true(plan.buttons[TOUCH_SPECIAL].width > 0);
}

static void the_pause_menu_opens_the_inspector_and_asks_before_it_leaves(void **state)
{
    (void)state;
    launch("campaign");
    tap_at(button(TOUCH_PAUSE));
    tap_row(5);
    assert_true(hg_inspector_get_status(trip.game->inspector).is_open);
    frames(1);
    hg_view field = view_place_field(live()->display, live()->game, trip.game->page.canvas);
    assert_true(field.offset.y >= 320); /* below the panel */
    assert_true(field.offset.y + FIELD_HEIGHT * field.scale < 641);
    hg_vec2 start = flier()->position;
    drag((hg_vec2){180, 280}, (hg_vec2){150, 250});
    drag((hg_vec2){180, 500}, (hg_vec2){200, 500});
    assert_float_equal(flier()->position.x - start.x, 20 / field.scale, 0.05F);
    assert_float_equal(flier()->position.y, start.y, 0.05F);
    tap_at((hg_vec2){30, 42}); /* the foot of Close */
    assert_false(hg_inspector_get_status(trip.game->inspector).is_open);
    tap_at(button(TOUCH_PAUSE));
    tap_row(4);
    assert_true(tour_shows(&trip, SCREEN_PAUSE));
    tap_at(on_page(0, ui_level(&trip.game->page, 448)));
    assert_true(tour_shows(&trip, SCREEN_TITLE));
}

static void the_ending_the_editor_and_the_demo_can_be_left(void **state)
{
    (void)state;
    assert_true(tour_go_to(&trip, SCREEN_ENDING));
    tap_at(on_field);
    tap_row(0);
    assert_true(tour_shows(&trip, SCREEN_RESULTS));

    assert_true(tour_go_to(&trip, SCREEN_EDITOR));
    tap_at((hg_vec2){180, 300});
    tap_at((hg_vec2){30, 572});
    assert_true(tour_shows(&trip, SCREEN_MODS));
    tap_back();
    assert_true(tour_frame(&trip, 30));
    frames(3);
    tap_row(0);
    assert_true(tour_shows(&trip, SCREEN_TITLE));
    tap_row(0);
    assert_true(tour_shows(&trip, SCREEN_SHIP_SELECT));
}

static void a_dropped_mod_is_in_sight_at_the_end_of_a_long_list(void **state)
{
    (void)state;
    char path[64];
    for (int i = 0; i < 10; i++) {
        snprintf(path, sizeof path, "%s/mods/empty%d", trip.user_folder, i);
        assert_int_equal(hg_folder_make(path), HG_FILE_OK);
    }
    static const char manifest[] = "{\"id\": \"zebra\"}";
    assert_int_equal(hg_folder_make("zebra"), HG_FILE_OK);
    assert_int_equal(hg_file_write("zebra/mod.json", manifest, sizeof manifest - 1), HG_FILE_OK);
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("zebra")}});
    frames(2);
    const menu *list = &tour_screen(&trip)->list;
    assert_string_equal(trip.game->loaded.mods[list->selected].name, "zebra.zip");
    hg_rect row = menu_row_area(list, list->selected);
    assert_true(row.y + row.height <= list->layout.area.y + list->layout.area.height);
}

#define TEST(name) cmocka_unit_test_setup(name, go_to_title)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(taps_lead_from_the_title_through_a_run_to_its_replay),
        TEST(a_drag_moves_the_ship_as_far_however_fast_it_is),
        TEST(nothing_is_owed_beyond_the_edge),
        TEST(a_second_finger_works_the_buttons_while_the_first_drags),
        TEST(practice_rewinds_while_its_button_is_held),
        TEST(only_a_tap_on_its_button_answers_the_offer_to_continue),
        TEST(each_button_of_the_title_opens_a_screen_that_has_a_way_back),
        TEST(in_options_a_tap_counts_once_and_a_drag_slides_or_scrolls),
        TEST(a_flung_list_rolls_on_and_a_touch_only_stops_it),
        TEST(the_special_button_is_only_where_something_reacts_to_it),
        TEST(the_pause_menu_opens_the_inspector_and_asks_before_it_leaves),
        TEST(the_ending_the_editor_and_the_demo_can_be_left),
        TEST(a_dropped_mod_is_in_sight_at_the_end_of_a_long_list)};
    return cmocka_run_group_tests(tests, open_phone, close_phone);
}

/* The Lab, and the inspector in flight, in a window. */
#include "starwake/rig/driver.h"
#include "starwake/rules/run/sandbox.h"
#include "starwake/screens/lab/lab.h"

#include <hangar/tree.h>

static void mouse(driver *test, hg_vec2 pixel, bool is_down)
{
    SDL_PushEvent(&(SDL_Event){.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = (int)pixel.x,
                                          .y = (int)pixel.y}});
    run_frame(test);
}

static lab *open_lab(driver *test)
{
    open_game(test, (app_desc){0});
    open_from_title(test, SCREEN_LAB);
    lab *state = top_screen(test)->state;
    WAIT_UNTIL(test, hg_is_shown(run_world(state->game), sandbox_ship(state->game)))
    return state;
}

static hg_entity selected(const lab *state)
{
    return hg_inspector_get_status(state->inspector).selected;
}

static bool is_on_ship(const lab *state, hg_entity entity)
{
    return hg_entity_equal(hg_parent(run_world(state->game), entity), sandbox_ship(state->game));
}

static void use_row(driver *test, lab_row row, SDL_GameControllerButton button)
{
    while (top_screen(test)->list.selected != row) {
        tap(test, top_screen(test)->list.selected < row ? SDL_CONTROLLER_BUTTON_DPAD_DOWN
                                                        : SDL_CONTROLLER_BUTTON_DPAD_UP);
    }
    tap(test, button);
}

static void a_pad_alone_works_the_lab(void **state)
{
    driver *test = *state;
    const lab *own = open_lab(test);
    hg_world *world = run_world(own->game);
    hg_entity gun = selected(own);
    hg_group weapons = hg_entity_group(world, gun);
    WAIT_UNTIL(test, hg_is_shown(world, gun))
    use_row(test, LAB_ATTACH, SDL_CONTROLLER_BUTTON_A);
    assert_true(is_on_ship(own, gun));
    use_row(test, LAB_ATTACH, SDL_CONTROLLER_BUTTON_A);
    assert_false(is_on_ship(own, gun));
    use_row(test, LAB_CAPACITY, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    assert_int_equal(hg_group_describe(world, weapons)->capacity, 8);
    use_row(test, LAB_EXPIRY, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_true(hg_group_describe(world, weapons)->expire_time == 0);

    use_row(test, LAB_STEP, SDL_CONTROLLER_BUTTON_A);
    use_row(test, LAB_HIDE, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(hg_entity_state(world, gun), HG_STATE_HIDDEN);
    use_row(test, LAB_STEP, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(hg_group_get_stats(world, weapons).pool.idle, 1);
    use_row(test, LAB_SHOW, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(hg_group_get_stats(world, weapons).pool.reused, 1);
    assert_int_equal(selected(own).index, gun.index);
    tap(test, SDL_CONTROLLER_BUTTON_B);
    assert_true(shows(test, SCREEN_TITLE));
}

static void a_weapon_is_dragged_onto_the_ship_and_a_reload_starts_afresh(void **state)
{
    driver *test = *state;
    const lab *own = open_lab(test);
    hg_entity gun = selected(own);
    mouse(test, (hg_vec2){575, 252}, true);
    mouse(test, (hg_vec2){620, 620}, false);
    assert_true(is_on_ship(own, gun));

    reload_mods(&test->game->reloader);
    assert_null(own->game);
    run_frame(test);
    assert_true(sandbox_is_fitting(own->game, selected(own)) && !is_on_ship(own, selected(own)));
}

static void in_flight_it_takes_the_mouse_and_only_slowing_costs_the_score(void **state)
{
    driver *test = *state;
    app *game = open_game(test, (app_desc){.request.mode = "survival", .inspect = true});
    WAIT_UNTIL(test, status_of(test)->players[0].hp > 0)
    hg_vec2 start = ship_position(test);
    mouse(test, (hg_vec2){200, 340}, true);
    play_ticks(test, 5);
    assert_true(ship_position(test).x == start.x && last_input(test).buttons == 0);
    assert_null(game->records.no_score_reason);

    tap_key(test, SDL_SCANCODE_F6);
    uint64_t ticks = status_of(test)->ticks;
    tap_key(test, SDL_SCANCODE_F6);
    assert_int_equal(status_of(test)->ticks, ticks + 1);
    assert_non_null(game->records.no_score_reason);

    tap_key(test, SDL_SCANCODE_F1);
    WAIT_UNTIL(test, ship_position(test).x < start.x)
}

static void with_no_modes_its_button_says_why_it_does_not_open(void **state)
{
    driver *test = *state;
    save("edited/mod.json", "{\"id\": \"edited\", \"replaces_tables\": [\"modes\"]}");
    hg_folder_make("empty");
    save("empty/mod.json", "{\"id\": \"empty\"}");
    test->folders[1] = "empty"; /* in place of the range, which has modes of its own */
    app *game = open_game(test, (app_desc){0});
    tap_key(test, SDL_SCANCODE_RIGHT);
    tap_key(test, SDL_SCANCODE_RIGHT);
    tap_key(test, SDL_SCANCODE_RETURN);
    assert_true(shows(test, SCREEN_TITLE));
    assert_string_equal(game->notice.words.text,
                        "The Lab needs a mode, and the mods have left none.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_pad_alone_works_the_lab),
        TEST(a_weapon_is_dragged_onto_the_ship_and_a_reload_starts_afresh),
        TEST(in_flight_it_takes_the_mouse_and_only_slowing_costs_the_score),
        TEST(with_no_modes_its_button_says_why_it_does_not_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

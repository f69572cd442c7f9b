/* Rebinding, and what happens when a pad or the focus comes and goes. */
#include "starwake/rig/driver.h"

#include <string.h>

static const app_desc at_title = {0};
static const app_desc in_a_run = {.request = {.mode = "range"}};

static hg_control key(SDL_Scancode code)
{
    return (hg_control){HG_KEY, (int)code};
}

static binding_place on_keyboard(bound_action action, int slot)
{
    return (binding_place){BOUND_KEYBOARD, action, slot};
}

static void expect_key(const bindings *bound, bound_action action, int slot, SDL_Scancode code)
{
    assert_int_equal(bindings_at(bound, on_keyboard(action, slot)).code, code);
}

static void a_control_in_use_is_swapped_and_no_action_loses_its_last(void **state)
{
    (void)state;
    preferences initial = preferences_default();
    bindings bound = bindings_read(&initial);
    rebind_result result = bindings_change(&bound, on_keyboard(BOUND_FIRE, 0), key(SDL_SCANCODE_X));
    assert_true(result.outcome == REBIND_SWAPPED && result.other == BOUND_BOMB);
    expect_key(&bound, BOUND_FIRE, 0, SDL_SCANCODE_X);
    expect_key(&bound, BOUND_BOMB, 0, SDL_SCANCODE_SPACE);

    bindings before = bound;
    result = bindings_change(&bound, on_keyboard(BOUND_RETRY, 1), key(SDL_SCANCODE_SPACE));
    assert_true(result.outcome == REBIND_LAST && result.other == BOUND_BOMB);
    result = bindings_change(&bound, on_keyboard(BOUND_BOMB, 0), (hg_control){HG_NO_CONTROL, 0});
    assert_int_equal(result.outcome, REBIND_LAST);
    const SDL_Scancode refused[] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_F1, SDL_SCANCODE_F11,
                                    SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN};
    for (size_t i = 0; i < SDL_arraysize(refused); i++) {
        result = bindings_change(&bound, on_keyboard(BOUND_PAUSE, 1), key(refused[i]));
        assert_int_equal(result.outcome, REBIND_RESERVED);
    }
    assert_memory_equal(&bound, &before, sizeof bound);

    /* Nor does a swap hand a key of the menus to an action that works in them. */
    result = bindings_change(&bound, on_keyboard(BOUND_DOWN, 0), key(SDL_SCANCODE_P));
    assert_int_equal(result.outcome, REBIND_TAKEN);
    expect_key(&bound, BOUND_PAUSE, 1, SDL_SCANCODE_UNKNOWN);
}

static void the_menus_work_whatever_the_settings_file_binds(void **state)
{
    driver *test = *state;
    hg_folder_make("spoilt");
    save("spoilt/settings.json",
         "{\"controls\": {\"keyboard\": {\"up\": [\"key:Down\"], \"down\": [], \"fire\":"
         " [\"key:Escape\", \"pad:a\"], \"bomb\": [\"key:Return\"], \"pause\": [\"\", \"key:Up\"],"
         " \"retry\": [\"key:No such\"]}}}");
    open_game(test, (app_desc){.user_folder = "spoilt", .request = in_a_run.request});
    tap_key(test, SDL_SCANCODE_ESCAPE);
    tap_key(test, SDL_SCANCODE_DOWN);
    tap_key(test, SDL_SCANCODE_DOWN);
    tap_key(test, SDL_SCANCODE_DOWN);
    tap_key(test, SDL_SCANCODE_UP);
    tap_key(test, SDL_SCANCODE_RETURN);
    assert_true(shows(test, SCREEN_OPTIONS));
    tap_key(test, SDL_SCANCODE_ESCAPE);
    assert_true(shows(test, SCREEN_PAUSE));
}

/* From the pause screen, and there by pad. */
static void open_controls(driver *test)
{
    tap(test, SDL_CONTROLLER_BUTTON_START);
    for (int screens = 0; screens < 2; screens++) {
        SDL_GameControllerButton way =
            screens ? SDL_CONTROLLER_BUTTON_DPAD_UP : SDL_CONTROLLER_BUTTON_DPAD_DOWN;
        tap(test, way);
        tap(test, way);
        tap(test, SDL_CONTROLLER_BUTTON_A);
    }
    assert_true(shows(test, SCREEN_CONTROLS));
}

static void pull_trigger(driver *test, bool is_pulled)
{
    SDL_JoystickSetVirtualAxis(test->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                               is_pulled ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
    run_frame(test);
}

static void new_controls_fly_the_ship_show_in_hints_and_last_until_a_reset(void **state)
{
    driver *test = *state;
    app_desc desc = in_a_run;
    desc.user_folder = "rebound";
    open_game(test, desc);
    open_controls(test);
    for (int row = 0; row < BOUND_FIRE; row++) {
        tap(test, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    tap(test, SDL_CONTROLLER_BUTTON_A);
    pull_trigger(test, true);
    pull_trigger(test, false);
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    tap(test, SDL_CONTROLLER_BUTTON_A);
    tap(test, SDL_CONTROLLER_BUTTON_Y); /* a pad's button backs out of waiting for a key */
    tap(test, SDL_CONTROLLER_BUTTON_A);
    tap_key(test, SDL_SCANCODE_J);
    close_game(test);

    app *game = open_game(test, desc);
    assert_non_null(strstr(hints_fill(&game->page, "controls", BOUND_PAD).text, "[RT] Fire"));
    assert_non_null(strstr(hints_fill(&game->page, "controls", BOUND_KEYBOARD).text, "[J] Fire"));
    hold(test, SDL_CONTROLLER_BUTTON_A, true);
    hold_key(test, SDL_SCANCODE_SPACE, true);
    play_ticks(test, 2);
    assert_int_equal(last_input(test).buttons, 0);
    hold(test, SDL_CONTROLLER_BUTTON_A, false);
    hold_key(test, SDL_SCANCODE_SPACE, false);
    pull_trigger(test, true);
    play_ticks(test, 2);
    assert_int_equal(last_input(test).buttons, BUTTON_FIRE);
    pull_trigger(test, false);

    open_controls(test);
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_UP);
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_UP);
    tap(test, SDL_CONTROLLER_BUTTON_A);
    answer_yes(test);
    assert_non_null(strstr(hints_fill(&game->page, "controls", BOUND_PAD).text, "[A] Fire"));
    expect_key(&game->config.bound, BOUND_FIRE, 0, SDL_SCANCODE_SPACE);
}

static void hold_mouse(driver *test, Uint8 button, bool is_down)
{
    SDL_PushEvent(&(SDL_Event){
        .button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = button}});
    run_frame(test);
}

static void the_ship_flies_and_fires_by_the_mouse_button_that_was_chosen(void **state)
{
    driver *test = *state;
    app_desc desc = {.user_folder = "clicking", .request = in_a_run.request};
    open_game(test, desc);
    open_controls(test);
    for (int row = 0; row < BOUND_FIRE; row++) {
        tap(test, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    tap(test, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    tap(test, SDL_CONTROLLER_BUTTON_A);
    hold_mouse(test, SDL_BUTTON_RIGHT, true);
    assert_true(shows(test, SCREEN_CONTROLS)); /* that click was not also "back" */
    close_game(test);

    app *game = open_game(test, desc);
    assert_non_null(strstr(hints_for_mouse(&game->page, "how_mouse").text,
                           "[Right Click] Fly and fire [Left Click] Bomb"));
    hold_mouse(test, SDL_BUTTON_LEFT, true);
    play_ticks(test, 3);
    assert_true(last_input(test).x == 0 && last_input(test).buttons == 0);
    hold_mouse(test, SDL_BUTTON_RIGHT, true);
    play_ticks(test, 2);
    assert_true(last_input(test).x < 0 && last_input(test).buttons == BUTTON_FIRE);
}

static void special_is_held_on_every_device_and_takes_no_control_that_was_chosen(void **state)
{
    driver *test = *state;
    open_game(test, in_a_run);
    for (int turn = 0; turn < 2 * BOUND_DEVICES; turn++) {
        bool is_down = turn % 2 == 0;
        if (turn / 2 == BOUND_KEYBOARD) {
            hold_key(test, SDL_SCANCODE_C, is_down);
        } else if (turn / 2 == BOUND_PAD) {
            hold(test, SDL_CONTROLLER_BUTTON_X, is_down);
        } else {
            hold_mouse(test, SDL_BUTTON_X1, is_down);
        }
        play_ticks(test, 3);
        assert_int_equal(last_input(test).buttons, is_down ? BUTTON_SPECIAL : 0);
    }

    preferences older = preferences_default();
    older.controls[BOUND_KEYBOARD][BOUND_RETRY] = preferences_control_name("key:C");
    bindings bound = bindings_read(&older);
    expect_key(&bound, BOUND_RETRY, 0, SDL_SCANCODE_C);
    expect_key(&bound, BOUND_SPECIAL, 0, SDL_SCANCODE_UNKNOWN);
}

static void a_mouse_may_have_no_bomb_and_never_pauses_by_a_click_of_the_menus(void **state)
{
    (void)state;
    preferences initial = preferences_default();
    bindings bound = bindings_read(&initial);
    binding_place pause = {BOUND_MOUSE, BOUND_PAUSE, 0};
    const rebind_outcome outcomes[] = {[SDL_BUTTON_LEFT] = REBIND_RESERVED,
                                       [SDL_BUTTON_RIGHT] = REBIND_RESERVED,
                                       [SDL_BUTTON_X1] = REBIND_SWAPPED,
                                       [SDL_BUTTON_X2] = REBIND_SWAPPED};
    for (int button = SDL_BUTTON_LEFT; button <= SDL_BUTTON_X2; button++) {
        hg_control control = {HG_MOUSE_BUTTON, button};
        assert_int_equal(bindings_change(&bound, pause, control).outcome, outcomes[button]);
    }
    assert_int_equal(bindings_at(&bound, pause).code, SDL_BUTTON_X2);
    binding_place bomb = {BOUND_MOUSE, BOUND_BOMB, 0};
    assert_int_equal(bindings_change(&bound, bomb, (hg_control){0}).outcome, REBIND_DONE);
}

static void push_hat(driver *test, Uint8 way, int times)
{
    for (int i = 0; i < 2 * times; i++) {
        SDL_JoystickSetVirtualHat(test->pad, 0, i % 2 ? SDL_HAT_CENTERED : way);
        run_frame(test);
    }
}

static void an_arcade_stick_with_no_mapping_works_the_menus_is_bound_and_flies(void **state)
{
    const SDL_GameControllerButton first = 0, second = 1, tenth = 9, fourteenth = 13;
    driver *test = *state;
    open_game(test, in_a_run);
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_ARCADE_STICK, 2, 14, 1);
    assert_false(SDL_IsGameController(index));
    play_ticks(test, 2);
    test->pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    tap(test, tenth);
    for (int screens = 0; screens < 2; screens++) {
        push_hat(test, screens ? SDL_HAT_UP : SDL_HAT_DOWN, 2);
        tap(test, first);
    }
    assert_true(shows(test, SCREEN_CONTROLS));
    push_hat(test, SDL_HAT_DOWN, BOUND_FIRE);
    tap(test, first);
    tap(test, fourteenth);
    while (!shows(test, SCREEN_PLAY)) {
        tap(test, second);
    }
    SDL_JoystickSetVirtualHat(test->pad, 0, SDL_HAT_LEFT);
    SDL_JoystickSetVirtualAxis(test->pad, 1, SDL_JOYSTICK_AXIS_MAX);
    hold(test, fourteenth, true);
    play_ticks(test, 2);
    assert_true(last_input(test).x < 0 && last_input(test).y > 0);
    assert_int_equal(last_input(test).buttons, BUTTON_FIRE);
    SDL_JoystickDetachVirtual(index);
    run_frame(test);
    assert_true(shows(test, SCREEN_PAUSE));
}

static void the_dead_zone_decides_whether_a_leaning_stick_moves_the_ship(void **state)
{
    driver *test = *state;
    app *game = open_game(test, in_a_run);
    SDL_JoystickSetVirtualAxis(test->pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX / 3);
    play_ticks(test, 2);
    assert_true(last_input(test).x > 0);
    config_set(&game->config, PREFER_DEAD_ZONE, 35);
    play_ticks(test, 2);
    assert_int_equal(last_input(test).x, 0);
}

static void hold_everything(driver *test)
{
    hold(test, SDL_CONTROLLER_BUTTON_A, true);
    hold_key(test, SDL_SCANCODE_LSHIFT, true);
    SDL_JoystickSetVirtualAxis(test->pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    play_ticks(test, 2);
    assert_true(last_input(test).x > 0 && last_input(test).buttons == (BUTTON_FIRE | BUTTON_FOCUS));
}

static void expect_nothing_held(driver *test)
{
    play_ticks(test, 2);
    assert_true(last_input(test).x == 0 && last_input(test).buttons == 0);
}

static void pulling_the_pad_or_losing_the_focus_pauses_and_leaves_nothing_held(void **state)
{
    driver *test = *state;
    open_game(test, in_a_run);
    hold_everything(test);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    run_frame(test);
    assert_true(shows(test, SCREEN_PAUSE));
    plug_in_pad(test);
    tap(test, SDL_CONTROLLER_BUTTON_START);
    expect_nothing_held(test);

    hold_everything(test);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    run_frame(test);
    assert_true(shows(test, SCREEN_PAUSE));
    tap_key(test, SDL_SCANCODE_ESCAPE);
    expect_nothing_held(test);
}

static void a_run_is_abandoned_only_after_a_yes_and_one_key_retries(void **state)
{
    driver *test = *state;
    app *game = open_game(test, in_a_run);
    play_ticks(test, 2);
    tap_key(test, SDL_SCANCODE_ESCAPE);
    tap_key(test, SDL_SCANCODE_UP);
    for (int presses = 0; presses < 3; presses++) { /* the title, No, and Resume */
        tap_key(test, SDL_SCANCODE_RETURN);
    }
    assert_true(shows(test, SCREEN_PLAY));
    tap_key(test, SDL_SCANCODE_R);
    assert_true(shows(test, SCREEN_PAUSE) && status_of(test)->ticks >= 2);
    hold_key(test, SDL_SCANCODE_R, true);
    assert_int_equal(status_of(test)->ticks, 0);

    hold_key(test, SDL_SCANCODE_UP, true); /* into the mine */
    WAIT_UNTIL(test, !game->current.live.game)
    hold_key(test, SDL_SCANCODE_UP, false);
    assert_true(shows(test, SCREEN_RESULTS));
    tap_key(test, SDL_SCANCODE_R);
    assert_non_null(game->current.live.game);
}

static void a_pad_opens_and_leaves_each_of_the_titles_screens(void **state)
{
    driver *test = *state;
    open_game(test, at_title);
    screen_id screens[] = {SCREEN_ABOUT, SCREEN_HOW_TO_PLAY, SCREEN_OPTIONS};
    for (size_t i = 0; i < SDL_arraysize(screens); i++) {
        open_from_title(test, screens[i]);
        tap(test, SDL_CONTROLLER_BUTTON_B);
        assert_true(shows(test, SCREEN_TITLE));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_control_in_use_is_swapped_and_no_action_loses_its_last),
        TEST(the_menus_work_whatever_the_settings_file_binds),
        TEST(new_controls_fly_the_ship_show_in_hints_and_last_until_a_reset),
        TEST(the_ship_flies_and_fires_by_the_mouse_button_that_was_chosen),
        TEST(special_is_held_on_every_device_and_takes_no_control_that_was_chosen),
        cmocka_unit_test(a_mouse_may_have_no_bomb_and_never_pauses_by_a_click_of_the_menus),
        TEST(an_arcade_stick_with_no_mapping_works_the_menus_is_bound_and_flies),
        TEST(the_dead_zone_decides_whether_a_leaning_stick_moves_the_ship),
        TEST(pulling_the_pad_or_losing_the_focus_pauses_and_leaves_nothing_held),
        TEST(a_run_is_abandoned_only_after_a_yes_and_one_key_retries),
        TEST(a_pad_opens_and_leaves_each_of_the_titles_screens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

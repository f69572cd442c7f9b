#include "support/test.h"

#include <hangar/sdl/input.h>

#include <SDL.h>

enum {
    FIRE,
    LEFT,
    RIGHT,
    UP
};

static const hg_binding bindings[] = {{FIRE, {HG_KEY, SDL_SCANCODE_SPACE}},
                                      {FIRE, {HG_KEY, SDL_SCANCODE_Z}},
                                      {FIRE, {HG_MOUSE_BUTTON, SDL_BUTTON_LEFT}},
                                      {FIRE, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_A}},
                                      {LEFT, {HG_PAD_AXIS_MINUS, SDL_CONTROLLER_AXIS_LEFTX}},
                                      {RIGHT, {HG_PAD_AXIS_PLUS, SDL_CONTROLLER_AXIS_LEFTX}},
                                      {UP, {HG_PAD_AXIS_MINUS, SDL_CONTROLLER_AXIS_LEFTY}}};

static int set_up(void **state)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    *state = hg_input_create(NULL, NULL);
    assert_true(hg_input_bind(*state, bindings, SDL_arraysize(bindings)));
    hg_input_poll(*state, 0);
    return 0;
}

static int tear_down(void **state)
{
    hg_input_destroy(*state);
    SDL_Quit();
    return 0;
}

static void key(Uint32 type, SDL_Scancode code)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = type, .keysym.scancode = code}});
}

static SDL_Joystick *plug_in(hg_input *input)
{
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    assert_true(hg_input_poll(input, 0)->pad_added);
    hg_input_poll(input, 0);
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
}

static void lean(hg_input *input, SDL_Joystick *pad, float x, float y)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(x * 32767));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(y * 32767));
    hg_input_poll(input, 0);
}

static void an_action_that_is_given_a_pad_hears_no_other(void **state)
{
    hg_input *input = *state;
    SDL_Joystick *first = plug_in(input);
    SDL_Joystick *second = plug_in(input);
    hg_input_give_pad(input, RIGHT, 2);
    lean(input, first, 1, 0);
    assert_true(!hg_input_pressed(input, RIGHT) && hg_input_value(input, RIGHT) == 0);
    lean(input, second, 1, 0);
    assert_true(hg_input_held(input, RIGHT) && hg_input_pressed_on(input, RIGHT, 2));
    assert_false(hg_input_pressed_on(input, RIGHT, 1));

    SDL_JoystickDetachVirtual(0);
    hg_input_poll(input, 0);
    assert_true(!hg_input_has_pad(input, 1) && hg_input_has_pad(input, 2));
    plug_in(input);
    assert_true(hg_input_has_pad(input, 1) && !hg_input_has_pad(input, 3));
}

static void an_action_is_held_while_any_of_its_keys_is(void **state)
{
    hg_input *input = *state;
    key(SDL_KEYDOWN, SDL_SCANCODE_SPACE);
    key(SDL_KEYDOWN, SDL_SCANCODE_Z);
    hg_input_poll(input, 0);
    assert_true(hg_input_pressed(input, FIRE) && hg_input_value(input, FIRE) == 1);
    key(SDL_KEYUP, SDL_SCANCODE_SPACE);
    SDL_PushEvent(
        &(SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_Z}});
    hg_input_poll(input, 0);
    assert_true(hg_input_held(input, FIRE) && !hg_input_pressed(input, FIRE));
    key(SDL_KEYUP, SDL_SCANCODE_Z);
    hg_input_poll(input, 0);
    assert_false(hg_input_held(input, FIRE));
}

static void a_tap_within_a_frame_reaches_the_next_tick_however_late(void **state)
{
    hg_input *input = *state;
    key(SDL_KEYDOWN, SDL_SCANCODE_Z);
    key(SDL_KEYUP, SDL_SCANCODE_Z);
    hg_input_poll(input, 0);
    assert_true(hg_input_pressed(input, FIRE) && !hg_input_held(input, FIRE));
    hg_input_poll(input, 0);
    assert_true(hg_input_take(input, FIRE));
    assert_false(hg_input_take(input, FIRE));
}

static void a_held_action_repeats_after_a_pause_until_forgotten(void **state)
{
    hg_input *input = *state;
    key(SDL_KEYDOWN, SDL_SCANCODE_Z);
    const double times[] = {1, 1.3, 1.41, 1.45, 1.5};
    const bool repeats[] = {true, false, true, false, true};
    for (int i = 0; i < 5; i++) {
        hg_input_poll(input, times[i]);
        assert_int_equal(hg_input_repeated(input, FIRE), repeats[i]);
    }
    hg_input_forget_presses(input);
    hg_input_poll(input, 9);
    assert_true(hg_input_held(input, FIRE) && !hg_input_repeated(input, FIRE));
}

static void losing_focus_is_reported_and_leaves_no_key_stuck(void **state)
{
    hg_input *input = *state;
    key(SDL_KEYDOWN, SDL_SCANCODE_Z);
    SDL_PushEvent(&(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
    hg_input_poll(input, 0);
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    const hg_input_frame *frame = hg_input_poll(input, 0);
    assert_true(frame->focus_lost && !frame->left.held && !hg_input_held(input, FIRE));
    assert_false(hg_input_poll(input, 0)->focus_lost);
}

static void the_mouse_reports_its_place_movement_clicks_and_wheel(void **state)
{
    hg_input *input = *state;
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 9, .y = 9, .xrel = 3}});
    SDL_PushEvent(&(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
    SDL_PushEvent(&(SDL_Event){.button = {SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}});
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 30, .y = 40, .xrel = 4}});
    SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = -2, .preciseY = -2}});
    const hg_input_frame *frame = hg_input_poll(input, 0);
    assert_true(frame->mouse.x == 30 && frame->mouse.y == 40 && frame->mouse_movement.x == 7);
    assert_true(frame->left.pressed && frame->left.released && !frame->left.held);
    assert_true(frame->wheel == -2 && hg_input_pressed(input, FIRE));
    frame = hg_input_poll(input, 0);
    assert_true(frame->mouse.x == 30 && !frame->mouse_moved && frame->device == HG_DEVICE_MOUSE);
}

static void a_pad_works_once_plugged_in_and_lets_go_when_pulled(void **state)
{
    hg_input *input = *state;
    SDL_JoystickSetVirtualButton(plug_in(input), SDL_CONTROLLER_BUTTON_A, 1);
    const hg_input_frame *frame = hg_input_poll(input, 0);
    assert_true(hg_input_held(input, FIRE) && frame->device == HG_DEVICE_PAD);
    assert_int_equal(frame->first_pressed.kind, HG_PAD_BUTTON);
    int pads = frame->pad_count;
    for (int i = SDL_NumJoysticks() - 1; i >= 0; i--) {
        if (SDL_JoystickIsVirtual(i)) {
            SDL_JoystickDetachVirtual(i);
        }
    }
    frame = hg_input_poll(input, 0);
    assert_true(frame->pad_removed && frame->pad_count == pads - 1 && !hg_input_held(input, FIRE));
}

static void a_stick_is_analogue_past_a_round_dead_zone(void **state)
{
    hg_input *input = *state;
    SDL_Joystick *pad = plug_in(input);
    lean(input, pad, -0.15F, 0);
    assert_true(hg_input_value(input, LEFT) == 0);
    lean(input, pad, -0.6F, 0);
    assert_float_equal(hg_input_value(input, LEFT), 0.5F, 0.01F);
    assert_true(hg_input_value(input, RIGHT) == 0);
    lean(input, pad, 0.99F, -0.14F);
    assert_float_equal(hg_input_value(input, UP), 0.14F, 0.01F);
    hg_input_set_dead_zone(input, 0.7F);
    lean(input, pad, -0.6F, 0);
    assert_true(hg_input_value(input, LEFT) == 0 && !hg_input_held(input, LEFT));
}

static void a_joystick_with_no_buttons_is_not_taken_for_a_pad(void **state)
{
    SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 3, 0, 0);
    assert_int_equal(hg_input_poll(*state, 0)->pad_count, 0);
}

static void a_trembling_stick_is_one_press(void **state)
{
    hg_input *input = *state;
    SDL_Joystick *pad = plug_in(input);
    int presses = 0;
    for (int i = 0; i < 10; i++) {
        lean(input, pad, i % 2 ? 0.52F : 0.46F, 0);
        presses += hg_input_pressed(input, RIGHT);
    }
    assert_int_equal(presses, 1);
}

static void a_bad_binding_is_refused_and_the_old_ones_stay(void **state)
{
    hg_input *input = *state;
    assert_false(hg_input_bind(input, &(hg_binding){HG_ACTION_MOST, {HG_KEY, 4}}, 1));
    assert_false(hg_input_bind(input, &(hg_binding){FIRE, {HG_PAD_BUTTON, 999}}, 1));
    key(SDL_KEYDOWN, SDL_SCANCODE_Z);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_true(hg_input_poll(input, 0)->quit && hg_input_held(input, FIRE));
}

static void every_control_survives_being_saved_by_name(void **state)
{
    (void)state;
    char name[64];
    int named = 0;
    for (int kind = HG_KEY; kind <= HG_PAD_AXIS_PLUS; kind++) {
        for (int code = 0; code < 300; code++) {
            hg_control_name((hg_control){(hg_control_kind)kind, code}, name, sizeof name);
            hg_control back = hg_control_from_name(name);
            assert_true(name[0] ? (int)back.kind == kind && back.code == code : !back.kind);
            named += name[0] != '\0';
        }
    }
    assert_true(named > 330);
    assert_int_equal(hg_control_from_name("key:Left Shift").code, SDL_SCANCODE_LSHIFT);
    hg_control_label(hg_control_from_name("pad:leftx-"), name, sizeof name);
    assert_string_equal(name, "Stick Left");
}

/* With no window, places are from 0 to 1, so only one far outside is too far for a tap. */
static void finger(Uint32 type, SDL_FingerID id, float x)
{
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = type, .fingerId = id, .x = x}});
}

static void click_made_of_finger(Uint32 type)
{
    SDL_PushEvent(&(SDL_Event){
        .button = {.type = type, .which = SDL_TOUCH_MOUSEID, .button = SDL_BUTTON_LEFT}});
}

static void each_finger_keeps_its_place_until_it_is_lifted(void **state)
{
    finger(SDL_FINGERDOWN, 70, 0.25F);
    finger(SDL_FINGERDOWN, 71, 0.5F);
    const hg_input_frame *frame = hg_input_poll(*state, 0);
    assert_true(frame->is_touch && frame->device == HG_DEVICE_MOUSE);
    assert_true(frame->fingers[0].pressed && frame->fingers[1].held && !frame->fingers[2].held);
    finger(SDL_FINGERUP, 70, 0.25F);
    finger(SDL_FINGERMOTION, 71, 0.625F);
    finger(SDL_FINGERMOTION, 71, 0.75F);
    hg_input_poll(*state, 0);
    assert_true(frame->fingers[0].released && frame->fingers[0].is_tap);
    assert_true(frame->fingers[1].start.x == 0.5F && frame->fingers[1].movement.x == 0.25F);
    key(SDL_KEYDOWN, SDL_SCANCODE_A);
    hg_input_poll(*state, 0);
    assert_true(!frame->fingers[0].released && frame->fingers[1].held && !frame->is_touch);
    assert_true(frame->fingers[1].movement.x == 0);
}

static void a_finger_holds_the_mouse_button_unless_only_taps_click(void **state)
{
    click_made_of_finger(SDL_MOUSEBUTTONDOWN);
    const hg_input_frame *frame = hg_input_poll(*state, 0);
    assert_true(frame->left.held && frame->is_touch && hg_input_held(*state, FIRE));
    hg_input_click_on_tap(*state, true);
    click_made_of_finger(SDL_MOUSEBUTTONUP);
    assert_false(hg_input_poll(*state, 0)->left.held);

    click_made_of_finger(SDL_MOUSEBUTTONDOWN);
    finger(SDL_FINGERDOWN, 1, 0.5F);
    assert_false(hg_input_poll(*state, 0)->left.pressed);
    finger(SDL_FINGERUP, 1, 0.5F);
    hg_input_poll(*state, 0);
    assert_true(frame->left.pressed && frame->mouse.x == 0.5F && !hg_input_pressed(*state, FIRE));

    finger(SDL_FINGERDOWN, 1, 0.5F);
    finger(SDL_FINGERMOTION, 1, 20);
    finger(SDL_FINGERUP, 1, 0.5F);
    assert_false(hg_input_poll(*state, 0)->left.pressed);

    finger(SDL_FINGERDOWN, 1, 0.5F);
    hg_input_poll(*state, 0);
    hg_input_forget_presses(*state);
    finger(SDL_FINGERUP, 1, 0.5F);
    assert_false(hg_input_poll(*state, 0)->left.pressed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(an_action_is_held_while_any_of_its_keys_is, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(an_action_that_is_given_a_pad_hears_no_other, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_tap_within_a_frame_reaches_the_next_tick_however_late,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_held_action_repeats_after_a_pause_until_forgotten, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(losing_focus_is_reported_and_leaves_no_key_stuck, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_mouse_reports_its_place_movement_clicks_and_wheel,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_pad_works_once_plugged_in_and_lets_go_when_pulled, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_stick_is_analogue_past_a_round_dead_zone, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_joystick_with_no_buttons_is_not_taken_for_a_pad, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_trembling_stick_is_one_press, set_up, tear_down),
        cmocka_unit_test_setup_teardown(each_finger_keeps_its_place_until_it_is_lifted, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_finger_holds_the_mouse_button_unless_only_taps_click,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_bad_binding_is_refused_and_the_old_ones_stay, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(every_control_survives_being_saved_by_name, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

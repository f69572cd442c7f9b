#include "controls.h"

static const hg_binding bindings[] = {
    {ACTION_LEFT, {HG_KEY, SDL_SCANCODE_LEFT}},
    {ACTION_LEFT, {HG_KEY, SDL_SCANCODE_A}},
    {ACTION_LEFT, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_LEFT}},
    {ACTION_LEFT, {HG_PAD_AXIS_MINUS, SDL_CONTROLLER_AXIS_LEFTX}},
    {ACTION_RIGHT, {HG_KEY, SDL_SCANCODE_RIGHT}},
    {ACTION_RIGHT, {HG_KEY, SDL_SCANCODE_D}},
    {ACTION_RIGHT, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}},
    {ACTION_RIGHT, {HG_PAD_AXIS_PLUS, SDL_CONTROLLER_AXIS_LEFTX}},
    {ACTION_UP, {HG_KEY, SDL_SCANCODE_UP}},
    {ACTION_UP, {HG_KEY, SDL_SCANCODE_W}},
    {ACTION_UP, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_UP}},
    {ACTION_UP, {HG_PAD_AXIS_MINUS, SDL_CONTROLLER_AXIS_LEFTY}},
    {ACTION_DOWN, {HG_KEY, SDL_SCANCODE_DOWN}},
    {ACTION_DOWN, {HG_KEY, SDL_SCANCODE_S}},
    {ACTION_DOWN, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_DOWN}},
    {ACTION_DOWN, {HG_PAD_AXIS_PLUS, SDL_CONTROLLER_AXIS_LEFTY}},

    {ACTION_FIRE, {HG_KEY, SDL_SCANCODE_SPACE}},
    {ACTION_FIRE, {HG_KEY, SDL_SCANCODE_Z}},
    {ACTION_FIRE, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_A}},
    {ACTION_FIRE, {HG_MOUSE_BUTTON, SDL_BUTTON_LEFT}},
    {ACTION_FOLLOW_POINTER, {HG_MOUSE_BUTTON, SDL_BUTTON_LEFT}},
    {ACTION_FOCUS, {HG_KEY, SDL_SCANCODE_LSHIFT}},
    {ACTION_FOCUS, {HG_KEY, SDL_SCANCODE_RSHIFT}},
    {ACTION_FOCUS, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}},
    {ACTION_FOCUS, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}},
    {ACTION_BOMB, {HG_KEY, SDL_SCANCODE_X}},
    {ACTION_BOMB, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_B}},
    {ACTION_BOMB, {HG_MOUSE_BUTTON, SDL_BUTTON_RIGHT}},
    {ACTION_PAUSE, {HG_KEY, SDL_SCANCODE_ESCAPE}},
    {ACTION_PAUSE, {HG_KEY, SDL_SCANCODE_P}},
    {ACTION_PAUSE, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_START}},
    {ACTION_PAUSE, {HG_MOUSE_BUTTON, SDL_BUTTON_MIDDLE}},

    {ACTION_ACCEPT, {HG_KEY, SDL_SCANCODE_RETURN}},
    {ACTION_ACCEPT, {HG_KEY, SDL_SCANCODE_KP_ENTER}},
    {ACTION_ACCEPT, {HG_KEY, SDL_SCANCODE_SPACE}},
    {ACTION_ACCEPT, {HG_KEY, SDL_SCANCODE_Z}},
    {ACTION_ACCEPT, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_A}},
    {ACTION_ACCEPT, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_START}},
    {ACTION_BACK, {HG_KEY, SDL_SCANCODE_ESCAPE}},
    {ACTION_BACK, {HG_KEY, SDL_SCANCODE_X}},
    {ACTION_BACK, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_B}},
    {ACTION_BACK, {HG_MOUSE_BUTTON, SDL_BUTTON_RIGHT}},

    {ACTION_FULLSCREEN, {HG_KEY, SDL_SCANCODE_F11}},
    {ACTION_ALT, {HG_KEY, SDL_SCANCODE_LALT}},
    {ACTION_ALT, {HG_KEY, SDL_SCANCODE_RALT}},
    {ACTION_ENTER, {HG_KEY, SDL_SCANCODE_RETURN}},
    {ACTION_ENTER, {HG_KEY, SDL_SCANCODE_KP_ENTER}},
};

bool controls_bind(hg_input *input)
{
    return hg_input_bind(input, bindings, sizeof bindings / sizeof *bindings);
}

bool controls_ask_for_fullscreen(const hg_input *input)
{
    bool alt = hg_input_held(input, ACTION_ALT) || hg_input_pressed(input, ACTION_ALT);
    return hg_input_pressed(input, ACTION_FULLSCREEN) ||
           (alt && hg_input_pressed(input, ACTION_ENTER));
}

unsigned controls_presses(const hg_input *input, const run *game)
{
    bool is_offered = run_status_of(game)->continue_left > 0;
    if (is_offered && hg_input_pressed(input, ACTION_FIRE)) {
        return BUTTON_CONTINUE;
    }
    if (hg_input_pressed(input, ACTION_BOMB)) {
        return is_offered ? BUTTON_GIVE_UP : BUTTON_BOMB;
    }
    return 0;
}

/* A tap that began and ended between two ticks still moves the aircraft for one. */
static float push(hg_input *input, int action)
{
    bool was_tapped = hg_input_take(input, action);
    float value = hg_input_value(input, action);
    return value == 0 && was_tapped ? 1 : value;
}

player_input controls_fly(hg_input *input, const run *game, hg_vec2 pointer, unsigned presses)
{
    unsigned buttons = presses;
    buttons |= hg_input_take(input, ACTION_FIRE) ? BUTTON_FIRE : 0U;
    buttons |= hg_input_take(input, ACTION_FOCUS) ? BUTTON_FOCUS : 0U;
    hg_vec2 stick = {push(input, ACTION_RIGHT) - push(input, ACTION_LEFT),
                     push(input, ACTION_DOWN) - push(input, ACTION_UP)};
    if (hg_input_held(input, ACTION_FOLLOW_POINTER)) {
        return run_input_towards(game, pointer, buttons);
    }
    return input_from_stick(stick, buttons);
}

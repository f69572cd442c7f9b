#include "controls.h"

#include <string.h>

/* Whatever the player binds, these work the menus. */
static const hg_binding for_menus[] = {
    {ACTION_LEFT, {HG_KEY, SDL_SCANCODE_LEFT}},
    {ACTION_LEFT, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_LEFT}},
    {ACTION_LEFT, {HG_PAD_AXIS_MINUS, SDL_CONTROLLER_AXIS_LEFTX}},
    {ACTION_RIGHT, {HG_KEY, SDL_SCANCODE_RIGHT}},
    {ACTION_RIGHT, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}},
    {ACTION_RIGHT, {HG_PAD_AXIS_PLUS, SDL_CONTROLLER_AXIS_LEFTX}},
    {ACTION_UP, {HG_KEY, SDL_SCANCODE_UP}},
    {ACTION_UP, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_UP}},
    {ACTION_UP, {HG_PAD_AXIS_MINUS, SDL_CONTROLLER_AXIS_LEFTY}},
    {ACTION_DOWN, {HG_KEY, SDL_SCANCODE_DOWN}},
    {ACTION_DOWN, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_DOWN}},
    {ACTION_DOWN, {HG_PAD_AXIS_PLUS, SDL_CONTROLLER_AXIS_LEFTY}},
    {ACTION_ACCEPT, {HG_KEY, SDL_SCANCODE_RETURN}},
    {ACTION_ACCEPT, {HG_KEY, SDL_SCANCODE_KP_ENTER}},
    {ACTION_ACCEPT, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_A}},
    {ACTION_ACCEPT, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_START}},
    {ACTION_BACK, {HG_KEY, SDL_SCANCODE_ESCAPE}},
    {ACTION_BACK, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_B}},
    {ACTION_BACK, {HG_MOUSE_BUTTON, SDL_BUTTON_RIGHT}},
    {ACTION_CLEAR, {HG_KEY, SDL_SCANCODE_DELETE}},
    {ACTION_CLEAR, {HG_KEY, SDL_SCANCODE_BACKSPACE}},
    {ACTION_CLEAR, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_X}},
};

/* Nor can these be changed. */
static const hg_binding others[] = {
    {ACTION_FIRE, {HG_MOUSE_BUTTON, SDL_BUTTON_LEFT}},
    {ACTION_FOLLOW_POINTER, {HG_MOUSE_BUTTON, SDL_BUTTON_LEFT}},
    {ACTION_BOMB, {HG_MOUSE_BUTTON, SDL_BUTTON_RIGHT}},
    {ACTION_PAUSE, {HG_MOUSE_BUTTON, SDL_BUTTON_MIDDLE}},

    {ACTION_FULLSCREEN, {HG_KEY, SDL_SCANCODE_F11}},
    {ACTION_ALT, {HG_KEY, SDL_SCANCODE_LALT}},
    {ACTION_ALT, {HG_KEY, SDL_SCANCODE_RALT}},
    {ACTION_ENTER, {HG_KEY, SDL_SCANCODE_RETURN}},
    {ACTION_ENTER, {HG_KEY, SDL_SCANCODE_KP_ENTER}},
};

enum {
    NO_ACTION = -1,
    MENU_BINDINGS = sizeof for_menus / sizeof *for_menus,
    OTHER_BINDINGS = sizeof others / sizeof *others,
    MAX_BINDINGS = MENU_BINDINGS + OTHER_BINDINGS + 2 * BOUND_DEVICES * BOUND_ACTIONS * BOUND_SLOTS
};

/* A hand that rests on the flying controls can work the menus from there too. */
static const struct {
    int action, in_menus;
} meanings[BOUND_ACTIONS] = {[BOUND_UP] = {ACTION_FLY_UP, ACTION_UP},
                             [BOUND_DOWN] = {ACTION_FLY_DOWN, ACTION_DOWN},
                             [BOUND_LEFT] = {ACTION_FLY_LEFT, ACTION_LEFT},
                             [BOUND_RIGHT] = {ACTION_FLY_RIGHT, ACTION_RIGHT},
                             [BOUND_FIRE] = {ACTION_FIRE, ACTION_ACCEPT},
                             [BOUND_FOCUS] = {ACTION_FOCUS, NO_ACTION},
                             [BOUND_BOMB] = {ACTION_BOMB, ACTION_BACK},
                             [BOUND_PAUSE] = {ACTION_PAUSE, NO_ACTION},
                             [BOUND_RETRY] = {ACTION_RETRY, NO_ACTION},
                             [BOUND_SCREENSHOT] = {ACTION_SCREENSHOT, NO_ACTION}};

bool controls_is_fixed(hg_control control)
{
    for (size_t i = 0; i < MENU_BINDINGS; i++) {
        if (is_same_control(for_menus[i].control, control)) {
            return true;
        }
    }
    return false;
}

/* Returns how many it added: at most two. */
static size_t add_chosen(hg_binding *out, int bound_to, hg_control control)
{
    if (control.kind == HG_NO_CONTROL) {
        return 0;
    }
    out[0] = (hg_binding){meanings[bound_to].action, control};
    out[1] = (hg_binding){meanings[bound_to].in_menus, control};
    return out[1].action == NO_ACTION || controls_is_fixed(control) ? 1 : 2;
}

bool controls_bind(hg_input *input, const bindings *bound)
{
    hg_binding all[MAX_BINDINGS];
    memcpy(all, for_menus, sizeof for_menus);
    memcpy(all + MENU_BINDINGS, others, sizeof others);
    size_t count = MENU_BINDINGS + OTHER_BINDINGS;
    for (int device = 0; device < BOUND_DEVICES; device++) {
        for (int action = 0; action < BOUND_ACTIONS; action++) {
            for (int slot = 0; slot < BOUND_SLOTS; slot++) {
                count += add_chosen(all + count, action, bound->slots[device][action][slot]);
            }
        }
    }
    return hg_input_bind(input, all, count);
}

bool controls_ask_for_fullscreen(const hg_input *input)
{
    bool alt = hg_input_held(input, ACTION_ALT) || hg_input_pressed(input, ACTION_ALT);
    return hg_input_pressed(input, ACTION_FULLSCREEN) ||
           (alt && hg_input_pressed(input, ACTION_ENTER));
}

unsigned controls_presses(const hg_input *input, const run *game)
{
    bool is_offered = run_status_of(game)->players[0].continue_left > 0;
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
    hg_vec2 stick = {push(input, ACTION_FLY_RIGHT) - push(input, ACTION_FLY_LEFT),
                     push(input, ACTION_FLY_DOWN) - push(input, ACTION_FLY_UP)};
    if (hg_input_held(input, ACTION_FOLLOW_POINTER)) {
        return player_input_towards(run_status_of(game)->players, pointer, buttons);
    }
    return input_from_stick(stick, buttons);
}

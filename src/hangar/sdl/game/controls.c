/* From the devices, read once a frame, to what each tick is told. */
#include "state.h"

#include "hangar/sdl/common/reason.h"

static const float usual_player_step = 6;

static const hg_binding usual[] = {
    {HG_GAME_LEFT, {HG_KEY, SDL_SCANCODE_LEFT}},
    {HG_GAME_LEFT, {HG_KEY, SDL_SCANCODE_A}},
    {HG_GAME_LEFT, {HG_PAD_AXIS_MINUS, SDL_CONTROLLER_AXIS_LEFTX}},
    {HG_GAME_LEFT, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_LEFT}},
    {HG_GAME_RIGHT, {HG_KEY, SDL_SCANCODE_RIGHT}},
    {HG_GAME_RIGHT, {HG_KEY, SDL_SCANCODE_D}},
    {HG_GAME_RIGHT, {HG_PAD_AXIS_PLUS, SDL_CONTROLLER_AXIS_LEFTX}},
    {HG_GAME_RIGHT, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}},
    {HG_GAME_UP, {HG_KEY, SDL_SCANCODE_UP}},
    {HG_GAME_UP, {HG_KEY, SDL_SCANCODE_W}},
    {HG_GAME_UP, {HG_PAD_AXIS_MINUS, SDL_CONTROLLER_AXIS_LEFTY}},
    {HG_GAME_UP, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_UP}},
    {HG_GAME_DOWN, {HG_KEY, SDL_SCANCODE_DOWN}},
    {HG_GAME_DOWN, {HG_KEY, SDL_SCANCODE_S}},
    {HG_GAME_DOWN, {HG_PAD_AXIS_PLUS, SDL_CONTROLLER_AXIS_LEFTY}},
    {HG_GAME_DOWN, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_DOWN}},
    {HG_GAME_FIRE, {HG_KEY, SDL_SCANCODE_SPACE}},
    {HG_GAME_FIRE, {HG_MOUSE_BUTTON, SDL_BUTTON_LEFT}},
    {HG_GAME_FIRE, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_A}}};

static bool is_named(const hg_game_desc *desc, int action)
{
    for (size_t i = 0; i < desc->binding_count; i++) {
        if (desc->bindings[i].action == action) {
            return true;
        }
    }
    return false;
}

bool hg_game_bind(hg_input *devices, const hg_game_desc *desc, hg_reason *reason)
{
    hg_binding *all = hg_allocate(NULL, SDL_arraysize(usual) + desc->binding_count, sizeof *all);
    if (!all) {
        return hg_refuse(reason, "out of memory");
    }
    size_t count = 0;
    for (; count < desc->binding_count; count++) {
        all[count] = desc->bindings[count];
    }
    for (size_t i = 0; i < SDL_arraysize(usual); i++) {
        if (!is_named(desc, usual[i].action)) {
            all[count++] = usual[i];
        }
    }
    bool is_bound = hg_input_bind(devices, all, count);
    hg_free(NULL, all);
    return is_bound || hg_refuse(reason, "a binding's action or control is out of range");
}

static hg_vec2 direction_of(const hg_input *devices)
{
    hg_vec2 way = {hg_input_value(devices, HG_GAME_RIGHT) - hg_input_value(devices, HG_GAME_LEFT),
                   hg_input_value(devices, HG_GAME_DOWN) - hg_input_value(devices, HG_GAME_UP)};
    return hg_vec2_scale(way, 1 / fmaxf(hg_vec2_length(way), 1));
}

/* Presses add up until a tick has seen them, since a frame may have no tick. */
void hg_game_read_controls(hg_game_state *state, const hg_input_frame *frame)
{
    hg_game_input *input = &state->game.input;
    for (int action = 0; action < HG_ACTION_MOST; action++) {
        hg_button *button = &input->actions[action];
        bool is_pressed = hg_input_pressed(state->devices, action);
        bool was_down = button->held || is_pressed;
        button->held = hg_input_held(state->devices, action);
        button->pressed |= is_pressed;
        button->released |= was_down && !button->held;
    }

    bool is_inspecting = hg_inspector_get_status(state->inspector).is_open;
    hg_input_mute_mouse(state->devices, is_inspecting);
    if (frame->mouse_moved && !is_inspecting && state->inspected.view.scale > 0) {
        input->mouse = hg_view_to_units(state->inspected.view, frame->mouse);
        input->mouse_moved = true;
    }
    const hg_finger *finger = frame->fingers;
    while (finger < frame->fingers + HG_FINGER_MOST - 1 && !finger->held && !finger->released) {
        finger++;
    }
    if (state->has_started && !is_inspecting && state->inspected.view.scale > 0) {
        state->dragged = hg_vec2_add(
            state->dragged, hg_vec2_scale(finger->movement, 1 / state->inspected.view.scale));
    }
}

/* A drag is paid out at the player's top speed, over as many ticks as that takes. */
void hg_game_read_direction(hg_game_state *state)
{
    float step = state->desc.player_step > 0 ? state->desc.player_step : usual_player_step;
    float length = hg_vec2_length(state->dragged);
    if (length > 0) {
        state->game.input.direction = hg_vec2_scale(state->dragged, 1 / fmaxf(length, step));
        state->dragged = hg_vec2_scale(state->dragged, fmaxf(length - step, 0) / length);
    } else {
        state->game.input.direction = direction_of(state->devices);
    }
}

void hg_game_forget_presses(hg_game_input *input)
{
    for (int action = 0; action < HG_ACTION_MOST; action++) {
        input->actions[action].pressed = input->actions[action].released = false;
    }
    input->mouse_moved = false;
}

#include <hangar/sdl/input.h>

#include "controls.h"
#include "state.h"

#include "hangar/platform/platform.h"
#include "hangar/sdl/common/reason.h"

#include <hangar/allocator.h>

#include <SDL.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const double first_repeat_seconds = 0.4;
static const double next_repeat_seconds = 0.08;

hg_input *hg_input_create(hg_window *window, hg_reason *reason)
{
    hg_input *input = calloc(1, sizeof *input);
    if (!input) {
        hg_refuse(reason, "out of memory");
        return NULL;
    }
    input->window = window;
    input->pads.dead_zone = 0.2F;
    input->frame.is_touch = hg_platform_prefers_touch();
    input->frame.device = input->frame.is_touch ? HG_DEVICE_MOUSE : HG_DEVICE_KEYBOARD;
    input->subsystem = SDL_INIT_GAMECONTROLLER;
    if (SDL_InitSubSystem(input->subsystem) != 0) {
        input->subsystem = SDL_INIT_EVENTS; /* the keyboard and mouse can do without pads */
        if (SDL_InitSubSystem(input->subsystem) != 0) {
            hg_refuse(reason, "input cannot be started (%s)", SDL_GetError());
            free(input);
            return NULL;
        }
    }
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        hg_pads_add(&input->pads, i);
    }
    hg_input_set_typing(input, false); /* or an input method would swallow the keys */
    return input;
}

void hg_input_destroy(hg_input *input)
{
    if (input) {
        hg_pads_close(&input->pads);
        SDL_QuitSubSystem(input->subsystem);
        hg_folder_free(NULL, &input->dropped);
        hg_free(NULL, input->bindings);
        free(input);
    }
}

bool hg_input_bind(hg_input *input, const hg_binding *bindings, size_t count)
{
    hg_binding *copy = hg_allocate(NULL, count, sizeof *copy);
    if (!copy) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        copy[i] = bindings[i];
        if (copy[i].action < 0 || copy[i].action >= HG_ACTION_MOST ||
            !hg_control_exists(copy[i].control)) {
            hg_free(NULL, copy);
            return false;
        }
    }
    hg_free(NULL, input->bindings);
    input->bindings = copy;
    input->binding_count = count;
    return true;
}

void hg_input_set_dead_zone(hg_input *input, float dead_zone)
{
    input->pads.dead_zone = fminf(fmaxf(dead_zone, 0), 0.9F);
}

void hg_input_give_pad(hg_input *input, int action, int pad)
{
    assert(action >= 0 && action < HG_ACTION_MOST);
    input->pad_of[action] = pad;
}

bool hg_input_has_pad(const hg_input *input, int pad)
{
    return hg_pads_has(&input->pads, pad);
}

void hg_input_mute_mouse(hg_input *input, bool muted)
{
    input->is_mouse_muted = muted;
}

void hg_input_click_on_tap(hg_input *input, bool only_taps)
{
    input->clicks_on_tap = only_taps;
}

void hg_input_set_typing(hg_input *input, bool typing)
{
    input->frame.typed[0] = input->frame.composing[0] = '\0';
    input->is_typing = typing;
    if (typing) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

void hg_input_place_typing(hg_input *input, hg_vec2 place)
{
    hg_vec2 point = input->window ? hg_window_to_points(input->window, place) : place;
    SDL_SetTextInputRect(&(SDL_Rect){(int)point.x, (int)point.y, 1, 1});
}

static void apply_binding(hg_input *input, const hg_binding *binding)
{
    hg_action_state *action = &input->actions[binding->action];
    hg_control control = binding->control;
    if (control.kind != HG_KEY && control.kind != HG_MOUSE_BUTTON) {
        int pad = input->pad_of[binding->action];
        action->held |= hg_pads_held(&input->pads, pad, control);
        action->value = fmaxf(action->value, hg_pads_value(&input->pads, pad, control));
    } else if (control.kind == HG_KEY ? input->keys[control.code]
                                      : input->mouse_buttons[control.code].held) {
        action->held = true;
        action->value = 1;
    }
}

static void update_repeat(hg_action_state *action, double now)
{
    action->repeating = action->held && (action->repeating || action->pressed);
    action->repeated = action->pressed || (action->repeating && now >= action->next_repeat);
    if (action->repeated) {
        action->next_repeat = now + (action->pressed ? first_repeat_seconds : next_repeat_seconds);
    }
}

static void begin_frame(hg_input *input)
{
    hg_folder_free(NULL, &input->dropped);
    input->dropped_capacity = 0;
    hg_input_frame last = input->frame;
    input->frame = (hg_input_frame){.device = last.device, .is_touch = last.is_touch};
    hg_fingers_begin_frame(&input->fingers);
    memcpy(input->frame.composing, last.composing, sizeof last.composing);
    for (hg_action_state *action = input->actions; action < input->actions + HG_ACTION_MOST;
         action++) {
        action->held = action->pressed = false;
        action->value = 0;
        action->pressed_on = 0;
    }
    for (size_t i = 0; i < HG_MOUSE_BUTTON_LIMIT; i++) {
        input->mouse_buttons[i].pressed = input->mouse_buttons[i].released = false;
    }
}

static void end_frame(hg_input *input, double now)
{
    for (size_t i = 0; i < input->binding_count; i++) {
        if (!hg_input_is_muted(input, input->bindings[i].control)) {
            apply_binding(input, &input->bindings[i]);
        }
    }
    for (size_t i = 0; i < HG_ACTION_MOST; i++) {
        update_repeat(&input->actions[i], now);
        input->frame.had_activity |= input->actions[i].repeated;
    }
    hg_input_frame *frame = &input->frame;
    frame->mouse = input->mouse_point;
    if (input->window) {
        hg_vec2 before = hg_vec2_subtract(frame->mouse, frame->mouse_movement);
        frame->mouse = hg_window_to_pixels(input->window, frame->mouse);
        frame->mouse_movement =
            hg_vec2_subtract(frame->mouse, hg_window_to_pixels(input->window, before));
    }
    frame->left = input->mouse_buttons[SDL_BUTTON_LEFT];
    frame->middle = input->mouse_buttons[SDL_BUTTON_MIDDLE];
    frame->right = input->mouse_buttons[SDL_BUTTON_RIGHT];
    frame->pad_count = input->pads.count;
    hg_fingers_report(&input->fingers, input->window, frame->fingers);
}

const hg_input_frame *hg_input_poll(hg_input *input, double now)
{
    begin_frame(input);
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        hg_input_handle_event(input, &event);
        /* A pad's events count only when they press something. */
        input->frame.had_activity |= event.type < SDL_JOYAXISMOTION || event.type >= SDL_FINGERDOWN;
    }
    end_frame(input, now);
    return &input->frame;
}

static const hg_action_state *state_of(const hg_input *input, int action)
{
    assert(action >= 0 && action < HG_ACTION_MOST);
    return &input->actions[action];
}

bool hg_input_held(const hg_input *input, int action)
{
    return state_of(input, action)->held;
}

bool hg_input_pressed(const hg_input *input, int action)
{
    return state_of(input, action)->pressed;
}

bool hg_input_pressed_on(const hg_input *input, int action, int pad)
{
    assert(pad >= 1 && pad <= HG_PAD_MOST);
    return state_of(input, action)->pressed_on >> pad & 1;
}

bool hg_input_repeated(const hg_input *input, int action)
{
    return state_of(input, action)->repeated;
}

float hg_input_value(const hg_input *input, int action)
{
    return state_of(input, action)->value;
}

bool hg_input_take(hg_input *input, int action)
{
    bool active = hg_input_held(input, action) || input->actions[action].untaken;
    input->actions[action].untaken = false;
    return active;
}

void hg_input_forget_presses(hg_input *input)
{
    for (hg_action_state *action = input->actions; action < input->actions + HG_ACTION_MOST;
         action++) {
        *action = (hg_action_state){.held = action->held, .value = action->value};
    }
    hg_input_frame *frame = &input->frame;
    frame->left.pressed = frame->middle.pressed = frame->right.pressed = false;
    frame->first_pressed = (hg_control){HG_NO_CONTROL, 0};
    frame->key = 0;
    for (size_t i = 0; i < HG_FINGER_MOST; i++) {
        frame->fingers[i].pressed = frame->fingers[i].is_tap = input->fingers.all[i].is_tap = false;
    }
}

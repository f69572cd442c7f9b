#include <hangar/sdl/input.h>

#include "controls.h"
#include "pads.h"

#include "hangar/core/listing.h"
#include "hangar/sdl/common/reason.h"

#include <hangar/allocator.h>

#include <SDL.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const double first_repeat_seconds = 0.4;
static const double next_repeat_seconds = 0.08;

typedef struct action_state {
    bool held, pressed, repeated;
    bool untaken; /* pressed since hg_input_take last asked */
    bool repeating;
    unsigned pressed_on; /* a bit for each pad, by its number */
    float value;
    double next_repeat;
} action_state;

struct hg_input {
    hg_window *window;
    Uint32 subsystem;
    hg_binding *bindings;
    size_t binding_count;
    action_state actions[HG_ACTION_MOST];
    int pad_of[HG_ACTION_MOST]; /* which each action hears */
    bool keys[SDL_NUM_SCANCODES];
    hg_button mouse_buttons[HG_MOUSE_BUTTON_LIMIT];
    hg_vec2 mouse_point; /* in desktop points */
    bool is_mouse_muted;
    bool is_typing;
    hg_pads pads;
    hg_folder dropped; /* the frame's paths */
    size_t dropped_capacity;
    hg_input_frame frame;
};

hg_input *hg_input_create(hg_window *window, hg_reason *reason)
{
    hg_input *input = calloc(1, sizeof *input);
    if (!input) {
        hg_refuse(reason, "out of memory");
        return NULL;
    }
    input->window = window;
    input->pads.dead_zone = 0.2F;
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

static bool is_muted(const hg_input *input, hg_control control)
{
    return input->is_mouse_muted && control.kind == HG_MOUSE_BUTTON;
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

/* `pad` is 0 for the other devices. */
static void press(hg_input *input, hg_control control, hg_device device, int pad)
{
    if (!hg_control_exists(control)) {
        return;
    }
    input->frame.device = device;
    input->frame.is_active = true;
    if (input->frame.first_pressed.kind == HG_NO_CONTROL) {
        input->frame.first_pressed = control;
    }
    for (size_t i = 0; i < input->binding_count && !is_muted(input, control); i++) {
        const hg_binding *binding = &input->bindings[i];
        int heard = input->pad_of[binding->action];
        if (binding->control.kind == control.kind && binding->control.code == control.code &&
            (pad == 0 || heard == HG_EVERY_PAD || heard == pad)) {
            input->actions[binding->action].pressed_on |= 1U << pad;
            input->actions[binding->action].pressed = true;
            input->actions[binding->action].untaken = true;
        }
    }
}

/* The matching releases may never come. */
static void let_go_of_everything(hg_input *input)
{
    memset(input->keys, 0, sizeof input->keys);
    for (size_t i = 0; i < HG_MOUSE_BUTTON_LIMIT; i++) {
        input->mouse_buttons[i].held = false;
    }
    hg_pads_let_go(&input->pads);
}

static void handle_key(hg_input *input, const SDL_KeyboardEvent *event)
{
    hg_control key = {HG_KEY, (int)event->keysym.scancode};
    if (hg_control_exists(key) && !event->repeat) {
        input->keys[key.code] = event->type == SDL_KEYDOWN;
        if (input->keys[key.code]) {
            press(input, key, HG_DEVICE_KEYBOARD, 0);
        }
    }
}

static void handle_mouse_button(hg_input *input, const SDL_MouseButtonEvent *event)
{
    hg_control control = {HG_MOUSE_BUTTON, event->button};
    if (!hg_control_exists(control)) {
        return;
    }
    hg_button *button = &input->mouse_buttons[control.code];
    input->mouse_point = (hg_vec2){(float)event->x, (float)event->y};
    if (event->type == SDL_MOUSEBUTTONDOWN) {
        button->held = button->pressed = true;
        if (control.code == SDL_BUTTON_LEFT) {
            input->frame.left_pressed_at =
                input->window ? hg_window_to_pixels(input->window, input->mouse_point)
                              : input->mouse_point;
        }
        press(input, control, HG_DEVICE_MOUSE, 0);
    } else if (button->held) {
        button->held = false;
        button->released = true;
    }
}

static void handle_mouse_motion(hg_input *input, const SDL_MouseMotionEvent *event)
{
    input->mouse_point = (hg_vec2){(float)event->x, (float)event->y};
    input->frame.mouse_movement.x += (float)event->xrel;
    input->frame.mouse_movement.y += (float)event->yrel;
    input->frame.mouse_moved = true;
    if (event->xrel != 0 || event->yrel != 0) { /* not just a window opening under the pointer */
        input->frame.device = HG_DEVICE_MOUSE;
    }
}

static void handle_text(hg_input *input, const char *text)
{
    size_t used = strlen(input->frame.typed);
    SDL_utf8strlcpy(input->frame.typed + used, text, sizeof input->frame.typed - used);
}

static void handle_editing_key(hg_input *input, const SDL_KeyboardEvent *event)
{
    SDL_Keycode key = event->keysym.sym;
    bool is_fresh = !event->repeat && !(event->keysym.mod & KMOD_ALT);
    if (event->type == SDL_KEYDOWN) {
        input->frame.key = key;
        input->frame.key_modifiers = event->keysym.mod;
    }
    if (event->type != SDL_KEYDOWN || !input->is_typing || input->frame.composing[0]) {
        return;
    }
    if (key == SDLK_BACKSPACE) {
        handle_text(input, (char[]){HG_TYPED_BACKSPACE, '\0'});
    } else if (is_fresh && (key == SDLK_RETURN || key == SDLK_KP_ENTER)) {
        handle_text(input, (char[]){HG_TYPED_ENTER, '\0'});
    } else if (is_fresh && key == SDLK_ESCAPE) {
        handle_text(input, (char[]){HG_TYPED_ESCAPE, '\0'});
    }
}

static void handle_pad_event(hg_input *input, const SDL_Event *event)
{
    hg_pads *pads = &input->pads;
    hg_control pressed = {HG_NO_CONTROL, 0};
    switch (event->type) {
    case SDL_JOYDEVICEADDED:
        input->frame.pad_added |= hg_pads_add(pads, event->jdevice.which);
        break;
    case SDL_JOYDEVICEREMOVED:
        if (hg_pads_remove(pads, event->jdevice.which)) {
            input->frame.pad_removed = true;
            let_go_of_everything(input);
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        pressed = hg_pads_set_button(pads, event->cbutton.which, event->cbutton.button,
                                     event->type == SDL_CONTROLLERBUTTONDOWN);
        break;
    case SDL_CONTROLLERAXISMOTION:
        pressed = hg_pads_set_axis(pads, event->caxis.which, event->caxis.axis,
                                   (float)event->caxis.value / SDL_JOYSTICK_AXIS_MAX);
        break;
    default:
        break;
    }
    SDL_JoystickID id = pressed.kind == HG_PAD_BUTTON ? event->cbutton.which : event->caxis.which;
    press(input, pressed, HG_DEVICE_PAD, hg_pads_number(pads, id));
}

static void handle_drop(hg_input *input, char *path)
{
    hg_path_normalise(path);
    hg_listing_add(NULL, &input->dropped, &input->dropped_capacity, hg_copy_text(NULL, path));
    SDL_free(path);
    input->frame.dropped = (const char *const *)input->dropped.names;
    input->frame.dropped_count = input->dropped.count;
}

static void handle_event(hg_input *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        input->frame.quit = true;
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event->window.event == SDL_WINDOWEVENT_MINIMIZED) {
            input->frame.focus_lost = true;
            let_go_of_everything(input);
        }
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(input, &event->key);
        handle_editing_key(input, &event->key);
        break;
    case SDL_TEXTINPUT:
        handle_text(input, event->text.text);
        input->frame.composing[0] = '\0';
        break;
    case SDL_TEXTEDITING:
        SDL_utf8strlcpy(input->frame.composing, event->edit.text, sizeof input->frame.composing);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_mouse_button(input, &event->button);
        break;
    case SDL_MOUSEMOTION:
        handle_mouse_motion(input, &event->motion);
        break;
    case SDL_DROPFILE:
        handle_drop(input, event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_MOUSEWHEEL:
        input->frame.wheel += event->wheel.preciseY;
        input->frame.device = HG_DEVICE_MOUSE;
        break;
    default:
        handle_pad_event(input, event);
    }
}

static void apply_binding(hg_input *input, const hg_binding *binding)
{
    action_state *action = &input->actions[binding->action];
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

static void update_repeat(action_state *action, double now)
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
    input->frame = (hg_input_frame){.device = last.device};
    memcpy(input->frame.composing, last.composing, sizeof last.composing);
    for (action_state *action = input->actions; action < input->actions + HG_ACTION_MOST;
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
        if (!is_muted(input, input->bindings[i].control)) {
            apply_binding(input, &input->bindings[i]);
        }
    }
    for (size_t i = 0; i < HG_ACTION_MOST; i++) {
        update_repeat(&input->actions[i], now);
        input->frame.is_active |= input->actions[i].repeated;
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
}

const hg_input_frame *hg_input_poll(hg_input *input, double now)
{
    begin_frame(input);
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        handle_event(input, &event);
        /* A pad's events count only when they press something. */
        input->frame.is_active |= event.type < SDL_JOYAXISMOTION || event.type >= SDL_FINGERDOWN;
    }
    end_frame(input, now);
    return &input->frame;
}

static const action_state *state_of(const hg_input *input, int action)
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
    for (action_state *action = input->actions; action < input->actions + HG_ACTION_MOST;
         action++) {
        *action = (action_state){.held = action->held, .value = action->value};
    }
    hg_input_frame *frame = &input->frame;
    frame->left.pressed = frame->middle.pressed = frame->right.pressed = false;
    frame->first_pressed = (hg_control){HG_NO_CONTROL, 0};
    frame->key = 0;
}

/* What each of SDL's events does to the input. */
#include "controls.h"
#include "state.h"

#include <string.h>

static void note_device(hg_input *input, hg_device device)
{
    input->frame.device = device;
    input->frame.is_touch = false;
}

/* `pad` is 0 for the other devices. */
static void press(hg_input *input, hg_control control, hg_device device, int pad)
{
    if (!hg_control_exists(control)) {
        return;
    }
    note_device(input, device);
    input->frame.had_activity = true;
    if (input->frame.first_pressed.kind == HG_NO_CONTROL) {
        input->frame.first_pressed = control;
    }
    for (size_t i = 0; i < input->binding_count && !hg_input_is_muted(input, control); i++) {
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
    input->fingers = (hg_fingers){0};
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

static hg_vec2 mouse_in_pixels(const hg_input *input)
{
    return input->window ? hg_window_to_pixels(input->window, input->mouse_point)
                         : input->mouse_point;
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
            input->frame.left_pressed_at = mouse_in_pixels(input);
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
        note_device(input, HG_DEVICE_MOUSE);
    }
}

/* SDL makes up mouse events for the first finger. Its release always counts, in case taps were
 * switched on while it was down. */
static void handle_mouse(hg_input *input, const SDL_Event *event)
{
    bool is_motion = event->type == SDL_MOUSEMOTION;
    bool is_finger = (is_motion ? event->motion.which : event->button.which) == SDL_TOUCH_MOUSEID;
    if (is_finger && input->clicks_on_tap && event->type != SDL_MOUSEBUTTONUP) {
        return;
    }
    if (is_motion) {
        handle_mouse_motion(input, &event->motion);
    } else {
        handle_mouse_button(input, &event->button);
    }
    input->frame.is_touch |= is_finger;
}

static void handle_finger(hg_input *input, const SDL_TouchFingerEvent *event)
{
    const hg_finger *finger = hg_fingers_handle(&input->fingers, input->window, event);
    if (!finger) {
        return;
    }
    input->frame.device = HG_DEVICE_MOUSE;
    input->frame.is_touch = true;
    hg_button *left = &input->mouse_buttons[SDL_BUTTON_LEFT];
    if (input->clicks_on_tap && !left->pressed) { /* no other finger moves a click */
        input->mouse_point = finger->position;
        input->frame.mouse_moved = true;
        left->pressed = left->released = finger->released && finger->is_tap;
        input->frame.left_pressed_at = mouse_in_pixels(input);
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

void hg_input_handle_event(hg_input *input, const SDL_Event *event)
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
    case SDL_MOUSEMOTION:
        handle_mouse(input, event);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        handle_finger(input, &event->tfinger);
        break;
    case SDL_DROPFILE:
        handle_drop(input, event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_MOUSEWHEEL:
        input->frame.wheel += event->wheel.preciseY;
        note_device(input, HG_DEVICE_MOUSE);
        break;
    default:
        handle_pad_event(input, event);
    }
}

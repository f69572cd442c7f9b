#include "pads.h"

#include <math.h>
#include <stdio.h>

static const hg_control no_control = {HG_NO_CONTROL, 0};

static hg_pad *find_pad(hg_pads *pads, SDL_JoystickID id)
{
    for (int i = 0; i < pads->count; i++) {
        if (pads->pads[i].id == id) {
            return &pads->pads[i];
        }
    }
    return NULL;
}

int hg_pads_number(hg_pads *pads, SDL_JoystickID id)
{
    const hg_pad *pad = find_pad(pads, id);
    return pad ? pad->number : 0;
}

static bool answers_to(const hg_pad *pad, int number)
{
    return number == HG_EVERY_PAD || pad->number == number;
}

bool hg_pads_has(const hg_pads *pads, int number)
{
    for (int i = 0; i < pads->count; i++) {
        if (answers_to(&pads->pads[i], number)) {
            return true;
        }
    }
    return false;
}

/* SDL sends a pad's events only for a joystick that it has a mapping for, which many arcade sticks
 * lack. This one follows their usual wiring, where the ninth and tenth buttons are Select and
 * Start. */
static void guess_mapping(int device_index)
{
    SDL_Joystick *joystick = SDL_JoystickOpen(device_index);
    if (!joystick) {
        return;
    }
    if (SDL_JoystickNumButtons(joystick) > 0) { /* a tilt sensor or a pedal would steer unasked */
        SDL_JoystickGUID model = SDL_JoystickGetGUID(joystick);
        model.data[2] = model.data[3] = 0; /* a checksum of the name, which mappings leave out */
        char guid[33];
        char mapping[512];
        SDL_JoystickGetGUIDString(model, guid, sizeof guid);
        snprintf(mapping, sizeof mapping,
                 "%s,Joystick,a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,"
                 "lefttrigger:b6,righttrigger:b7,back:b8,start:b9,leftstick:b10,rightstick:b11,"
                 "misc1:b12,paddle1:b13,paddle2:b14,paddle3:b15,paddle4:b16,touchpad:b17,"
                 "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"
                 "leftx:a0,lefty:a1,rightx:a2,righty:a3,rightx:a4,righty:a5,",
                 guid);
        SDL_GameControllerAddMapping(mapping);
    }
    SDL_JoystickClose(joystick);
}

bool hg_pads_add(hg_pads *pads, int device_index)
{
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (pads->count == HG_PAD_MOST || find_pad(pads, id)) {
        return false;
    }
    if (!SDL_IsGameController(device_index)) {
        guess_mapping(device_index);
    }
    SDL_GameController *controller = SDL_GameControllerOpen(device_index);
    if (controller) {
        int number = 1;
        while (hg_pads_has(pads, number)) {
            number++;
        }
        pads->pads[pads->count++] = (hg_pad){.controller = controller, .id = id, .number = number};
    }
    return controller != NULL;
}

bool hg_pads_remove(hg_pads *pads, SDL_JoystickID id)
{
    hg_pad *pad = find_pad(pads, id);
    if (pad) {
        SDL_GameControllerClose(pad->controller);
        *pad = pads->pads[--pads->count];
    }
    return pad != NULL;
}

void hg_pads_close(hg_pads *pads)
{
    while (pads->count > 0) {
        SDL_GameControllerClose(pads->pads[--pads->count].controller);
    }
}

void hg_pads_let_go(hg_pads *pads)
{
    for (hg_pad *pad = pads->pads; pad < pads->pads + pads->count; pad++) {
        *pad = (hg_pad){.controller = pad->controller, .id = pad->id, .number = pad->number};
    }
}

hg_control hg_pads_set_button(hg_pads *pads, SDL_JoystickID id, int button, bool down)
{
    hg_pad *pad = find_pad(pads, id);
    if (!pad || button >= SDL_CONTROLLER_BUTTON_MAX) {
        return no_control;
    }
    pad->buttons[button] = down;
    return down ? (hg_control){HG_PAD_BUTTON, button} : no_control;
}

hg_control hg_pads_set_axis(hg_pads *pads, SDL_JoystickID id, int axis, float position)
{
    hg_pad *pad = find_pad(pads, id);
    if (!pad || axis >= SDL_CONTROLLER_AXIS_MAX) {
        return no_control;
    }
    pad->axes[axis] = position;
    int side = position < 0 ? -1 : 1;
    bool was_down = pad->leaning[axis] == side;
    /* It lets go lower than it catches, so that a trembling stick is one press. */
    float threshold = fmaxf(0.4F, pads->dead_zone) + (was_down ? 0 : 0.09F);
    bool down = fabsf(position) > threshold;
    pad->leaning[axis] = down ? side : 0;
    if (!down || was_down) {
        return no_control;
    }
    return (hg_control){side < 0 ? HG_PAD_AXIS_MINUS : HG_PAD_AXIS_PLUS, axis};
}

static int side_of(hg_control control)
{
    return control.kind == HG_PAD_AXIS_MINUS ? -1 : 1;
}

bool hg_pads_held(const hg_pads *pads, int number, hg_control control)
{
    for (const hg_pad *pad = pads->pads; pad < pads->pads + pads->count; pad++) {
        bool is_down = control.kind == HG_PAD_BUTTON
                           ? pad->buttons[control.code]
                           : pad->leaning[control.code] == side_of(control);
        if (is_down && answers_to(pad, number)) {
            return true;
        }
    }
    return false;
}

/* A stick's dead zone is round: one for each axis would pull it towards the compass points. */
static float past_dead_zone(const hg_pad *pad, int axis, float dead_zone)
{
    bool stick = axis <= SDL_CONTROLLER_AXIS_RIGHTY;
    float reach = hypotf(pad->axes[axis], stick ? pad->axes[axis ^ 1] : 0);
    if (reach <= dead_zone) {
        return 0;
    }
    return pad->axes[axis] / reach * fminf((reach - dead_zone) / (1 - dead_zone), 1);
}

float hg_pads_value(const hg_pads *pads, int number, hg_control control)
{
    if (control.kind == HG_PAD_BUTTON) {
        return hg_pads_held(pads, number, control) ? 1 : 0;
    }
    float value = 0;
    for (const hg_pad *pad = pads->pads; pad < pads->pads + pads->count; pad++) {
        float travel =
            answers_to(pad, number) ? past_dead_zone(pad, control.code, pads->dead_zone) : 0;
        value = fmaxf(value, travel * (float)side_of(control));
    }
    return value;
}

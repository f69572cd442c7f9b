/* The gamepads that are plugged in, and what each is holding. A zeroed set is empty. */
#ifndef HANGAR_SDL_PADS_H
#define HANGAR_SDL_PADS_H

#include <hangar/sdl/input.h>

typedef struct hg_pad {
    SDL_GameController *controller;
    SDL_JoystickID id;
    int number;
    bool buttons[SDL_CONTROLLER_BUTTON_MAX];
    float axes[SDL_CONTROLLER_AXIS_MAX];
    int leaning[SDL_CONTROLLER_AXIS_MAX]; /* each axis as a switch: -1, 0 or 1 */
} hg_pad;

typedef struct hg_pads {
    hg_pad pads[HG_PAD_MOST];
    int count;
    float dead_zone;
} hg_pads;

/* These return whether the set changed. */
bool hg_pads_add(hg_pads *pads, int device_index);
bool hg_pads_remove(hg_pads *pads, SDL_JoystickID id);

void hg_pads_close(hg_pads *pads);
void hg_pads_let_go(hg_pads *pads);

/* These return the control that went down, or HG_NO_CONTROL. */
hg_control hg_pads_set_button(hg_pads *pads, SDL_JoystickID id, int button, bool down);
hg_control hg_pads_set_axis(hg_pads *pads, SDL_JoystickID id, int axis, float position);

/* 0 if it is not one of the set. */
int hg_pads_number(hg_pads *pads, SDL_JoystickID id);
bool hg_pads_has(const hg_pads *pads, int number);

/* Of the pad with that number, or over all for HG_EVERY_PAD. */
bool hg_pads_held(const hg_pads *pads, int number, hg_control control);
float hg_pads_value(const hg_pads *pads, int number, hg_control control);

#endif

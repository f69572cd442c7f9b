/* What input.c reports, and events.c keeps up to date. */
#ifndef HANGAR_SDL_INPUT_STATE_H
#define HANGAR_SDL_INPUT_STATE_H

#include "fingers.h"
#include "pads.h"

#include "hangar/core/files/listing.h"

#include <hangar/sdl/input.h>

#include <SDL.h>

typedef struct hg_action_state {
    bool held, pressed, repeated;
    bool untaken; /* pressed since hg_input_take last asked */
    bool repeating;
    unsigned pressed_on; /* a bit for each pad, by its number */
    float value;
    double next_repeat;
} hg_action_state;

struct hg_input {
    hg_window *window;
    Uint32 subsystem;
    hg_binding *bindings;
    size_t binding_count;
    hg_action_state actions[HG_ACTION_MOST];
    int pad_of[HG_ACTION_MOST]; /* which each action hears */
    bool keys[SDL_NUM_SCANCODES];
    hg_button mouse_buttons[HG_MOUSE_BUTTON_LIMIT];
    hg_vec2 mouse_point; /* in desktop points */
    bool is_mouse_muted;
    bool clicks_on_tap;
    bool is_typing;
    hg_pads pads;
    hg_fingers fingers;
    hg_folder dropped; /* the frame's paths */
    size_t dropped_capacity;
    hg_input_frame frame;
};

static inline bool hg_input_is_muted(const hg_input *input, hg_control control)
{
    return input->is_mouse_muted && control.kind == HG_MOUSE_BUTTON;
}

void hg_input_handle_event(hg_input *input, const SDL_Event *event);

#endif

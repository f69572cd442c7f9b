/* Keyboard, mouse and gamepads, mapped by a table of bindings to the caller's numbered actions. An
 * action may have many controls, and a control many actions. Pads may come and go at any time.
 * A joystick that SDL has no mapping for is a pad too, with its buttons in the order A, B, X, Y.
 * Fingers on a touch screen are reported one by one, and also stand in for the mouse.
 *
 *     const hg_binding bindings[] = {{FIRE, {HG_KEY, SDL_SCANCODE_SPACE}},
 *                                    {FIRE, {HG_PAD_BUTTON, SDL_CONTROLLER_BUTTON_A}},
 *                                    {LEFT, {HG_PAD_AXIS_MINUS, SDL_CONTROLLER_AXIS_LEFTX}}};
 *     hg_input *input = hg_input_create(window, NULL);
 *     hg_input_bind(input, bindings, 3);
 *     each frame:
 *         const hg_input_frame *frame = hg_input_poll(input, hg_seconds());
 *         each tick: bool fire = hg_input_take(input, FIRE);
 */
#ifndef HANGAR_SDL_INPUT_H
#define HANGAR_SDL_INPUT_H

#include <hangar/sdl/window.h>

#include <SDL_gamecontroller.h>
#include <SDL_mouse.h>
#include <SDL_scancode.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    HG_ACTION_MOST = 64 /* actions are numbered from 0 to one below this */
};

typedef struct hg_input hg_input;

typedef enum hg_control_kind {
    HG_NO_CONTROL,
    HG_KEY,            /* the code is an SDL_Scancode: a place on the keyboard */
    HG_MOUSE_BUTTON,   /* SDL_BUTTON_LEFT and so on */
    HG_PAD_BUTTON,     /* an SDL_GameControllerButton */
    HG_PAD_AXIS_MINUS, /* an SDL_GameControllerAxis, pushed left or up */
    HG_PAD_AXIS_PLUS   /* pushed right or down, or a trigger */
} hg_control_kind;

typedef struct hg_control {
    hg_control_kind kind;
    int code;
} hg_control;

typedef struct hg_binding {
    int action;
    hg_control control;
} hg_binding;

typedef enum hg_device {
    HG_DEVICE_KEYBOARD,
    HG_DEVICE_MOUSE,
    HG_DEVICE_PAD
} hg_device;

typedef struct hg_button {
    bool held;
    bool pressed, released; /* since the last poll; a quick tap is both */
} hg_button;

enum {
    HG_FINGER_MOST = 10 /* any more are ignored */
};

/* A finger on a touch screen, in canvas pixels. */
typedef struct hg_finger {
    bool held;
    bool pressed, released; /* as for a button; with none of the three, there is no finger */
    bool is_tap;            /* so far: it has stayed within 10 desktop points of its start */
    hg_vec2 start, position;
    hg_vec2 movement; /* since the last poll */
} hg_finger;

/* The editing keys arrive among what is typed, in order. Only backspace repeats. */
enum {
    HG_TYPED_BACKSPACE = '\b',
    HG_TYPED_ENTER = '\n',
    HG_TYPED_ESCAPE = 0x1b
};

/* What one poll found. */
typedef struct hg_input_frame {
    bool quit;       /* the user closed the window, or interrupted the program */
    bool focus_lost; /* this and the next let go of everything held; a game should pause */
    bool pad_removed;
    bool pad_added;
    int pad_count;
    hg_device device; /* the one used last */
    hg_vec2 mouse;    /* in canvas pixels; see hg_view_to_units */
    hg_vec2 mouse_movement;
    bool mouse_moved;
    hg_button left, middle, right;
    float wheel;              /* notches away from the user */
    hg_control first_pressed; /* bound or not, for a rebinding screen */
    char typed[64];           /* UTF-8, while typing is on */
    char composing[64];       /* what an input method has not yet settled: show it after the text */
    /* The paths of files and folders dropped on the window, good until the next poll. */
    const char *const *dropped;
    size_t dropped_count;
    bool had_activity; /* by the user or the desktop; a trembling stick does not count */
    /* For shortcuts: the last key that went down or repeated, as an SDL_Keycode, or 0; and the
     * SDL_Keymod bits that were held with it. */
    int key;
    unsigned key_modifiers;
    hg_vec2 left_pressed_at; /* in a slow frame, the mouse may have moved on since */
    /* The device used last is a touch screen, as it is from the start on a phone. `device` then
     * says the mouse. */
    bool is_touch;
    hg_finger fingers[HG_FINGER_MOST]; /* each keeps its place until the poll after it is lifted */
} hg_input_frame;

/* `window` may be NULL; if not, it must outlive the input. NULL on failure. */
hg_input *hg_input_create(hg_window *window, hg_reason *reason);
void hg_input_destroy(hg_input *input);

/* Replaces the bindings with a copy of these. False, with nothing changed, if an action or control
 * is out of range or memory runs out. */
bool hg_input_bind(hg_input *input, const hg_binding *bindings, size_t count);

/* The part of a stick's travel that is ignored, from 0 to 0.9; 0.2 at first. */
void hg_input_set_dead_zone(hg_input *input, float dead_zone);

/* For several players. A pad gets the lowest free number, from 1, and keeps it until it is
 * unplugged. An action hears every pad, unless it is given one; keys and the mouse work it still.
 */
enum {
    HG_EVERY_PAD = 0,
    HG_PAD_MOST = 8
};
void hg_input_give_pad(hg_input *input, int action, int pad);

/* Whether a pad has that number; for HG_EVERY_PAD, whether there is any. */
bool hg_input_has_pad(const hg_input *input, int pad);

/* Whether that pad, from 1 to HG_PAD_MOST, pressed a control of the action in the last poll. */
bool hg_input_pressed_on(const hg_input *input, int action, int pad);

/* While muted, the mouse's buttons work no action, and the frame still reports them: for when
 * something else, such as the inspector, has the mouse. Not muted at first. */
void hg_input_mute_mouse(hg_input *input, bool muted);

/* At first, a finger holds the mouse's left button for as long as it is down. With this on, only a
 * tap clicks, as the finger is lifted, and it works no action: a drag is free to mean something
 * else. The mouse's place follows the finger either way. */
void hg_input_click_on_tap(hg_input *input, bool only_taps);

/* Turns text entry, and with it any input method, on or off; off at first. */
void hg_input_set_typing(hg_input *input, bool typing);

/* Where an input method should offer its candidates, in canvas pixels. */
void hg_input_place_typing(hg_input *input, hg_vec2 place);

/* Call once a frame, with the time in seconds: it empties SDL's event queue. The input owns the
 * result, which the next poll overwrites. */
const hg_input_frame *hg_input_poll(hg_input *input, double now);

/* Whether any of the action's controls is down; a stick counts from about half way. Here and below,
 * the action must be in range, and need not be bound. */
bool hg_input_held(const hg_input *input, int action);

/* Whether it went down in the last poll, even if it came up again. */
bool hg_input_pressed(const hg_input *input, int action);

/* Pressed, or repeating after being held a while: for menus. */
bool hg_input_repeated(const hg_input *input, int action);

/* From 0 to 1: a stick's travel past the dead zone, or 1 for a key or button. */
float hg_input_value(const hg_input *input, int action);

/* For ticks, of which a frame may have none: held, or pressed since it was last taken. */
bool hg_input_take(hg_input *input, int action);

/* Forgets the presses so far, as when one screen gives way to another. What is held stays held, but
 * a finger that is down is no longer a tap. */
void hg_input_forget_presses(hg_input *input);

/* A control's name for a settings file, such as "key:Left Shift" or "pad:leftx-", and the reverse,
 * which gives HG_NO_CONTROL for a name that it does not know. */
void hg_control_name(hg_control control, char *out, size_t out_size);
hg_control hg_control_from_name(const char *name);

/* What is printed on the control, in the user's keyboard layout. */
void hg_control_label(hg_control control, char *out, size_t out_size);

#ifdef __cplusplus
}
#endif

#endif

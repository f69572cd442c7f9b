#include "controls.h"

#include <SDL_keyboard.h>

#include <stdio.h>

static const char *const mouse_names[HG_MOUSE_BUTTON_LIMIT] = {"",      "left", "middle",
                                                               "right", "back", "forward"};
static const char *const mouse_labels[HG_MOUSE_BUTTON_LIMIT] = {
    "", "Left Click", "Middle Click", "Right Click", "Mouse 4", "Mouse 5"};
static const char *const button_labels[] = {
    "A",           "B",     "X",  "Y",  "Back",     "Guide",      "Start",
    "L3",          "R3",    "LB", "RB", "D-pad Up", "D-pad Down", "D-pad Left",
    "D-pad Right", "Share", "P1", "P2", "P3",       "P4",         "Touchpad"};
static const char *const axis_labels[SDL_CONTROLLER_AXIS_MAX][2] = {
    {"Stick Left", "Stick Right"},
    {"Stick Up", "Stick Down"},
    {"Right Stick Left", "Right Stick Right"},
    {"Right Stick Up", "Right Stick Down"},
    {"LT", "LT"},
    {"RT", "RT"}};

static const int code_limits[] = {[HG_KEY] = SDL_NUM_SCANCODES,
                                  [HG_MOUSE_BUTTON] = HG_MOUSE_BUTTON_LIMIT,
                                  [HG_PAD_BUTTON] = SDL_CONTROLLER_BUTTON_MAX,
                                  [HG_PAD_AXIS_MINUS] = SDL_CONTROLLER_AXIS_MAX,
                                  [HG_PAD_AXIS_PLUS] = SDL_CONTROLLER_AXIS_MAX};

bool hg_control_exists(hg_control control)
{
    int lowest = control.kind == HG_KEY || control.kind == HG_MOUSE_BUTTON ? 1 : 0;
    return (size_t)control.kind < SDL_arraysize(code_limits) && control.code >= lowest &&
           control.code < code_limits[control.kind];
}

static void name_key(SDL_Scancode code, char *out, size_t out_size)
{
    const char *name = SDL_GetScancodeName(code);
    if (name[0] && SDL_GetScancodeFromName(name) == code) {
        snprintf(out, out_size, "key:%s", name);
    } else { /* some keys have no name, or share one */
        snprintf(out, out_size, "key:#%d", (int)code);
    }
}

void hg_control_name(hg_control control, char *out, size_t out_size)
{
    if (!hg_control_exists(control)) {
        SDL_strlcpy(out, "", out_size);
    } else if (control.kind == HG_KEY) {
        name_key((SDL_Scancode)control.code, out, out_size);
    } else if (control.kind == HG_MOUSE_BUTTON) {
        snprintf(out, out_size, "mouse:%s", mouse_names[control.code]);
    } else if (control.kind == HG_PAD_BUTTON) {
        snprintf(out, out_size, "pad:%s",
                 SDL_GameControllerGetStringForButton((SDL_GameControllerButton)control.code));
    } else {
        snprintf(out, out_size, "pad:%s%c",
                 SDL_GameControllerGetStringForAxis((SDL_GameControllerAxis)control.code),
                 control.kind == HG_PAD_AXIS_PLUS ? '+' : '-');
    }
}

/* Trying every name keeps this the exact reverse of hg_control_name. */
hg_control hg_control_from_name(const char *name)
{
    for (int kind = HG_KEY; name[0] && kind <= HG_PAD_AXIS_PLUS; kind++) {
        for (int code = 0; code < code_limits[kind]; code++) {
            hg_control control = {(hg_control_kind)kind, code};
            char candidate[64];
            hg_control_name(control, candidate, sizeof candidate);
            if (SDL_strcasecmp(candidate, name) == 0) {
                return control;
            }
        }
    }
    return (hg_control){HG_NO_CONTROL, 0};
}

/* Empty if it has none. */
static const char *label_of(hg_control control)
{
    if (!hg_control_exists(control)) {
        return "";
    }
    if (control.kind == HG_KEY) {
        const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)control.code));
        return label[0] ? label : SDL_GetScancodeName((SDL_Scancode)control.code);
    }
    if (control.kind == HG_MOUSE_BUTTON) {
        return mouse_labels[control.code];
    }
    if (control.kind == HG_PAD_BUTTON) {
        return control.code < (int)SDL_arraysize(button_labels) ? button_labels[control.code] : "";
    }
    return axis_labels[control.code][control.kind == HG_PAD_AXIS_PLUS];
}

void hg_control_label(hg_control control, char *out, size_t out_size)
{
    const char *label = label_of(control);
    if (label[0]) {
        SDL_utf8strlcpy(out, label, out_size);
    } else {
        hg_control_name(control, out, out_size);
    }
}

#include "fingers.h"

static const float tap_reach = 10; /* desktop points */

void hg_fingers_begin_frame(hg_fingers *fingers)
{
    for (hg_finger *finger = fingers->all; finger < fingers->all + HG_FINGER_MOST; finger++) {
        finger->pressed = finger->released = false;
        finger->is_tap &= finger->held;
        finger->movement = (hg_vec2){0, 0};
    }
}

/* The event's own finger; or, for one that has just come down, a free place. */
static hg_finger *find(hg_fingers *fingers, const SDL_TouchFingerEvent *event)
{
    for (size_t i = 0; i < HG_FINGER_MOST; i++) {
        if (fingers->all[i].held && fingers->ids[i] == event->fingerId) {
            return &fingers->all[i];
        }
    }
    for (size_t i = 0; i < HG_FINGER_MOST && event->type == SDL_FINGERDOWN; i++) {
        if (!fingers->all[i].held && !fingers->all[i].released) {
            fingers->ids[i] = event->fingerId;
            return &fingers->all[i];
        }
    }
    return NULL;
}

const hg_finger *hg_fingers_handle(hg_fingers *fingers, const hg_window *window,
                                   const SDL_TouchFingerEvent *event)
{
    /* SDL cannot be asked about a device before it has video. */
    bool is_on_touchpad =
        window && SDL_GetTouchDeviceType(event->touchId) > SDL_TOUCH_DEVICE_DIRECT;
    hg_finger *finger = is_on_touchpad ? NULL : find(fingers, event);
    if (!finger) {
        return NULL;
    }
    int width = 1;
    int height = 1;
    if (window) {
        hg_window_get_size(window, &width, &height);
    }
    hg_vec2 point = {event->x * (float)width, event->y * (float)height};
    if (event->type == SDL_FINGERDOWN) {
        *finger = (hg_finger){.pressed = true, .is_tap = true, .start = point, .position = point};
    }
    finger->movement = hg_vec2_add(finger->movement, hg_vec2_subtract(point, finger->position));
    finger->position = point;
    finger->is_tap &= hg_vec2_length(hg_vec2_subtract(point, finger->start)) <= tap_reach;
    finger->released = event->type == SDL_FINGERUP;
    finger->held = !finger->released;
    return finger;
}

void hg_fingers_report(const hg_fingers *fingers, const hg_window *window, hg_finger *out)
{
    for (size_t i = 0; i < HG_FINGER_MOST; i++) {
        const hg_finger *finger = &fingers->all[i];
        out[i] = *finger;
        if (window) {
            hg_vec2 before = hg_vec2_subtract(finger->position, finger->movement);
            out[i].start = hg_window_to_pixels(window, finger->start);
            out[i].position = hg_window_to_pixels(window, finger->position);
            out[i].movement =
                hg_vec2_subtract(out[i].position, hg_window_to_pixels(window, before));
        }
    }
}

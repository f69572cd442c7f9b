/* The fingers on a touch screen. */
#ifndef HANGAR_SDL_INPUT_FINGERS_H
#define HANGAR_SDL_INPUT_FINGERS_H

#include <hangar/sdl/input.h>

#include <SDL.h>

typedef struct hg_fingers {
    hg_finger all[HG_FINGER_MOST]; /* in desktop points, which a change of zoom leaves alone */
    SDL_FingerID ids[HG_FINGER_MOST];
} hg_fingers;

void hg_fingers_begin_frame(hg_fingers *fingers);

/* Returns the finger that it was about, or NULL if it is ignored. `window` may be NULL, here and
 * below: places are then from 0 to 1. */
const hg_finger *hg_fingers_handle(hg_fingers *fingers, const hg_window *window,
                                   const SDL_TouchFingerEvent *event);

/* Writes all of them, in canvas pixels. */
void hg_fingers_report(const hg_fingers *fingers, const hg_window *window, hg_finger *out);

#endif

/* Which controls exist. */
#ifndef HANGAR_SDL_CONTROLS_H
#define HANGAR_SDL_CONTROLS_H

#include <hangar/sdl/input.h>

enum {
    HG_MOUSE_BUTTON_LIMIT = SDL_BUTTON_X2 + 1
};

bool hg_control_exists(hg_control control);

#endif

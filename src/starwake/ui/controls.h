/* What the keys, the mouse and the pads mean. */
#ifndef STARWAKE_UI_CONTROLS_H
#define STARWAKE_UI_CONTROLS_H

#include "bindings.h"

#include "starwake/rules/run/run.h"

enum {
    ACTION_LEFT, /* these four in menus */
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_FLY_LEFT,
    ACTION_FLY_RIGHT,
    ACTION_FLY_UP,
    ACTION_FLY_DOWN,
    ACTION_FIRE,
    ACTION_FOCUS,
    ACTION_BOMB,
    ACTION_FOLLOW_POINTER,
    ACTION_PAUSE,
    ACTION_RETRY,
    ACTION_SCREENSHOT,
    ACTION_CLEAR,
    ACTION_ACCEPT,
    ACTION_BACK,
    ACTION_FULLSCREEN,
    ACTION_ALT,
    ACTION_ENTER
};

/* False when out of memory. */
bool controls_bind(hg_input *input, const bindings *bound);

/* Whether it has a meaning in menus that no binding changes. */
bool controls_is_fixed(hg_control control);

bool controls_ask_for_fullscreen(const hg_input *input);

/* The buttons that count only when freshly pressed, for this frame. Holding fire must not spend a
 * continue, nor the key that closed a menu a bomb. */
unsigned controls_presses(const hg_input *input, const run *game);

/* One tick's input. `pointer` is where the mouse is on the field. */
player_input controls_fly(hg_input *input, const run *game, hg_vec2 pointer, unsigned presses);

#endif

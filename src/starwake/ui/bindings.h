/* The controls that the player has chosen, and the rules for changing them. The menus have controls
 * of their own that nothing here can take away, so no choice locks the player out. */
#ifndef STARWAKE_UI_BINDINGS_H
#define STARWAKE_UI_BINDINGS_H

#include "seats.h"

/* What the input is asked about. */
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
    ACTION_SPECIAL,
    ACTION_FOLLOW_POINTER, /* the mouse's buttons for fire */
    ACTION_PAUSE,
    ACTION_RETRY,
    ACTION_REWIND,
    ACTION_SCREENSHOT,
    ACTION_CLEAR,
    ACTION_ACCEPT,
    ACTION_BACK,
    ACTION_FULLSCREEN,
    ACTION_ALT,
    ACTION_ENTER,
    ACTION_SEATS /* from here on, see seat_action */
};

/* One of two players' own copy of an action from ACTION_FLY_LEFT to ACTION_FOLLOW_POINTER. */
static inline int seat_action(size_t index, int action)
{
    return ACTION_SEATS + (int)index * (ACTION_PAUSE - ACTION_FLY_LEFT) + action - ACTION_FLY_LEFT;
}

typedef struct bindings {
    hg_control slots[BOUND_DEVICES][BOUND_ACTIONS][BOUND_SLOTS];
    seat seats[MAX_PLAYERS];
} bindings;

typedef struct binding_place {
    bound_device device;
    bound_action action;
    int slot;
} binding_place;

typedef enum rebind_outcome {
    REBIND_DONE,
    REBIND_SWAPPED,  /* `other` had the control, and now has the place's old one */
    REBIND_TAKEN,    /* `other` had it, and got nothing back */
    REBIND_RESERVED, /* from here on, nothing has changed */
    REBIND_LAST      /* `other` would have been left with no control, and flying needs one */
} rebind_outcome;

typedef struct rebind_result {
    rebind_outcome outcome;
    bound_action other;
} rebind_result;

/* A name that is unknown, not allowed in its place or used already leaves the place empty. */
bindings bindings_read(const preferences *saved);

/* Writes the places that differ from what `saved` says. */
void bindings_write(const bindings *bound, preferences *saved);

hg_control bindings_at(const bindings *bound, binding_place place);

/* An action's first control, or HG_NO_CONTROL. */
hg_control bindings_first(const bindings *bound, bound_device device, bound_action action);

/* Esc and Start always pause. */
bool bindings_is_fixed(binding_place place);

/* What that one of two players has for a flying action, on their pad or their keys. */
hg_control bindings_of_seat(const bindings *bound, size_t index, bound_action action, int slot);

bool bindings_suits_device(hg_control control, bound_device device);

/* HG_NO_CONTROL empties the place. */
rebind_result bindings_change(bindings *bound, binding_place place, hg_control control);

/* Gives the input these and the fixed ones. False when out of memory. */
bool bindings_apply(hg_input *input, const bindings *bound);

bool is_same_control(hg_control a, hg_control b);

#endif

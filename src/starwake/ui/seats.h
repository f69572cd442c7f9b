/* Who of two players has which device. Each asks for one; one whose pad is missing takes a spare
 * pad or the keyboard until it is back, and two on the keyboard have half of it each. */
#ifndef STARWAKE_UI_SEATS_H
#define STARWAKE_UI_SEATS_H

#include "starwake/profile/settings/preferences.h"
#include "starwake/rules/scene/player.h"

#include <hangar/sdl/input.h>

/* What a player may ask for, besides a pad by its number. */
enum {
    WANTS_ANYTHING = 0,
    WANTS_KEYBOARD = -1,
    WANTS_NOTHING = -2 /* has yet to join */
};

typedef enum seat_keys {
    KEYS_NONE,
    KEYS_ALL, /* this and the next with the mouse */
    KEYS_LEFT,
    KEYS_RIGHT
} seat_keys;

typedef struct seat {
    int pad; /* 0 for none */
    seat_keys keys;
} seat;

/* A player who is given a pad wants that one from then on. */
void seats_assign(seat seats[MAX_PLAYERS], int wanted[MAX_PLAYERS], const hg_input *input);

bool seat_has_half(seat place);
bool seat_has_mouse(seat place);

/* The key for a flying action on KEYS_LEFT or KEYS_RIGHT, or HG_NO_CONTROL. These are fixed. */
hg_control seat_half_key(seat_keys half, bound_action action, int slot);

/* Whether one of them flies with that key, which must then not pause the game or retry. */
bool seats_share_key(const seat seats[MAX_PLAYERS], hg_control key);

#endif

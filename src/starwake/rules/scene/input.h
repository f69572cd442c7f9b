/* All that a player, human or automatic, can tell the rules in one tick. It is small and whole-
 * numbered so that a run can be recorded and played again exactly. */
#ifndef STARWAKE_RULES_SCENE_INPUT_H
#define STARWAKE_RULES_SCENE_INPUT_H

#include <hangar/vector.h>

#include <stdint.h>

#define TICKS_A_SECOND 60

enum {
    BUTTON_FIRE = 1,
    BUTTON_FOCUS = 2,
    BUTTON_BOMB = 4,
    BUTTON_CONTINUE = 8, /* takes the offer to continue */
    BUTTON_GIVE_UP = 16, /* declines it, or abandons the run */
    BUTTON_SPECIAL = 32  /* does only what the tables' reactions say */
};

typedef struct player_input {
    int8_t x, y; /* the stick, from -127 to 127; right and down are positive */
    uint8_t buttons;
} player_input;

/* A stick longer than 1 is cut to that length. */
player_input input_from_stick(hg_vec2 stick, unsigned buttons);

/* The reverse: at most 1 long, whatever was recorded. */
hg_vec2 input_stick(player_input input);

#endif

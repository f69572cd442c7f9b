#include "seats.h"

/* Each half leaves one hand to move and the other for three neighbouring keys. */
static const SDL_Scancode halves[2][BOUND_PAUSE][BOUND_SLOTS] = {
    {[BOUND_UP] = {SDL_SCANCODE_W},
     [BOUND_DOWN] = {SDL_SCANCODE_S},
     [BOUND_LEFT] = {SDL_SCANCODE_A},
     [BOUND_RIGHT] = {SDL_SCANCODE_D},
     [BOUND_FIRE] = {SDL_SCANCODE_F, SDL_SCANCODE_SPACE},
     [BOUND_FOCUS] = {SDL_SCANCODE_LSHIFT},
     [BOUND_BOMB] = {SDL_SCANCODE_G},
     [BOUND_SPECIAL] = {SDL_SCANCODE_H}},
    {[BOUND_UP] = {SDL_SCANCODE_UP},
     [BOUND_DOWN] = {SDL_SCANCODE_DOWN},
     [BOUND_LEFT] = {SDL_SCANCODE_LEFT},
     [BOUND_RIGHT] = {SDL_SCANCODE_RIGHT},
     [BOUND_FIRE] = {SDL_SCANCODE_K, SDL_SCANCODE_KP_1},
     [BOUND_FOCUS] = {SDL_SCANCODE_RSHIFT, SDL_SCANCODE_KP_0},
     [BOUND_BOMB] = {SDL_SCANCODE_L, SDL_SCANCODE_KP_2},
     [BOUND_SPECIAL] = {SDL_SCANCODE_O, SDL_SCANCODE_KP_3}}};

/* 0 if there is none. */
static int last_spare_pad(const seat seats[MAX_PLAYERS], const hg_input *input)
{
    int pad = HG_PAD_MOST;
    while (pad > 0 &&
           (!hg_input_has_pad(input, pad) || pad == seats[0].pad || pad == seats[1].pad)) {
        pad--;
    }
    return pad;
}

void seats_assign(seat seats[MAX_PLAYERS], int wanted[MAX_PLAYERS], const hg_input *input)
{
    for (int i = 0; i < MAX_PLAYERS; i++) {
        seats[i] =
            (seat){.pad = wanted[i] > 0 && hg_input_has_pad(input, wanted[i]) ? wanted[i] : 0};
    }
    /* The second player first, so that a lone pad is theirs and the keyboard the first's. */
    for (int i = MAX_PLAYERS - 1; i >= 0; i--) {
        if (seats[i].pad == 0 && wanted[i] >= WANTS_ANYTHING) {
            seats[i].pad = last_spare_pad(seats, input);
        }
        wanted[i] = seats[i].pad != 0 ? seats[i].pad : wanted[i];
        seats[i].keys = seats[i].pad == 0 && wanted[i] != WANTS_NOTHING ? KEYS_ALL : KEYS_NONE;
    }
    if (seats[0].keys && seats[1].keys) {
        seats[0].keys = KEYS_LEFT;
        seats[1].keys = KEYS_RIGHT;
    }
}

bool seat_has_half(seat place)
{
    return place.keys == KEYS_LEFT || place.keys == KEYS_RIGHT;
}

bool seat_has_mouse(seat place)
{
    return place.keys == KEYS_ALL || place.keys == KEYS_LEFT;
}

hg_control seat_half_key(seat_keys half, bound_action action, int slot)
{
    SDL_Scancode key = halves[half == KEYS_RIGHT][action][slot];
    return (hg_control){key ? HG_KEY : HG_NO_CONTROL, (int)key};
}

bool seats_share_key(const seat seats[MAX_PLAYERS], hg_control key)
{
    for (int i = 0; key.kind == HG_KEY && seat_has_half(seats[0]) && i < MAX_PLAYERS; i++) {
        for (bound_action action = 0; action < BOUND_PAUSE; action++) {
            if ((int)halves[i][action][0] == key.code || (int)halves[i][action][1] == key.code) {
                return true;
            }
        }
    }
    return false;
}

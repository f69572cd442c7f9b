/* The screen that plays one replay. */
#ifndef STARWAKE_SCREENS_REPLAY_REPLAY_VIEWER_H
#define STARWAKE_SCREENS_REPLAY_REPLAY_VIEWER_H

#include "replay_player.h"

#include "starwake/screens/screen.h"

typedef struct replay_viewer {
    projector shows;
    hg_clock clock;
    int speed; /* 0 is the game's own, and each step doubles or halves it */
    bool is_paused, is_dragging;
    bool has_complained;
    double touched, sought; /* when it was last given an order, and last began to seek */
} replay_viewer;

extern const screen_kind replay_screen;

/* For a file that could not be read. */
const char *replay_fault_words(const app *self, replay_fault fault);

#endif

/* Flying by touch. A finger that comes down on a button works that; of the others, the first drags
 * the ship and fires, and a second focuses. */
#ifndef STARWAKE_SCREENS_PLAY_TOUCH_FLYING_H
#define STARWAKE_SCREENS_PLAY_TOUCH_FLYING_H

#include "starwake/screens/live_run.h"
#include "starwake/ui/ui.h"

/* It starts zeroed. */
typedef struct touch_flying {
    touch_state shown;
    bool is_pressed[TOUCH_NONE];       /* in this frame */
    bool is_on_button[HG_FINGER_MOST]; /* or on the inspector */
    size_t dragging_finger;
    unsigned held, presses; /* the rules' buttons; a press waits for a tick */
    hg_vec2 way_left;       /* of the drag, for the ship still to fly */
} touch_flying;

/* In each frame, before its ticks. It also tells the run's view what to show. */
void touch_flying_follow_frame(touch_flying *own, const ui *page, const live_run *live,
                               bool can_rewind, bool is_inspected);

/* Adds them to one tick's input from the other devices, whose stick comes first. */
player_input touch_flying_add_input(touch_flying *own, const run *game, player_input others);

#endif

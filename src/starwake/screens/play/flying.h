/* Turns the keys, the pad and the mouse into a player's input. touch_flying.h adds the fingers. */
#ifndef STARWAKE_SCREENS_PLAY_FLYING_H
#define STARWAKE_SCREENS_PLAY_FLYING_H

#include "starwake/screens/config.h"
#include "starwake/screens/live_run.h"

/* What is kept for one player between ticks. It starts zeroed. */
typedef struct flying {
    unsigned presses;     /* that no tick has had yet: a frame may have none */
    bool has_tapped_fire; /* the same */
    bool is_wheeled_in;   /* the mouse's wheel has switched focus on */
} flying;

/* In each frame, before its ticks. */
void flying_follow_frame(flying *own, const ui *page, const run_status *status, size_t index);

/* One tick's input. It uses up the presses. */
player_input flying_take_input(flying *own, const configuration *config, const live_run *live,
                               size_t index);

#endif

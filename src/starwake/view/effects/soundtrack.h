/* What a run sounds like: its music, its alarms, and where each effect is heard from. */
#ifndef STARWAKE_VIEW_EFFECTS_SOUNDTRACK_H
#define STARWAKE_VIEW_EFFECTS_SOUNDTRACK_H

#include "starwake/view/field/frame.h"

typedef struct soundtrack {
    media *media;
    const uint64_t *ticks; /* the view's clock */
    uint64_t *last_played; /* a tick for each hg_row.number; 0 for never */
    uint32_t low_hull_ticks;
    bool is_silent; /* no sounds and no music */
    bool is_muted;  /* no sounds */
} soundtrack;

/* From `x` on the field. Accepts NULL. */
void soundtrack_play(soundtrack *track, const sound_row *sound, float x);

void soundtrack_tick(soundtrack *track, const run_status *status);

#endif

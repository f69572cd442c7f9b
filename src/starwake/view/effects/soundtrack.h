/* What a run sounds like: its music, its alarms, and where each effect is heard from. */
#ifndef STARWAKE_VIEW_EFFECTS_SOUNDTRACK_H
#define STARWAKE_VIEW_EFFECTS_SOUNDTRACK_H

#include "starwake/view/view.h"

/* From `x` on the field. Accepts NULL. */
void soundtrack_play(view *look, const sound_row *sound, float x);

void soundtrack_tick(view *look, const run_status *status);

#endif

/* Going back in the run that is being played: by holding a button in Practice, or a tick at a time
 * in the inspector. */
#ifndef STARWAKE_SCREENS_PLAY_REWIND_H
#define STARWAKE_SCREENS_PLAY_REWIND_H

#include "current_run.h"

bool rewind_is_offered(const current_run *current);

bool rewind_is_held(const current_run *current, const ui *page);

/* As far as it can. A run that has gone back posts no more scores or records. */
void rewind_by(current_run *current, const ui *page, uint64_t ticks);

/* Names the button, if this run has a use for it. */
void rewind_draw_hint(const current_run *current, const ui *page, float y);

/* Over the field: that it is rewinding, or else the hint when it is most wanted. */
void rewind_draw(const current_run *current, const ui *page, bool is_rewinding);

#endif

/* How a beam looks: a thin line that gathers, a burst to its full width, and a fading. */
#ifndef STARWAKE_VIEW_FIELD_BEAMS_H
#define STARWAKE_VIEW_FIELD_BEAMS_H

#include "frame.h"

/* Adds the sprites of a beam that starts there and points that way. */
void beam_gather(const frame *now, hg_entity entity, hg_vec2 start, float direction);

#endif

#ifndef STARWAKE_VIEW_EFFECTS_LISTENER_H
#define STARWAKE_VIEW_EFFECTS_LISTENER_H

#include "starwake/view/view.h"

/* Subscribes the view to the cues of one of the rules' worlds. */
void listener_subscribe(view *look, hg_world *field);

#endif

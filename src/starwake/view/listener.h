#ifndef STARWAKE_VIEW_LISTENER_H
#define STARWAKE_VIEW_LISTENER_H

#include "view.h"

/* Subscribes the view to the cues of one of the rules' worlds. */
void listener_subscribe(view *look, hg_world *field);

#endif

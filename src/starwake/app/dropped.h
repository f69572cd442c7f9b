/* A zip or a folder that is dropped on the window becomes a zip in mods/, and a replay is copied
 * into replays/. */
#ifndef STARWAKE_APP_DROPPED_H
#define STARWAKE_APP_DROPPED_H

#include "app.h"

/* Deals with all that was dropped in this frame, and tells the player. It replaces no file. */
void app_take_dropped(app *self);

#endif

/* --screenshot with no window: a view that follows a run, to draw its last tick. */
#ifndef STARWAKE_COMMANDS_COMMON_CAMERA_H
#define STARWAKE_COMMANDS_COMMON_CAMERA_H

#include "starwake/view/inspection.h"

typedef struct camera {
    media *media;
    view *view;
    hg_inspector *inspector; /* closed at first */
} camera;

/* Returns false, having said why, on failure. Close it either way, and after its run. */
bool camera_open(camera *viewer, const hg_tables *tables, double load_delay);
void camera_close(camera *viewer);

/* Before each tick: waits for what the stage will show, and keeps the inspector on its world. */
void camera_prefetch(camera *viewer, const run *game);

/* Returns false, having said why, on failure. */
bool camera_save(camera *viewer, const run *game, const char *path, int width, int height);

#endif

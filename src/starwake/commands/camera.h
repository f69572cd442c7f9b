/* --screenshot with no window: a view that follows a run, to draw its last tick. */
#ifndef STARWAKE_COMMANDS_CAMERA_H
#define STARWAKE_COMMANDS_CAMERA_H

#include "starwake/view/view.h"

typedef struct camera {
    media *all;
    view *look;
} camera;

/* Returns false, having said why, on failure. Close it either way, and after its run. */
bool camera_open(camera *lens, const hg_tables *tables, double load_delay);
void camera_close(camera *lens);

/* Before each tick: waits for what the stage will show. */
void camera_prefetch(camera *lens, const run *game);

/* Returns false, having said why, on failure. */
bool camera_save(camera *lens, const run *game, const char *path, int width, int height);

#endif

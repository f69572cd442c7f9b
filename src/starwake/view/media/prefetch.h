/* Holds the files of the present stage, and no others. A zeroed prefetch holds nothing. */
#ifndef STARWAKE_VIEW_MEDIA_PREFETCH_H
#define STARWAKE_VIEW_MEDIA_PREFETCH_H

#include "media.h"
#include "reach.h"

typedef struct prefetch {
    reached_rows held;
    bool is_current; /* cleared when the run goes on to another world */
    size_t prepared; /* how many of `held`, from the first, are ready for the canvas */
    bool has_loaded;
} prefetch;

/* Unless it is current: asks for the stage's files, and lets go of the rest. */
void prefetch_follow(prefetch *loading, media *library, const run_status *status, bool with_audio);

/* From 0 to 1. With a canvas, it also prepares a few pictures for the present view. */
float prefetch_progress(prefetch *loading, media *library, hg_canvas *canvas);

void prefetch_release(prefetch *loading, media *library);

#endif

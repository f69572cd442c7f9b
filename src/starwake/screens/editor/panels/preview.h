/* The real game, stopped at any tick of a stage, a pattern or a boss. A run is a pure function of
 * its tables, so going back, or showing an edit, is playing again from the start. Late in a stage
 * that is too slow to follow a drag, so a draft, which leaves out the early waves, is shown until
 * the whole run has caught up. */
#ifndef STARWAKE_SCREENS_EDITOR_PANELS_PREVIEW_H
#define STARWAKE_SCREENS_EDITOR_PANELS_PREVIEW_H

#include "starwake/rules/scene/units.h"
#include "starwake/screens/live_run.h"

enum {
    TRAIL_DOTS = 8192,
    TRAIL_TICKS = 40,
    GRAPH_STEP = 15, /* ticks */
    GRAPH_POINTS = 2 * MAX_SECONDS * TICKS_A_SECOND / GRAPH_STEP
};

/* At most one of the first three. */
typedef struct subject {
    const stage_row *stage;
    const pattern_row *pattern;
    const foe_row *boss;
    const phase_entry *phase;
    const difficulty_row *difficulty;
} subject;

typedef struct trail_dot {
    hg_vec2 place;
    uint32_t tick;
} trail_dot;

/* Zeroed at first, but for the media. */
typedef struct preview {
    media *library;
    subject shown;
    run *game; /* NULL if there is nothing to show */
    view *display;
    uint32_t tick;
    hg_entity boss;
    stage_row arena; /* a stage that has the boss, since only such a boss can skip to a phase */

    trail_dot dots[TRAIL_DOTS]; /* a ring */
    size_t dot_count;

    bool is_draft;
    run *whole; /* on its way to take the draft's place */
    view *whole_display;
    uint32_t whole_tick;

    run *survey; /* plays ahead, to count bullets */
    uint32_t surveyed;
    uint16_t bullets[GRAPH_POINTS];
} preview;

/* Lets go of the tables. */
void preview_close(preview *self);

/* Plays towards that tick for a bounded time, and returns whether it is there. */
bool preview_show(preview *self, subject wanted, uint32_t tick);

/* Does a little of what is left to do for a stage: catching up with a draft, and then counting the
 * bullets up to that tick. Returns whether all is done. */
bool preview_refine(preview *self, uint32_t last_tick);

/* Through the canvas's present view. */
void preview_draw_backdrop(const preview *self, hg_canvas *canvas, hg_rect area);
void preview_draw(const preview *self, hg_canvas *canvas);

/* Begins a run of the same for a person to fly: a stage from the present tick. False on failure. */
bool preview_fly(preview *self, live_run *live, hg_audio *audio);

#endif

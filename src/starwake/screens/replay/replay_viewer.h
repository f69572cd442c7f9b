/* The screen that lists the replays, and the one that plays a replay. */
#ifndef STARWAKE_SCREENS_REPLAY_REPLAY_VIEWER_H
#define STARWAKE_SCREENS_REPLAY_REPLAY_VIEWER_H

#include "replay_seeker.h"

#include "starwake/screens/screen.h"

typedef struct replay_context {
    hg_inspector *inspector;
    const char *user_folder;   /* may be NULL */
    double load_delay;         /* seconds */
    bool is_from_command_line; /* then that replay is all that there is to see */
    uint64_t last_tick;        /* to quit after; 0 for none */

    const char *path; /* the file that the viewer is to load next, or NULL */
    phrase arrived;   /* the name of a new file, for the list to choose; or empty */
} replay_context;

typedef struct replay_viewer {
    replay_seeker seeker;
    hg_clock clock;
    int speed; /* 0 is the game's own, and each step doubles or halves it */
    bool is_paused, is_dragging;
    bool has_complained;
    double touched, sought; /* when it was last given a command, and last began to seek */
    bool is_folded;         /* the bar, as it was last drawn */
} replay_viewer;

/* A name for a download that tells one run from another. */
phrase replay_download_name(const replay *recorded);

/* Their context is a replay_context. */
extern const screen_kind replays_screen, replay_screen;

#endif

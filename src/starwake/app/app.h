/* The game in its window. */
#ifndef STARWAKE_APP_APP_H
#define STARWAKE_APP_APP_H

#include "starwake/rules/run/request.h"

typedef struct app_desc {
    const char *const *folders; /* the base game, then each --mod; these are known to load */
    size_t folder_count;
    const char *user_folder; /* may not exist yet; NULL if the system has none */
    run_request request;     /* with no mode, it starts at the title screen */
    pilot_kind pilot;
    uint64_t ticks;         /* exit after this tick of a run; 0 for never */
    const char *screenshot; /* a PNG of the last frame goes here; may be NULL */
    const char *record;     /* each run's replay goes here as well; may be NULL */
    const char *replay;     /* a file to watch in place of playing; may be NULL */
    const char *edited; /* a mod to open in the editor, which is not among `folders`; may be NULL */
    void (*review)(const hg_tables *tables, hg_diagnostics *diagnostics); /* see editor_context */
    double load_delay;                                                    /* seconds */
    int frame_limit;                                                      /* as in hg_window_desc */
    bool watch;
    bool resumes;       /* start with the suspended run */
    bool opens_lab;     /* start in the Lab, whatever `request` says */
    bool inspect;       /* start with the inspector open */
    run_observer trace; /* given to every run that the player plays */
} app_desc;

/* Returns the exit status, having said on standard error what went wrong. */
int app_run(const app_desc *desc);

/* The same in three parts, for a caller that has the loop, such as a test.
 *
 *     app *self = app_create(&desc);
 *     while (app_frame(self)) {}
 *     return app_destroy(self);
 */
typedef struct app app;

/* NULL on failure. What `desc` points to must outlive it. */
app *app_create(const app_desc *desc);

/* Takes input, plays the ticks that are due and draws. False when it is time to exit. */
bool app_frame(app *self);

/* The same by a clock of the caller's, in seconds since the start. */
bool app_frame_at(app *self, double seconds);

/* Returns the exit status. */
int app_destroy(app *self);

#endif

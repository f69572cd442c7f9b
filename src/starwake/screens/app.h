/* The game in its window. */
#ifndef STARWAKE_SCREENS_APP_H
#define STARWAKE_SCREENS_APP_H

#include "starwake/rules/request.h"

typedef struct app_desc {
    const char *const *folders; /* the base game, then each --mod; these are known to load */
    size_t folder_count;
    const char *user_folder; /* may not exist yet; NULL if the system has none */
    run_request request;     /* with no mode, it starts at the title screen */
    pilot_kind pilot;
    uint64_t ticks;         /* exit after this tick of a run; 0 for never */
    const char *screenshot; /* a PNG of the last frame goes here; may be NULL */
    double load_delay;      /* seconds */
    bool watch;
    run_observer trace; /* given to every run that the player plays */
} app_desc;

/* Returns the exit status, having said on standard error what went wrong. */
int app_run(const app_desc *desc);

#endif

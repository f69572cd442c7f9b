/* Going over to new tables while the game runs: when a mod is switched, and for --watch. */
#ifndef STARWAKE_APP_RELOAD_H
#define STARWAKE_APP_RELOAD_H

#include "stack.h"

#include "starwake/screens/menus/menus.h"

/* What --watch remembers. */
typedef struct watch {
    double next_look;
    hg_fingerprint seen, tried; /* at the last look, and at the last load */
    uint64_t tables_in_use;     /* the fingerprint of those that were last taken up */
    hg_tables *latest;          /* if assets changed in place: tables that have their new stamps */
} watch;

typedef struct reloader {
    content_desc sources;
    bool is_watching;
    configuration *config;
    content *loaded;
    screen_stack *stack; /* these three hold rows, and are carried over */
    run_choice *choice;
    live_run *live;

    problems errors; /* why the files as they are now cannot be used; shown until they can */
    watch watcher;
    bool has_new_assets; /* one may have changed in place; for the owner to clear */
} reloader;

/* Loads the tables with the mods that the settings now ask for, and goes over to them. */
void reload_mods(reloader *self);

/* For --watch, in each frame: takes up what has been saved, unless a resumed run is on its own
 * tables. Returns whether it tried to. */
bool reload_if_saved(reloader *self);

void reloader_free(reloader *self);

#endif

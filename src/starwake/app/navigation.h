/* The parts of the application, and the way from screen to screen. Only app/ sees the parts
 * together: a screen is handed its own as its context. */
#ifndef STARWAKE_APP_NAVIGATION_H
#define STARWAKE_APP_NAVIGATION_H

#include "app.h"
#include "reload.h"
#include "stack.h"

#include "starwake/screens/play/current_run.h"
#include "starwake/screens/replay/replay_viewer.h"

struct app {
    app_desc desc;
    ui page;
    ui_notice notice;
    configuration config;
    score_records records;
    run_choice choice;
    char *mods_folder; /* NULL if there is no user folder */
    content loaded;
    reloader reloader;
    hg_inspector *inspector;

    screen_stack stack;
    menus_context menus;
    current_run current;
    replay_context replays;
    editor_context editing;

    double last_change; /* to the picture, in the page's seconds */
    double started;     /* in hg_seconds */
    phrase window_title;
    const hg_asset *icon;
    bool is_quitting;
};

/* False when out of memory, and then the game is ending. */
bool app_open_screen(app *self, screen_id id);

/* Ends the run, if there is one, and closes every screen but the title. */
void app_return_to_title(app *self);

/* Starts the run that `choice` describes. */
void app_start_run(app *self);

/* From the title, continues the suspended run. If it cannot, the player has been told why. */
bool app_resume_run(app *self);

/* Updates the top screen and does what it asks, until one asks for nothing. */
void app_update_screens(app *self);

#endif

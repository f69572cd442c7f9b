/* The title, and the screens that it leads to on the way to a run or instead of one. */
#ifndef STARWAKE_SCREENS_MENUS_MENUS_H
#define STARWAKE_SCREENS_MENUS_MENUS_H

#include "starwake/screens/config.h"
#include "starwake/screens/content.h"
#include "starwake/screens/editor/editor.h"
#include "starwake/screens/records.h"
#include "starwake/screens/screen.h"

/* The run that is being chosen or played. A reload carries it over to the new tables. */
typedef struct run_choice {
    run_options options; /* no mode at the title */
    bool starts_at_boss;
} run_choice;

typedef struct menus_context {
    run_choice *choice;
    configuration *config;
    const score_records *records;
    const content *loaded;
    const char *user_folder; /* may be NULL */
    editor_context *editing;
} menus_context;

/* Their context is a menus_context. */
extern const screen_kind title_screen, stage_select_screen, ship_select_screen, join_screen,
    mods_screen;

/* For one of those: starts the chosen run, by way of the how-to-play card if that is new. */
void menus_launch(screen *self);

/* Theirs is the configuration. */
extern const screen_kind options_screen, controls_screen, card_screen;

/* Its context is the score_records. */
extern const screen_kind scores_screen;

#endif

/* What a screen is. Screens lie on a stack, with the title always at the bottom. Only the top one
 * is updated, and always before it is drawn.
 *
 * A screen knows the others only by their ids, and cannot reach the stack. Its update sets
 * `request` or `next`, and app/navigation.c carries that out once the update has returned.
 *
 * Tables may be replaced between any two frames, so a screen keeps no row past its `release`. */
#ifndef STARWAKE_SCREENS_SCREEN_H
#define STARWAKE_SCREENS_SCREEN_H

#include "starwake/ui/hints.h"
#include "starwake/ui/menu.h"
#include "starwake/ui/notices.h"
#include "starwake/ui/question.h"

/* In the order of a game, and then those that the title leads to. */
typedef enum screen_id {
    SCREEN_NONE,
    SCREEN_TITLE,
    SCREEN_STAGE_SELECT,
    SCREEN_SHIP_SELECT,
    SCREEN_JOIN,
    SCREEN_LOADING,
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_ENDING,
    SCREEN_RESULTS,
    SCREEN_NAME,
    SCREEN_SCORES,
    SCREEN_REPLAYS,
    SCREEN_REPLAY,
    SCREEN_LAB,
    SCREEN_OPTIONS,
    SCREEN_CONTROLS,
    SCREEN_MODS,
    SCREEN_EDITOR,
    SCREEN_HOW_TO_PLAY,
    SCREEN_ABOUT,
    SCREEN_COUNT
} screen_id;

typedef enum screen_request {
    ASK_NOTHING,
    ASK_CLOSE,
    ASK_UPDATE_AGAIN,    /* before it is drawn, with this frame's presses forgotten */
    ASK_RELOAD_MODS,     /* and then be updated again */
    ASK_START_RUN,       /* the one that the player last chose */
    ASK_RESUME_RUN,      /* the one that is suspended */
    ASK_RETURN_TO_TITLE, /* which ends the run */
    ASK_QUIT
} screen_request;

typedef struct screen screen;

typedef struct screen_kind {
    size_t state_size;
    bool is_overlay; /* the screen below shows through */
    void (*update)(screen *self, const ui *page);
    void (*draw)(screen *self, const ui *page);
    /* Optional. Drops whatever uses the tables: they are about to go, or the screen is. */
    void (*release)(screen *self);
    /* Optional. Frees what it has that outlasts new tables: the screen is about to go. */
    void (*close)(screen *self, const ui *page);
} screen_kind;

struct screen {
    const char *name; /* a key in the strings, for the window's title */
    const screen_kind *kind;
    screen_id id, below;
    void *context; /* what it works on: the header that declares its kind gives the type */
    void *state;   /* its own, zeroed at first */
    double opened; /* in the page's seconds */
    menu list;
    bool is_still;   /* left alone, it would be drawn the same again */
    bool holds_quit; /* closing the window is left to it, since it has something to ask first */
    screen_request request;
    screen_id next; /* to open over it; or, with ASK_CLOSE, in its place */
};

#endif

/* What the screens share: the application, and the stack that they are on. The title is always at
 * the bottom. Only the top screen is updated, and always before it is drawn.
 *
 * Tables may be replaced between any two frames, so a screen keeps no row past its `let_go`. The
 * player's choices go in `app.choice`, which is carried over. */
#ifndef STARWAKE_SCREENS_SCREEN_H
#define STARWAKE_SCREENS_SCREEN_H

#include "content.h"
#include "inspect.h"
#include "live_run.h"
#include "records.h"

#include "starwake/app/app.h"
#include "starwake/ui/controls.h"
#include "starwake/ui/menu.h"
#include "starwake/ui/ui.h"

enum {
    MAX_SCREENS = 8
};

typedef struct screen screen;

typedef struct screen_kind {
    const char *name; /* a key in the strings, for the window's title */
    size_t state_size;
    bool is_overlay; /* the screen below shows through */
    /* It must return at once after closing its own screen, whose state is then gone. */
    void (*update)(app *self, screen *shown);
    void (*draw)(app *self, screen *shown);
    /* Optional. Drops whatever uses the tables: they are about to go, or the screen is. */
    void (*let_go)(screen *shown);
} screen_kind;

struct screen {
    const screen_kind *kind;
    double opened; /* in app.page's seconds */
    menu list;
    void *state; /* zeroed at first */
};

/* In the order of a game, and then those that the title leads to. */
extern const screen_kind title_screen, stage_select_screen, ship_select_screen, loading_screen,
    play_screen, pause_screen, ending_screen, results_screen, name_screen;
extern const screen_kind scores_screen, replays_screen, lab_screen, options_screen, controls_screen,
    mods_screen, how_to_play_screen, about_screen;

/* What --watch remembers. */
typedef struct watch {
    double next_look;
    hg_fingerprint seen, tried; /* at the last look, and at the last load */
    uint64_t tables_in_use;     /* the fingerprint of those that were last taken up */
    hg_tables *latest;          /* if assets changed in place: tables that have their new stamps */
} watch;

struct app {
    app_desc desc;
    hg_window *window;
    hg_input *input;
    hg_audio *audio;
    media *all;
    settings chosen;
    records kept;
    bindings bound; /* as `chosen` names them */
    bool has_unsaved;
    double save_time;
    int seen_width, seen_height; /* of the window */
    char *mods_folder;           /* NULL if there is no user folder */
    content loaded;
    watch watcher;

    run_options choice; /* the run that is being chosen or played; no mode at the title */
    bool starts_at_boss;
    flight flown;
    hg_inspector *inspector;

    screen stack[MAX_SCREENS];
    size_t depth;
    bool stack_changed;
    double fade_start;

    const hg_input_frame *frame;
    ui page;
    double started; /* in hg_seconds */
    double deaf_until;
    phrase window_title;
    const hg_asset *icon;

    problems trouble; /* why the files as they are now cannot be used; shown until they can */
    phrase notice;
    double notice_end;

    bool is_quitting;
    int exit_status;
    bool ends_badly; /* the exit status will be 1, but the game goes on until then */
};

/* ---- stack.c ---- */

/* NULL when out of memory, and then the application is quitting. */
screen *stack_push(app *self, const screen_kind *kind);
void stack_pop(app *self);
screen *stack_replace(app *self, const screen_kind *kind);

/* Ends the flight, if there is one, and closes every screen but the title. */
void stack_return_to_title(app *self);

/* Has the top screen updated once more before it is drawn, with this frame's presses forgotten. */
void stack_note_change(app *self);

void stack_update(app *self);
void stack_draw(app *self);

/* ---- app.c ---- */

/* Says why on standard error, and exits with status 1 after this frame. */
void app_fail(app *self, const char *why);

/* The mouse, on the page. */
hg_vec2 app_pointer(const app *self);

phrase app_words(const app *self, const char *key);
void app_play_sound(app *self, const sound_row *sound);
void app_play_menu_music(app *self);

/* ---- hints.c ---- */

/* What is printed on it, in the player's keyboard layout and language. */
phrase hints_label(const app *self, hg_control control);

/* The words for `key`, with {move}, {fire}, {focus}, {bomb}, {pause}, {retry} and {screenshot}
 * replaced by that device's controls. */
phrase hints_fill(const app *self, const char *key, bound_device device);

/* The same for the device in use. For a pad it prefers `key` + "_pad". */
phrase app_hints(const app *self, const char *key);

/* The same, at the foot of the page. */
void app_draw_hints(const app *self, const char *key);

/* ---- language.c ---- */

/* Speaks the language that the settings ask for, or else the system's. If no font can write that,
 * it says so in the interface's own. */
void app_apply_language(app *self);

/* Its own name for itself, or its id if no font can write that. */
const char *app_language_name(const app *self, const strings_row *language);

/* ---- apply_preferences.c. A change takes effect at once, and is saved a moment later. ---- */

hg_window_desc preferences_window(const app *self);

/* At the start, once the devices are open. */
void preferences_apply(app *self);

void preferences_change(app *self, preference which, int value);
void preferences_change_size(app *self, int width, int height);

/* After changing `chosen` directly: its controls, or anything else. */
void preferences_note_controls(app *self);
void preferences_note_change(app *self);

/* In each frame. */
void preferences_update(app *self);

/* Saves now whatever is waiting. */
void preferences_flush(app *self);

/* ---- screenshot.c ---- */

/* Saves what has been drawn under a new name in the user folder, and says where. */
void screenshot_take(app *self);

/* ---- replay_keeper.c and replay_viewer.c ---- */

/* For flight_desc.on_end, with the application as its user. */
void replay_keep(const flight *flown, void *user);

/* Opens the screen that plays that file, or tells the player why not and returns false. */
bool replay_viewer_open(app *self, const char *path);

/* ---- reload.c ---- */

/* Loads the tables with the mods that the settings now ask for, and goes over to them. */
void reload_mods(app *self);

/* For --watch, in each frame: takes up what has been saved. */
void reload_if_saved(app *self);

/* ---- notices.c ---- */

/* A line over whatever is showing, for some seconds. */
void notice_show(app *self, phrase words, double seconds);

/* The same for a good while, and on standard error too. */
void notice_warn(app *self, phrase words);

/* The error in the player's language. */
const char *app_file_error(const app *self, hg_file_error error);

/* Tells the player, if there is anything to tell. */
void notice_save_report(app *self, save_report report);

void notices_draw(const app *self);

/* Lists problems from the top of `area`, with no clipping, and returns their height. With a
 * `folder`, warnings are only those in that mod's files. */
float problems_draw(const ui *page, hg_rect area, const problems *found, const char *folder);

/* ---- play.c, pause.c and results.c ---- */

/* Starts the run that `choice` describes. */
void play_start(app *self);

/* The same, by way of the how-to-play card if the player has never seen it. In cards.c. */
void play_start_from_menus(app *self);

/* Opens the pause screen if the player asks for it, asks to retry or has gone away. */
bool pause_if_needed(app *self);

/* Ends the flight, which has an outcome, and shows what it came to. */
void results_open(app *self);

#endif

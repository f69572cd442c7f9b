/* The player's settings, in effect: the window, the sound, the controls and the language follow
 * them. A change takes effect at once, and is saved a moment later. */
#ifndef STARWAKE_SCREENS_CONFIG_H
#define STARWAKE_SCREENS_CONFIG_H

#include "starwake/profile/settings/settings.h"
#include "starwake/ui/bindings.h"
#include "starwake/ui/ui.h"

#include <hangar/sdl/window.h>

typedef struct configuration {
    const ui *page;
    hg_window *window;
    settings settings;
    bindings bound;                  /* as the settings name them */
    int wanted_devices[MAX_PLAYERS]; /* see seats.h; they are not saved */
    bool has_unsaved;
    double save_time, ignore_keys_until; /* in the page's seconds */
    int seen_width, seen_height;         /* of the window */
    bool was_resized;                    /* since the settings last took its size */
} configuration;

hg_window_desc config_window(const configuration *config, int frame_limit);

/* Once `window` is open. */
void config_take_window(configuration *config);

/* Once the devices are open, and again after changing the controls in `settings`. */
void config_apply(configuration *config);

/* As a run begins: a player who has not joined takes whichever device is spare. */
void config_join_everyone(configuration *config);

/* In each frame that has two players: follows what they want, and the pads that come and go. */
void config_seat_players(configuration *config);

int config_value(const configuration *config, preference which);
void config_set(configuration *config, preference which, int value);

/* After changing `settings` directly. */
void config_note_change(configuration *config);

/* In each frame: before the screens, for the keys that switch to full screen, and after them. */
void config_follow_keys(configuration *config, double seconds);
void config_update(configuration *config);

/* Saves now whatever is waiting. */
void config_flush(configuration *config);

/* Speaks the language that the settings ask for, or else the system's. If no font can write that,
 * it says so in the interface's own. */
void config_apply_language(configuration *config);

/* Its own name for itself, or its id if no font can write that. */
const char *config_language_name(const configuration *config, const strings_row *language);

#endif

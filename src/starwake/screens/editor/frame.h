/* The editor's window: the bar, the view between the side list and the form, and the hints. */
#ifndef STARWAKE_SCREENS_EDITOR_FRAME_H
#define STARWAKE_SCREENS_EDITOR_FRAME_H

#include "views/views.h"

#include <SDL_keyboard.h>

/* F5, unless that is the browser's. */
SDL_Keycode frame_fly_key(void);

/* What the bar leaves to the screen. */
typedef enum frame_request {
    FRAME_NOTHING,
    FRAME_FLY,
    FRAME_SAVE,
    FRAME_PACK,
    FRAME_LEAVE
} frame_request;

/* One pass of all the widgets. */
frame_request frame_run(editor *self, const ui *page, bool is_drawing);

/* Once the tables are current: mends choices that lead nowhere, and keeps the time in range.
 * Returns what the preview should show. */
subject frame_settle(editor *self);

/* Of what the present view plays, in seconds. */
float frame_length(const editor *self);

#endif

/* Where the field, the readings and the buttons go on a touch screen. Nothing but the offer to
 * continue lies on the field. */
#ifndef STARWAKE_VIEW_HUD_TOUCH_LAYOUT_H
#define STARWAKE_VIEW_HUD_TOUCH_LAYOUT_H

#include "starwake/rules/run/run.h"

#include <hangar/sdl/canvas.h>

typedef enum touch_button {
    TOUCH_BOMB,
    TOUCH_SPECIAL,
    TOUCH_PAUSE,
    TOUCH_REWIND,
    TOUCH_CONTINUE,
    TOUCH_GIVE_UP,
    TOUCH_NONE
} touch_button;

typedef struct touch_state {
    bool is_on;
    bool is_played; /* and not only watched, with nothing to press */
    bool can_rewind;
    bool mode_has_special; /* the view sets it */
    bool is_held[TOUCH_NONE];
} touch_state;

/* The areas are in the HUD's units, of which the shorter side of a phone has 400. One that has no
 * width is left out. */
typedef struct touch_layout {
    hg_view field, hud;
    hg_rect plates[2]; /* behind the readings */
    hg_rect score, progress, chain, hull, arms, gauges;
    hg_rect buttons[TOUCH_NONE];
    hg_rect spare; /* where a thumb hides nothing */
} touch_layout;

touch_layout touch_lay_out(const run_status *status, touch_state touch, const hg_canvas *canvas);

/* Whether anything but a ship reacts to the special button in that mode. It looks at every row. */
bool touch_mode_has_special(const hg_tables *tables, const mode_row *mode);

/* The gauge that the special button shows, or NULL. */
const gauge_entry *touch_special_gauge(const mode_row *mode);

#endif

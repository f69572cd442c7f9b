/* For a page that is worked by a finger. A tap reaches the screens as a click of the mouse, so only
 * dragging and the layout are a finger's own. */
#ifndef STARWAKE_UI_TOUCH_H
#define STARWAKE_UI_TOUCH_H

#include "ui.h"

/* 44 points on a phone that is 360 wide, and no thumb should be asked to hit less. */
#define TOUCH_ROW_HEIGHT 56.0f

/* The first that is down, or has just been lifted, in the page's units; zeroed if there is none. */
hg_finger touch_finger(const ui *page);

/* How far down a finger that started in the area has dragged in this frame. */
float touch_drag(const ui *page, hg_rect area);

bool touch_goes_back(const ui *page);

/* The page below a screen's heading. */
hg_rect touch_body(const ui *page);

typedef struct touch_panes {
    hg_rect first, second;
} touch_panes;

/* Two halves side by side, on a wide page. On an upright one they are one above the other, and the
 * first has that height. */
touch_panes touch_split(const ui *page, hg_rect area, float first_height);

/* In place of what only keys and pads can work: the words for `key`, on a panel. */
void touch_draw_excuse(const ui *page, const char *key);

#endif

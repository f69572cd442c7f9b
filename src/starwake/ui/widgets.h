/* Immediate-mode widgets for the mouse and keyboard. A screen runs the same code twice in a frame:
 * in its update, where widgets only answer, and in its draw, where they only draw. A press goes to
 * the first widget that is under it.
 *
 *     widgets_begin(gui, page, view, is_drawing);
 *     if (widget_button(gui, area, "Save", LOOK_PLAIN)) { save(); }
 *     widgets_end(gui);
 */
#ifndef STARWAKE_UI_WIDGETS_H
#define STARWAKE_UI_WIDGETS_H

#include "ui.h"

#include <SDL_keycode.h>

#define WIDGET_HEIGHT 26.0f

/* Zeroed at first. A widget that lasts through frames is known by a name, such as its value's. */
typedef struct widgets {
    const ui *page;
    hg_view view;
    hg_rect window, clip;
    hg_vec2 pointer, pressed_at, last_mouse;
    bool is_drawing;
    bool is_covered; /* set it while running what a dialog lies over */
    bool has_press, owes_press, was_down;
    int key;
    uint64_t scope; /* tells apart widgets of one name, while it is set */

    uint64_t held; /* what is being dragged, or 0 */
    hg_vec2 held_to, held_value;
    bool has_moved, is_newly_held;

    uint64_t typing; /* what is being typed in, or 0 */
    char typed[2048];
    size_t caret;
    bool is_all_chosen, saw_typing, is_input_on;
    bool must_enter; /* set it to enter the text now, and leave this frame's key to others */
} widgets;

void widgets_begin(widgets *gui, const ui *page, hg_view placing, bool is_drawing);
void widgets_end(widgets *gui);

/* Confines drawing and the pointer; NULL for the window. */
void widgets_clip(widgets *gui, const hg_rect *area);

bool widget_is_pointed_at(const widgets *gui, hg_rect area);
bool widget_pressed(widgets *gui, hg_rect area);
float widget_wheel(const widgets *gui, hg_rect area);

/* Whether that key was pressed, with or without Ctrl (or Command), outside any text. */
bool widget_key(widgets *gui, int key, bool with_control);

void widget_fill(const widgets *gui, hg_rect area, hg_colour colour);

/* One line, shrunk a little and then cut to fit. */
void widget_label(const widgets *gui, hg_rect area, hg_align align, hg_colour colour,
                  const char *text);
void widget_paragraph(const widgets *gui, hg_rect area, hg_colour colour, const char *text);

typedef enum button_look {
    LOOK_PLAIN,
    LOOK_LIT,
    LOOK_OFF /* it cannot be pressed */
} button_look;

bool widget_button(widgets *gui, hg_rect area, const char *text, button_look look);

/* A line of a list: the caller draws on it, and runs any buttons in it first. */
bool widget_row(widgets *gui, hg_rect area, bool is_chosen);

/* Clips to the area and scrolls it. Returns where the content, of that height, now lies. */
hg_rect widget_scroll(widgets *gui, hg_rect area, float height, float *scroll);

typedef enum drag_event {
    DRAG_NOTHING,
    DRAG_BEGAN,
    DRAG_MOVED,
    DRAG_CLICKED /* let go without moving */
} drag_event;

/* On DRAG_MOVED, `*value` is what it was at first, plus the pointer's travel times `scale`. */
drag_event widget_drag(widgets *gui, const char *name, hg_rect area, hg_vec2 *value, float scale);

/* False if the text is too long to edit here. */
bool widget_start_typing(widgets *gui, const char *name, const char *text);
bool widget_is_typing(const widgets *gui, const char *name);

/* A box that shows `text`, or what is being typed in it. True when Enter, or a click elsewhere,
 * ends the typing: the words are then in `typed`. */
bool widget_text(widgets *gui, const char *name, hg_rect area, const char *text, hg_colour colour);

#endif

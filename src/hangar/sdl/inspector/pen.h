/* How the inspector draws. A pen goes down an area a line at a time. Whatever can be clicked is
 * drawn by a call that returns whether it was, so there is no tree of widgets to keep. */
#ifndef HANGAR_SDL_INSPECTOR_PEN_H
#define HANGAR_SDL_INSPECTOR_PEN_H

#include "state.h"

#define HG_LINE 15.0F

/* The four states have one colour each, everywhere. */
typedef enum hg_pen_ink {
    HG_INK_PANEL = 0x080c1c,
    HG_INK_RULE = 0x2a3558,
    HG_INK_TEXT = 0xe8eeff,
    HG_INK_DIM = 0x8fa0c8,
    HG_INK_FAINT = 0x5d6b94,
    HG_INK_LINK = 0xc9a2ff,
    HG_INK_LOADING = 0xffd166,
    HG_INK_SHOWN = 0x4fe0a0,
    HG_INK_HIDDEN = 0xff7a8a,
    HG_INK_IDLE = 0x35c8ff
} hg_pen_ink;

typedef struct hg_pen {
    hg_inspector *inspector;
    const hg_inspector_desc *desc;
    const hg_world *world;
    hg_canvas *canvas;
    float column_width;
    hg_vec2 pointer;
    hg_rect area;
    float y; /* the top of the present line */
} hg_pen;

hg_colour hg_ink_faded(hg_pen_ink ink, float opacity);
hg_pen_ink hg_state_ink(hg_state state);
hg_text_style hg_pen_style(const hg_pen *pen, hg_pen_ink ink);

/* Places along a line are counted in columns, each a letter wide. This many fit. */
float hg_pen_columns(const hg_pen *pen);

bool hg_pen_is_in_sight(const hg_pen *pen);

/* Text from one column, cut short at another; and text that ends at a column. */
void hg_pen_text(const hg_pen *pen, float from, float to, hg_pen_ink ink, const char *format, ...)
    HG_PRINTF(5);
void hg_pen_right(const hg_pen *pen, float to, hg_pen_ink ink, const char *format, ...)
    HG_PRINTF(4);

/* Text from a column, on as many lines as it takes. It leaves the pen below them. */
void hg_pen_paragraph(hg_pen *pen, float from, hg_pen_ink ink, const char *text);

/* A title with a rule after it, on a line of its own. */
void hg_pen_heading(hg_pen *pen, const char *title);

/* A bar between two columns of the present line. */
void hg_pen_bar(const hg_pen *pen, float from, float to, hg_colour colour);

/* Makes the present line one that can be clicked. */
bool hg_pen_row(const hg_pen *pen, bool is_chosen);

/* The same for a line about an entity: a click chooses it. */
void hg_pen_entity_row(const hg_pen *pen, hg_entity entity);

/* A label in a box, lit in `ink` if it is on; and one that can be clicked. */
void hg_pen_chip(const hg_pen *pen, hg_rect box, const char *label, hg_pen_ink ink, bool is_on);
bool hg_pen_button(const hg_pen *pen, hg_rect box, const char *label, hg_pen_ink ink, bool is_on);

/* "slot:generation" */
typedef struct hg_handle_text {
    char text[24];
} hg_handle_text;

hg_handle_text hg_handle_name(hg_entity entity);
const char *hg_pen_type_name(const hg_pen *pen, hg_type type);

/* Adds a component in the program's words, or else as its fields, or else as bytes. */
void hg_describe_value(const hg_pen *pen, hg_component kind, const void *value, hg_buffer *out);

/* Of the group's shows, those that made no instance; -1 before the first. */
int hg_reuse_percent(hg_group_stats group);

/* ---- What is drawn with it ---- */

void hg_draw_pools(hg_pen *pen);
void hg_draw_pool_graph(hg_pen *pen);
void hg_draw_systems(hg_pen *pen);
void hg_draw_tree(hg_pen *pen);
void hg_draw_queues(hg_pen *pen);
void hg_draw_log(hg_pen *pen);
void hg_draw_entity(hg_pen *pen);
void hg_draw_row(hg_pen *pen);
void hg_draw_overlay(const hg_pen *pen);

/* One event's tick and name, which take HG_EVENT_COLUMNS. */
#define HG_EVENT_COLUMNS 15.0F
void hg_draw_event(const hg_pen *pen, const hg_log_line *line);

#endif

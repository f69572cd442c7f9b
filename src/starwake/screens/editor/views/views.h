/* The editor's views, one for each tab, and what they share. */
#ifndef STARWAKE_SCREENS_EDITOR_VIEWS_VIEWS_H
#define STARWAKE_SCREENS_EDITOR_VIEWS_VIEWS_H

#include "starwake/screens/editor/panels/panels.h"

typedef struct editor_view {
    const char *name;      /* "editor_NAME" is its tab's key, and "editor_NAME_help" its hint's */
    const hg_table *table; /* NULL for any */
    /* Fills the side list and the middle. The row is that of its tab: NULL only with no `table`. */
    void (*run)(editor *self, const void *row, hg_rect side, hg_rect middle);
    /* These are optional: the seconds that there are to play, and the JSON of a new row. */
    float (*length)(const void *row);
    phrase (*new_row)(const editor *self, const void *shown, const char *id);
} editor_view;

extern const editor_view stage_view, paths_view, patterns_view, bosses_view, tables_view;

/* ---- field.c ---- */

/* Where the field's units lie among the widgets'. */
typedef struct field_map {
    hg_rect area;
    hg_view placing;
} field_map;

/* Shows `part` of the field in the area, with the preview on it, and clips to the area. */
field_map field_open(editor *self, hg_rect area, hg_rect part);

void field_line(const editor *self, const field_map *map, hg_vec2 from, hg_vec2 to,
                hg_colour colour);

/* A point to drag, in whole units. A press on it chooses `path`. */
drag_event field_handle(editor *self, const field_map *map, const char *path, const char *label,
                        hg_vec2 *place);

enum {
    TRACE_TICKS = 20 * TICKS_A_SECOND,
    TRACED_STEPS = 64
};

typedef struct path_trace {
    hg_vec2 places[TRACE_TICKS + 1]; /* after each tick */
    uint32_t ends[TRACED_STEPS];     /* the tick at which each step first ends; 0 if it does not */
} path_trace;

/* Follows a path, which may be NULL, as an enemy would: it starts at the ground's speed. */
void field_trace(path_trace *trace, const path_row *path, hg_vec2 start, float scroll, bool mirror);
void field_draw_trace(const editor *self, const field_map *map, const path_trace *trace,
                      hg_colour colour);

/* The wave's own path, or else its enemy's; or NULL. */
const path_row *path_of_wave(const wave_entry *wave);

/* ---- time_bar.c ---- */

/* Play, the time and the difficulty. With a `length`, also a bar to scrub along. */
void transport_run(editor *self, hg_rect area, float length);

void time_bar_run(editor *self, hg_rect area, const stage_row *stage, float length);

/* ---- steps.c ---- */

/* The `steps` of the tab's row, nested, with buttons to reorder, copy and delete the chosen one. */
void steps_run(editor *self, hg_rect area);

#endif

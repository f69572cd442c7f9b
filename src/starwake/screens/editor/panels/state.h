/* What the editor's panels and views share. They keep paths (see values.h) and never rows, since
 * every edit loads the tables again. */
#ifndef STARWAKE_SCREENS_EDITOR_PANELS_STATE_H
#define STARWAKE_SCREENS_EDITOR_PANELS_STATE_H

#include "preview.h"

#include "starwake/screens/editor/document/workspace.h"
#include "starwake/ui/notices.h"
#include "starwake/ui/widgets.h"

typedef enum editor_tab {
    TAB_STAGE,
    TAB_PATHS,
    TAB_PATTERNS,
    TAB_BOSSES,
    TAB_TABLES,
    TAB_COUNT
} editor_tab;

typedef struct tab_state {
    phrase row;    /* that it shows */
    phrase chosen; /* what the form shows: usually the row, or a part of it */
    float time, scroll;
} tab_state;

typedef struct editor editor;

typedef enum dialog_kind {
    DIALOG_NONE,
    DIALOG_QUESTION, /* its answer is the key of the button, or "" for Esc */
    DIALOG_NAME,     /* what was typed */
    DIALOG_ID,       /* the same, once it can be an id */
    DIALOG_ROW,      /* a reference; or "" for none */
    DIALOG_KEYWORD,
    DIALOG_PROBLEMS
} dialog_kind;

typedef struct dialog {
    dialog_kind kind;
    phrase title;
    phrase path;            /* what it is about */
    const char *buttons[3]; /* keys in the strings */
    const char *targets;    /* tables, with spaces between */
    const char *const *keywords;
    bool offers_none;
    void (*answer)(editor *self, const char *path, const char *answer);
    float scroll;
} dialog;

struct editor {
    workspace work;
    widgets gui;
    preview show;
    dialog asked;
    editor_tab tab;
    tab_state tabs[TAB_COUNT];
    phrase difficulty, phase; /* ids */
    phrase marked;            /* the field that a problem led to */
    phrase listed_wave;       /* the id that the list last scrolled to */
    float form_scroll, rows_scroll;
    bool is_playing, is_leaving;
    float loop_from, loop_to; /* in seconds; equal for the whole */
    float first_shown, zoom;  /* of the timeline; 0 shows it all */
    float grip_speed;         /* of the number being dragged */
};

/* The words for "editor_KEY". */
const char *editor_text(const editor *self, const char *key);

tab_state *editor_tab_state(editor *self);

/* "Iron hive" for "iron_hive". */
phrase editor_name_for(const char *id);

/* NULL if there is no such thing. */
const void *editor_find(const editor *self, const char *path);

void editor_choose(editor *self, const char *path);

/* Shows that place, or the nearest that exists, in the view that suits its table. */
void editor_go_to(editor *self, const char *path);

/* Writes a new row or entry under a free id, or adds to a list, and chooses it. */
void editor_add(editor *self, const char *holder, const char *stem, const char *json);

/* The same with a copy of what is at that path, beside it. */
void editor_copy(editor *self, const char *path);

/* Swaps an item of a list with a neighbour. The choice goes with it. */
void editor_move_item(editor *self, const char *path, int by);

/* Deletes it. If it was chosen, what held it is. */
void editor_delete(editor *self, const char *path);

/* A button in the next of `count` equal parts of the strip. */
bool editor_button(editor *self, hg_rect *strip, int count, const char *key, bool is_enabled);

/* A row's sprite, or nothing, as large as fits. */
void editor_picture(const editor *self, hg_rect area, const void *row);

#endif

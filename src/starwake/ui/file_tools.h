/* What stands in for a file manager where the player has none, as in a browser. */
#ifndef STARWAKE_UI_FILE_TOOLS_H
#define STARWAKE_UI_FILE_TOOLS_H

#include "question.h"

#include <hangar/sdl/platform.h>

bool file_tools_are_needed(void);

/* Both tell the player. */
void file_tools_download(const ui *page, const char *name, const void *bytes, size_t size);
void file_tools_download_file(const ui *page, const char *path, const char *name);

/* A file, or a folder with all that is in it. */
void file_tools_remove(const char *path);

/* ---- Buttons beside each file in a list, with keys for the selected one ---- */

typedef enum file_tool {
    TOOL_NONE,
    TOOL_REMOVE,
    TOOL_DOWNLOAD,
    TOOL_ASKING /* no button: the question has had this frame's input */
} file_tool;

typedef struct file_tools {
    size_t file_count; /* the list's first rows; the screen sets these two */
    bool can_download;
    question about_removing; /* the selected one */
} file_tools;

/* Once the list is laid out, which it narrows for the buttons. Returns what to do to the selected
 * row. Call menu_update only after TOOL_NONE, which is all that it gives if they are not needed. */
file_tool file_tools_update(file_tools *tools, menu *list, const ui *page);

/* Last, since the question covers the screen. `name` is the selected file's. */
void file_tools_draw(const file_tools *tools, const menu *list, const ui *page, const char *name);

/* As hints_draw, with the hints `more` after them if the tools are needed and keys are in use. */
void file_tools_draw_hints(const ui *page, const char *key, const char *more);

bool file_tools_download_key_pressed(const ui *page);
void file_tools_draw_icon(const ui *page, file_tool tool, hg_vec2 middle, hg_colour colour);

#endif

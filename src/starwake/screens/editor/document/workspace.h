/* A mod's document, the tables that its unsaved text gives, and edits by path (see values.h). An
 * edit changes only the text, as a patch; rows stay good until the owner loads the tables again. */
#ifndef STARWAKE_SCREENS_EDITOR_DOCUMENT_WORKSPACE_H
#define STARWAKE_SCREENS_EDITOR_DOCUMENT_WORKSPACE_H

#include "document.h"
#include "values.h"

enum {
    MAX_WORKSPACE_FOLDERS = 256
};

typedef struct workspace {
    document doc;
    const char *folders[MAX_WORKSPACE_FOLDERS]; /* the game, the mods below, and this mod */
    size_t folder_count;
    hg_tables *below;  /* without this mod */
    hg_tables *tables; /* the last that loaded; until any has, `below` */
    hg_diagnostics problems;
    bool has_refused; /* an edit could not be made; for the owner to clear */
} workspace;

/* `folders` are those below it. False, with a reason, on failure. Close it either way. */
bool workspace_open(workspace *work, const char *const *folders, size_t count, const char *mod,
                    hg_reason *reason);
void workspace_close(workspace *work);

/* Loads the present text, and replaces `problems`. NULL if there are errors. */
hg_tables *workspace_load(workspace *work);

/* Goes over to those tables, and destroys the old ones. */
void workspace_use(workspace *work, hg_tables *tables);

/* What the mod itself writes at that path, and its length; or NULL. Good until the next edit. */
const char *workspace_written(const workspace *work, const char *path, size_t *length);

/* A list is patched whole, so the first edit inside one copies it into the mod. A path that ends in
 * "+" adds to a list. */
void workspace_set(workspace *work, const char *path, const char *json);

/* The same for a field of the object at `path`. Numbers are kept within the field's range. */
void workspace_set_number(workspace *work, const char *path, const char *name, double number);
void workspace_set_point(workspace *work, const char *path, const char *name, hg_vec2 point);

/* A field goes back to what it was without the mod, or in a list to its default. */
void workspace_reset(workspace *work, const char *path);

/* Deletes a row, a keyed entry or an item of a list. */
void workspace_delete(workspace *work, const char *path);

/* Exchanges two items of a list. */
void workspace_swap(workspace *work, const char *path, const char *other);

/* Takes back the present step, and returns true, if it is what keeps the tables from loading. */
bool workspace_undo_if_broken(workspace *work);

/* A path in that table, or those entries, that is free: STEM, or else STEM_2 and so on. */
phrase workspace_free_path(const workspace *work, const char *holder, const char *stem);

#endif

/* Saves a world's entities as JSON, which this build of the program or a later one can restore.
 *
 *     hg_buffer text = {0};
 *     if (hg_save_write(world, &text) == HG_OK) { hg_file_write(path, text.bytes, text.length); }
 *     hg_buffer_free(&text);
 *
 *     hg_file file;
 *     if (hg_file_read(NULL, path, HG_DOCUMENT_MOST, &file) != HG_FILE_OK) { ... }
 *     hg_save *save = hg_save_read(world, &(hg_save_desc){file.bytes, file.size, path}, NULL);
 *     hg_free(NULL, file.bytes);
 *     if (save && hg_save_restore(save) == HG_STILL_LOADING) { ... again in the next frame ... }
 *     hg_save_destroy(save);
 *
 * Saved are the shown and loading entities in show order, each with its type's name, its own name,
 * its place in the tree, which components it has and has disabled, and their described fields
 * (hg_component_desc.fields). A handle in a field leads to the same entity again, or to none if
 * that was hidden. Not saved are state blocks, replaced handlers, posted messages, the tick, and
 * fields that are lists: keep what must last in components. A handle that the program keeps
 * elsewhere goes stale in a restore: find its entity again, as with <hangar/query.h>.
 *
 * The format, in which an entity is known by its place in the list, from 0, and none is -1:
 *
 *     {"version": 1, "entities": [
 *       {"type": "ship", "children": [1], "removed": ["shield"], "components": {"health": 3}},
 *       {"type": "gun", "name": "left", "point": "left", "disabled": ["aim"],
 *        "local": {"position": [0, 0], "rotation": 90, "scale": 1},
 *        "components": {"aim": {"target": -1, "shot": "types.bolt"}}}]}
 */
#ifndef HANGAR_SAVE_H
#define HANGAR_SAVE_H

#include <hangar/tables.h>
#include <hangar/world.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    HG_SAVE_VERSION = 1 /* of the format. Every later Hangar reads it */
};

typedef struct hg_save hg_save;

/* Adds the text to `out`. A value that cannot be saved, such as NaN or a changed component with no
 * fields, is left out and named as a slip. HG_BUSY from the world's own callbacks.
 * HG_DOCUMENT_LIMIT, with nothing added, if it would be too large to read: that takes some 50,000
 * small entities. */
hg_result hg_save_write(const hg_world *world, hg_buffer *out);

typedef struct hg_save_desc {
    const char *text;
    size_t size;
    const char *name;        /* stands for the file in diagnostics; "save" */
    const hg_tables *tables; /* where references find their rows; the world's prefabs' */
} hg_save_desc;

/* Checks a text against the world's types and components, and changes nothing. Adds every problem
 * to `diagnostics`, or with NULL prints it on standard error, and returns NULL if any is an error.
 * A field or component that the text lacks will be as a show leaves it; one that the program no
 * longer has is only a warning. The world must outlive the save. */
hg_save *hg_save_read(hg_world *world, const hg_save_desc *desc, hg_diagnostics *diagnostics);

/* Hides every entity, and shows those of the save, all in this call. Each gets its on_show, and
 * then its saved values. A child that a prefab or an on_show makes stands in for a saved one of the
 * same type and point, so no ship gets a second set of guns; whatever else they show is hidden.
 *
 * It preloads the types with `shows_at_once` (<hangar/preload.h>). Until then, and so with every
 * entity as it was, it returns: HG_STILL_LOADING; HG_NOT_FOUND if an asset failed; HG_BUSY from a
 * callback; or HG_ENTITY_LIMIT if the old entities and the new are too many together. Only running
 * out of memory, or a callback that hides a restored entity (HG_INTERRUPTED), leaves a part undone.
 * A save may be restored any number of times. */
hg_result hg_save_restore(hg_save *save);

/* Accepts NULL. */
void hg_save_destroy(hg_save *save);

#ifdef __cplusplus
}
#endif

#endif

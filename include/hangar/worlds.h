/* A set of named worlds that are stepped together, each at its own pace. The set owns them: never
 * give one to hg_world_destroy. A call that names a world that is not there returns HG_NOT_FOUND.
 *
 *     hg_worlds *worlds = hg_worlds_create(NULL);
 *     hg_world *game = hg_worlds_add(worlds, &(hg_world_desc){.name = "game"});
 *     hg_worlds_set_time_scale(worlds, "game", 0.5f);
 *     hg_worlds_step(worlds);
 *     hg_worlds_destroy(worlds);
 */
#ifndef HANGAR_WORLDS_H
#define HANGAR_WORLDS_H

#include <hangar/world.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hg_worlds hg_worlds;

/* The allocator, which may be NULL, is for the set; each world has its own. NULL on failure. */
hg_worlds *hg_worlds_create(const hg_allocator *allocator);

/* Destroys the set and its worlds; not from their callbacks. Accepts NULL. */
void hg_worlds_destroy(hg_worlds *worlds);

/* Creates a world; one added during a step takes part from the next. NULL if its name is missing
 * or taken, or memory ran out. */
hg_world *hg_worlds_add(hg_worlds *worlds, const hg_world_desc *desc);

/* Destroys a world and frees its name. From a callback, even the world's own, the world is stepped
 * no further and is destroyed when the set's step ends. */
hg_result hg_worlds_remove(hg_worlds *worlds, const char *name);

/* NULL if there is none. */
hg_world *hg_worlds_find(const hg_worlds *worlds, const char *name);

/* The worlds in order of adding; NULL past the last. */
hg_world *hg_worlds_at(const hg_worlds *worlds, size_t index);

/* Gives each world, in order of adding, the ticks that it is due. Returns the first result of
 * hg_world_step that is not HG_OK, or HG_BUSY from inside a step. */
hg_result hg_worlds_step(hg_worlds *worlds);

/* A paused world is due no ticks, and does not make them up. */
hg_result hg_worlds_pause(hg_worlds *worlds, const char *name, bool paused);

/* Ticks for each step of the set, from 0 to 1,000: at 0.5, one tick every other step. A tick is
 * never made longer or shorter. It starts at 1. HG_INVALID_ARGUMENT outside that range. */
hg_result hg_worlds_set_time_scale(hg_worlds *worlds, const char *name, float scale);

#ifdef __cplusplus
}
#endif

#endif

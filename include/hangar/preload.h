/* Preloading fetches the assets of a set of types before they are shown, and makes their prewarmed
 * instances. It never blocks: ask in every frame of a loading screen.
 *
 *     hg_load all = hg_preload(world, NULL);
 *     if (all.state == HG_LOAD_PENDING) { draw_bar(all.progress); }
 *
 * It fetches files, not types: a type's first show still takes one tick, preloaded or not, so that
 * a recorded game does not depend on the speed of a disk.
 */
#ifndef HANGAR_PRELOAD_H
#define HANGAR_PRELOAD_H

#include <hangar/entity.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hg_preload_desc {
    const hg_type *types; /* a prefab brings the types of its children; NULL for every type */
    size_t type_count;
    /* Once its asset has arrived, even a type's first show is done at once. For a game that waits
     * for the whole set, or records nothing. */
    bool shows_at_once;
} hg_preload_desc;

/* Asks for the assets that it has not asked for yet, and holds them until they are released or the
 * world is destroyed. `desc` may be NULL. Returns how far the set has got, with no `asset`: pending
 * until every load has ended; then failed, with the first reason, if any did or a type is unknown.
 * A failed load is not tried again before the type is released or shown, and its reason is good
 * until then. */
hg_load hg_preload(hg_world *world, const hg_preload_desc *desc);

/* Ends that hold, however often the types were preloaded. An asset stays while its type has an
 * instance. */
void hg_preload_release(hg_world *world, const hg_preload_desc *desc);

#ifdef __cplusplus
}
#endif

#endif

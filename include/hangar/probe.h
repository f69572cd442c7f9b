/* Looking inside a world, for a profiler or a debugger such as <hangar/sdl/inspector.h>: when each
 * part of a frame begins, and what waits in the two queues. Nothing here changes what a world does.
 *
 *     static void note(hg_world *world, const char *part, bool is_system, void *user) { ... }
 *     hg_world_set_probe(world, &(hg_probe){.on_part = note, .user = &timings});
 */
#ifndef HANGAR_PROBE_H
#define HANGAR_PROBE_H

#include <hangar/entity.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Each callback is optional, and may only read the world. */
typedef struct hg_probe {
    /* The last part has ended, and this one begins: a system, or one of the world's own steps. The
     * name lasts for the call. It is NULL when hg_world_step or hg_world_draw is about to return.
     */
    void (*on_part)(hg_world *world, const char *part, bool is_system, void *user);
    /* The world is about to be destroyed, and is still whole. This one may also unsubscribe, and
     * take the probe away. */
    void (*on_destroy)(hg_world *world, void *user);
    void *user;
} hg_probe;

/* A world has one probe, which this replaces; NULL takes it away. */
void hg_world_set_probe(hg_world *world, const hg_probe *probe);

/* A show that has to wait. */
typedef struct hg_waiting {
    hg_entity entity;
    int priority;
    float progress;    /* of its asset, from 0 to 1; at 1 it may still wait for its parent */
    uint64_t asked_at; /* hg_world_tick */
} hg_waiting;

/* Each copies the first `most` of a queue to `out`, and returns how many the whole queue holds.
 * Hidden entities come in the order in which they will be recycled. Loading ones come by priority
 * and then age, but for those asked for since the last frame began, which come last. */
size_t hg_list_hidden(const hg_world *world, hg_entity *out, size_t most);
size_t hg_list_loading(const hg_world *world, hg_waiting *out, size_t most);

#ifdef __cplusplus
}
#endif

#endif

/* How a world gets its assets. The world asks, polls until it has an answer and gives back; the
 * loader never calls the world, so a load that ends late has nobody to surprise.
 *
 * <hangar/sdl/assets.h> has a loader that decodes files on threads. To write another, fill in the
 * three functions. All are called on the world's thread, and the loader must outlive the world.
 */
#ifndef HANGAR_LOADER_H
#define HANGAR_LOADER_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One holder's claim on one asset. Zero is none. */
typedef uint64_t hg_ticket;

typedef enum hg_load_state {
    HG_LOAD_PENDING,
    HG_LOAD_READY,
    HG_LOAD_FAILED
} hg_load_state;

typedef struct hg_load {
    hg_load_state state;
    float progress;     /* from 0 to 1 */
    void *asset;        /* when ready; valid until the ticket is released */
    const char *reason; /* when failed; valid until the ticket is released */
} hg_load;

typedef struct hg_loader {
    /* Starts a load, higher priorities first. Returns zero only when out of memory. A world keeps
     * `name` until it has released the ticket. */
    hg_ticket (*request)(void *context, const char *name, int priority);
    /* Never blocks, and may be called many times a frame. Once a load is ready or has failed, it
     * stays so. */
    hg_load (*poll)(void *context, hg_ticket ticket);
    /* Cancels the load or gives the asset back. Called once for each ticket. */
    void (*release)(void *context, hg_ticket ticket);
    void *context;
} hg_loader;

#ifdef __cplusplus
}
#endif

#endif

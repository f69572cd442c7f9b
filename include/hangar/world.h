/* A world holds entities and the systems that work on them, and moves on in fixed ticks. Worlds
 * share nothing, so any number can run, each on one thread at a time.
 *
 *     hg_world *world = hg_world_create(NULL);
 *     ... add components, groups, types and systems; show entities ...
 *     while (playing) {
 *         hg_world_step(world);
 *     }
 *     hg_world_destroy(world);
 *
 * The world owns all that is added to it or shown in it. A call that makes a handle or a number
 * returns it, or zero if it was refused, and then hg_world_error says why. Other calls return an
 * hg_result. <hangar/hangar.h> has the rules that hold in every header.
 *
 * A world also names each of the program's slips, once, on standard error: a misspelt point, a
 * change to an entity that is still loading, a limit reached, or a failed load that no subscriber
 * hears of. An ordinary answer, such as a stale handle or a search that finds nothing, is no slip.
 */
#ifndef HANGAR_WORLD_H
#define HANGAR_WORLD_H

#include <hangar/allocator.h>
#include <hangar/buffer.h>
#include <hangar/loader.h>
#include <hangar/result.h>

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hg_world hg_world;

typedef struct hg_world_desc {
    const char *name; /* for <hangar/worlds.h> and the inspector */
    void *user;       /* for callbacks to reach through hg_world_user */
    hg_allocator allocator;
    hg_loader loader;         /* without one, types' assets are ignored and no show waits */
    bool keep_assets;         /* hold each loaded asset until the world is destroyed */
    uint32_t tick_rate;       /* ticks a second; 60 */
    uint32_t entity_limit;    /* loading, shown and hidden together; 1,048,576 */
    uint32_t depth_limit;     /* entities in a chain from root to leaf; 1,024 */
    uint32_t delivery_budget; /* posted messages and events delivered in a frame; 65,536 */
    uint32_t send_depth;      /* handlers that may run inside one another; 64 */
    /* Takes each slip in place of standard error, as a line with no newline. It must not call the
     * world. */
    void (*log)(void *context, const char *line);
    void *log_context;
    bool quiet; /* names no slip */
} hg_world_desc;

/* `desc` may be NULL. Returns NULL when out of memory. */
hg_world *hg_world_create(const hg_world_desc *desc);

/* Hides every shown entity, with hg_call.shutdown set; cancels loads; makes the systems leave;
 * releases every instance, with no on_recycle. Meanwhile shows and new types and systems are
 * refused (HG_BUSY), and what was posted is dropped. Accepts NULL. It must not be called from the
 * world's own callbacks: <hangar/worlds.h> has a way to do that. */
void hg_world_destroy(hg_world *world);

/* Runs one frame:
 *
 *   1. recycles the entities hidden before this frame;
 *   2. sweeps the pools that are due;
 *   3. completes the shows, asked for before this frame, whose assets have arrived;
 *   4. lets systems join and leave, and settles which entities each works on;
 *   5. calls on_update, in group order and then show order, then runs the update systems;
 *   6. places children from their parents;
 *   7. runs the late systems;
 *   8. delivers posted messages and events.
 *
 * An entity takes part in 5 and 7 from the first frame that begins after its show. Returns
 * HG_MESSAGE_LIMIT if the delivery budget ran out (the rest wait for the next frame), and HG_BUSY
 * from one of the world's own callbacks. */
hg_result hg_world_step(hg_world *world);

/* Runs the draw systems, passing them `seconds`. HG_BUSY from the world's own callbacks. */
hg_result hg_world_draw(hg_world *world, float seconds);

/* Whether an asset that a show asked for is still on its way. Step only while this is false, and
 * every cold show takes exactly one tick, however slow the disk. */
bool hg_world_is_waiting(const hg_world *world);

/* Whether the caller is inside one of the world's own callbacks, from where it cannot be stepped,
 * drawn or destroyed. */
bool hg_world_is_busy(const hg_world *world);

/* Why the latest refused call returned zero; HG_OK if none has. A success does not clear it, and a
 * search that finds nothing does not set it. */
hg_result hg_world_error(const hg_world *world);

/* Names a slip as the world does its own: for code that is built on it. A line is written only the
 * first time, and none after the hundredth. */
void hg_world_log(const hg_world *world, const char *format, ...) HG_PRINTF(2);

/* A copy of the text that lasts as long as the world, such as a component may point to. Equal texts
 * share one. NULL when out of memory. */
const char *hg_world_keep_text(hg_world *world, const char *text);

/* The description in force, with its defaults filled in. */
const hg_world_desc *hg_world_describe(const hg_world *world);

/* The number of frames begun. */
uint64_t hg_world_tick(const hg_world *world);

/* The length of one tick, which never changes. */
float hg_world_tick_seconds(const hg_world *world);

/* As described. The name lasts as long as the world, and is "" if none was given. */
const char *hg_world_name(const hg_world *world);
void *hg_world_user(const hg_world *world);

#ifdef __cplusplus
}
#endif

#endif

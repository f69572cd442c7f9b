/* A message asks one entity to do something, without the sender knowing what kind of thing it is.
 * It goes to the entity's handler, which is its logic's on_message unless it has been replaced.
 * Only shown entities get messages; one that is not understood is dropped.
 *
 *     int amount = 100;
 *     hg_send(world, target, &(hg_message){.type = DAMAGE, .from = me, .data = HG_DATA(amount)});
 */
#ifndef HANGAR_MESSAGE_H
#define HANGAR_MESSAGE_H

#include <hangar/entity.h>

#ifdef __cplusplus
extern "C" {
#endif

struct hg_message {
    uint32_t type;  /* the numbers are yours */
    hg_entity from; /* may be zero */
    hg_data data;
    void *reply; /* room for an answer to hg_send, if the sender wants one */
    size_t reply_size;
};

/* Calls the handler now. HG_UNHANDLED if there is none or it did not understand; HG_STILL_LOADING,
 * HG_ALREADY_HIDDEN or HG_STALE if the entity is not shown; HG_MESSAGE_LIMIT if handlers are nested
 * deeper than the world allows. */
hg_result hg_send(hg_world *world, hg_entity to, const hg_message *message);

/* For a handler: answers the sender. False if the sender left no room of exactly that size. */
bool hg_reply(const hg_message *message, hg_data answer);

/* Sends a copy at the end of this frame or, between frames, the next: first in first out, and only
 * if the entity is shown by then. There is no reply. Refuses one that is hidden or stale now. */
hg_result hg_post(hg_world *world, hg_entity to, const hg_message *message);

/* The same, but no sooner than the end of frame hg_world_tick + `ticks`. */
hg_result hg_post_after(hg_world *world, hg_entity to, const hg_message *message, uint32_t ticks);

/* Sends now to `top` and all that are under it, parents before their children. This and the next
 * list the entities first, which can run out of memory, and do not tell who understood. */
hg_result hg_broadcast_tree(hg_world *world, hg_entity top, const hg_message *message);

/* Sends now to a group's entities in show order; with group zero, to the world's. */
hg_result hg_broadcast_group(hg_world *world, hg_group group, const hg_message *message);

/* Replaces a shown or loading entity's handler for the rest of this life; NULL brings back its
 * logic's. */
hg_result hg_set_handler(hg_world *world, hg_entity entity, hg_handler handler);

#ifdef __cplusplus
}
#endif

#endif

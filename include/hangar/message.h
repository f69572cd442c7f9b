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
    uint32_t type; /* the numbers are yours */
    hg_entity from;
    hg_data data;
    void *reply; /* room for an answer to hg_send, if the sender wants one */
    size_t reply_size;
};

/* Calls the handler now. HG_UNHANDLED if there is none or it did not understand. */
hg_result hg_send(hg_world *world, hg_entity to, const hg_message *message);

/* For a handler: answers the sender. False if the sender left no room of exactly that size. */
bool hg_reply(const hg_message *message, hg_data answer);

/* Sends a copy at the end of the frame, first in first out, if the entity is shown by then. */
hg_result hg_post(hg_world *world, hg_entity to, const hg_message *message);

/* The same, at the end of frame hg_world_tick + `ticks`. */
hg_result hg_post_after(hg_world *world, hg_entity to, const hg_message *message, uint32_t ticks);

/* Sends now to `top` and all that are under it, parents before their children. */
hg_result hg_broadcast_tree(hg_world *world, hg_entity top, const hg_message *message);

/* Sends now to a group's entities in show order; with group zero, to the world's. */
hg_result hg_broadcast_group(hg_world *world, hg_group group, const hg_message *message);

/* Replaces the entity's handler for the rest of this life; NULL brings back its logic's. */
hg_result hg_set_handler(hg_world *world, hg_entity entity, hg_handler handler);

#ifdef __cplusplus
}
#endif

#endif

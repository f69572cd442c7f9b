/* How a call ended. A call that does not return HG_OK has changed nothing, unless its comment
 * says otherwise.
 *
 *     hg_result result = hg_attach(world, gun, ship, NULL);
 *     if (result != HG_OK) { puts(hg_result_text(result)); }
 */
#ifndef HANGAR_RESULT_H
#define HANGAR_RESULT_H

#ifdef __cplusplus
extern "C" {
#endif

typedef enum hg_result {
    HG_OK,
    HG_OUT_OF_MEMORY,
    HG_STALE,          /* the handle's entity is gone for good, or the handle is zero */
    HG_ALREADY_HIDDEN, /* the entity waits in the recycle queue */
    HG_STILL_LOADING,  /* the entity waits for its asset */
    HG_UNKNOWN_TYPE,
    HG_UNKNOWN_GROUP,
    HG_UNKNOWN_POINT,
    HG_UNKNOWN_COMPONENT,
    HG_NOT_FOUND,       /* no such component, parent, system, subscription or world */
    HG_DUPLICATE,       /* the name is taken, or the thing is there already */
    HG_CYCLE,           /* an entity would be its own ancestor */
    HG_ENTITY_LIMIT,    /* hg_world_desc.entity_limit */
    HG_DEPTH_LIMIT,     /* hg_world_desc.depth_limit */
    HG_COMPONENT_LIMIT, /* HG_COMPONENT_KINDS, or hg_component_desc.most */
    HG_DATA_LIMIT,      /* HG_DATA_MOST */
    HG_MESSAGE_LIMIT,   /* hg_world_desc.delivery_budget or send_depth */
    HG_BUSY,            /* the call came from a callback that may not make it */
    HG_INTERRUPTED,     /* a callback undid the operation part-way */
    HG_UNHANDLED,       /* the entity does not understand the message */
    HG_INVALID_ARGUMENT,
    HG_COLLISION_LIMIT, /* hg_grid_desc.target_limit or test_limit */
    HG_DOCUMENT_LIMIT   /* HG_DOCUMENT_MOST or HG_DOCUMENT_VALUE_MOST */
} hg_result;

/* A constant phrase for a log, never NULL. For a limit, it names the setting to raise. */
const char *hg_result_text(hg_result result);

#ifdef __cplusplus
}
#endif

#endif

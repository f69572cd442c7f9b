/* An event announces that something happened, to whoever has subscribed. The world announces each
 * step of an entity's life as it happens, and a game can announce its own. An event that has no
 * subscriber is never even built.
 *
 *     static void count(hg_world *world, const hg_event *event, void *user) { ++*(int *)user; }
 *     hg_subscribe(world, &(hg_subscriber){.event = HG_EVENT_SHOWN, .hear = count, .user = &n});
 */
#ifndef HANGAR_EVENT_H
#define HANGAR_EVENT_H

#include <hangar/entity.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    HG_EVENT_LOADING = 1, /* a show has to wait */
    HG_EVENT_PROGRESS,    /* in each frame that its asset has not arrived */
    HG_EVENT_SHOW_FAILED, /* `entity` is stale already */
    HG_EVENT_CREATED,     /* a new instance, after on_init */
    HG_EVENT_SHOWN,
    HG_EVENT_ATTACHED, /* here and in the next, `entity` is the child */
    HG_EVENT_DETACHED,
    HG_EVENT_HIDDEN,
    HG_EVENT_RECYCLED,
    HG_EVENT_RELEASED,  /* an instance is destroyed; `entity` is the last that used it */
    HG_FIRST_EVENT = 32 /* number your own from here */
};

/* What a subscriber is told. It lasts for the call, as do its data and its reason. */
typedef struct hg_event {
    uint32_t event;
    hg_entity entity;
    hg_data data;
    /* The rest is only for the world's own events. */
    hg_type type;
    hg_group group;
    hg_entity parent;   /* attached, detached */
    bool reused;        /* shown: the instance came from the pool */
    float load_seconds; /* shown: how long it was loading, by the world's clock */
    float progress;     /* progress: from 0 to 1 */
    const char *reason; /* show failed */
} hg_event;

typedef struct hg_subscriber {
    uint32_t event;                                                   /* required */
    void (*hear)(hg_world *world, const hg_event *event, void *user); /* required */
    void *user;
    const char *system; /* if set, the subscription ends when the system of this name leaves */
} hg_subscriber;

/* Zero is none. */
typedef uint64_t hg_subscription;

/* Subscribers hear in the order of subscribing. One added during a delivery hears the next. Zero if
 * a required member is missing, the system is unknown, or memory ran out. */
hg_subscription hg_subscribe(hg_world *world, const hg_subscriber *subscriber);

/* It hears nothing more, not even the event being delivered. HG_NOT_FOUND if it has ended. */
hg_result hg_unsubscribe(hg_world *world, hg_subscription subscription);

/* Announces one of your own events now. `entity` may be zero. HG_INVALID_ARGUMENT below
 * HG_FIRST_EVENT; HG_MESSAGE_LIMIT as for hg_send. */
hg_result hg_emit(hg_world *world, uint32_t event, hg_entity entity, hg_data data);

/* Announces a copy at the end of the frame, in line with posted messages. If nobody subscribes to
 * it now, it is dropped now. */
hg_result hg_post_event(hg_world *world, uint32_t event, hg_entity entity, hg_data data);

#ifdef __cplusplus
}
#endif

#endif

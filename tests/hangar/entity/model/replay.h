/* The real world, following the script through Hangar's public headers alone. */
#ifndef MODEL_REPLAY_H
#define MODEL_REPLAY_H

#include "script.h"

#include "support/test.h"
#include "support/test_allocator.h"

#include <hangar/component.h>
#include <hangar/event.h>
#include <hangar/message.h>
#include <hangar/system.h>
#include <hangar/tree.h>

enum {
    MAX_INDEXES = 4 * MAX_IDS,
    EVENTS = HEAR_CUSTOM - HEAR_LOADING + 1
};

typedef struct ticket {
    hg_load_state state;
    bool is_out;
} ticket;

typedef struct replay {
    hg_world *world;
    test_heap heap;
    const script *script;
    size_t next_line;
    uint64_t seed; /* of the episode, for a failure's message */
    uint64_t *cue_counts;

    hg_entity handles[MAX_IDS];
    int ids[MAX_INDEXES]; /* by a handle's index */
    int unseen_id;        /* of the show whose handle is not yet known */
    int last_instance;
    line batch; /* so far */
    hg_subscription subscriptions[EVENTS];

    ticket tickets[2 * MAX_IDS];
    int latest_tickets[TYPES], requests, releases;
} replay;

/* replay.c */
void follow_step(replay *r);
void follow_callback(replay *r, line seen);
void follow_batch(replay *r, cue what, int system, hg_entity entity);
int id_of(replay *r, hg_entity entity);
void compare_entity(replay *r, int id, view expected);
void compare_summary(replay *r, summary expected);

/* replay_callbacks.c */
extern const hg_logic scripted_logic;
bool replaced_handler(const hg_call *call, const hg_message *message);
void hear_event(hg_world *world, const hg_event *event, void *user);
hg_component_desc with_hooks(hg_component_desc desc, const int *kind);
hg_system_desc describe_system(int system);

/* replay_operations.c */
void open_world(replay *r, settings chosen);
hg_result replay_apply(replay *r, const operation *o);

static inline hg_component component_of(int kind)
{
    return kind == NO_KIND ? 0 : HG_FIRST_COMPONENT + (hg_component)kind;
}

#endif

/* All that the reference model and the real world have in common: the cast of types and systems,
 * and the script. The model plays each step first and writes down what must happen, including the
 * operations that it chose to make from inside callbacks. The real world then has to follow it.
 *
 * Entities go by ids, counted from 1 in the order of asking; instances by numbers, likewise. Of
 * Hangar's headers, the model sees only the list of results. */
#ifndef MODEL_SCRIPT_H
#define MODEL_SCRIPT_H

#include <hangar/result.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    GROUPS = 2,
    TYPES = 5,
    SYSTEMS = 4,
    MAX_IDS = 512,
    MAX_ITEMS = 3,
    MAX_LINES = 1 << 15
};
enum {
    SEND_DEPTH = 2,
    DELIVERY_BUDGET = 6,
    POINT_X = 10
};

/* Kinds of component. Only a shield may be had several times; an aura starts disabled. */
enum {
    PLAIN,
    SHIELD,
    AURA,
    KINDS,
    NO_KIND = KINDS
};
enum {
    STALE = 0,
    LOADING = 1,
    SHOWN = 2,
    HIDDEN = 4
};
enum {
    NO_POINT,
    KNOWN_POINT,
    UNKNOWN_POINT
};
enum {
    UPDATE_PHASE,
    LATE_PHASE,
    DRAW_PHASE
};

typedef struct type_row {
    int group, load_priority, pool_priority, prewarm;
    bool has_asset, is_locked;
    int counts[KINDS]; /* item n starts with the value n + 1 */
} type_row;

/* In running order. A picky system's predicate turns down every third id. */
typedef struct system_row {
    int phase, every, required, excluded;
    bool is_watching, is_picky;
} system_row;

extern const type_row type_rows[TYPES];
extern const system_row system_rows[SYSTEMS];

/* A tick is one second. Group 1 is updated before group 0. */
typedef struct settings {
    int entity_limit, depth_limit, capacity, expire, interval;
    bool keeps_assets;
} settings;

typedef enum verb {
    DO_SHOW,
    DO_CLONE,
    DO_ADD,
    DO_REMOVE,
    DO_REMOVE_AT,
    DO_REMOVE_ALL,
    DO_ENABLE,
    /* From here on, none can make an entity match a system. */
    DO_HIDE,
    DO_HIDE_ALL,
    DO_ATTACH,
    DO_DETACH,
    DO_MOVE,
    DO_SEND,
    DO_POST,
    DO_BROADCAST_TREE,
    DO_BROADCAST_GROUP,
    DO_SET_HANDLER,
    DO_EMIT,
    DO_POST_EVENT,
    DO_LISTEN,
    DO_SWEEP,
    DO_END_LOAD,
    DO_ADD_SYSTEM,
    DO_REMOVE_SYSTEM,
    DO_ENABLE_SYSTEM,
    DO_DRAW,
    DO_STEP,
    DO_DESTROY
} verb;

/* Each verb reads the members that it needs. */
typedef struct operation {
    verb verb;
    int id, parent, new_id;
    int type, group, system, kind, point;
    int number; /* an index, a priority or a delay */
    int data;   /* zero for none; also a component's value or a position */
    bool flag;
} operation;

typedef enum cue {
    CUE_OPERATION,
    CUE_RESULT,
    CUE_RETURN,
    ON_INIT,
    ON_SHOW,
    ON_UPDATE,
    ON_ATTACHED,
    ON_ATTACH_TO,
    ON_DETACHED,
    ON_DETACH_FROM,
    ON_HIDE,
    ON_RECYCLE,
    ON_RELEASE,
    ON_MESSAGE,
    ON_REPLACED_HANDLER,
    ON_ADD,
    ON_ENABLE,
    ON_DISABLE,
    ON_REMOVE,
    ON_JOIN,
    ON_LEAVE,
    ON_BEFORE,
    ON_AFTER,
    /* Row order is unspecified, so one line stands for a whole batch of each of these three. */
    ON_MATCH,
    ON_UNMATCH,
    ON_PROCESS,
    HEAR_LOADING,
    HEAR_PROGRESS,
    HEAR_FAILED,
    HEAR_CREATED,
    HEAR_SHOWN,
    HEAR_ATTACHED,
    HEAR_DETACHED,
    HEAR_HIDDEN,
    HEAR_RECYCLED,
    HEAR_RELEASED,
    HEAR_CUSTOM,
    CUES
} cue;

/* What can be seen of one entity. All zero for a stale one. */
typedef struct view {
    int state, type, instance, x, parent, child_count;
    unsigned children; /* a digest of their ids, in order */
    int enabled[KINDS], counts[KINDS], values[KINDS][MAX_ITEMS];
} view;

typedef struct line {
    cue cue;
    int id;
    int other; /* an entity; or a kind, a system or a result; for a shown event, the ticks loading
                */
    int data;  /* for a batch, its size */
    unsigned detail; /* an instance, a digest of a batch's ids, or whether a show reused */
    view view;       /* of `id` */
    operation operation;
} line;

typedef struct script {
    line lines[MAX_LINES];
    size_t count;
} script;

/* A group's entities and instances. */
typedef struct census {
    int loading, shown, hidden, busy, idle, peak, created, reused, released;
} census;

/* What can be seen of a world between steps, besides its entities. */
typedef struct summary {
    census groups[GROUPS];
    int requests, releases, is_waiting, roots;
    int holds_asset[TYPES], with_kind[KINDS];
} summary;

static inline unsigned digest_in_order(unsigned digest, int id)
{
    return digest * 1009 + (unsigned)id;
}

static inline unsigned digest_in_any_order(unsigned digest, int id)
{
    return digest + (unsigned)(id * id * 1009 + id);
}

#endif

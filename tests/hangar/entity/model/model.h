/* The reference model: the contract again, written the slow and obvious way. It reuses nothing,
 * recurses freely, and answers each question by looking at every entity. */
#ifndef MODEL_MODEL_H
#define MODEL_MODEL_H

#include "script.h"

#include <hangar/random.h>

typedef struct list {
    int items[MAX_IDS];
    int count;
} list;

typedef struct part {
    int count, values[MAX_ITEMS];
    bool is_enabled, is_in_hook;
    int added, enabled; /* items of which the hooks have been told */
} part;

typedef enum bond {
    BOND_NONE,
    BOND_WAITING,
    BOND_PLACED,
    BOND_ANNOUNCED
} bond;

typedef struct thing {
    int id, type, state, serial, instance;
    bool had_on_show, is_active, has_other_handler;
    int priority, asked_at;
    int show_data, attach_data, hide_data;
    part parts[KINDS];
    bool is_member[SYSTEMS];

    int parent, detaches;
    list children;
    bond bond;
    bool is_at_point, keeps_world, waits_for_parent, has_position;
    float x, local, placed;
} thing;

typedef struct idler {
    int instance, type, since;
} idler;

typedef enum load {
    LOAD_NONE,
    LOAD_PENDING,
    LOAD_READY,
    LOAD_FAILED,
    LOAD_HELD
} load;
typedef enum wish {
    WISH_NONE,
    WISH_RUN,
    WISH_REST,
    WISH_LEAVE
} wish;

typedef struct system_state {
    bool exists, has_joined, is_enabled;
    wish latest, due;
} system_state;

typedef struct letter {
    int due, id, data;
    bool is_event;
} letter;

typedef struct model {
    settings settings;
    thing things[MAX_IDS]; /* number zero is always stale */
    int last_id, last_serial, last_instance, tick;
    int operations, sends;
    bool is_shutting_down, is_listening;
    list hides, recycle_queue;

    idler idlers[2 * MAX_IDS]; /* in order of return */
    int idler_count, instances[TYPES], swept_at[GROUPS];
    census pools[GROUPS];
    load loads[TYPES];
    int polled_at[TYPES], requests, releases;
    system_state systems[SYSTEMS];
    letter letters[MAX_IDS]; /* in order of posting */
    int letter_count;

    script *script;
    hg_random random;
    int depth;     /* callbacks that are running */
    int allowance; /* operations that callbacks may still make in this step */
    int favourite_type, calm;
    bool is_matching; /* what gained a match now would depend on row order */
    uint64_t operation_count;
} model;

/* director.c */
void begin_episode(model *m, script *lines, uint64_t seed);
void play_step(model *m, bool is_last);
void perform_line(model *m, line call);
void call(model *m, cue what, const thing *t, int other, int data);
void announce(model *m, cue what, const thing *t, int other, int data);

/* model_views.c */
void list_insert(list *into, int place, int item);
void list_remove(list *from, int item);
list in_show_order(const model *m, unsigned states, int group);
int count_things(const model *m, unsigned states, int group);
hg_result check_alive(const thing *t);
hg_result check_shown(const thing *t);
view model_view(const model *m, int id);
summary model_summary(const model *m);

/* model_life.c */
void begin_operation(model *m);
void end_operation(model *m);
hg_result model_show(model *m, const operation *o);
hg_result model_hide(model *m, thing *t, int data);
hg_result model_hide_all(model *m, int group);
void complete_show(model *m, thing *t);
void recycle(model *m);

/* model_pools.c */
bool take_instance(model *m, int type, int *instance);
void return_instance(model *m, int type, int instance);
void sweep(model *m, int group);
void release_everything(model *m);
void ask_for_asset(model *m, int type);
void drop_unused_asset(model *m, int type);
void complete_loads(model *m);

/* model_tree.c */
float world_x(const thing *t);
hg_result check_parent(const model *m, int child, int parent, int point);
void place_if_ready(model *m, thing *t);
void place_under(model *m, const thing *t);
void complete_attaches(model *m, thing *t);
hg_result model_attach(model *m, const operation *o);
void detach(model *m, thing *t, int data);

/* model_components.c */
void put_item(thing *t, int kind, int value);
void tell_hooks(model *m, thing *t, int kind);
hg_result change_components(model *m, const operation *o);

/* model_systems.c */
void drop_from_systems(model *m, thing *t);
void take_wishes(model *m);
void settle_systems(model *m, bool drawing);
void run_systems(model *m, int phase);
void leave(model *m, int system);
hg_result change_system(model *m, const operation *o);

/* model_world.c */
hg_result model_apply(model *m, const operation *o);

#endif

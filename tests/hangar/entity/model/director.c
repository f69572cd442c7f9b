/* Chooses random operations, between frames and from inside callbacks, and writes the script. */
#include "model.h"

#include <assert.h>
#include <string.h>

enum {
    MAX_NESTED_CALLBACKS = 5,
    MAX_NESTED_OPERATIONS = 24
};

static int below(model *m, int limit)
{
    return (int)hg_random_below(&m->random, (uint32_t)limit);
}

static bool one_in(model *m, int chances)
{
    return below(m, chances) == 0;
}

static verb choose_verb(model *m)
{
    static const int weights[DO_DESTROY] = {[DO_SHOW] = 70,          [DO_CLONE] = 8,
                                            [DO_ADD] = 20,           [DO_REMOVE] = 6,
                                            [DO_REMOVE_AT] = 8,      [DO_REMOVE_ALL] = 2,
                                            [DO_ENABLE] = 16,        [DO_HIDE] = 36,
                                            [DO_HIDE_ALL] = 1,       [DO_ATTACH] = 44,
                                            [DO_DETACH] = 10,        [DO_MOVE] = 8,
                                            [DO_SEND] = 8,           [DO_POST] = 12,
                                            [DO_BROADCAST_TREE] = 4, [DO_BROADCAST_GROUP] = 2,
                                            [DO_SET_HANDLER] = 3,    [DO_EMIT] = 3,
                                            [DO_POST_EVENT] = 3,     [DO_LISTEN] = 3,
                                            [DO_SWEEP] = 4,          [DO_END_LOAD] = 20,
                                            [DO_ADD_SYSTEM] = 8,     [DO_REMOVE_SYSTEM] = 2,
                                            [DO_ENABLE_SYSTEM] = 4,  [DO_DRAW] = 12,
                                            [DO_STEP] = 36};
    int total = 0;
    for (int i = 0; i < DO_DESTROY; i++) {
        total += weights[i];
    }
    int chosen = 0;
    for (int left = below(m, total); left >= weights[chosen]; chosen++) {
        left -= weights[chosen];
    }
    return (verb)chosen;
}

/* Often an entity that the running callback is about, and mostly one that is not stale. */
static int choose_id(model *m, const line *within)
{
    if (within && within->id && one_in(m, 2)) {
        const thing *t = &m->things[within->id];
        int relative = t->children.count > 0 ? t->children.items[0] : t->parent;
        return relative && one_in(m, 3) ? relative : t->id;
    }
    int id = below(m, m->last_id + 1);
    if (!one_in(m, 10)) {
        for (int tries = 0; tries < 40 && m->things[id].state == STALE; tries++) {
            id = below(m, m->last_id + 1);
        }
    }
    return id;
}

static operation choose_operation(model *m, const line *within)
{
    operation o = {.verb = choose_verb(m), .new_id = m->last_id + 1};
    bool is_show = o.verb == DO_SHOW;
    o.id = choose_id(m, within);
    o.parent = is_show && one_in(m, 2) ? 0 : choose_id(m, within);
    o.type = is_show && one_in(m, 2) ? m->favourite_type : below(m, TYPES);
    o.group = o.verb != DO_SWEEP && one_in(m, 3) ? -1 : below(m, GROUPS);
    o.system = below(m, SYSTEMS);
    o.kind = is_show && !one_in(m, 4) ? NO_KIND : below(m, KINDS);
    o.point = one_in(m, 40) ? UNKNOWN_POINT : o.parent && one_in(m, 2);
    o.number = one_in(m, 2) ? 0 : below(m, MAX_ITEMS + 1);
    o.data = one_in(m, 3) ? 0 : below(m, 100);
    o.flag = !one_in(m, 3);
    return o;
}

/* Leaves out what the model has no room for, or could not predict. */
static bool is_playable(const model *m, const operation *o)
{
    if (o->verb == DO_ADD_SYSTEM) {
        return m->systems[o->system].latest != WISH_LEAVE;
    }
    if (o->verb == DO_SHOW || o->verb == DO_CLONE) {
        return !m->is_matching && o->new_id < MAX_IDS;
    }
    return !m->is_matching || o->verb >= DO_HIDE;
}

static void write_line(model *m, line written)
{
    assert(m->script->count < MAX_LINES);
    written.view = model_view(m, written.id);
    m->script->lines[m->script->count++] = written;
}

static void perform(model *m, operation o)
{
    m->operation_count++;
    write_line(m, (line){.cue = CUE_OPERATION, .operation = o});
    hg_result result = model_apply(m, &o);
    bool is_new = o.verb <= DO_CLONE && result == HG_OK;
    write_line(m, (line){.cue = CUE_RESULT, .id = is_new ? o.new_id : o.id, .other = (int)result});
}

void perform_line(model *m, line callback)
{
    write_line(m, callback);
    m->depth++;
    int calm = callback.cue == ON_UPDATE ? 4 * m->calm : m->calm;
    for (; m->allowance > 0 && m->depth <= MAX_NESTED_CALLBACKS && one_in(m, calm); calm = 2) {
        operation o = choose_operation(m, &callback);
        if (is_playable(m, &o)) {
            m->allowance--;
            perform(m, o);
        }
    }
    m->depth--;
    write_line(m, (line){.cue = CUE_RETURN});
}

void call(model *m, cue what, const thing *t, int other, int data)
{
    unsigned instance = what <= ON_REPLACED_HANDLER ? (unsigned)t->instance : 0;
    perform_line(
        m, (line){.cue = what, .id = t->id, .other = other, .data = data, .detail = instance});
}

void announce(model *m, cue what, const thing *t, int other, int data)
{
    if (m->is_listening) {
        call(m, what, t, other, data);
    }
}

void play_step(model *m, bool is_last)
{
    operation o = {.verb = DO_DESTROY};
    while (!is_last && (o.verb == DO_DESTROY || !is_playable(m, &o))) {
        o = choose_operation(m, NULL);
    }
    m->script->count = 0;
    m->allowance = MAX_NESTED_OPERATIONS;
    perform(m, o);
}

void begin_episode(model *m, script *lines, uint64_t seed)
{
    memset(m, 0, sizeof *m);
    m->script = lines;
    m->random = hg_random_seed(seed);
    m->settings.entity_limit = one_in(m, 3) ? 4 + below(m, 20) : MAX_IDS;
    m->settings.depth_limit = 2 + below(m, 8);
    m->settings.capacity = below(m, 12);
    m->settings.expire = below(m, 6);
    m->settings.interval = 1 + below(m, 4);
    m->settings.keeps_assets = one_in(m, 4);
    m->favourite_type = below(m, TYPES);
    m->calm = 2 + below(m, 10);
}

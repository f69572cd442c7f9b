/* The model's instances and assets. */
#include "model.h"

#include <assert.h>

static census *pool_of(model *m, int type)
{
    return &m->pools[type_rows[type].group];
}

static void count_busy(census *pool)
{
    pool->busy++;
    pool->peak = pool->busy > pool->peak ? pool->busy : pool->peak;
}

static int make_instance(model *m, int type)
{
    m->instances[type]++;
    pool_of(m, type)->created++;
    count_busy(pool_of(m, type));
    return ++m->last_instance;
}

static idler remove_idler(model *m, int place)
{
    idler gone = m->idlers[place];
    m->idler_count--;
    for (int i = place; i < m->idler_count; i++) {
        m->idlers[i] = m->idlers[i + 1];
    }
    pool_of(m, gone.type)->idle--;
    return gone;
}

static int newest_idler(const model *m, int type)
{
    int place = m->idler_count - 1;
    while (place >= 0 && m->idlers[place].type != type) {
        place--;
    }
    return place;
}

/* Returns whether the instance is a reused one. */
bool take_instance(model *m, int type, int *instance)
{
    int place = newest_idler(m, type);
    if (place < 0) {
        *instance = make_instance(m, type);
        return false;
    }
    *instance = remove_idler(m, place).instance;
    pool_of(m, type)->reused++;
    count_busy(pool_of(m, type));
    return true;
}

void return_instance(model *m, int type, int instance)
{
    assert(m->idler_count < 2 * MAX_IDS);
    m->idlers[m->idler_count++] = (idler){instance, type, m->tick};
    pool_of(m, type)->busy--;
    pool_of(m, type)->idle++;
}

static void release(model *m, idler gone)
{
    pool_of(m, gone.type)->released++;
    perform_line(m, (line){.cue = ON_RELEASE, .detail = (unsigned)gone.instance});
    announce(m, HEAR_RELEASED, &m->things[0], 0, 0);
    m->instances[gone.type]--;
    drop_unused_asset(m, gone.type);
}

static bool has_expired(const model *m, idler one)
{
    return m->settings.expire != 0 && m->tick - one.since >= m->settings.expire;
}

static bool goes_before(const model *m, idler a, idler b)
{
    if (has_expired(m, a) || has_expired(m, b)) {
        return has_expired(m, a) && (!has_expired(m, b) || a.type < b.type);
    }
    if (type_rows[a.type].pool_priority != type_rows[b.type].pool_priority) {
        return type_rows[a.type].pool_priority < type_rows[b.type].pool_priority;
    }
    return a.since != b.since ? a.since < b.since : a.type < b.type;
}

static int next_to_release(const model *m, int group)
{
    const census *pool = &m->pools[group];
    bool is_over = m->settings.capacity != 0 && pool->busy + pool->idle > m->settings.capacity;
    int best = -1;
    for (int i = 0; i < m->idler_count; i++) {
        const type_row *row = &type_rows[m->idlers[i].type];
        if (row->group == group && !row->is_locked && (is_over || has_expired(m, m->idlers[i])) &&
            (best < 0 || goes_before(m, m->idlers[i], m->idlers[best]))) {
            best = i;
        }
    }
    return best;
}

void sweep(model *m, int group)
{
    idler doomed[2 * MAX_IDS];
    int count = 0;
    m->swept_at[group] = m->tick;
    for (int place; (place = next_to_release(m, group)) >= 0;) {
        doomed[count++] = remove_idler(m, place);
    }
    begin_operation(m);
    for (int i = 0; i < count; i++) {
        release(m, doomed[i]);
    }
    end_operation(m);
}

void release_everything(model *m)
{
    for (int i = 0; i < m->recycle_queue.count; i++) {
        thing *t = &m->things[m->recycle_queue.items[i]];
        t->state = STALE;
        pool_of(m, t->type)->busy--;
        release(m, (idler){t->instance, t->type, 0});
    }
    for (int type = 0; type < TYPES; type++) {
        for (int place; (place = newest_idler(m, type)) >= 0;) {
            release(m, remove_idler(m, place));
        }
    }
}

/* ---- Assets ---- */

static bool has_holders(const model *m, int type)
{
    bool any = m->instances[type] > 0;
    for (int id = 1; !any && id <= m->last_id; id++) {
        any = m->things[id].state == LOADING && m->things[id].type == type;
    }
    return any;
}

void ask_for_asset(model *m, int type)
{
    if (type_rows[type].has_asset && m->loads[type] == LOAD_NONE) {
        m->loads[type] = LOAD_PENDING;
        m->polled_at[type] = m->tick;
        m->requests++;
    }
}

void drop_unused_asset(model *m, int type)
{
    bool is_kept = m->settings.keeps_assets && m->loads[type] == LOAD_HELD;
    if (m->loads[type] != LOAD_NONE && !is_kept && !has_holders(m, type)) {
        m->loads[type] = LOAD_NONE;
        m->releases++;
    }
}

static void fail_shows(model *m, int type, const list *due)
{
    m->loads[type] = LOAD_NONE;
    m->releases++;
    for (int i = 0; i < due->count; i++) {
        thing *t = &m->things[due->items[i]];
        if (t->state == LOADING && t->type == type) {
            begin_operation(m);
            model_hide(m, t, 0);
            announce(m, HEAR_FAILED, t, 0, t->show_data);
            end_operation(m);
        }
    }
    if (has_holders(m, type)) {
        ask_for_asset(m, type);
    }
}

static void prewarm(model *m, int type)
{
    begin_operation(m);
    for (int i = 0; i < type_rows[type].prewarm; i++) {
        int instance = make_instance(m, type);
        perform_line(m, (line){.cue = ON_INIT, .detail = (unsigned)instance});
        announce(m, HEAR_CREATED, &m->things[0], 0, 0);
        return_instance(m, type, instance);
    }
    end_operation(m);
}

static void look_for_arrival(model *m, int type, const list *due)
{
    if (m->polled_at[type] == m->tick) {
        return;
    }
    m->polled_at[type] = m->tick;
    if (m->loads[type] == LOAD_FAILED) {
        fail_shows(m, type, due);
    } else if (m->loads[type] == LOAD_READY) {
        m->loads[type] = LOAD_HELD;
        prewarm(m, type);
    }
}

static list due_shows(const model *m)
{
    list loading = in_show_order(m, LOADING, -1);
    list due = {0};
    for (int priority = MAX_ITEMS; priority >= 0; priority--) {
        for (int i = 0; i < loading.count; i++) {
            const thing *t = &m->things[loading.items[i]];
            if (t->priority == priority && t->asked_at < m->tick) {
                list_insert(&due, due.count, t->id);
            }
        }
    }
    return due;
}

static bool lacks_asset(const model *m, const thing *t)
{
    return type_rows[t->type].has_asset && m->loads[t->type] != LOAD_HELD;
}

static bool complete_ready_shows(model *m, const list *due)
{
    bool any = false;
    for (int i = 0; i < due->count; i++) {
        thing *t = &m->things[due->items[i]];
        bool waits = t->waits_for_parent && m->things[t->parent].state == LOADING;
        if (t->state == LOADING && !waits && !lacks_asset(m, t)) {
            begin_operation(m);
            complete_show(m, t);
            end_operation(m);
            any = true;
        }
    }
    return any;
}

void complete_loads(model *m)
{
    list due = due_shows(m);
    for (int i = 0; i < due.count; i++) {
        if (m->things[due.items[i]].state == LOADING) {
            look_for_arrival(m, m->things[due.items[i]].type, &due);
        }
    }
    while (complete_ready_shows(m, &due)) {
    }
    for (int i = 0; i < due.count; i++) {
        const thing *t = &m->things[due.items[i]];
        if (t->state == LOADING && lacks_asset(m, t)) {
            begin_operation(m);
            announce(m, HEAR_PROGRESS, t, 0, t->show_data);
            end_operation(m);
        }
    }
}

/* The model's show, hide and recycle. */
#include "model.h"

static hg_result check_show(const model *m, const operation *o)
{
    if (o->verb == DO_CLONE && m->things[o->id].state == STALE) {
        return HG_STALE;
    }
    if (m->is_shutting_down) {
        return HG_BUSY;
    }
    if (count_things(m, LOADING | SHOWN | HIDDEN, -1) >= m->settings.entity_limit) {
        return HG_ENTITY_LIMIT;
    }
    if (o->verb == DO_CLONE) {
        return HG_OK;
    }
    if (o->parent) {
        return check_parent(m, 0, o->parent, o->point);
    }
    return o->point == NO_POINT ? HG_OK : HG_UNKNOWN_POINT;
}

static void copy_thing(thing *t, const thing *original)
{
    t->type = original->type;
    t->has_position = original->has_position;
    t->x = original->x;
    for (int kind = 0; kind < KINDS; kind++) {
        t->parts[kind] = original->parts[kind];
        t->parts[kind].added = t->parts[kind].enabled = 0;
        t->parts[kind].is_in_hook = false;
    }
}

static void fill_thing(model *m, thing *t, const operation *o)
{
    t->type = o->type;
    t->has_position = true;
    t->x = t->local = (float)o->data;
    t->show_data = o->data;
    t->priority = o->number;
    for (int kind = 0; kind < KINDS; kind++) {
        for (int i = 0; i < type_rows[t->type].counts[kind]; i++) {
            put_item(t, kind, i + 1);
        }
    }
    if (o->kind != NO_KIND) {
        t->parts[o->kind].count = o->kind == SHIELD ? t->parts[SHIELD].count : 0;
        put_item(t, o->kind, o->data);
    }
    if (o->parent) {
        thing *parent = &m->things[o->parent];
        list_insert(&parent->children, parent->children.count, t->id);
        t->parent = o->parent;
        t->bond = BOND_WAITING;
        t->is_at_point = o->point == KNOWN_POINT;
        t->waits_for_parent = parent->state == LOADING;
    }
}

hg_result model_show(model *m, const operation *o)
{
    hg_result result = check_show(m, o);
    if (result != HG_OK) {
        return result;
    }
    thing *t = &m->things[++m->last_id];
    t->id = m->last_id;
    t->asked_at = m->tick;
    if (o->verb == DO_CLONE) {
        copy_thing(t, &m->things[o->id]);
    } else {
        fill_thing(m, t, o);
    }
    const type_row *row = &type_rows[t->type];
    t->priority = t->priority ? t->priority : row->load_priority;

    begin_operation(m);
    if (t->waits_for_parent || (row->has_asset && m->loads[t->type] != LOAD_HELD)) {
        t->state = LOADING;
        t->serial = ++m->last_serial;
        ask_for_asset(m, t->type);
        announce(m, HEAR_LOADING, t, 0, t->show_data);
    } else {
        complete_show(m, t);
    }
    end_operation(m);
    return HG_OK;
}

void complete_show(model *m, thing *t)
{
    bool is_reused = take_instance(m, t->type, &t->instance);
    t->state = SHOWN;
    t->serial = ++m->last_serial;
    place_if_ready(m, t);
    if (!is_reused) {
        call(m, ON_INIT, t, 0, t->show_data);
        announce(m, HEAR_CREATED, t, 0, t->show_data);
    }
    for (int kind = 0; kind < KINDS && t->state == SHOWN; kind++) {
        tell_hooks(m, t, kind);
    }
    if (t->state == SHOWN) {
        t->had_on_show = true;
        call(m, ON_SHOW, t, 0, t->show_data);
    }
    if (t->state == SHOWN && m->is_listening) {
        perform_line(m, (line){.cue = HEAR_SHOWN,
                               .id = t->id,
                               .other = m->tick - t->asked_at,
                               .data = t->show_data,
                               .detail = is_reused});
    }
    complete_attaches(m, t);
}

static void mark(model *m, thing *t)
{
    if (t->state == LOADING) {
        t->state = STALE;
        drop_unused_asset(m, t->type);
    } else if (t->state == SHOWN) {
        t->state = HIDDEN;
    }
    for (int i = 0; i < t->children.count; i++) {
        mark(m, &m->things[t->children.items[i]]);
    }
}

static void take_apart(model *m, thing *t, int data)
{
    while (t->children.count > 0) {
        take_apart(m, &m->things[t->children.items[0]], data);
    }
    if (t->parent) {
        detach(m, t, data);
    }
    if (t->state == STALE) {
        return;
    }
    drop_from_systems(m, t);
    if (t->had_on_show) {
        call(m, ON_HIDE, t, 0, data);
    }
    announce(m, HEAR_HIDDEN, t, 0, data);
    for (int kind = KINDS - 1; kind >= 0; kind--) {
        tell_hooks(m, t, kind);
    }
    list_insert(&m->recycle_queue, m->recycle_queue.count, t->id);
}

void begin_operation(model *m)
{
    m->operations++;
}

void end_operation(model *m)
{
    while (m->operations == 1 && m->hides.count > 0) {
        thing *t = &m->things[m->hides.items[0]];
        list_remove(&m->hides, t->id);
        take_apart(m, t, t->hide_data);
    }
    m->operations--;
}

hg_result model_hide(model *m, thing *t, int data)
{
    hg_result result = check_alive(t);
    if (result == HG_OK) {
        begin_operation(m);
        mark(m, t);
        t->hide_data = data;
        list_insert(&m->hides, m->hides.count, t->id);
        end_operation(m);
    }
    return result;
}

hg_result model_hide_all(model *m, int group)
{
    list doomed = in_show_order(m, LOADING | SHOWN, group);
    begin_operation(m);
    for (int i = 0; i < doomed.count; i++) {
        model_hide(m, &m->things[doomed.items[i]], 0);
    }
    end_operation(m);
    return HG_OK;
}

void recycle(model *m)
{
    list due = m->recycle_queue;
    m->recycle_queue.count = 0;
    for (int i = 0; i < due.count; i++) {
        thing *t = &m->things[due.items[i]];
        begin_operation(m);
        call(m, ON_RECYCLE, t, 0, 0);
        announce(m, HEAR_RECYCLED, t, 0, 0);
        t->state = STALE;
        return_instance(m, t->type, t->instance);
        end_operation(m);
    }
}

/* The model's messages and frame, and what each operation does to it. */
#include "model.h"

#include <assert.h>

/* A handler understands odd data. */
static hg_result send(model *m, const thing *t, int data)
{
    if (t->state != SHOWN) {
        return check_shown(t);
    }
    if (m->sends == SEND_DEPTH) {
        return HG_MESSAGE_LIMIT;
    }
    m->sends++;
    call(m, t->has_other_handler ? ON_REPLACED_HANDLER : ON_MESSAGE, t, 0, data);
    m->sends--;
    return data % 2 ? HG_OK : HG_UNHANDLED;
}

static hg_result emit(model *m, int data)
{
    if (m->sends == SEND_DEPTH) {
        return HG_MESSAGE_LIMIT;
    }
    m->sends++;
    announce(m, HEAR_CUSTOM, &m->things[0], 0, data);
    m->sends--;
    return HG_OK;
}

static void list_subtree(const model *m, int id, list *found)
{
    list_insert(found, found->count, id);
    for (int i = 0; i < m->things[id].children.count; i++) {
        list_subtree(m, m->things[id].children.items[i], found);
    }
}

static hg_result broadcast(model *m, const operation *o)
{
    list found = {0};
    if (o->verb == DO_BROADCAST_GROUP) {
        found = in_show_order(m, SHOWN, o->group);
    } else if (check_alive(&m->things[o->id]) == HG_OK) {
        list_subtree(m, o->id, &found);
    } else {
        return check_alive(&m->things[o->id]);
    }
    for (int i = 0; i < found.count; i++) {
        send(m, &m->things[found.items[i]], o->data);
    }
    return m->sends == SEND_DEPTH ? HG_MESSAGE_LIMIT : HG_OK;
}

static hg_result post(model *m, letter posted)
{
    assert(m->letter_count < MAX_IDS);
    m->letters[m->letter_count++] = posted;
    return HG_OK;
}

static hg_result deliver(model *m)
{
    for (int delivered = 0;; delivered++) {
        int first = 0;
        for (int i = 1; i < m->letter_count; i++) {
            first = m->letters[i].due < m->letters[first].due ? i : first;
        }
        letter next = m->letters[first];
        if (m->letter_count == 0 || next.due > m->tick) {
            return HG_OK;
        }
        if (delivered == DELIVERY_BUDGET) {
            return HG_MESSAGE_LIMIT;
        }
        for (m->letter_count--; first < m->letter_count; first++) {
            m->letters[first] = m->letters[first + 1];
        }
        if (next.is_event) {
            emit(m, next.data);
        } else {
            send(m, &m->things[next.id], next.data);
        }
    }
}

static void update(model *m, int group)
{
    list shown = in_show_order(m, SHOWN, group);
    for (int i = 0; i < shown.count; i++) {
        const thing *t = &m->things[shown.items[i]];
        if (t->state == SHOWN && t->is_active) {
            begin_operation(m);
            call(m, ON_UPDATE, t, 0, 0);
            end_operation(m);
        }
    }
}

static hg_result step(model *m)
{
    m->tick++;
    for (int id = 1; id <= m->last_id; id++) {
        m->things[id].is_active = m->things[id].state == SHOWN;
    }
    take_wishes(m);
    recycle(m);
    for (int group = GROUPS - 1; group >= 0; group--) {
        if (m->tick - m->swept_at[group] >= m->settings.interval) {
            sweep(m, group);
        }
    }
    complete_loads(m);
    settle_systems(m, false);
    for (int group = GROUPS - 1; group >= 0; group--) {
        update(m, group);
    }
    run_systems(m, UPDATE_PHASE);
    for (int id = 1; id <= m->last_id; id++) {
        if (!m->things[id].parent) {
            place_under(m, &m->things[id]);
        }
    }
    run_systems(m, LATE_PHASE);
    return deliver(m);
}

static hg_result draw(model *m)
{
    take_wishes(m);
    settle_systems(m, true);
    run_systems(m, DRAW_PHASE);
    return HG_OK;
}

static hg_result destroy(model *m)
{
    m->is_shutting_down = true;
    model_hide_all(m, -1);
    for (int system = 0; system < SYSTEMS; system++) {
        leave(m, system);
    }
    release_everything(m);
    return HG_OK;
}

static hg_result apply_to_living(model *m, thing *t, const operation *o)
{
    if (o->verb == DO_POST) {
        return post(m, (letter){.due = m->tick + o->number, .id = t->id, .data = o->data});
    }
    if (o->verb == DO_SET_HANDLER) {
        t->has_other_handler = o->flag;
        return HG_OK;
    }
    if (!t->parent) {
        return HG_NOT_FOUND;
    }
    begin_operation(m);
    detach(m, t, o->data);
    end_operation(m);
    return HG_OK;
}

static hg_result apply_infallibly(model *m, thing *t, const operation *o)
{
    if (o->verb == DO_MOVE) {
        *(t->parent ? &t->local : &t->x) = (float)o->data;
    } else if (o->verb == DO_LISTEN) {
        m->is_listening = o->flag;
    } else if (o->verb == DO_SWEEP) {
        sweep(m, o->group);
    } else if (o->verb == DO_POST_EVENT && m->is_listening) {
        post(m, (letter){.due = m->tick, .data = o->data, .is_event = true});
    } else if (o->verb == DO_END_LOAD && m->loads[o->type] == LOAD_PENDING) {
        m->loads[o->type] = o->flag ? LOAD_READY : LOAD_FAILED;
    }
    return HG_OK;
}

hg_result model_apply(model *m, const operation *o)
{
    thing *t = &m->things[o->id];
    switch (o->verb) {
    case DO_SHOW:
    case DO_CLONE:
        return model_show(m, o);
    case DO_ADD:
    case DO_REMOVE:
    case DO_REMOVE_AT:
    case DO_REMOVE_ALL:
    case DO_ENABLE:
        return change_components(m, o);
    case DO_HIDE:
        return model_hide(m, t, o->data);
    case DO_HIDE_ALL:
        return model_hide_all(m, o->group);
    case DO_ATTACH:
        return model_attach(m, o);
    case DO_DETACH:
    case DO_POST:
    case DO_SET_HANDLER:
        return check_alive(t) == HG_OK ? apply_to_living(m, t, o) : check_alive(t);
    case DO_SEND:
        return send(m, t, o->data);
    case DO_BROADCAST_TREE:
    case DO_BROADCAST_GROUP:
        return broadcast(m, o);
    case DO_EMIT:
        return emit(m, o->data);
    case DO_ADD_SYSTEM:
    case DO_REMOVE_SYSTEM:
    case DO_ENABLE_SYSTEM:
        return change_system(m, o);
    case DO_DRAW:
        return m->depth > 0 ? HG_BUSY : draw(m);
    case DO_STEP:
        return m->depth > 0 ? HG_BUSY : step(m);
    case DO_DESTROY:
        return destroy(m);
    default:
        return apply_infallibly(m, t, o);
    }
}

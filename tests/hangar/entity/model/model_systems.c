/* The model's systems. */
#include "model.h"

static bool matches(const thing *t, int system)
{
    const system_row *row = &system_rows[system];
    return t->state == SHOWN && t->parts[row->required].is_enabled &&
           (row->excluded == NO_KIND || !t->parts[row->excluded].is_enabled) &&
           (!row->is_picky || t->id % 3 != 0);
}

static void join_batch(line *batch, const thing *t)
{
    batch->data++;
    batch->detail = digest_in_any_order(batch->detail, t->id);
}

static void call_hook(model *m, line hook)
{
    begin_operation(m);
    perform_line(m, hook);
    end_operation(m);
}

static void tell_watcher(model *m, line batch)
{
    if (batch.data > 0 && system_rows[batch.other].is_watching) {
        call_hook(m, batch);
    }
}

void drop_from_systems(model *m, thing *t)
{
    for (int system = 0; system < SYSTEMS; system++) {
        if (t->is_member[system] && !matches(t, system)) {
            line batch = {.cue = ON_UNMATCH, .other = system};
            t->is_member[system] = false;
            join_batch(&batch, t);
            tell_watcher(m, batch);
        }
    }
}

/* Takes in all that match, or lets every member go. */
static void set_members(model *m, int system, bool joining)
{
    line batch = {.cue = joining ? ON_MATCH : ON_UNMATCH, .other = system};
    for (int id = 1; id <= m->last_id; id++) {
        thing *t = &m->things[id];
        if (t->is_member[system] != joining && matches(t, system)) {
            t->is_member[system] = joining;
            join_batch(&batch, t);
        }
    }
    m->is_matching = joining;
    tell_watcher(m, batch);
    m->is_matching = false;
}

void leave(model *m, int system)
{
    if (m->systems[system].has_joined) {
        set_members(m, system, false);
        call_hook(m, (line){.cue = ON_LEAVE, .other = system});
    }
    m->systems[system] = (system_state){0};
}

static void settle(model *m, int system)
{
    system_state *own = &m->systems[system];
    if (own->due == WISH_LEAVE) {
        leave(m, system);
    } else if (own->due != WISH_NONE) {
        own->is_enabled = own->due == WISH_RUN;
        if (!own->has_joined) {
            own->has_joined = true;
            call_hook(m, (line){.cue = ON_JOIN, .other = system});
        }
        set_members(m, system, true);
    }
}

void take_wishes(model *m)
{
    for (int system = 0; system < SYSTEMS; system++) {
        m->systems[system].due = m->systems[system].latest;
    }
}

void settle_systems(model *m, bool drawing)
{
    for (int system = 0; system < SYSTEMS; system++) {
        if (drawing == (system_rows[system].phase == DRAW_PHASE)) {
            settle(m, system);
        }
    }
}

static void run(model *m, int system)
{
    perform_line(m, (line){.cue = ON_BEFORE, .other = system});
    line batch = {.cue = ON_PROCESS, .other = system};
    for (int id = 1; id <= m->last_id; id++) {
        const thing *t = &m->things[id];
        if (t->is_member[system] && t->state == SHOWN &&
            (t->is_active || system_rows[system].phase == DRAW_PHASE)) {
            join_batch(&batch, t);
        }
    }
    if (batch.data > 0) {
        perform_line(m, batch);
    }
    perform_line(m, (line){.cue = ON_AFTER, .other = system});
}

void run_systems(model *m, int phase)
{
    for (int system = 0; system < SYSTEMS; system++) {
        const system_row *row = &system_rows[system];
        if (row->phase == phase && m->systems[system].is_enabled && m->tick % row->every == 0) {
            run(m, system);
        }
    }
}

hg_result change_system(model *m, const operation *o)
{
    system_state *own = &m->systems[o->system];
    if (o->verb == DO_ADD_SYSTEM) {
        if (m->is_shutting_down || own->exists) {
            return m->is_shutting_down ? HG_BUSY : HG_DUPLICATE;
        }
        own->exists = true;
        own->latest = WISH_RUN;
    } else if (!own->exists || own->latest == WISH_LEAVE) {
        return HG_NOT_FOUND;
    } else if (o->verb == DO_REMOVE_SYSTEM) {
        own->latest = WISH_LEAVE;
    } else {
        own->latest = o->flag ? WISH_RUN : WISH_REST;
    }
    if (m->depth == 0) {
        own->due = own->latest;
        settle(m, o->system);
    }
    return HG_OK;
}

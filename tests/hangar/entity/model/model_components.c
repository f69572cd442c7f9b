/* The model's components and their hooks. */
#include "model.h"

void put_item(thing *t, int kind, int value)
{
    part *own = &t->parts[kind];
    if (own->count == 0) {
        own->is_enabled = kind != AURA;
    }
    own->values[own->count++] = value;
}

/* Makes the next call that the hooks are owed, if any. An item is disabled before it is removed,
 * and enabled before the next is added. */
static bool tell_one(model *m, thing *t, int kind)
{
    part *own = &t->parts[kind];
    int present = t->state == SHOWN ? own->count : 0;
    int working = own->is_enabled ? present : 0;
    if (own->added > present && own->enabled < own->added) {
        call(m, ON_REMOVE, t, kind, own->values[--own->added]);
    } else if (own->enabled > working) {
        call(m, ON_DISABLE, t, kind, own->values[--own->enabled]);
    } else if (own->enabled < working && own->enabled < own->added) {
        call(m, ON_ENABLE, t, kind, own->values[own->enabled++]);
    } else if (own->added < present) {
        call(m, ON_ADD, t, kind, own->values[own->added++]);
    } else {
        return false;
    }
    return true;
}

void tell_hooks(model *m, thing *t, int kind)
{
    if (kind == PLAIN || t->parts[kind].is_in_hook) {
        return;
    }
    int state = t->state;
    t->parts[kind].is_in_hook = true;
    while (t->state == state && tell_one(m, t, kind)) {
    }
    t->parts[kind].is_in_hook = false;
}

static hg_result changed(model *m, thing *t, int kind)
{
    begin_operation(m);
    tell_hooks(m, t, kind);
    drop_from_systems(m, t);
    end_operation(m);
    return HG_OK;
}

static hg_result add(model *m, thing *t, int kind, int value)
{
    if (t->parts[kind].is_in_hook) {
        return HG_BUSY;
    }
    if (t->parts[kind].count == (kind == SHIELD ? MAX_ITEMS : 1)) {
        return kind == SHIELD ? HG_COMPONENT_LIMIT : HG_DUPLICATE;
    }
    put_item(t, kind, value);
    return changed(m, t, kind);
}

/* An index of -1 means every item. */
static hg_result remove_items(model *m, thing *t, int kind, int index)
{
    part *own = &t->parts[kind];
    if (own->count == 0 || index >= own->count) {
        return HG_NOT_FOUND;
    }
    if (own->is_in_hook) {
        return HG_BUSY;
    }
    own->count = index < 0 ? 0 : own->count - 1;
    own->is_enabled &= own->count > 0;
    for (int i = index; i >= 0 && i < own->count; i++) {
        int value = own->values[i];
        own->values[i] = own->values[i + 1];
        own->values[i + 1] = value;
    }
    return changed(m, t, kind);
}

static hg_result remove_all(model *m, thing *t)
{
    for (int kind = KINDS - 1; kind >= 0; kind--) {
        if (remove_items(m, t, kind, -1) == HG_BUSY) {
            return HG_BUSY;
        }
        if (t->state != SHOWN) {
            return HG_INTERRUPTED;
        }
    }
    bool had_position = t->has_position;
    t->has_position = false;
    return had_position ? changed(m, t, PLAIN) : HG_OK;
}

static hg_result enable(model *m, thing *t, int kind, bool enabled)
{
    if (t->parts[kind].count == 0) {
        return HG_NOT_FOUND;
    }
    if (t->parts[kind].is_enabled == enabled) {
        return HG_OK;
    }
    t->parts[kind].is_enabled = enabled;
    return changed(m, t, kind);
}

hg_result change_components(model *m, const operation *o)
{
    thing *t = &m->things[o->id];
    if (t->state != SHOWN) {
        return check_shown(t);
    }
    switch (o->verb) {
    case DO_ADD:
        return add(m, t, o->kind, o->data);
    case DO_REMOVE:
        return remove_items(m, t, o->kind, -1);
    case DO_REMOVE_AT:
        return remove_items(m, t, o->kind, o->number);
    case DO_REMOVE_ALL:
        return remove_all(m, t);
    default:
        return enable(m, t, o->kind, o->flag);
    }
}

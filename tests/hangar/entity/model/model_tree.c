/* The model's tree. Positions have one axis, and nothing turns. */
#include "model.h"

static float own_x(const thing *t)
{
    return t->has_position ? t->x : 0;
}

static float point_x(const thing *t)
{
    return t->is_at_point ? POINT_X : 0;
}

float world_x(const thing *t)
{
    return t->bond >= BOND_PLACED ? t->placed : own_x(t);
}

static void place(model *m, thing *t)
{
    if (t->bond >= BOND_PLACED) {
        t->x = t->placed = world_x(&m->things[t->parent]) + (point_x(t) + t->local);
    }
    place_under(m, t);
}

void place_under(model *m, const thing *t)
{
    for (int i = 0; i < t->children.count; i++) {
        place(m, &m->things[t->children.items[i]]);
    }
}

static bool both_are_shown(const model *m, const thing *t)
{
    return t->state == SHOWN && m->things[t->parent].state == SHOWN;
}

void place_if_ready(model *m, thing *t)
{
    if (t->bond == BOND_WAITING && both_are_shown(m, t)) {
        if (t->keeps_world) {
            t->local = own_x(t) - (world_x(&m->things[t->parent]) + point_x(t));
        }
        t->bond = BOND_PLACED;
        place(m, t);
    }
}

static int height(const model *m, const thing *t)
{
    int tallest = 0;
    for (int i = 0; i < t->children.count; i++) {
        int own = height(m, &m->things[t->children.items[i]]);
        tallest = own > tallest ? own : tallest;
    }
    return tallest + 1;
}

hg_result check_parent(const model *m, int child, int parent, int point)
{
    hg_result result = check_alive(&m->things[parent]);
    if (result != HG_OK) {
        return result;
    }
    if (point == UNKNOWN_POINT) {
        return HG_UNKNOWN_POINT;
    }
    int depth = height(m, &m->things[child]);
    for (int above = parent; above; above = m->things[above].parent) {
        if (above == child) {
            return HG_CYCLE;
        }
        depth++;
    }
    return depth > m->settings.depth_limit ? HG_DEPTH_LIMIT : HG_OK;
}

static void complete_attach(model *m, thing *t)
{
    if (t->bond == BOND_ANNOUNCED || !both_are_shown(m, t)) {
        return;
    }
    int parent = t->parent;
    int detaches = t->detaches;
    int data = t->attach_data;
    place_if_ready(m, t);
    t->bond = BOND_ANNOUNCED;
    call(m, ON_ATTACHED, &m->things[parent], t->id, data);
    if (t->detaches == detaches && both_are_shown(m, t)) {
        call(m, ON_ATTACH_TO, t, parent, data);
    }
    if (t->detaches == detaches && both_are_shown(m, t)) {
        announce(m, HEAR_ATTACHED, t, parent, data);
    }
}

void complete_attaches(model *m, thing *t)
{
    complete_attach(m, t);
    for (int i = 0; i < t->children.count; i++) {
        thing *child = &m->things[t->children.items[i]];
        if (child->bond == BOND_WAITING && both_are_shown(m, child)) {
            complete_attach(m, child);
            i = -1; /* the callbacks may have changed the list */
        }
    }
}

void detach(model *m, thing *t, int data)
{
    thing *parent = &m->things[t->parent];
    bool was_announced = t->bond == BOND_ANNOUNCED;
    list_remove(&parent->children, t->id);
    t->parent = 0;
    t->bond = BOND_NONE;
    t->waits_for_parent = false;
    t->detaches++;
    if (was_announced) {
        call(m, ON_DETACHED, parent, t->id, data);
        call(m, ON_DETACH_FROM, t, parent->id, data);
        announce(m, HEAR_DETACHED, t, parent->id, data);
    }
}

static hg_result check_attach(const model *m, const operation *o)
{
    hg_result result = check_alive(&m->things[o->id]);
    return result == HG_OK ? check_parent(m, o->id, o->parent, o->point) : result;
}

/* Number zero puts the child last, one first, and two or more at that index less one. */
static void join(model *m, thing *t, const operation *o)
{
    list *siblings = &m->things[o->parent].children;
    int index = 0;
    for (int ahead = o->number ? o->number - 1 : MAX_IDS; ahead > 0 && index < siblings->count;
         index++) {
        ahead -= m->things[siblings->items[index]].state != STALE;
    }
    list_insert(siblings, index, t->id);
    t->parent = o->parent;
    t->bond = BOND_WAITING;
    t->is_at_point = o->point == KNOWN_POINT;
    t->keeps_world = o->flag;
    t->attach_data = o->data;
}

hg_result model_attach(model *m, const operation *o)
{
    hg_result result = check_attach(m, o);
    if (result != HG_OK) {
        return result;
    }
    thing *t = &m->things[o->id];
    float local = t->parent ? t->local : own_x(t);
    begin_operation(m);
    if (t->parent) {
        detach(m, t, o->data);
    }
    if (t->parent || check_attach(m, o) != HG_OK) {
        result = HG_INTERRUPTED;
    } else {
        t->local = local;
        join(m, t, o);
        complete_attach(m, t);
    }
    end_operation(m);
    return result;
}

/* Looking at the model. A group of -1 means all of them. */
#include "model.h"

#include <assert.h>

void list_insert(list *into, int place, int item)
{
    assert(into->count < MAX_IDS);
    for (int i = into->count++; i > place; i--) {
        into->items[i] = into->items[i - 1];
    }
    into->items[place] = item;
}

void list_remove(list *from, int item)
{
    int kept = 0;
    for (int i = 0; i < from->count; i++) {
        if (from->items[i] != item) {
            from->items[kept++] = from->items[i];
        }
    }
    from->count = kept;
}

static bool is_among(const thing *t, unsigned states, int group)
{
    return ((unsigned)t->state & states) && (group < 0 || type_rows[t->type].group == group);
}

list in_show_order(const model *m, unsigned states, int group)
{
    list found = {0};
    for (int id = 1; id <= m->last_id; id++) {
        if (is_among(&m->things[id], states, group)) {
            int place = found.count;
            while (place > 0 && m->things[found.items[place - 1]].serial > m->things[id].serial) {
                place--;
            }
            list_insert(&found, place, id);
        }
    }
    return found;
}

int count_things(const model *m, unsigned states, int group)
{
    int count = 0;
    for (int id = 1; id <= m->last_id; id++) {
        count += is_among(&m->things[id], states, group);
    }
    return count;
}

hg_result check_alive(const thing *t)
{
    if (t->state == STALE) {
        return HG_STALE;
    }
    return t->state == HIDDEN ? HG_ALREADY_HIDDEN : HG_OK;
}

hg_result check_shown(const thing *t)
{
    return t->state == LOADING ? HG_STILL_LOADING : check_alive(t);
}

view model_view(const model *m, int id)
{
    const thing *t = &m->things[id];
    if (t->state == STALE) {
        return (view){0};
    }
    view seen = {.state = t->state, .type = t->type, .instance = t->instance, .x = (int)world_x(t)};
    seen.parent = m->things[t->parent].state == STALE ? 0 : t->parent;
    for (int i = 0; i < t->children.count; i++) {
        if (m->things[t->children.items[i]].state != STALE) {
            seen.child_count++;
            seen.children = digest_in_order(seen.children, t->children.items[i]);
        }
    }
    for (int kind = 0; kind < KINDS; kind++) {
        seen.counts[kind] = t->parts[kind].count;
        seen.enabled[kind] = t->parts[kind].is_enabled;
        for (int i = 0; i < t->parts[kind].count; i++) {
            seen.values[kind][i] = t->parts[kind].values[i];
        }
    }
    return seen;
}

summary model_summary(const model *m)
{
    summary seen = {
        .groups = {m->pools[0], m->pools[1]}, .requests = m->requests, .releases = m->releases};
    for (int type = 0; type < TYPES; type++) {
        seen.holds_asset[type] = m->loads[type] == LOAD_HELD;
    }
    for (int id = 1; id <= m->last_id; id++) {
        const thing *t = &m->things[id];
        census *group = &seen.groups[type_rows[t->type].group];
        group->loading += t->state == LOADING;
        group->shown += t->state == SHOWN;
        group->hidden += t->state == HIDDEN;
        seen.is_waiting |= t->state == LOADING && m->loads[t->type] == LOAD_PENDING;
        seen.roots += t->state == SHOWN && !t->parent;
        for (int kind = 0; t->state == SHOWN && kind < KINDS; kind++) {
            seen.with_kind[kind] += t->parts[kind].is_enabled;
        }
    }
    return seen;
}

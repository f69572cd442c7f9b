/* Comparing the real world with the script. */
#include "replay.h"

#include <string.h>

int id_of(replay *r, hg_entity entity)
{
    if (hg_entity_is_none(entity)) {
        return 0;
    }
    assert_true(entity.index < MAX_INDEXES);
    if (!hg_entity_equal(r->handles[r->ids[entity.index]], entity)) {
        r->ids[entity.index] = r->unseen_id;
        r->handles[r->unseen_id] = r->unseen_id ? entity : (hg_entity){0};
        r->unseen_id = 0;
    }
    return r->ids[entity.index];
}

static void view_children(replay *r, hg_entity entity, view *seen)
{
    hg_entity previous = {0};
    for (hg_entity child = hg_first_child(r->world, entity); !hg_entity_is_none(child);
         child = hg_next_sibling(r->world, child)) {
        assert_true(hg_entity_equal(hg_parent(r->world, child), entity));
        assert_true(hg_entity_equal(hg_previous_sibling(r->world, child), previous));
        seen->children = digest_in_order(seen->children, id_of(r, child));
        previous = child;
    }
    assert_true(hg_entity_equal(hg_last_child(r->world, entity), previous));
    seen->child_count = (int)hg_child_count(r->world, entity);
}

static view real_view(replay *r, int id)
{
    hg_entity entity = r->handles[id];
    view seen = {.state = r->world ? (int)hg_entity_state(r->world, entity) : STALE};
    if (seen.state == STALE) {
        return seen;
    }
    const int *instance = hg_entity_logic_state(r->world, entity);
    seen.instance = instance ? *instance : 0;
    seen.type = (int)hg_entity_type(r->world, entity) - 1;
    seen.x = (int)hg_world_transform(r->world, entity).position.x;
    seen.parent = id_of(r, hg_parent(r->world, entity));
    view_children(r, entity, &seen);
    for (int kind = 0; kind < KINDS; kind++) {
        const int *values = hg_get(r->world, entity, component_of(kind));
        seen.enabled[kind] = hg_is_enabled(r->world, entity, component_of(kind));
        seen.counts[kind] = (int)hg_count(r->world, entity, component_of(kind));
        for (int i = 0; i < seen.counts[kind]; i++) {
            seen.values[kind][i] = values[i];
        }
    }
    return seen;
}

static void print_line(const char *title, const line *shown)
{
    const operation *o = &shown->operation;
    if (shown->cue == CUE_OPERATION) {
        print_error("%s verb %d: id %d, parent %d, type %d, kind %d, number %d\n", title,
                    (int)o->verb, o->id, o->parent, o->type, o->kind, o->number);
    } else {
        print_error("%s cue %d: id %d, other %d, data %d, detail %u\n", title, (int)shown->cue,
                    shown->id, shown->other, shown->data, shown->detail);
    }
}

static void print_history(const replay *r)
{
    print_error("The episode of seed %llu left the script, after:\n", (unsigned long long)r->seed);
    for (size_t i = r->next_line > 20 ? r->next_line - 20 : 0; i < r->next_line; i++) {
        print_line("   ", &r->script->lines[i]);
    }
}

/* Both are structs of ints. */
static void compare_ints(const replay *r, const char *what, const void *seen, const void *expected,
                         size_t size)
{
    if (memcmp(seen, expected, size) != 0) {
        const int *a = seen;
        const int *b = expected;
        size_t i = 0;
        while (a[i] == b[i]) {
            i++;
        }
        print_history(r);
        fail_msg("int %zu of the %s is %d, and should be %d", i, what, a[i], b[i]);
    }
}

void compare_entity(replay *r, int id, view expected)
{
    view seen = real_view(r, id);
    compare_ints(r, "view", &seen, &expected, sizeof seen);
}

static census real_census(const replay *r, hg_group group)
{
    hg_group_stats stats = hg_group_get_stats(r->world, group);
    return (census){(int)stats.loading,      (int)stats.shown,       (int)stats.hidden,
                    (int)stats.pool.busy,    (int)stats.pool.idle,   (int)stats.pool.peak,
                    (int)stats.pool.created, (int)stats.pool.reused, (int)stats.pool.released};
}

void compare_summary(replay *r, summary expected)
{
    summary seen = {.groups = {real_census(r, 1), real_census(r, 2)},
                    .requests = r->requests,
                    .releases = r->releases,
                    .is_waiting = hg_world_is_waiting(r->world),
                    .roots = (int)hg_query_count(r->world, &(hg_filter){.roots_only = true})};
    for (int type = 0; type < TYPES; type++) {
        seen.holds_asset[type] = hg_type_asset(r->world, (hg_type)type + 1) != NULL;
    }
    for (int kind = 0; kind < KINDS; kind++) {
        seen.with_kind[kind] =
            (int)hg_query_count(r->world, &(hg_filter){.required = {component_of(kind)}});
    }
    compare_ints(r, "summary", &seen, &expected, sizeof seen);
}

static const line *peek(const replay *r)
{
    assert_true(r->next_line < r->script->count);
    return &r->script->lines[r->next_line];
}

static void follow_line(replay *r, line seen)
{
    const line *expected = peek(r);
    if (seen.cue != expected->cue || seen.id != expected->id || seen.other != expected->other ||
        seen.data != expected->data || seen.detail != expected->detail || r->batch.data != 0) {
        print_history(r);
        print_line("expected", expected);
        print_line("but saw ", &seen);
        fail();
    }
    r->next_line++;
    compare_entity(r, seen.id, expected->view);
}

static void follow_operation(replay *r)
{
    const operation *o = &r->script->lines[r->next_line++].operation;
    hg_result result = replay_apply(r, o);
    bool is_new = o->verb <= DO_CLONE && result == HG_OK;
    follow_line(r,
                (line){.cue = CUE_RESULT, .id = is_new ? o->new_id : o->id, .other = (int)result});
}

void follow_step(replay *r)
{
    r->next_line = 0;
    follow_operation(r);
}

void follow_callback(replay *r, line seen)
{
    follow_line(r, seen);
    while (peek(r)->cue == CUE_OPERATION) {
        r->cue_counts[seen.cue]++;
        follow_operation(r);
    }
    follow_line(r, (line){.cue = CUE_RETURN});
}

/* A batch's operations are made from the callback for its last entity. */
void follow_batch(replay *r, cue what, int system, hg_entity entity)
{
    line seen = {.cue = what, .other = system, .data = r->batch.data + 1};
    seen.detail = digest_in_any_order(r->batch.detail, id_of(r, entity));
    r->batch = seen;
    if (peek(r)->cue != what || peek(r)->other != system || seen.data >= peek(r)->data) {
        r->batch = (line){0};
        follow_callback(r, seen);
    }
}

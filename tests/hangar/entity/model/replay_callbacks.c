/* Every callback, hook, handler and subscriber of the real world. Each reports to the script. */
#include "replay.h"

static int number_in(hg_data data)
{
    return data.size ? *(const int *)data.bytes : 0;
}

/* ---- Logic ---- */

static void report_call(const hg_call *call, cue what)
{
    replay *r = hg_world_user(call->world);
    bool has_entity = hg_entity_state(call->world, call->self) != HG_STATE_STALE;
    line seen = {.cue = what, .id = has_entity ? id_of(r, call->self) : 0};
    seen.other = id_of(r, call->other);
    seen.data = number_in(call->data);
    seen.detail = (unsigned)*(const int *)call->state;
    follow_callback(r, seen);
}

static void on_init(const hg_call *call)
{
    replay *r = hg_world_user(call->world);
    *(int *)call->state += ++r->last_instance;
    report_call(call, ON_INIT);
}

static void on_show(const hg_call *call)
{
    report_call(call, ON_SHOW);
}

static void on_update(const hg_call *call)
{
    report_call(call, ON_UPDATE);
}

static void on_attached(const hg_call *call)
{
    report_call(call, ON_ATTACHED);
}

static void on_attach_to(const hg_call *call)
{
    report_call(call, ON_ATTACH_TO);
}

static void on_detached(const hg_call *call)
{
    report_call(call, ON_DETACHED);
}

static void on_detach_from(const hg_call *call)
{
    report_call(call, ON_DETACH_FROM);
}

static void on_hide(const hg_call *call)
{
    report_call(call, ON_HIDE);
}

static void on_recycle(const hg_call *call)
{
    report_call(call, ON_RECYCLE);
}

static void on_release(const hg_call *call)
{
    report_call(call, ON_RELEASE);
}

static bool on_message(const hg_call *call, const hg_message *message)
{
    report_call(call, ON_MESSAGE);
    return number_in(message->data) % 2;
}

bool replaced_handler(const hg_call *call, const hg_message *message)
{
    report_call(call, ON_REPLACED_HANDLER);
    return number_in(message->data) % 2;
}

const hg_logic scripted_logic = {sizeof(int), on_init,      on_show,     on_update,
                                 on_attached, on_attach_to, on_detached, on_detach_from,
                                 on_hide,     on_recycle,   on_release,  on_message};

void hear_event(hg_world *world, const hg_event *event, void *user)
{
    replay *r = user;
    line seen = {.cue = HEAR_CUSTOM, .data = number_in(event->data), .detail = event->reused};
    if (event->event < HG_FIRST_EVENT) {
        seen.cue = (cue)(HEAR_LOADING + event->event - HG_EVENT_LOADING);
    }
    if (seen.cue == HEAR_FAILED || hg_entity_state(world, event->entity) != HG_STATE_STALE) {
        seen.id = id_of(r, event->entity);
    }
    seen.other = seen.cue == HEAR_SHOWN ? (int)event->load_seconds : id_of(r, event->parent);
    follow_callback(r, seen);
}

/* ---- Components ---- */

static void report_hook(hg_world *world, cue what, hg_entity entity, const int *value,
                        const int *kind)
{
    replay *r = hg_world_user(world);
    follow_callback(r, (line){.cue = what, .id = id_of(r, entity), .other = *kind, .data = *value});
}

static void on_add(hg_world *world, hg_entity entity, void *value, void *kind)
{
    report_hook(world, ON_ADD, entity, value, kind);
}

static void on_enable(hg_world *world, hg_entity entity, void *value, void *kind)
{
    report_hook(world, ON_ENABLE, entity, value, kind);
}

static void on_disable(hg_world *world, hg_entity entity, void *value, void *kind)
{
    report_hook(world, ON_DISABLE, entity, value, kind);
}

static void on_remove(hg_world *world, hg_entity entity, void *value, void *kind)
{
    report_hook(world, ON_REMOVE, entity, value, kind);
}

hg_component_desc with_hooks(hg_component_desc desc, const int *kind)
{
    desc.on_add = on_add;
    desc.on_enable = on_enable;
    desc.on_disable = on_disable;
    desc.on_remove = on_remove;
    desc.user = (void *)kind;
    return desc;
}

/* ---- Systems ---- */

static int system_of(const system_row *row)
{
    return (int)(row - system_rows);
}

static void on_join(hg_world *world, void *row)
{
    follow_callback(hg_world_user(world), (line){.cue = ON_JOIN, .other = system_of(row)});
}

static void on_leave(hg_world *world, void *row)
{
    follow_callback(hg_world_user(world), (line){.cue = ON_LEAVE, .other = system_of(row)});
}

static void on_before(hg_world *world, void *row)
{
    follow_callback(hg_world_user(world), (line){.cue = ON_BEFORE, .other = system_of(row)});
}

static void on_after(hg_world *world, void *row)
{
    follow_callback(hg_world_user(world), (line){.cue = ON_AFTER, .other = system_of(row)});
}

static void on_match(hg_world *world, hg_entity entity, void *row)
{
    follow_batch(hg_world_user(world), ON_MATCH, system_of(row), entity);
}

static void on_unmatch(hg_world *world, hg_entity entity, void *row)
{
    follow_batch(hg_world_user(world), ON_UNMATCH, system_of(row), entity);
}

static void process(const hg_run *run)
{
    const system_row *row = run->user;
    size_t places = row->required == SHIELD ? MAX_ITEMS : 1;
    for (size_t i = 0; i < run->count; i++) {
        hg_entity entity = hg_run_entity(run, i);
        assert_ptr_equal((int *)run->columns[0] + i * places,
                         hg_get(run->world, entity, component_of(row->required)));
        follow_batch(hg_world_user(run->world), ON_PROCESS, system_of(row), entity);
    }
}

static bool is_picked(const hg_world *world, hg_entity entity, void *row)
{
    (void)row;
    return id_of(hg_world_user(world), entity) % 3 != 0;
}

hg_system_desc describe_system(int system)
{
    static const char *const names[SYSTEMS] = {"first", "second", "third", "fourth"};
    const system_row *row = &system_rows[system];
    return (hg_system_desc){.name = names[system],
                            .required = {component_of(row->required)},
                            .excluded = {component_of(row->excluded)},
                            .predicate = row->is_picky ? is_picked : NULL,
                            .phase = (hg_phase)row->phase,
                            .priority = -system,
                            .every = (uint32_t)row->every,
                            .user = (void *)row,
                            .process = process,
                            .before = on_before,
                            .after = on_after,
                            .on_join = on_join,
                            .on_leave = on_leave,
                            .on_match = row->is_watching ? on_match : NULL,
                            .on_unmatch = row->is_watching ? on_unmatch : NULL};
}

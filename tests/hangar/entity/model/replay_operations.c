/* Setting up the real world, and making the script's operations on it. */
#include "replay.h"

/* ---- A loader whose loads end when the script says. An asset is named by its type's digit. ----
 */

static hg_ticket request(void *context, const char *name, int priority)
{
    (void)priority;
    replay *r = context;
    assert_true(++r->requests < 2 * MAX_IDS);
    r->tickets[r->requests].is_out = true;
    r->latest_tickets[name[0] - '0'] = r->requests;
    return (hg_ticket)r->requests;
}

static hg_load poll_load(void *context, hg_ticket number)
{
    replay *r = context;
    assert_true(r->tickets[number].is_out);
    return (hg_load){.state = r->tickets[number].state, .asset = r, .reason = "scripted"};
}

static void release(void *context, hg_ticket number)
{
    replay *r = context;
    assert_true(r->tickets[number].is_out);
    r->tickets[number].is_out = false;
    r->releases++;
}

/* ---- The world ---- */

static void add_type(replay *r, int type)
{
    static const int numbers[] = {1, 2, 3};
    const type_row *row = &type_rows[type];
    const char name[] = {(char)('0' + type), '\0'};
    hg_value values[1 + KINDS * MAX_ITEMS] = {{HG_POSITION, NULL}};
    size_t count = 1;
    for (int kind = 0; kind < KINDS; kind++) {
        for (int i = 0; i < row->counts[kind]; i++) {
            values[count++] = (hg_value){component_of(kind), &numbers[i]};
        }
    }
    hg_type_add(r->world, &(hg_type_desc){.name = name,
                                          .group = (hg_group)row->group + 1,
                                          .asset = row->has_asset ? name : NULL,
                                          .load_priority = row->load_priority,
                                          .logic = &scripted_logic,
                                          .components = {values, count},
                                          .points = &(hg_point){"known", {POINT_X, 0}, 0},
                                          .point_count = 1,
                                          .pool_priority = row->pool_priority,
                                          .locked = row->is_locked,
                                          .prewarm = (uint32_t)row->prewarm});
}

void open_world(replay *r, settings chosen)
{
    static const int shield = SHIELD;
    static const int aura = AURA;
    r->world = hg_world_create(&(hg_world_desc){.user = r,
                                                .quiet = true,
                                                .allocator = test_allocator(&r->heap),
                                                .loader = {request, poll_load, release, r},
                                                .keep_assets = chosen.keeps_assets,
                                                .tick_rate = 1,
                                                .entity_limit = (uint32_t)chosen.entity_limit,
                                                .depth_limit = (uint32_t)chosen.depth_limit,
                                                .delivery_budget = DELIVERY_BUDGET,
                                                .send_depth = SEND_DEPTH});
    const hg_component_desc kinds[KINDS] = {
        {.name = "plain", .size = sizeof(int)},
        with_hooks((hg_component_desc){.name = "shield", .size = sizeof(int), .most = MAX_ITEMS},
                   &shield),
        with_hooks(
            (hg_component_desc){.name = "aura", .size = sizeof(int), .starts_disabled = true},
            &aura),
    };
    for (int kind = 0; kind < KINDS; kind++) {
        hg_component_register(r->world, &kinds[kind]);
    }
    for (int group = 0; group < GROUPS; group++) {
        hg_group_add(r->world,
                     &(hg_group_desc){group ? "early" : "late", -group, (size_t)chosen.capacity,
                                      (float)chosen.expire, (float)chosen.interval});
    }
    for (int type = 0; type < TYPES; type++) {
        add_type(r, type);
    }
}

/* ---- Operations ---- */

static const char *const points[] = {NULL, "known", "unknown"};

static hg_result show(replay *r, const operation *o, hg_data data)
{
    const hg_value values[] = {{HG_POSITION, &(hg_vec2){(float)o->data, 0}},
                               {component_of(o->kind), &o->data}};
    const hg_show_desc desc = {.values = {values, o->kind == NO_KIND ? 1 : 2},
                               .parent = r->handles[o->parent],
                               .point = points[o->point],
                               .data = data,
                               .load_priority = o->number};
    r->unseen_id = o->new_id;
    hg_entity entity = o->verb == DO_CLONE ? hg_clone(r->world, r->handles[o->id])
                                           : hg_show(r->world, (hg_type)o->type + 1, &desc);
    if (hg_entity_is_none(entity)) {
        r->unseen_id = 0;
        return hg_world_error(r->world);
    }
    if (r->unseen_id) {
        id_of(r, entity);
    }
    assert_true(hg_entity_equal(entity, r->handles[o->new_id]));
    return HG_OK;
}

static hg_result attach(replay *r, const operation *o, hg_data data)
{
    hg_attach_desc desc = {.point = points[o->point], .keep_world = o->flag, .data = data};
    desc.insert = o->number < 2 ? (hg_insertion)o->number : HG_INSERT_AT_INDEX;
    desc.index = (size_t)o->number - 1;
    return hg_attach(r->world, r->handles[o->id], r->handles[o->parent], &desc);
}

static void move(replay *r, hg_entity entity, float x)
{
    hg_transform *local = hg_local(r->world, entity);
    hg_vec2 *position = local ? &local->position : hg_get(r->world, entity, HG_POSITION);
    if (position) {
        position->x = x;
    }
}

/* Always anew, so that subscriptions also come and go during deliveries. */
static void listen_or_not(replay *r, bool listening)
{
    for (uint32_t i = 0; i < EVENTS; i++) {
        hg_unsubscribe(r->world, r->subscriptions[i]);
        hg_subscriber subscriber = {
            .event = i + 1 < EVENTS ? i + 1 : HG_FIRST_EVENT, .hear = hear_event, .user = r};
        r->subscriptions[i] = listening ? hg_subscribe(r->world, &subscriber) : 0;
    }
}

static hg_result apply_infallibly(replay *r, const operation *o)
{
    ticket *latest = &r->tickets[r->latest_tickets[o->type]];
    if (o->verb == DO_MOVE) {
        move(r, r->handles[o->id], (float)o->data);
    } else if (o->verb == DO_LISTEN) {
        listen_or_not(r, o->flag);
    } else if (o->verb == DO_DESTROY) {
        hg_world_destroy(r->world);
        r->world = NULL;
    } else if (latest->state == HG_LOAD_PENDING) {
        latest->state = o->flag ? HG_LOAD_READY : HG_LOAD_FAILED;
    }
    return HG_OK;
}

hg_result replay_apply(replay *r, const operation *o)
{
    hg_world *world = r->world;
    hg_entity entity = r->handles[o->id];
    hg_group group = (hg_group)(o->group + 1);
    hg_component kind = component_of(o->kind);
    int number = o->data; /* on the stack, so that whatever waits has to copy it */
    const hg_data data = number ? HG_DATA(number) : (hg_data){0};
    const hg_message message = {.data = data};
    const hg_system_desc system = describe_system(o->system);
    switch (o->verb) {
    case DO_SHOW:
    case DO_CLONE:
        return show(r, o, data);
    case DO_ADD:
        return hg_add(world, entity, kind, &number);
    case DO_REMOVE:
        return hg_remove(world, entity, kind);
    case DO_REMOVE_AT:
        return hg_remove_at(world, entity, kind, (size_t)o->number);
    case DO_REMOVE_ALL:
        return hg_remove_all(world, entity);
    case DO_ENABLE:
        return hg_enable(world, entity, kind, o->flag);
    case DO_HIDE:
        return hg_hide_with(world, entity, data);
    case DO_HIDE_ALL:
        return hg_hide_all(world, group);
    case DO_ATTACH:
        return attach(r, o, data);
    case DO_DETACH:
        return hg_detach_with(world, entity, data);
    case DO_SEND:
        return hg_send(world, entity, &message);
    case DO_POST:
        return hg_post_after(world, entity, &message, (uint32_t)o->number);
    case DO_BROADCAST_TREE:
        return hg_broadcast_tree(world, entity, &message);
    case DO_BROADCAST_GROUP:
        return hg_broadcast_group(world, group, &message);
    case DO_SET_HANDLER:
        return hg_set_handler(world, entity, o->flag ? replaced_handler : NULL);
    case DO_EMIT:
        return hg_emit(world, HG_FIRST_EVENT, (hg_entity){0}, data);
    case DO_POST_EVENT:
        return hg_post_event(world, HG_FIRST_EVENT, (hg_entity){0}, data);
    case DO_SWEEP:
        return hg_group_sweep(world, group);
    case DO_ADD_SYSTEM:
        return hg_system_add(world, &system);
    case DO_REMOVE_SYSTEM:
        return hg_system_remove(world, system.name);
    case DO_ENABLE_SYSTEM:
        return hg_system_enable(world, system.name, o->flag);
    case DO_DRAW:
        return hg_world_draw(world, 0);
    case DO_STEP:
        return hg_world_step(world);
    default:
        return apply_infallibly(r, o);
    }
}

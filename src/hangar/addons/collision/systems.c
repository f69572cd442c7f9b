/* Two late systems walk the colliders. The first puts the targets into a grid. The second looks up
 * each striker in it, and then tells the handlers. Searches have a grid of their own. */
#include "state.h"

#include <hangar/tree.h>

hg_collision *hg_collision_of(const hg_world *world, const char *caller)
{
    const hg_system_desc *system = hg_system_describe(world, hg_collision_strikers_system.name);
    bool is_ours = system && system->process == hg_collision_strikers_system.process;
    if (!is_ours && caller) {
        hg_world_log(world, "%s: call hg_collision_add first", caller);
    }
    return is_ours ? system->user : NULL;
}

static bool is_layer(const hg_collision *state, int layer)
{
    return layer >= 0 && layer < state->layer_count;
}

bool hg_collision_check_layer(const hg_world *world, const hg_collision *state, int layer,
                              const char *caller)
{
    if (!is_layer(state, layer)) {
        hg_world_log(world, "%s: there is no layer %d in hg_collision_desc.layers", caller, layer);
    }
    return is_layer(state, layer);
}

/* ---- From colliders to shapes ---- */

/* An entity's colliders, as it stands. */
typedef struct body {
    hg_entity entity;
    hg_collider *colliders;
    size_t count;
    hg_vec2 position;
} body;

static body body_of(const hg_world *world, const hg_collision *state, hg_entity entity)
{
    const hg_vec2 *position = hg_get(world, entity, HG_POSITION);
    return (body){entity, hg_get(world, entity, state->kind), hg_count(world, entity, state->kind),
                  position ? *position : (hg_vec2){0, 0}};
}

static inline body body_in_run(const hg_run *run, size_t row)
{
    const hg_collision *state = run->user;
    hg_entity entity = hg_run_entity(run, row);
    return (body){entity, (hg_collider *)run->columns[0] + row * state->most,
                  state->most == 1 ? 1 : hg_count(run->world, entity, state->kind),
                  ((const hg_vec2 *)run->columns[1])[row]};
}

static inline hg_shape shape_of(const hg_world *world, const hg_collision *state, const body *own,
                                size_t part)
{
    const hg_collider *collider = &own->colliders[part];
    bool is_swept =
        collider->previous.is_known && !collider->previous.has_teleported && !state->was_paused;
    const float *scaled = hg_get(world, own->entity, HG_SCALE);
    float scale = scaled ? *scaled : 1;
    hg_shape shape = {.from = is_swept ? collider->previous.position : own->position,
                      .to = own->position,
                      .radius = fabsf(collider->radius * scale)};
    if (collider->offset.x != 0 || collider->offset.y != 0 || collider->span.x != 0 ||
        collider->span.y != 0) {
        const float *rotation = hg_get(world, own->entity, HG_ROTATION);
        hg_vec2 heading = hg_vec2_scale(hg_heading(rotation ? *rotation : 0), scale);
        hg_vec2 offset = hg_vec2_turn(collider->offset, heading);
        shape.from = hg_vec2_add(shape.from, offset);
        shape.to = hg_vec2_add(shape.to, offset);
        shape.span = hg_vec2_turn(collider->span, heading);
    }
    return shape;
}

static hg_contact contact_of(const hg_shape *shape, const hg_grid_hit *hit)
{
    hg_vec2 way = hg_vec2_subtract(shape->to, shape->from);
    return (hg_contact){.target = hit->target->entity,
                        .target_part = hit->target->part,
                        .time = hit->time,
                        .position = hg_vec2_add(shape->from, hg_vec2_scale(way, hit->time))};
}

/* ---- Targets ---- */

/* Adds the colliders on the layers `moving` and `still` to the grids of those names. */
static void add_targets(const hg_world *world, hg_collision *state, const body *own,
                        uint32_t moving, uint32_t still)
{
    for (uint32_t part = 0; part < own->count; part++) {
        if (!hg_collision_check_layer(world, state, own->colliders[part].layer, "a collider")) {
            continue;
        }
        uint32_t layer = 1u << own->colliders[part].layer;
        hg_grid_target target = {shape_of(world, state, own, part), own->entity, part, layer};
        if (layer & moving) {
            hg_grid_add(state->moving, &target);
        }
        if (layer & still) {
            target.shape.from = target.shape.to;
            hg_grid_add(state->still, &target);
        }
    }
}

static void forget_targets(hg_world *world, void *user)
{
    hg_collision *state = user;
    state->was_paused = hg_world_tick(world) != state->last_tick + 1;
    state->unplaced = 0;
    hg_grid_clear(state->moving);
    hg_grid_clear(state->still);
}

static void collect_targets(const hg_run *run)
{
    hg_collision *state = run->user;
    const hg_collider *colliders = run->columns[0];
    uint32_t wanted = state->struck | state->searched;
    state->unplaced += run->count;
    for (size_t i = 0; i < run->count; i++) {
        if (state->most > 1 || !is_layer(state, colliders[i].layer) ||
            wanted >> colliders[i].layer & 1) {
            body own = body_of(run->world, state, hg_run_entity(run, i));
            if (hg_is_enabled(run->world, own.entity, HG_POSITION)) {
                add_targets(run->world, state, &own, state->struck, state->searched);
            }
        }
    }
}

static void build_grids(hg_world *world, void *user)
{
    (void)world;
    const hg_collision *state = user;
    hg_grid_build(state->moving);
    hg_grid_build(state->still);
}

const hg_system_desc hg_collision_targets_system = {.name = "collision targets",
                                                    .phase = HG_PHASE_LATE,
                                                    .before = forget_targets,
                                                    .process = collect_targets,
                                                    .after = build_grids};

/* ---- Strikers ---- */

/* Before anything has moved it, so that even its first tick is swept. */
static void note_start(hg_world *world, hg_entity entity, void *user)
{
    body own = body_of(world, user, entity);
    for (size_t part = 0; part < own.count; part++) {
        own.colliders[part].previous.position = own.position;
        own.colliders[part].previous.is_known = true;
    }
}

static inline void strike(const hg_world *world, const hg_collision *state, const body *own,
                          uint32_t part)
{
    int layer = own->colliders[part].layer;
    hg_shape shape = shape_of(world, state, own, part);
    const hg_grid_hit *hits;
    size_t count = hg_grid_find(state->moving, &shape, state->struck_by[layer], &hits);
    for (size_t i = 0; i < count; i++) {
        hg_entity other = hits[i].target->entity;
        bool is_others_turn = hits[i].target->layers == 1u << layer &&
                              hg_entity_serial(world, other) < hg_entity_serial(world, own->entity);
        if (!is_others_turn && !hg_entity_equal(other, own->entity)) {
            hg_contact contact = contact_of(&shape, &hits[i]);
            contact.striker = own->entity;
            contact.striker_part = part;
            hg_grid_add_contact(state->moving, &contact);
        }
    }
}

static void collect_contacts(const hg_run *run)
{
    hg_collision *state = run->user;
    state->unplaced -= run->count;
    for (size_t i = 0; i < run->count; i++) {
        body own = body_in_run(run, i);
        for (uint32_t part = 0; part < own.count; part++) {
            hg_collider *collider = &own.colliders[part];
            if (is_layer(state, collider->layer) && state->struck_by[collider->layer]) {
                strike(run->world, state, &own, part);
            }
            collider->previous.position = own.position;
            collider->previous.is_known = true;
            collider->previous.has_teleported = false;
        }
    }
}

/* The layer of a collider that can still be touched; otherwise -1. */
static int live_layer(const hg_world *world, const hg_collision *state, hg_entity entity,
                      uint32_t part)
{
    if (!hg_is_shown(world, entity) || !hg_is_enabled(world, entity, state->kind) ||
        part >= hg_count(world, entity, state->kind)) {
        return -1;
    }
    int layer = ((const hg_collider *)hg_get(world, entity, state->kind))[part].layer;
    return is_layer(state, layer) ? layer : -1;
}

static const hg_watch *watch_of(const hg_world *world, const hg_collision *state,
                                const hg_contact *contact)
{
    int striker = live_layer(world, state, contact->striker, contact->striker_part);
    int target = live_layer(world, state, contact->target, contact->target_part);
    return striker >= 0 && target >= 0 ? &state->watches[striker][target] : NULL;
}

/* Entities with several colliders may touch several times. */
static bool is_repeat(const hg_world *world, const hg_collision *state, size_t index,
                      const hg_watch *own)
{
    const hg_contact *contact = hg_grid_contact_at(state->moving, index);
    while (state->most > 1 && index-- > 0) {
        const hg_contact *earlier = hg_grid_contact_at(state->moving, index);
        if (!hg_entity_equal(earlier->striker, contact->striker)) {
            break;
        }
        if (hg_entity_equal(earlier->target, contact->target) &&
            watch_of(world, state, earlier) == own) {
            return true;
        }
    }
    return false;
}

static void name_the_unplaced(const hg_world *world, const hg_collision *state)
{
    hg_query query = {.filter.required = {state->kind}};
    while (state->unplaced != 0 && hg_query_next(world, &query)) {
        if (!hg_has(world, query.entity, HG_POSITION)) {
            hg_world_log(world, "the collider of \"%s\" touches nothing: give it an HG_POSITION",
                         hg_type_describe(world, hg_entity_type(world, query.entity))->name);
        }
    }
}

static void tell_handlers(hg_world *world, void *user)
{
    hg_collision *state = user;
    state->last_tick = hg_world_tick(world);
    name_the_unplaced(world, state);
    hg_grid_sort_contacts(state->moving);
    if (hg_collision_error(world) != HG_OK) {
        hg_world_log(world, "collision: %s", hg_result_text(hg_collision_error(world)));
    }
    for (size_t i = 0; hg_grid_contact_at(state->moving, i); i++) {
        const hg_contact *contact = hg_grid_contact_at(state->moving, i);
        const hg_watch *own = watch_of(world, state, contact);
        if (own && own->handler && !is_repeat(world, state, i, own)) {
            own->handler(world, contact, own->user);
        }
    }
}

const hg_system_desc hg_collision_strikers_system = {
    .name = "collision",
    .required = {[1] = HG_POSITION}, /* after the collider */
    .phase = HG_PHASE_LATE,
    .on_match = note_start,
    .process = collect_contacts,
    .after = tell_handlers};

/* ---- Asking ---- */

/* A layer is kept in the grid only once it is searched, since most layers never are. */
static void begin_searching(const hg_world *world, hg_collision *state, uint32_t layer)
{
    hg_query query = {.filter.required = {state->kind, HG_POSITION}};
    while (hg_query_next(world, &query)) {
        body own = body_of(world, state, query.entity);
        add_targets(world, state, &own, 0, layer);
    }
    hg_grid_build(state->still);
    state->searched |= layer;
}

static bool has_target(const hg_contact *contacts, size_t count, hg_entity target)
{
    for (size_t i = 0; i < count; i++) {
        if (hg_entity_equal(contacts[i].target, target)) {
            return true;
        }
    }
    return false;
}

size_t hg_collision_find(hg_world *world, hg_shape shape, int layer, hg_contact *out, size_t most)
{
    hg_collision *state = hg_collision_of(world, __func__);
    if (!state || !hg_collision_check_layer(world, state, layer, __func__)) {
        return 0;
    }
    uint32_t bit = 1u << layer;
    if (!(state->searched & bit)) {
        begin_searching(world, state, bit);
    }
    const hg_grid_hit *hits;
    size_t hit_count = hg_grid_find(state->still, &shape, bit, &hits);
    if (hg_grid_error(state->still) != HG_OK) {
        hg_world_log(world, "%s: %s", __func__, hg_result_text(hg_grid_error(state->still)));
    }
    size_t count = 0;
    for (size_t i = 0; i < hit_count && count < most; i++) {
        const hg_grid_target *other = hits[i].target;
        if (live_layer(world, state, other->entity, other->part) == layer &&
            (state->most == 1 || !has_target(out, count, other->entity))) {
            out[count++] = contact_of(&shape, &hits[i]);
        }
    }
    return count;
}

hg_result hg_collision_teleport(hg_world *world, hg_entity entity, hg_vec2 position)
{
    const hg_collision *state = hg_collision_of(world, __func__);
    hg_vec2 *place = hg_get(world, entity, HG_POSITION);
    if (!state || !place) {
        return state && hg_entity_state(world, entity) == HG_STATE_STALE ? HG_STALE : HG_NOT_FOUND;
    }
    if (!hg_entity_is_none(hg_parent(world, entity))) {
        hg_world_log(world, "%s: a child goes with its parent", __func__);
        return HG_INVALID_ARGUMENT;
    }
    *place = position;
    for (hg_entity next = entity; !hg_entity_is_none(next);
         next = hg_next_descendant(world, entity, next)) {
        body own = body_of(world, state, next);
        for (size_t part = 0; part < own.count; part++) {
            own.colliders[part].previous.has_teleported = true;
        }
    }
    return HG_OK;
}

bool hg_collision_get_shape(const hg_world *world, hg_entity entity, size_t part, hg_shape *shape)
{
    const hg_collision *state = hg_collision_of(world, NULL);
    if (!state || !hg_has(world, entity, HG_POSITION) ||
        !hg_is_enabled(world, entity, state->kind) ||
        part >= hg_count(world, entity, state->kind)) {
        return false;
    }
    body own = body_of(world, state, entity);
    *shape = shape_of(world, state, &own, part);
    shape->from = shape->to;
    return true;
}

hg_result hg_collision_error(const hg_world *world)
{
    const hg_collision *state = hg_collision_of(world, NULL);
    if (!state) {
        return HG_NOT_FOUND;
    }
    hg_result error = hg_grid_error(state->moving);
    return error != HG_OK ? error : hg_grid_error(state->still);
}

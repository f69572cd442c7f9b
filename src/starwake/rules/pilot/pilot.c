/* The automatic pilot. It picks a place where it would like to be, imagines a few dozen moves for
 * the next half second, and makes the one that best trades danger against getting there. */
#include "pilot.h"

#include "goal.h"

#include "starwake/rules/physics/collision.h"
#include "starwake/rules/player/aircraft.h"
#include "starwake/rules/scene/variables.h"
#include "starwake/rules/shots/beam.h"

#include <string.h>

enum {
    LOOK_AHEAD = 36, /* ticks */
    HEADINGS = 16,
    CROWD = 6, /* bullets within CROWD_REACH that are worth the special, and more with rank */
    CROWD_REACH = 240,
    MAX_MOVES = 2 + 3 * HEADINGS,
    CERTAIN_HIT = 100000 /* the danger of a hit in the very next tick */
};

/* Passing nearer than this to a threat is a little dangerous too. */
#define ELBOW_ROOM 10.0f

/* How far a novice is out in the velocity of a threat, as a share of it. */
#define MISJUDGEMENT 0.22f

/* Fly at `velocity`, in units a tick, for `ticks`; then stand still. */
typedef struct move {
    hg_vec2 velocity;
    float ticks;
    int64_t danger; /* whole numbers, so that the order of the threats cannot matter */
} move;

typedef struct outlook {
    const scene *all;
    const player *who;
    hg_vec2 position;
    uint32_t delay; /* the ticks until it is there, and the moves begin */
    float radius, speed;
    bool is_sheltered; /* from bullets */
    move moves[MAX_MOVES];
    size_t count;
} outlook;

/* The danger of something that starts at `offset` from the aircraft at tick `from` and closes at
 * `velocity` until tick `to`. */
static float danger_of_pass(hg_vec2 offset, hg_vec2 velocity, float reach, float from, float to)
{
    float length = hg_vec2_dot(velocity, velocity);
    float nearest_at =
        length > 1e-6f ? clamp(-hg_vec2_dot(offset, velocity) / length, 0, to - from) : 0;
    float gap = hg_vec2_length(hg_vec2_add(offset, hg_vec2_scale(velocity, nearest_at))) - reach;
    if (gap >= ELBOW_ROOM) {
        return 0;
    }
    float urgency = 4 / (3 + from + nearest_at);
    float closeness = 1 - gap / ELBOW_ROOM;
    return urgency * (gap < 1 ? CERTAIN_HIT * (1 - gap / (4 * reach))
                              : CERTAIN_HIT / 50.0f * closeness * closeness);
}

/* A late eye is an unsure one. It errs by the place and the tick, and takes none of the run's luck.
 */
static hg_vec2 misjudged(const outlook *view, hg_vec2 position, hg_vec2 velocity)
{
    uint64_t place = (uint64_t)(int64_t)(position.x + FIELD_WIDTH * floorf(position.y));
    hg_random luck = hg_random_seed(place + (view->all->status->ticks << 20));
    hg_vec2 error = hg_heading(hg_random_between(&luck, 0, 360));
    return hg_vec2_add(velocity, hg_vec2_scale(error, MISJUDGEMENT * hg_vec2_length(velocity)));
}

static void fear(outlook *view, hg_vec2 position, hg_vec2 velocity, float radius)
{
    velocity = view->delay != 0 ? misjudged(view, position, velocity) : velocity;
    position = hg_vec2_add(position, hg_vec2_scale(velocity, (float)view->delay));
    hg_vec2 offset = hg_vec2_subtract(position, view->position);
    float reach = radius + view->radius;
    float range = reach + ELBOW_ROOM + (view->speed + hg_vec2_length(velocity)) * LOOK_AHEAD;
    if (hg_vec2_dot(offset, offset) > range * range) {
        return;
    }
    for (size_t i = 0; i < view->count; i++) {
        move *plan = &view->moves[i];
        hg_vec2 closing = hg_vec2_subtract(velocity, plan->velocity);
        /* From the next tick on: where it is now can no longer be helped. */
        float moving = plan->ticks >= 1 ? danger_of_pass(hg_vec2_add(offset, closing), closing,
                                                         reach, 1, plan->ticks)
                                        : 0;
        float standing = danger_of_pass(hg_vec2_add(offset, hg_vec2_scale(closing, plan->ticks)),
                                        velocity, reach, plan->ticks, LOOK_AHEAD);
        plan->danger += (int64_t)(moving > standing ? moving : standing);
    }
}

/* Where a beam will be in so many ticks, if its shooter goes on as it is. */
static hg_shape foresee_beam(const hg_world *world, hg_entity entity, uint32_t ticks)
{
    const beam *own = hg_get(world, entity, C_BEAM);
    const history *past = hg_get(world, entity, C_HISTORY);
    hg_transform now = hg_world_transform(world, entity);
    uint32_t age = own->age + ticks;
    bool has_past = past->age > 1;
    hg_vec2 drift = has_past ? hg_vec2_subtract(now.position, past->position) : (hg_vec2){0, 0};
    float turned = own->age > own->lights_at && has_past
                       ? hg_angle_wrap(now.rotation - past->rotation) * (float)ticks
                       : own->turn * (float)(age > own->lights_at ? age - own->lights_at : 0);
    return beam_shape(hg_entity_type_data(world, entity), own,
                      hg_vec2_add(now.position, hg_vec2_scale(drift, (float)ticks)),
                      now.rotation + turned);
}

/* From the place to the nearest point of the capsule's middle line. */
static hg_vec2 way_to(const hg_shape *ray, hg_vec2 place)
{
    hg_vec2 way = hg_vec2_subtract(ray->from, place);
    float along = -hg_vec2_dot(way, ray->span) / (hg_vec2_dot(ray->span, ray->span) + 1);
    return hg_vec2_add(way, hg_vec2_scale(ray->span, clamp(along, 0, 1)));
}

/* It looks at every other tick, and so keeps a tick's flight further off. A warning is a lesser
 * danger, which may be crossed. */
static void fear_beam(outlook *view, hg_entity entity, const beam *own)
{
    float worst[MAX_MOVES] = {0};
    uint32_t age = own->age + view->delay;
    for (uint32_t tick = 2; tick <= LOOK_AHEAD && age + tick < own->ends_at; tick += 2) {
        hg_shape ray = foresee_beam(view->all->world, entity, view->delay + tick);
        float weight = age + tick < own->lights_at ? 0.01f : 1;
        float then = (float)tick;
        for (size_t i = 0; i < view->count; i++) {
            const move *plan = &view->moves[i];
            hg_vec2 way = hg_vec2_scale(plan->velocity, clamp(then, 0, plan->ticks));
            float danger =
                weight * danger_of_pass(way_to(&ray, hg_vec2_add(view->position, way)),
                                        (hg_vec2){0, 0}, ray.radius + view->radius + view->speed,
                                        then, then);
            worst[i] = danger > worst[i] ? danger : worst[i];
        }
    }
    for (size_t i = 0; i < view->count; i++) {
        view->moves[i].danger += (int64_t)worst[i];
    }
}

static void weigh_threats(outlook *view)
{
    const hg_world *world = view->all->world;
    for (hg_query query = {.filter.required = {C_BULLET}}; hg_query_next(world, &query);) {
        if (((const bullet *)hg_get(world, query.entity, C_BULLET))->camp != CAMP_PLAYER &&
            !view->is_sheltered) {
            const bullet_row *row = hg_entity_type_data(world, query.entity);
            hg_vec2 velocity = *(const hg_vec2 *)hg_get(world, query.entity, C_VELOCITY);
            fear(view, position_of(world, query.entity), hg_vec2_scale(velocity, TICK_SECONDS),
                 bullet_radius(row, age_of(world, query.entity)));
        }
    }
    for (hg_query query = {.filter.required = {C_BEAM}}; hg_query_next(world, &query);) {
        const beam *own = hg_get(world, query.entity, C_BEAM);
        if (own->camp != CAMP_PLAYER) {
            fear_beam(view, query.entity, own);
        }
    }
    const hg_grid_target *targets;
    for (size_t i = 0, count = hg_grid_targets(view->all->grid, &targets); i < count; i++) {
        const hg_grid_target *other = &targets[i];
        if (!(other->layers & LAYER_PLAYER) && other->layers & LAYER_SOLID &&
            hg_is_shown(world, other->entity)) {
            /* Bodies change course and shoot, so they get a wider berth. */
            fear(view, other->shape.to, hg_vec2_subtract(other->shape.to, other->shape.from),
                 other->shape.radius + ELBOW_ROOM);
        }
    }
}

static hg_vec2 end_of(const outlook *view, const move *plan)
{
    return hg_vec2_add(view->position, hg_vec2_scale(plan->velocity, plan->ticks));
}

static void imagine_move_to(outlook *view, hg_vec2 place)
{
    float edge = view->who->aircraft->radius;
    place = (hg_vec2){clamp(place.x, edge, FIELD_WIDTH - edge),
                      clamp(place.y, edge, FIELD_HEIGHT - edge)};
    hg_vec2 way = hg_vec2_subtract(place, view->position);
    float ticks = hg_vec2_length(way) / view->speed;
    ticks = ticks < 1 ? 1 : ticks;
    view->moves[view->count++] =
        (move){hg_vec2_scale(way, 1 / ticks), ticks < LOOK_AHEAD ? ticks : LOOK_AHEAD, 0};
}

static void imagine_dodges(outlook *view)
{
    static const float lengths[] = {2, 7, 18}; /* ticks */
    view->moves[0].danger = 0;
    imagine_move_to(view, view->position);
    for (int heading = 0; heading < HEADINGS; heading++) {
        for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++) {
            hg_vec2 way = hg_vec2_scale(hg_heading(360.0f * (float)heading / HEADINGS),
                                        view->speed * lengths[i]);
            imagine_move_to(view, hg_vec2_add(view->position, way));
        }
    }
}

static const move *best_move(const outlook *view, hg_vec2 goal)
{
    const move *best = NULL;
    float least = 0;
    for (size_t i = 0; i < view->count; i++) {
        hg_vec2 miss = hg_vec2_subtract(end_of(view, &view->moves[i]), goal);
        float cost = (float)view->moves[i].danger + 2 * fabsf(miss.x) + fabsf(miss.y);
        if (!best || cost < least) {
            best = &view->moves[i];
            least = cost;
        }
    }
    return best;
}

/* ---- Deciding ---- */

typedef struct decision {
    player_input input;
    float ticks; /* for which to hold the stick */
} decision;

/* From 0 to 1; 0 too in a mode that has none. */
static double special_charge(const scene *all, const player *who)
{
    const variable_row *row = all->mode->special_variable;
    double full = row ? all->status->variables[row->row.index].range.max : 0;
    return full > 0 ? variable_get(all->world, row, who->ship, who) / full : 0;
}

/* Whether something that has only just been fired converts all bullets round the ship. */
static bool is_in_wake(const scene *all, const player *who)
{
    const hg_grid_target *targets;
    for (size_t i = 0, count = hg_grid_targets(all->grid, &targets); i < count; i++) {
        const hg_grid_target *each = &targets[i];
        const history *past =
            each->layers & LAYER_CONVERTER ? hg_get(all->world, each->entity, C_HISTORY) : NULL;
        if (past && past->age < LOOK_AHEAD / 2 &&
            hg_entity_equal(hg_owner(all->world, each->entity), who->ship)) {
            return true;
        }
    }
    return false;
}

/* For a ship that will be at `position` when, in `delay` ticks, the decision takes effect. */
static decision decide(const scene *all, const player *who, hg_vec2 position, uint32_t delay)
{
    if (!hg_is_shown(all->world, who->ship)) {
        return (decision){0};
    }
    outlook view = {.all = all,
                    .who = who,
                    .position = position,
                    .delay = delay,
                    .radius = aircraft_hit_radius(who->aircraft, all->mode),
                    .speed = player_speed(who, 0) * TICK_SECONDS};
    hg_vec2 goal = pilot_goal(all, who);
    double charge = special_charge(all, who);
    bool has_wake = is_in_wake(all, who);
    /* It dives in while the gauge drains, and leaves in good time. */
    view.is_sheltered = has_wake && charge > 0.3;
    if (view.is_sheltered) {
        pilot_find_crowd(all, who, CROWD_REACH, &goal);
    }
    imagine_move_to(&view, goal);
    weigh_threats(&view);
    if (view.moves[0].danger != 0) {
        imagine_dodges(&view);
        weigh_threats(&view);
    }
    const move *best = best_move(&view, goal);
    bool is_cornered = best->danger > CERTAIN_HIT / 2 && !who->is_safe;
    unsigned buttons = all->stage->phase == PHASE_TALLY ? 0 : BUTTON_FIRE;
    int crowd = CROWD + (int)(2 * all->difficulty->rank);
    if (charge >= 1 && (is_cornered || pilot_find_crowd(all, who, CROWD_REACH, &goal) >= crowd)) {
        buttons |= BUTTON_SPECIAL;
    } else if (is_cornered && !has_wake) {
        buttons |= BUTTON_BOMB;
    }
    return (decision){input_from_stick(hg_vec2_scale(best->velocity, 1 / view.speed), buttons),
                      best->ticks};
}

player_input pilot_fly(const run *game, size_t player_index)
{
    const scene *all = scene_of(run_world(game));
    const player *who = &all->players[player_index];
    return decide(all, who, who->position, 0).input;
}

/* It knows where its own hands are taking it, but can only guess that all else flies straight on.
 */
static void decide_late(pilot *own, const scene *all, const player *who)
{
    hg_vec2 position = who->position;
    float speed = player_speed(who, 0) * TICK_SECONDS;
    for (size_t i = 0; i < NOVICE_DELAY; i++) {
        position = hg_vec2_add(position, hg_vec2_scale(input_stick(own->decided[i]), speed));
    }
    decision next = decide(all, who, position, NOVICE_DELAY);
    for (size_t i = 0; i < NOVICE_STRIDE; i++) {
        own->decided[NOVICE_DELAY + i] =
            (float)i < next.ticks ? next.input : (player_input){.buttons = next.input.buttons};
    }
}

static player_input fly_as_novice(pilot *own, const scene *all, const player *who)
{
    if (all->status->ticks % NOVICE_STRIDE == 0) {
        decide_late(own, all, who);
    }
    player_input input = own->decided[0];
    memmove(own->decided, own->decided + 1, sizeof own->decided - sizeof input);
    input.buttons |= who->continue_left != 0 ? BUTTON_CONTINUE : 0;
    return input;
}

player_input pilot_input(pilot *own, const run *game, size_t player_index)
{
    const scene *all = scene_of(run_world(game));
    if (own->kind == PILOT_NOVICE) {
        return fly_as_novice(own, all, &all->players[player_index]);
    }
    player_input input =
        own->kind == PILOT_IDLE ? (player_input){0} : pilot_fly(game, player_index);
    if (own->kind == PILOT_PACIFIST) {
        input.buttons &= (uint8_t) ~(BUTTON_FIRE | BUTTON_BOMB);
    }
    return input;
}

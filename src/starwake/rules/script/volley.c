#include "volley.h"

#include "drive.h"

#include "starwake/rules/physics/collision.h"
#include "starwake/rules/scene/kind.h"
#include "starwake/rules/shots/beam.h"
#include "starwake/rules/shots/bullet.h"

step_list runner_call(const runner *at, const pattern_row *called)
{
    step_list list = pattern_steps(called);
    for (size_t i = 0; i < at->step->arguments.count; i++) {
        const hg_text_entry *argument = &at->step->arguments.items[i];
        const formula_parameter *parameter = hg_entry_find(
            called->parameters.items, called->parameters.count, sizeof *parameter, argument->id);
        list.arguments[parameter - called->parameters.items] =
            formula_value(argument->value, &at->scope);
    }
    return list;
}

/* A formula for an angle, which a mirrored shooter takes the other way round. */
static float angle_of(const runner *at, const char *formula)
{
    float angle = runner_value(at, formula);
    return at->own->shooter.mirror ? -angle : angle;
}

static float speed_of(const runner *at, const char *formula)
{
    float scale = at->own->shooter.camp == CAMP_ENEMY && !at->step->launch
                      ? at->all->difficulty->bullet_speed
                      : 1;
    return clamp(runner_value(at, formula) * scale, -MAX_UNITS, MAX_UNITS);
}

/* The speed to which the step's `speed` or `speed_to` is added. */
static float base_speed(const runner *at)
{
    if (at->step->speed_from == SPEED_SEQUENCE && at->own->has_fired) {
        return at->own->last_speed;
    }
    if (at->step->speed_from == SPEED_ABSOLUTE) {
        return 0;
    }
    const float *speed = motion_of(at->all->world, at->own->shooter.entity).speed;
    return speed ? *speed : 0;
}

static bool is_first_of_aimed_sequence(const runner *at)
{
    return at->step->aim == AIM_PLAYER_THEN_SEQUENCE && !at->own->has_fired;
}

/* The direction to which the step's `direction` is added. */
static float aim_of(const runner *at, hg_vec2 origin, float ahead)
{
    pattern_aim aim = at->step->aim;
    if (aim == AIM_ABSOLUTE) {
        return 0;
    }
    if (aim != AIM_PLAYER && !is_first_of_aimed_sequence(at)) {
        return aim != AIM_RELATIVE && at->own->has_fired ? at->own->last_direction : ahead;
    }
    if (at->own->shooter.camp != CAMP_PLAYER) {
        return bearing(origin, scene_nearest_player(at->all, origin)->position);
    }
    const hg_grid_target *nearest = collision_nearest_foe(at->all, origin);
    return nearest ? bearing(origin, nearest->shape.to) : ahead;
}

static void steer(const runner *at, bullet *own, float turn)
{
    const pattern_step *step = at->step;
    float speed = step->final_speed[0] ? speed_of(at, step->final_speed) : own->speed;
    if (turn != 0 || speed != own->speed) {
        bullet_steer(own, turn, speed, ticks_of(runner_value(at, step->time)));
    }
}

void volley_steer_shooter(const runner *at)
{
    hg_entity entity = at->own->shooter.entity;
    bullet *own = hg_get(at->all->world, entity, C_BULLET);
    if (own) {
        hg_transform now = hg_world_transform(at->all->world, entity);
        float turn = angle_of(at, at->step->direction);
        if (at->step->aim != AIM_RELATIVE) {
            turn = hg_angle_wrap(aim_of(at, now.position, now.rotation) + turn - now.rotation);
        }
        steer(at, own, turn);
    }
}

/* A difficulty scales the speeds of bullets, and not those of foes. */
static float own_speed_of(const runner *at, const char *formula)
{
    return hg_has(at->all->world, at->own->shooter.entity, C_BULLET)
               ? speed_of(at, formula)
               : clamp(runner_value(at, formula), -MAX_UNITS, MAX_UNITS);
}

/* The change that takes a speed from `now` to `wanted`, within bounds however often it is made. */
static change speed_change(float now, float wanted, uint32_t ticks)
{
    return change_by(clamp(wanted, -MAX_UNITS, MAX_UNITS) - now, ticks);
}

void volley_drive_shooter(const runner *at)
{
    const pattern_step *step = at->step;
    const shooter *from = &at->own->shooter;
    drive *own = drive_engage(at->all->world, from->entity);
    if (!own) {
        return;
    }
    motion now = motion_of(at->all->world, from->entity);
    uint32_t ticks = ticks_of(runner_value(at, step->time));
    if (step->turn_to[0]) {
        float turn = angle_of(at, step->turn_to);
        if (step->aim != AIM_RELATIVE) { /* which alone may go the long way round */
            hg_vec2 origin = hg_world_transform(at->all->world, at->self).position;
            turn = hg_angle_wrap(aim_of(at, origin, *now.heading) + turn - *now.heading);
        }
        own->turn = change_by(turn, ticks);
    }
    if (step->speed_to[0]) {
        own->speed =
            speed_change(*now.speed, base_speed(at) + own_speed_of(at, step->speed_to), ticks);
    }
    hg_vec2 base = step->speed_from == SPEED_ABSOLUTE ? (hg_vec2){0, 0} : own->drift;
    if (step->accelerate.x[0]) {
        float x = own_speed_of(at, step->accelerate.x);
        own->drift_x = speed_change(own->drift.x, base.x + (from->mirror ? -x : x), ticks);
    }
    if (step->accelerate.y[0]) {
        own->drift_y =
            speed_change(own->drift.y, base.y + own_speed_of(at, step->accelerate.y), ticks);
    }
}

static void fire_beam(const runner *at, hg_vec2 position, float direction)
{
    const beam_row *row = as_beam(at->step->fire);
    const shooter *from = &at->own->shooter;
    float sweep = (from->mirror ? -row->sweep : row->sweep) + angle_of(at, at->step->turn);
    /* A reaction may outlive its shooter. */
    hg_entity holder = is_alive(at->all->world, from->entity) ? from->entity : NOBODY;
    beam_fire(at->all,
              &(beam_shot){row, holder, position, direction, sweep,
                           from->attack ? from->attack : row->attack, from->camp, .by = from->by});
}

static void fire_bullet(const runner *at, hg_vec2 position, float direction, float speed)
{
    const pattern_step *step = at->step;
    const shooter *from = &at->own->shooter;
    const bullet_row *row = (const bullet_row *)step->fire;
    hg_entity entity = bullet_fire(
        at->all, &(shot){row, position, direction, speed, from->attack ? from->attack : row->attack,
                         from->camp, from->by, .has_own_pattern = step->pattern != NULL});
    bullet *fired = hg_get(at->all->world, entity, C_BULLET);
    if (!fired) {
        return;
    }
    steer(at, fired, angle_of(at, step->turn));
    if (step->pattern) {
        step_list steps = runner_call(at, step->pattern);
        pattern_start_steps(
            at->all, &steps,
            &(shooter){
                .entity = entity, .camp = from->camp, .by = from->by, .mirror = from->mirror});
    }
}

static bool has_room(const runner *at)
{
    const pattern_step *step = at->step;
    hg_filter beams = {.required = {C_BEAM}, .states = ALIVE_STATES};
    if (as_beam(step->fire) && hg_query_count(at->all->world, &beams) >= PATTERN_LIVE_BEAMS) {
        track_warn(at->all, at->own, "holds its fire, since there are %d beams already",
                   PATTERN_LIVE_BEAMS);
        return false;
    }
    const entity_row *row = step->fire ? step->fire : &step->launch->entity;
    size_t limit = step->fire ? PATTERN_LIVE_BULLETS : PATTERN_LIVE_ENEMIES;
    if (population_of(at->all, row) < limit) {
        return true;
    }
    track_warn(at->all, at->own, "holds its fire, since groups.%.40s has %zu entities already",
               row->group->row.id, limit);
    return false;
}

/* The speed of a volley's next bullet, which the next volley may follow on from. */
static float next_speed(const runner *at, float base)
{
    const pattern_step *step = at->step;
    bool is_first =
        step->speed_from == SPEED_SEQUENCE && step->first_speed[0] && !at->own->has_fired;
    float speed = speed_of(at, is_first ? step->first_speed : step->speed);
    bool is_added = step->speed_from != SPEED_ABSOLUTE && !is_first;
    return at->own->last_speed = is_added ? clamp(base + speed, -MAX_UNITS, MAX_UNITS) : speed;
}

/* Returns how many it fired. */
static int fire_fan(runner *at, hg_vec2 origin, float middle, float base)
{
    const pattern_step *step = at->step;
    int count = (int)clamp(runner_value(at, step->count), 0, 1e6f);
    float spread = angle_of(at, step->spread);
    bool is_ring = fabsf(spread) >= 360;
    float gap = count > 1 ? spread / (float)(is_ring ? count : count - 1) : 0;
    float first = is_ring ? middle : middle - gap * (float)(count - 1) / 2;

    int n = 0;
    for (; n < count && has_room(at) && --at->all->pattern_steps_left >= 0; n++) {
        at->scope.n = (float)n;
        float direction = hg_angle_wrap(first + gap * (float)n);
        float speed = next_speed(at, base);
        float distance = clamp(runner_value(at, step->distance), -MAX_UNITS, MAX_UNITS);
        hg_vec2 position = hg_vec2_add(origin, hg_vec2_scale(hg_heading(direction), distance));
        if (as_beam(step->fire)) {
            fire_beam(at, position, direction);
        } else if (step->fire) {
            fire_bullet(at, position, direction, speed);
        } else {
            scene_spawn(at->all, &step->launch->entity,
                        &(arrival){.position = position,
                                   .mirror = at->own->shooter.mirror,
                                   .is_launched = true,
                                   .heading = direction,
                                   .speed = fabsf(speed)});
        }
    }
    if (step->fire && !as_beam(step->fire) && count > 0) {
        scene_effect(at->all, ((const bullet_row *)step->fire)->fire_effect,
                     at->own->shooter.entity, origin, middle);
    }
    return n;
}

/* A volley that fires nothing still counts in a sequence, but takes none of the run's luck. */
static void skip_fan(runner *at, float base)
{
    hg_random luck = *at->all->random;
    next_speed(at, base);
    *at->all->random = luck;
}

/* A foe's front is its underside, until steps drive it. */
static float front_of(const runner *at, float rotation)
{
    const shooter *from = &at->own->shooter;
    const float *heading = from->is_foe && hg_has(at->all->world, from->entity, C_DRIVE)
                               ? motion_of(at->all->world, from->entity).heading
                               : NULL;
    return heading ? *heading : rotation + (from->is_foe ? 180.0f : 0.0f);
}

void volley_fire(runner *at)
{
    track *own = at->own;
    hg_transform muzzle = hg_world_transform(at->all->world, at->self);
    hg_vec2 offset = {own->shooter.mirror ? -at->step->offset.x : at->step->offset.x,
                      at->step->offset.y};
    hg_vec2 origin =
        hg_vec2_add(muzzle.position, hg_vec2_turn(offset, hg_heading(muzzle.rotation)));
    float aim = aim_of(at, origin, front_of(at, muzzle.rotation));
    float turn = is_first_of_aimed_sequence(at) ? 0 : angle_of(at, at->step->direction);
    float base = base_speed(at);
    own->last_direction = hg_angle_wrap(aim + turn);

    /* Nothing shoots from where the player cannot see it, or after the stage is won. A ship is
     * always in sight, though at an edge its guns are not. */
    hg_world *world = at->all->world;
    bool is_in_sight =
        is_on_field(origin, 0) || hg_has(world, hg_root(world, own->shooter.entity), C_AIRCRAFT);
    bool is_over = own->shooter.camp == CAMP_ENEMY && at->all->stage->phase == PHASE_TALLY;
    if (!is_in_sight || is_over || fire_fan(at, origin, own->last_direction, base) == 0) {
        skip_fan(at, base);
    }
    own->has_fired = true;
}

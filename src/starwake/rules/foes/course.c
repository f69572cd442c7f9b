#include "course.h"

void course_set_path(course *own, const path_row *path)
{
    own->path = path;
    own->step = own->ticks = 0;
}

static float side(const course *own)
{
    return own->mirror ? -1.0f : 1.0f;
}

static void begin_step(course *own, const path_step *step, hg_vec2 position, hg_vec2 target)
{
    own->start = position;
    if (step->speed > 0) {
        own->speed = step->speed;
    }
    switch (step->move) {
    case MOVE_FLY:
        own->heading = step->direction * side(own);
        break;
    case MOVE_AIM:
        own->heading = bearing(position, target);
        break;
    case MOVE_TO:
        own->goal =
            (hg_vec2){own->mirror ? FIELD_WIDTH - step->point.x : step->point.x, step->point.y};
        break;
    case MOVE_BY:
        own->goal = hg_vec2_add(position, (hg_vec2){step->point.x * side(own), step->point.y});
        break;
    case MOVE_HOLD:
        own->speed = 0;
        break;
    case MOVE_STEER:
        break;
    }
}

static float eased(path_ease ease, float t)
{
    switch (ease) {
    case EASE_IN:
        return t * t;
    case EASE_OUT:
        return t * (2 - t);
    case EASE_BOTH:
        return t * t * (3 - 2 * t);
    default:
        return t;
    }
}

static hg_vec2 glide(course *own, const path_step *step, hg_vec2 position, uint32_t length)
{
    float t = eased(step->ease, (float)own->ticks / (float)length);
    hg_vec2 way = hg_vec2_subtract(own->goal, own->start);
    hg_vec2 right = hg_heading(hg_vec2_angle(way) + 90);
    float bulge = 4 * t * (1 - t) * step->bend * side(own); /* a parabola */
    hg_vec2 next =
        hg_vec2_add(hg_vec2_add(own->start, hg_vec2_scale(way, t)), hg_vec2_scale(right, bulge));

    hg_vec2 velocity = hg_vec2_scale(hg_vec2_subtract(next, position), TICKS_A_SECOND);
    own->speed = clamp(hg_vec2_length(velocity), 0, MAX_UNITS);
    if (own->speed > 1) {
        own->heading = hg_vec2_angle(velocity);
    }
    return velocity;
}

static float sway(const course *own, const path_step *step, uint32_t ticks)
{
    return step->weave * side(own) *
           hg_heading(360 * (float)ticks * TICK_SECONDS / step->weave_period).x;
}

static hg_vec2 fly(course *own, const path_step *step, hg_vec2 position, hg_vec2 target)
{
    float turn = step->turn * side(own) * TICK_SECONDS;
    if (step->home > 0) {
        turn += turn_towards(own->heading, bearing(position, target), step->home);
    }
    own->heading = hg_angle_wrap(own->heading + turn);
    own->speed = clamp(own->speed + step->accelerate * TICK_SECONDS, 0, MAX_UNITS);
    float sideways =
        (sway(own, step, own->ticks) - sway(own, step, own->ticks - 1)) * TICKS_A_SECOND;
    return hg_vec2_turn((hg_vec2){sideways, -own->speed}, hg_heading(own->heading));
}

hg_vec2 course_advance(course *own, hg_vec2 position, hg_vec2 target)
{
    const path_row *path = own->path;
    if (!path || own->step == path->steps.count) {
        return hg_vec2_scale(hg_heading(own->heading), own->speed);
    }
    const path_step *step = &path->steps.items[own->step];
    uint32_t length = step->time > 0 && ticks_of(step->time) == 0 ? 1 : ticks_of(step->time);
    if (own->ticks++ == 0) {
        begin_step(own, step, position, target);
    }
    hg_vec2 velocity = {0, 0};
    if (step->move == MOVE_TO || step->move == MOVE_BY) {
        velocity = glide(own, step, position, length);
    } else if (step->move != MOVE_HOLD) {
        velocity = fly(own, step, position, target);
    }
    if (own->ticks == length) {
        own->ticks = 0;
        if (++own->step == path->steps.count) {
            own->step -= (uint32_t)path->loop;
        }
    }
    return velocity;
}
